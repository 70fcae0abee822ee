"""The user's command in a SIF, ready to start."""

import os
import shlex
import signal
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tfcert.console import say
from tfcert.errors import MachineError
from tfcert.export import apptainer
from tfcert.export.sif import Sif
from tfcert.runners.local import scratch_folder
from tfcert.runners.sif_container import PASSED, Bind, SifContainer
from tfcert.runners.sif_mount import Mount
from tfcert.runners.sif_work.supervisor import Ending, Supervisor
from tfcert.runners.work import Work

_BINDS = [f"{prefix}_{name}" for prefix in ("APPTAINER", "SINGULARITY") for name in ("BIND", "BINDPATH", "MOUNT")]
_CLOSING_THE_ROOT = "/bin/sh", "-c", '[ ! -w / ] || chmod a-w / 2>/dev/null; exec "$@"', "sh"
"""With `--nv`, nvidia-container-cli gives the container a root in memory. `mkdir /results` must fail there too."""


@dataclass(frozen=True)
class SifLaunch:
    container: SifContainer
    passing: Sequence[str]
    """The places whose files end with the container."""
    work: Work
    sif: Sif
    root: Path
    mount: Mount | None

    def __str__(self) -> str:
        """A value that was not typed is left to the shell, as it may be a secret, or be another in the next job."""
        typed = {one.partition("=")[0] for one in self.work.env if "=" in one}
        needed, added = self.work.variables.keys() - typed, []
        for name, value in self.container.environment(self._host).items():
            if (inner := name.removeprefix(PASSED)) in needed:
                added.append(f'{name}="${{{inner}?}}"')
            elif inner != name and inner not in typed and os.environ.get(inner) == value:
                added.append(f'{name}="${{{inner}-}}"')
            elif os.environ.get(name) != value:
                added.append(f"{name}={shlex.quote(value)}")
        return " ".join([*added, shlex.join(self.container.words(self.sif.path))])

    def start(self) -> int:
        with scratch_folder() as scratch:
            passing = {place: Bind(scratch / place.lstrip("/")) for place in self.passing}
            for one in passing.values():
                one.source.mkdir(parents=True, exist_ok=True)
            supervisor = Supervisor(self.container.command)
            command = [*(() if self.container.gpus is None else _CLOSING_THE_ROOT), *supervisor.inner]
            container = replace(self.container, command=command, mounts={**self.container.mounts, **passing})
            words = [*(self.mount.enter_here if self.mount else ()), *container.words(self.root)]
            ending = supervisor.run(words, container.environment(self._host))
        if not (ending.started or ending.was_told_to_end):
            raise MachineError(
                f"Apptainer could not start a container from {self.sif.path}, so the command was not run.",
                "Mend what it says above. Its mounts come from -v, APPTAINER_BIND and the site's apptainer.conf.",
            )
        if ending.status and not ending.was_told_to_end:
            with suppress(Exception):  # Nothing that goes wrong here may change the status.
                for line in self._advice(ending):
                    say(line)
        return ending.status

    @property
    def _host(self) -> dict[str, str]:
        return apptainer.environment() | {name: os.environ[name] for name in _BINDS if name in os.environ}

    def _advice(self, ending: Ending) -> list[str]:
        if self.mount and self.mount.process.poll() is not None:
            return ["tfcert: The program that serves the SIF's files was killed, as happens when memory runs out."]
        if ending.status == 128 + signal.SIGKILL:
            more = " Ask Slurm for more with --mem." * ("SLURM_JOB_ID" in os.environ)
            return [f"tfcert: The command was killed, as the system does when memory runs out.{more}"]
        return self.work.explain(ending.errors, ending.status) if ending.errors else []
