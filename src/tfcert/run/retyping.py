"""The user's own command line, with the flags that mend its failure."""

import os
import shlex
from collections.abc import Sequence

from tfcert.evidence.masking import secrets_in, without
from tfcert.text import printable, redact

_REPLACES = {"--tf": ("--tf", "--cell"), "--flavor": ("--flavor", "--cell")}
_SHORTEST_SECRET = 8
"""A shorter value is a setting, as in TOKENIZERS_PARALLELISM=false, and the line has to run as it is shown."""


def flags_typed(argv: Sequence[str], command: Sequence[str]) -> list[str]:
    """Those between `run` and the command."""
    before = list(argv[: len(argv) - len(command)])
    return before[before.index("run", 1) + 1 :] if "run" in before[1:] else []


def retyped(typed: Sequence[str], added: Sequence[str], command: Sequence[str]) -> str:
    """A shell may have filled in secrets, and stderr often ends in a shared log."""
    replaced = {old for flag in added for old in _REPLACES.get(flag, ())}
    kept, left = [], [word for word in typed if word != "--"]
    while left:
        if (word := left.pop(0)) in replaced:
            del left[:1]
        elif word.partition("=")[0] not in replaced:
            kept.append(word)
    words = [*kept, *added, *["--"] * ("--" in typed), *command]
    named = [(word.partition("=")[0], word.partition("=")[2]) for word in (one.removeprefix("--env=") for one in kept)]
    secrets = secrets_in([*os.environ.items(), *(one for one in named if not one[0].startswith("--"))])
    secrets = [one for one in secrets if len(one) >= _SHORTEST_SECRET]
    shown = (without(secrets, redact(word) if "://" in word else printable(word)) for word in words)
    return shlex.join(["tfcert", "run", *shown])
