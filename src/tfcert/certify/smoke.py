"""The user's own command, as `--smoke` and `--env` give it."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tfcert.errors import InputError
from tfcert.evidence.masking import masked_command, secrets_in, without


@dataclass(frozen=True)
class Smoke:
    command: str = field(repr=False)
    project: Path
    env: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def recorded(self) -> str:
        return masked_command(without(self._values, self.command))

    def hidden_in(self, output: str) -> str:
        """A CI log is often public too."""
        inline = [
            "".join(parts) for parts in re.findall(r"""(?<![\w-])\w+=(?:'([^']*)'|"([^"]*)"|(\S+))""", self.command)
        ]
        return without([*self._values, *inline], output)

    @property
    def _values(self) -> list[str]:
        return [*self.env.values(), *secrets_in(os.environ.items())]


def variables(flags: Sequence[str]) -> dict[str, str]:
    """As in Docker, a name alone passes on this shell's value, if it has one."""
    found = {}
    for name, has_value, value in (flag.partition("=") for flag in flags):
        if not re.fullmatch(r"[A-Za-z_]\w*", name):
            raise InputError("An --env does not start with a variable's name.", "Write --env NAME or --env NAME=VALUE.")
        if has_value or name in os.environ:
            found[name] = value if has_value else os.environ[name]
    return found
