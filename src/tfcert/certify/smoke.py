"""The user's own command, as `--smoke` and `--env` give it."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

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
