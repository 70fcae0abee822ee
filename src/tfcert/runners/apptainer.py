"""Runs each job in a SIF, as the user who runs tfcert, with none of that user's files or variables."""

import os
import re
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from tfcert.console import say
from tfcert.engine.model import ImageInfo, RunResult, StartError
from tfcert.errors import MachineError
from tfcert.export import apptainer
from tfcert.export.sif import Sif
from tfcert.runners.allotment import gpu_settings, offered
from tfcert.runners.jobs import command_line
from tfcert.runners.local import fill, run_process, scratch_folder
from tfcert.runners.protocol import Execute, Job
from tfcert.runners.sif_mount import Mount, mounted

_DRIVER_FOLDER = "/.singularity.d/libs"
"""Where `--nv` puts the host's driver."""
_APART = ("--contain", "--pid", "--ipc", "--no-eval", "--no-mount=home,cwd,bind-paths,hostfs")
_NO_NETWORK = ("--net", "--network=none")
_WAYS = (("--userns", *_NO_NETWORK), ("--userns",), _NO_NETWORK, ())
"""Sites turn off network namespaces, or all user namespaces in favour of Apptainer's setuid helper."""
_NO_PROGRAM = "/tfcert-no-such-program"
_FATAL = re.compile(r"(?m)^FATAL: {3}(.*)")
# Apptainer ends with 255 for its own faults too.
_OF_THE_IMAGE = re.compile(
    r'stat /|".*": executable file not found|permission denied$|is a directory$|exec \S+ failed|image targets'
    r"|failed to set working directory|no /bin/sh found"
)
_SHORT_SECONDS = 120


class ApptainerRunner:
    folder = "/var/tmp/tfcert"

    def __init__(self, sif: Sif, root: Path, gpus: str = "all", mount: Mount | None = None) -> None:
        """`root` is the SIF, or its files: unpacked, or in `mount`."""
        self._sif, self._root, self._gpus, self._mount = sif, root, gpus, mount
        self._host = apptainer.environment()

    def describe(self) -> ImageInfo:
        sif = self._sif
        return ImageInfo(str(sif.path), (), (), "linux", sif.architecture, (), sif.config, sif.path.stat().st_size)

    def limits(self) -> list[str]:
        limits = [f"Apptainer ran the checks as uid {os.getuid()}, so what the image's own user may read is untested."]
        if self._takes_host_packages():
            limits.append(
                "This SIF lets the host's ~/.local and PYTHONPATH replace its packages. The checks kept them out; "
                "do the same with `--cleanenv --env PYTHONNOUSERSITE=1`."
            )
        return limits

    def get_gpus(self) -> str:
        return " ".join(["--nv", *(f"{name}={value}" for name, value in offered(self._host, self._gpus).items())])

    def can_mount(self) -> bool:
        return True

    def starts(self) -> bool:
        with suppress(MachineError):
            return self._way is not None
        return False

    def run(self, job: Job) -> RunResult:
        way = [option for option in self._way if not (job.project and option in _NO_NETWORK)]
        if job.gpu:
            job = replace(job, env={**gpu_settings(self._host, self._gpus), **job.env})
        return self._judged(self._exec(job, [*way, "--cleanenv"], self._host))

    @contextmanager
    def shell(self, seconds: float) -> Iterator[Execute]:
        yield lambda command: self.run(Job(command, seconds, entrypoint=[]))

    @cached_property
    def _way(self) -> Sequence[str]:
        """A container works if Apptainer gets as far as to miss its program."""
        refusals = []
        for way in _WAYS:
            refusals.append(self._exec(Job([_NO_PROGRAM], _SHORT_SECONDS, []), [*way, "--cleanenv"], self._host).stderr)
            if any(map(_OF_THE_IMAGE.match, _FATAL.findall(refusals[-1]))):
                return way
        raise apptainer.failure(f"start a container from {self._sif.path}", refusals[1])

    def _takes_host_packages(self) -> bool:
        host = {name: value for name, value in self._host.items() if name != "PYTHONNOUSERSITE"}
        seen = self._exec(Job(["env"], _SHORT_SECONDS, []), self._way, host | {"PYTHONPATH": _NO_PROGRAM}).stdout
        return _NO_PROGRAM in seen or "PYTHONNOUSERSITE=" not in seen

    def _exec(self, job: Job, options: Sequence[str], host: Mapping[str, str]) -> RunResult:
        with scratch_folder() as scratch:
            fill(scratch / "var_tmp" / Path(self.folder).name, job.files)
            fill(scratch / "driver", {**job.driver, **job.programs})
            (scratch / "hosts").write_text(f"127.0.0.1 localhost {socket.gethostname()}\n")
            binds = [f"{scratch}/hosts:/etc/hosts"]
            if job.project:  # Its own path may hold a colon or a comma.
                (scratch / "project").symlink_to(job.project.absolute())
                binds = ["/etc/hosts", f"{scratch}/project:/workspace"]
            binds += [f"{scratch}/driver/{name}:{_DRIVER_FOLDER}/{name}" for name in job.driver]
            binds += [f"{scratch}/driver/{name}:/usr/bin/{name}" for name in job.programs]
            command = [
                *(self._mount.enter if self._mount else ()),
                *(apptainer.program(), "--silent", "--nocolor", "exec", *options, *_APART),
                *(
                    f"--workdir={scratch}",
                    f"--home={scratch}:/tmp",
                    f"--pwd={self._sif.config.get('WorkingDir') or '/'}",
                ),
                "--nv" if job.gpu else "--no-nv",
                *(f"--bind={bind}" for bind in binds),
                str(self._root),
                *command_line(self._sif.config, job),
            ]
            env = {**host, **{f"APPTAINERENV_{name}": value for name, value in job.env.items()}}
            return run_process(command, env, job.seconds, job.watch)

    def _judged(self, result: RunResult) -> RunResult:
        if self._mount:
            self._mount.require_alive()
        if result.exit_status == 255 and (fatal := _FATAL.findall(result.stderr)):
            if _OF_THE_IMAGE.match(fatal[-1]):
                raise StartError(f"The container could not start: {fatal[-1]}")
            raise apptainer.failure(f"run {self._sif.path}", result.stderr)
        return result


@contextmanager
def apptainer_runner(sif: Sif, gpus: str = "all") -> Iterator[ApptainerRunner]:
    """Without FUSE, Apptainer would unpack the whole SIF for every job."""
    if os.access("/dev/fuse", os.R_OK | os.W_OK):
        with mounted(sif) as mount:
            shared = ApptainerRunner(sif, mount.folder, gpus, mount) if mount else None
            yield shared if shared and shared.starts() else ApptainerRunner(sif, sif.path, gpus)
        return
    with scratch_folder() as scratch:
        say(f"You may not use /dev/fuse here, so {sif.path.name} is unpacked into {scratch} for this run.")
        arguments = "build", "--sandbox", scratch / "root", sif.path
        apptainer.call(f"unpack {sif.path}", *arguments, defaults={"APPTAINER_TMPDIR": str(scratch)})
        yield ApptainerRunner(sif, scratch / "root", gpus)
