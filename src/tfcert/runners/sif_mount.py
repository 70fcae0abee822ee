"""Mounts a SIF once for a whole run. Apptainer's own mount lasts one job, so each would decompress TensorFlow anew."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tfcert.engine import janitor
from tfcert.errors import MachineError
from tfcert.export import apptainer
from tfcert.export.sif import Sif
from tfcert.runners.local import scratch_folder

_MOUNT_SECONDS = 10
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
            [*command, sif.path, folder], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        ) as process:
            withdraw = janitor.watch("process", str(process.pid))
            try:
                mount = Mount(folder, process)
                yield mount if _appears(mount) else None
            finally:
                process.kill()
                withdraw()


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
        time.sleep(0.05)
    return False
