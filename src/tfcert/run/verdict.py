"""Keeps the certificate that `run` had to make, wherever that was, and lets the command start only after a pass."""

from tfcert.certify.certifier import Certifier
from tfcert.errors import ProblemError
from tfcert.evidence.certificate import Certificate
from tfcert.run.request import Show


def require_pass(certificate: Certificate, show: Show) -> None:
    if Certifier(show).keep(certificate).level == "none":
        raise ProblemError(
            "The image failed its checks, so the command was not run.",
            "Mend what they name, or add --unchecked to run it all the same.",
        )
