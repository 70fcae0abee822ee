"""Judges a certified image for the machine that --for-gpu and --for-driver name."""

from tfcert.evidence.certificate import Certificate
from tfcert.facts.fit import table_fit
from tfcert.host.target import Target
from tfcert.versions import numbers


def judged_for(certificate: Certificate, target: Target) -> Certificate | None:
    """A copy that fails `kernels`, if the image does not fit. It is never stored: the image is as good as it was."""
    rows = certificate.architectures
    floor = min((row.min_driver for row in rows if row.min_driver), key=numbers, default="0")
    problem = table_fit(rows, [gpu.capability for gpu in target.gpus], floor=floor).problem(target.driver)
    if certificate.level == "none" or not certificate.read_kernels or not problem:
        return None
    detail = f"The image does not fit {target}: {problem}. Fix: `tfcert recommend` names a cell that does."
    failed = {"status": "failed", "detail": detail}
    checks = [check.model_copy(update=failed) if check.name == "kernels" else check for check in certificate.checks]
    return certificate.model_copy(update={"level": "none", "checks": checks})
