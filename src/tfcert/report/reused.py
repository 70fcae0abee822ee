"""How every report says that results were reused."""

from tfcert.evidence.certificate import Certificate, Check


def reuse_note(certificate: Certificate, in_full: bool = True) -> str:
    """Empty if every check ran."""
    if (reused := certificate.reused) is None:
        return ""
    digits = None if in_full else 12
    return (
        f"{len(reused.checks)} of {len(certificate.checks)} results were reused from a pass with the same inputs: "
        f"certificate {reused.certificate_sha256[:digits]} of {reused.created:%Y-%m-%d}, "
        f"for content sha256:{reused.content_id.removeprefix('sha256:')[:digits]}."
    )


def status_of(certificate: Certificate, check: Check) -> str:
    return check.status + " (reused)" * certificate.was_reused(check)
