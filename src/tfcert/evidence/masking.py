"""Keeps users' values, and all that their commands print, out of evidence."""

import re
from collections.abc import Iterable

from tfcert.evidence.certificate import Certificate, Check
from tfcert.text import redact

MASK = "***"
_SHORTEST_SECRET = 4
_SECRET_NAME = r"key|token|secret|passw|pwd|auth|credential"
_FOLDERS = ("PWD", "OLDPWD")
_WORD = r"""(?:\$\([^)]*\)?|`[^`]*`?|'[^']*'?|\\"[^"]*"?|"(?:\\.|[^"\\])*"?|\\.|[^\s'"`\\;&|<>()])+"""
_NAME = r"[A-Za-z_][\w.]*"
_HARMLESS = re.compile(r"[\d.e-]{1,6}|\$\{?\w+\}?|(?:[.~]*/[\w./-]*|[\w./-]+\.[a-z]{1,5}\d?)")
"""A short number, a variable's name, or a path."""
_VALUES = (
    rf"""((["']){_NAME}=)(?!=)(?:\\.|(?!\2).)*""",
    rf"""((?<![\w."'-]){_NAME}=)(?!=){_WORD}""",
    rf"""(?i)((?:{_SECRET_NAME})[\w-]*["']?\s*[:=]\s*(?:(?:bearer|basic|token)\s+)?)(?!=){_WORD}""",
    rf"(?i)((?<![\w-])--?[\w-]*(?:{_SECRET_NAME})[\w-]*\s+)(?!-){_WORD}",
)
_FLAGS_VALUE = re.compile(rf"((?<![\w-])(?!-[cm]\s)--?[A-Za-z][\w.-]*(?:=|[ \t]+(?!-)))({_WORD})", re.DOTALL)
_LIKE_A_TOKEN = re.compile(r"(?<![\w-])(?=[\w-]*\d)(?=[\w-]*[A-Za-z0-9]{16})[\w-]+")
_ENDINGS = r"it ended with status \d+|it did not finish within the time limit|it exceeded the memory limit"


def secrets_in(environment: Iterable[tuple[str, str]]) -> list[str]:
    """A shell may have put these into a command before tfcert saw it."""
    return [value for name, value in environment if re.search(_SECRET_NAME, name.lower()) and name not in _FOLDERS]


def without(values: Iterable[str], text: str) -> str:
    for value in sorted(values, key=len, reverse=True):
        text = text.replace(value, MASK) if len(value) >= _SHORTEST_SECRET else text
    return text


def masked_command(command: str) -> str:
    """It errs towards masking. Only a bare word that looks like any other cannot be told from an argument."""
    command = redact(command)
    for pattern in _VALUES:
        command = re.sub(pattern, rf"\1{MASK}", command, flags=re.DOTALL)
    command = _FLAGS_VALUE.sub(lambda found: found[0] if _HARMLESS.fullmatch(found[2]) else found[1] + MASK, command)
    return _LIKE_A_TOKEN.sub(MASK, command)


def smoke_passed(command: str, with_gpus: bool) -> str:
    return f"`{command}` ended with status 0, {'with the GPUs' if with_gpus else 'on the CPU'}."


def smoke_failed(command: str, how: str) -> str:
    return f"`{command}` failed: {how}. Fix: Read its output, which only `certify` itself shows."


def fit_to_share(run: Certificate) -> Certificate:
    """A stored certificate may hold the command as it was typed, and the end of its output."""
    if run.smoke is None:
        return run
    command = masked_command(run.smoke)

    def shared(check: Check) -> Check:
        if check.name != "smoke" or check.detail.startswith("Could not run: "):
            return check
        if check.status == "passed":
            detail = smoke_passed(command, check.detail.endswith("with the GPUs."))
        else:
            how = re.search(f"` failed: ({_ENDINGS})", check.detail)
            detail = smoke_failed(command, how[1] if how else "it did not end with status 0")
        return check if check.detail == " ".join(detail.split()) else check.model_copy(update={"detail": detail})

    return run.model_copy(update={"smoke": command, "checks": [*map(shared, run.checks)]})
