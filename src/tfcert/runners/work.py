"""The user's own command, as any runner takes it. Unlike a check, it has no time limit, and its output is theirs."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tfcert.errors import InputError
from tfcert.text import read_text

Explain = Callable[[str, int], list[str]]
"""Lines of advice for the end of a failed command's output, and its status. It can be pickled."""


@dataclass(frozen=True)
class Mount:
    flag: str
    """As an engine takes it."""
    target: str
    source: Path | None = None
    """None unless it is a file or folder of the machine where the command runs."""
    read_only: bool = False


@dataclass(frozen=True)
class Work:
    command: Sequence[str]
    """Empty for the image's own."""
    name: str
    """For its container or Job."""
    explain: Explain
    project: Path | None = None
    gpu: bool = False
    """Whether it gets the runner's GPUs."""
    env: Sequence[str] = ()
    """As `-e` takes them."""
    env_files: Sequence[Path] = ()
    mounts: Sequence[Mount] = ()
    publish: Sequence[str] = ()
    network: str | None = None
    user: str | None = None
    workdir: str | None = None
    shm_size: int | None = None
    memory: int | None = None
    cpus: float | None = None
    detach: bool = False

    @property
    def variables(self) -> dict[str, str]:
        """For a runner with no engine to read `env` and `env_files`."""
        lines = (line.lstrip() for path in self.env_files for line in read_text(path, "--env-file").splitlines())
        return variables([*(line for line in lines if line and not line.startswith("#")), *self.env])


def variables(flags: Sequence[str]) -> dict[str, str]:
    """As in Docker, a name alone passes on this shell's value, if it has one."""
    found = {}
    for name, has_value, value in (flag.partition("=") for flag in flags):
        if not re.fullmatch(r"[A-Za-z_]\w*", name):
            raise InputError("An --env does not start with a variable's name.", "Write --env NAME or --env NAME=VALUE.")
        if has_value or name in os.environ:
            found[name] = value if has_value else os.environ[name]
    return found
