"""Reads --cmd."""

import json
import re
import shlex
from contextlib import suppress

from tfcert.errors import InputError

_PLAIN_WORDS = re.compile(r"""([\w@%+=:,./ \t-]|'[^']*'|"[^"$`\\]*")+""")
_OF_THE_SHELL = re.compile(r"\w+=.*|\.|cd|source|exec|eval|export|set|time|ulimit|umask|command", re.DOTALL)
_LONGEST = 4000
_EXAMPLE = 'Give a command, such as --cmd "python train.py". Put a long one in a script of the project.'


def default_command(text: str) -> tuple[str, ...]:
    """Plain words run with no shell between, so that signals reach the program. Anything else is bash's to read."""
    text = text.strip()
    if len(text) > _LONGEST or re.search("[\0\ud800-\udfff]", text):
        raise InputError(f"--cmd is not UTF-8 text of up to {_LONGEST} characters.", _EXAMPLE)
    if re.match(r"""\[\s*["'\]]""", text) and text.endswith("]"):
        return _listed(text)
    try:
        words = shlex.split(text, comments=not _PLAIN_WORDS.fullmatch(text) and " #" in f" {text}".replace("\n", " "))
    except ValueError as error:
        raise InputError(f"--cmd cannot be read: {str(error).lower()}.", _EXAMPLE) from error
    if not (words and words[0]):
        raise InputError("--cmd names no program.", _EXAMPLE)
    return (
        tuple(words) if _PLAIN_WORDS.fullmatch(text) and not _OF_THE_SHELL.fullmatch(words[0]) else ("bash", "-c", text)
    )


def _listed(text: str) -> tuple[str, ...]:
    """As a Dockerfile spells it."""
    with suppress(ValueError, RecursionError):
        words = json.loads(text)
        if (
            words
            and words[0]
            and all(isinstance(word, str) and not re.search("[\0\ud800-\udfff]", word) for word in words)
        ):
            return tuple(words)
    raise InputError("--cmd is a list, but not one of JSON strings.", _EXAMPLE)
