"""What `verify`, `pull` and `publish` say about an image's evidence."""

import textwrap
from typing import Any

from tfcert.evidence.certificate import Certificate
from tfcert.registry.verify import Verified
from tfcert.report.reused import reuse_note
from tfcert.report.summary import LEVEL_WORDS
from tfcert.text import human_size, printable

UNAUTHENTICATED = "unauthenticated: no signature was checked, and anyone who can push there could have made this claim"


def limits(verified: Verified) -> list[str]:
    best = [one for one in verified.history.passes if one.level == verified.best.level]
    return list(dict.fromkeys(limit for one in best for limit in one.limits))


def reuse_notes(verified: Verified) -> list[str]:
    passes = reversed(verified.history.passes)
    return [f"{reuse_note(one)} They are: {', '.join(one.reused.checks)}." for one in passes if one.reused]


def verdict_text(verified: Verified) -> str:
    rows = [
        ("Cell", verified.cell_id),
        ("Digest", verified.image.digest),
        ("Download", human_size(verified.image.download_size)),
        ("Level", LEVEL_WORDS[verified.best.level]),
        ("Claim", f"signed by {verified.trust}" if verified.trust else f"{UNAUTHENTICATED} (see --key and --identity)"),
        *(("Tested", f"{one.created:%Y-%m-%d} with {one.tested_on}") for one in reversed(verified.history.passes)),
        *_check_rows(verified.best),
        *(("Reused", note) for note in reuse_notes(verified)),
        *(("Limit", limit) for limit in limits(verified)),
        ("SBOM", "attached (CycloneDX)" if verified.has_sbom else "none"),
        *(("Warning", warning) for warning in verified.warnings),
    ]
    lines = [
        textwrap.fill(
            text,
            120,
            initial_indent=f"  {name:<10}",
            subsequent_indent=" " * 12,
            break_on_hyphens=False,
            break_long_words=False,
        )
        for name, text in rows
    ]
    return printable("\n".join([str(verified.reference), *lines]))


def verdict_json(verified: Verified) -> dict[str, Any]:
    gpus = dict.fromkeys(gpu for one in verified.history.passes for gpu in one.gpus)
    return {
        "id": verified.cell_id,
        "ref": str(verified.reference),
        "digest": verified.image.digest,
        "image": verified.pinned,
        "level": verified.best.level,
        "signed": verified.trust is not None,
        "content_id": verified.best.content_id,
        "download_size": verified.image.download_size,
        "gpus": [gpu.model_dump() for gpu in gpus],
        "checks": [check.model_dump() for check in verified.best.checks],
        "reused": [one.reused.model_dump(mode="json") for one in reversed(verified.history.passes) if one.reused],
        "limits": limits(verified),
        "sbom": verified.has_sbom,
        "warnings": verified.warnings,
    }


def verdict_row(verified: Verified) -> list[str]:
    """Under `ROW_HEADINGS`."""
    best = [one for one in verified.history.passes if one.level == verified.best.level]
    tested = "; ".join(one.tested_on + " (results reused)" * bool(one.reused) for one in best)
    return [verified.cell_id, LEVEL_WORDS[verified.best.level], tested, "; ".join(limits(verified)), verified.pinned]


ROW_HEADINGS = ("Cell", "Level", "Tested with", "Limits", "Image")


def _check_rows(certificate: Certificate) -> list[tuple[str, str]]:
    rows = []
    for status in ("passed", "not-applicable"):
        if names := [check.name for check in certificate.checks if check.status == status]:
            rows.append(("Checks", f"{len(names)} {status.replace('-', ' ')}: {', '.join(names)}"))
    return rows
