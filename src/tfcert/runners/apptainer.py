"""Runs a SIF as the user who runs tfcert. A check gets none of that user's files or variables."""

import os
import re
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from tfcert.build import labels
from tfcert.engine.model import ImageInfo, RunResult, StartError
from tfcert.engine.user_container import JIT_CACHE, WORKSPACE
from tfcert.errors import MachineError
from tfcert.export import apptainer
from tfcert.export.sif import Sif
from tfcert.runners.allotment import gpu_settings, offered, signals_every_process
from tfcert.runners.jit_cache import jit_cache
from tfcert.runners.jobs import command_line
from tfcert.runners.local import fill, run_process, scratch_folder
from tfcert.runners.protocol import Execute, Job
from tfcert.runners.sif_container import Bind, SifContainer
from tfcert.runners.sif_mount import Mount, mounted
from tfcert.runners.sif_unpacked import unpacked
from tfcert.runners.sif_work.container import users_container
from tfcert.runners.sif_work.launch import SifLaunch
from tfcert.runners.work import Work

_DRIVER_FOLDER = "/.singularity.d/libs"
"""Where `--nv` puts the host's driver."""
_APART = ("--contain", "--pid", "--ipc", "--no-mount=bind-paths,hostfs")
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
_SHORT_SECONDS, _COPY_SECONDS = 120, 1800


class ApptainerRunner:
    folder = "/var/tmp/tfcert"

    def __init__(self, sif: Sif, root: Path, gpus: str = "all", mount: Mount | None = None) -> None:
        """`root` is the SIF, or its files: unpacked, or in `mount`."""
        self.sif, self._root, self._gpus, self._mount = sif, root, gpus, mount
        self._host = apptainer.environment()

    def describe(self) -> ImageInfo:
        sif = self.sif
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
        way = self._with_network if job.project else self._way
        return self._judged(self._exec(job, [*way, "--cleanenv"], self._host))

    def launch(self, work: Work) -> SifLaunch:
        gpus = gpu_settings(self._host, self._gpus) if work.gpu else None
        container, passing = users_container(self.sif, work, self._with_network, gpus)
        return SifLaunch(container, passing, work, self.sif, self._root, self._mount)

    def copy_out(self, place: str, folder: Path) -> None:
        """Put what the image has below `place` into `folder`. The copies get the present time."""
        job = Job(["cp", "-RP", f"{place}/.", "/.tfcert-out"], _COPY_SECONDS, [])
        done = self._judged(self._exec(job, [*self._way, "--cleanenv"], self._host, {"/.tfcert-out": Bind(folder)}))
        if done.exit_status != 0:
            raise apptainer.failure(f"copy {place} out of {self.sif.path}", done.stderr)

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
        raise apptainer.failure(f"start a container from {self.sif.path}", refusals[1])

    @property
    def _with_network(self) -> list[str]:
        return [option for option in self._way if option not in _NO_NETWORK]

    def _takes_host_packages(self) -> bool:
        host = {name: value for name, value in self._host.items() if name != "PYTHONNOUSERSITE"}
        seen = self._exec(Job(["env"], _SHORT_SECONDS, []), self._way, host | {"PYTHONPATH": _NO_PROGRAM}).stdout
        return _NO_PROGRAM in seen or "PYTHONNOUSERSITE=" not in seen

    def _exec(
        self, job: Job, options: Sequence[str], host: Mapping[str, str], more: Mapping[str, Bind] | None = None
    ) -> RunResult:
        with scratch_folder() as scratch:
            fill(scratch / "var_tmp" / Path(self.folder).name, job.files)
            fill(scratch / "driver", {**job.driver, **job.programs})
            (scratch / "hosts").write_text(f"127.0.0.1 localhost {socket.gethostname()}\n")
            mounts, env = {"/etc/hosts": Bind(scratch / "hosts"), **(more or {})}, dict(job.env)
            if job.project:
                mounts |= {"/etc/hosts": Bind(Path("/etc/hosts")), WORKSPACE: Bind(job.project.resolve())}
            if job.jit and labels.CELL in self.sif.labels:
                mounts[JIT_CACHE], env["CUDA_CACHE_PATH"] = Bind(jit_cache()), JIT_CACHE
            mounts |= {f"{_DRIVER_FOLDER}/{name}": Bind(scratch / "driver" / name) for name in job.driver}
            mounts |= {f"/usr/bin/{name}": Bind(scratch / "driver" / name) for name in job.programs}
            container = SifContainer(
                command_line(self.sif.config, job),
                [*options, *_APART, f"--workdir={scratch}"],
                "/tmp",
                self.sif.config.get("WorkingDir") or "/",
                mounts,
                env,
                gpu_settings(host, self._gpus) if job.gpu else None,
            )
            words = [*(self._mount.enter if self._mount else ()), *container.words(self._root)]
            return run_process(words, container.environment(host), job.seconds, job.watch)

    def _judged(self, result: RunResult) -> RunResult:
        if self._mount:
            self._mount.require_alive()
        if result.exit_status == 255 and (fatal := _FATAL.findall(result.stderr)):
            if _OF_THE_IMAGE.match(fatal[-1]):
                raise StartError(f"The container could not start: {fatal[-1]}")
            raise apptainer.failure(f"run {self.sif.path}", result.stderr)
        return result


@contextmanager
def apptainer_runner(sif: Sif, gpus: str = "all", for_work: bool = False) -> Iterator[ApptainerRunner]:
    """Without FUSE, Apptainer would unpack the whole SIF for every job.

    `for_work` asks for files that outlast a signal to every process, which Apptainer's own mount does not.
    """
    why = "You may not use /dev/fuse here"
    if os.access("/dev/fuse", os.R_OK | os.W_OK):
        with mounted(sif) as mount:
            if mount and (shared := ApptainerRunner(sif, mount.folder, gpus, mount)).starts():
                yield shared
                return
        if sif.has_overlay or not (for_work and signals_every_process()):
            yield ApptainerRunner(sif, sif.path, gpus)
            return
        why = "Slurm's signals would end Apptainer's own mount here"
    with unpacked(sif, why) as root:
        yield ApptainerRunner(sif, root, gpus)
