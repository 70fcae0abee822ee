"""A SIF's files in a folder, where they cannot be mounted. The runs on a node share it, and the last removes it."""

import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tfcert.cache import exclusive, private_temp_folder
from tfcert.console import say
from tfcert.engine import janitor
from tfcert.export import apptainer
from tfcert.export.sif import Sif
from tfcert.keys import key_of
from tfcert.runners.local import require_programs_in_temp


@contextmanager
def unpacked(sif: Sif, why: str) -> Iterator[Path]:
    """A folder's users are known by their process ids. Those mean nothing to another node that has the same TMPDIR."""
    require_programs_in_temp()
    top = private_temp_folder("unpacked", "Set TMPDIR to a folder of your own.")
    node = key_of(socket.gethostname(), Path("/proc/self/ns/pid").stat().st_ino)[:12]
    folder = top / f"{node}-{sif.stamp[:16]}"
    mine = folder / "users" / str(os.getpid())
    try:
        with exclusive(node, "Waiting for another run that is unpacking a SIF.", top):
            mine.parent.mkdir(parents=True, exist_ok=True)
            mine.touch()
            _remove_unused(top, node)
            if not (folder / "root").is_dir():
                say(f"{why}, so {sif.path.name} is unpacked into {folder} for as long as it is in use.")
                _unpack(sif, folder)
        yield folder / "root"
    finally:
        mine.unlink(missing_ok=True)
        with exclusive(node, folder=top):
            _remove_unused(top, node)


def _unpack(sif: Sif, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        janitor.watch("folder", scratch)
        arguments = "build", "--sandbox", Path(scratch, "root"), sif.path
        apptainer.call(f"unpack {sif.path}", *arguments, defaults={"APPTAINER_TMPDIR": scratch})
        sif.require_unchanged()
        Path(scratch, "root").rename(folder / "root")


def _remove_unused(top: Path, node: str) -> None:
    """It is moved first, so that half a tree is never taken for a whole one."""
    for folder in list(top.glob(f"{node}-*")):
        if not any(Path("/proc", user.name).exists() for user in folder.glob("users/*")):
            with tempfile.TemporaryDirectory(prefix=f"{node}-", dir=top, ignore_cleanup_errors=True) as gone:
                folder.rename(Path(gone, "gone"))
