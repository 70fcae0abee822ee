"""What `run` says about an image before it hands over to the user's command."""

from pathlib import Path
from typing import TYPE_CHECKING

from tfcert.console import say

if TYPE_CHECKING:
    from tfcert.evidence.certificate import Certificate


def show_certificate(certificate: "Certificate", _stored: Path | None) -> None:
    from tfcert.report.certificates import verdict
    from tfcert.report.reused import reuse_note

    say(f"{certificate.image} reaches level {verdict(certificate)}.")
    if certificate.reused:
        say(reuse_note(certificate, in_full=False))
    for check in certificate.failed_checks:
        say(f"  {check.name}: {check.detail}")
