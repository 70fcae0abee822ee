"""The one spelling of Apptainer's command, for the checks and for the user's own."""

import os
import pwd
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tfcert.engine.user_container import bind
from tfcert.export import apptainer
from tfcert.runners.allotment import VISIBLE

NAMES_OF_THE_USER = "USER", "LOGNAME"
PASSED = "APPTAINERENV_"
"""Before a variable's name in Apptainer's own environment, where no listing of processes shows its value."""
_FOR_THE_TOOLKIT = "NVIDIA_VISIBLE_DEVICES"


class Bind(NamedTuple):
    source: Path
    read_only: bool = False


@dataclass(frozen=True)
class SifContainer:
    command: Sequence[str]
    flags: Sequence[str]
    """What it shares with the host."""
    home: str
    workdir: str
    mounts: Mapping[str, Bind]
    """By their place in the container."""
    env: Mapping[str, str]
    gpus: Mapping[str, str] | None = None
    """The variables that confine it to its GPUs. None passes no driver."""

    def words(self, root: Path) -> list[str]:
        """`root` is the SIF, or a folder of its files."""
        outer_first = sorted(self.mounts.items(), key=lambda mount: len(PurePosixPath(mount[0]).parts))
        return [
            *(apptainer.program(), "--silent", "--nocolor", "exec", *self.flags, "--no-eval", "--no-mount=home,cwd"),
            *(f"--home={self.home}", f"--pwd={self.workdir}", "--no-nv" if self.gpus is None else "--nv"),
            *(f"--mount={bind(str(one.source), place, *['readonly'] * one.read_only)}" for place, one in outer_first),
            str(root),
            *self.command,
        ]

    def environment(self, host: Mapping[str, str]) -> dict[str, str]:
        """Apptainer's own. It would keep the image's name for the user, who is the caller here."""
        variables = {**dict.fromkeys(NAMES_OF_THE_USER, _user_name()), **(self.gpus or {}), **self.env}
        return {**host, **self._toolkit(host), **{PASSED + name: value for name, value in variables.items()}}

    def _toolkit(self, host: Mapping[str, str]) -> dict[str, str]:
        """Where a site uses nvidia-container-cli, only the GPUs that this names are there, and they count from 0.

        So CUDA's indexes keep their meaning only among all of them, as with a plain `--nv`.
        """
        if self.gpus is None:
            return {}
        chosen = self.gpus.get(VISIBLE)
        if chosen is None:
            return {_FOR_THE_TOOLKIT: host.get(_FOR_THE_TOOLKIT) or "all"}
        return {_FOR_THE_TOOLKIT: "all" if any(one.isdecimal() for one in chosen.split(",")) else chosen}


def _user_name() -> str:
    with suppress(KeyError):
        return pwd.getpwuid(os.getuid()).pw_name
    return os.environ.get("USER") or str(os.getuid())
