"""Mounts a SIF once for a whole run. Apptainer's own mount lasts one job, so each would decompress TensorFlow anew."""

import ctypes
import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tfcert.errors import MachineError
from tfcert.export import apptainer
from tfcert.export.sif import Sif
from tfcert.runners.local import scratch_folder

_MOUNT_SECONDS = 10
_PR_SET_PDEATHSIG = 1
# Unchanged propagation lets in the folders that the host mounts later, on demand.
_APART = ("unshare", "--mount", "--propagation=unchanged", "--map-current-user", "--keep-caps")


@dataclass(frozen=True)
class Mount:
    """It exists only in the namespaces of its own process, which any user may make."""

    folder: Path
    process: "subprocess.Popen[bytes]"

    @property
    def enter(self) -> list[str]:
        """What a command needs before it, to see the folder."""
        return ["nsenter", f"--target={self.process.pid}", "--user", "--mount", "--preserve-credentials"]

    @property
    def enter_here(self) -> list[str]:
        """The same, in the current folder, which entering leaves."""
        return [*self.enter, "env", f"--chdir={Path.cwd()}"]

    def require_alive(self) -> None:
        if self.process.poll() is not None:
            raise MachineError("The program that serves the SIF's files was ended.", "Run the same command again.")


@contextmanager
def mounted(sif: Sif) -> Iterator[Mount | None]:
    """None where the site does not allow it, or the SIF is more than one plain file system."""
    server = _squashfuse()
    if not (server and sif.files_at and shutil.which("unshare") and shutil.which("nsenter")) or sif.has_overlay:
        yield None
        return
    options = f"allow_other,ro,uid={os.getuid()},gid={os.getgid()},offset={sif.files_at}"
    with scratch_folder() as folder:
        command = *_APART, server, "-f", "-o", options
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            [*command, sif.path, folder],
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            start_new_session=True,
            preexec_fn=_ending_only_with_us(),
        ) as process:
            try:
                mount = Mount(folder, process)
                yield mount if _appears(mount) else None
            finally:
                process.kill()


def _ending_only_with_us() -> Callable[[], None]:
    """Slurm may signal every process of a job, whose command then needs the SIF's files to write its checkpoint."""
    prctl = ctypes.CDLL(None).prctl

    def shield() -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)

    return shield


def _squashfuse() -> str | None:
    """Apptainer's packages bring their own."""
    own = re.findall(r"(?m)^LIBEXECDIR=(.+)", apptainer.call("describe itself", "buildcfg"))
    folders = [*(f"{folder}/apptainer/bin" for folder in own), *os.get_exec_path()]
    return shutil.which("squashfuse_ll", path=os.pathsep.join(folders))


def _appears(mount: Mount) -> bool:
    deadline = time.monotonic() + _MOUNT_SECONDS
    asking = [*mount.enter, "test", "-d", f"{mount.folder}/.singularity.d"]
    while mount.process.poll() is None and time.monotonic() < deadline:
        if subprocess.run(asking, capture_output=True, check=False).returncode == 0:
            return True
        time.sleep(0.02)
    return False
