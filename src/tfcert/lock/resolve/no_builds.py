"""Keeps uv from running a source archive's code on this machine.

uv builds an archive to learn its dependencies, and has no setting that stops there and says which archive it met. So it
is given a Python that answers its questions about the platform, and for anything else notes the folder and ends.
"""

import shutil
import tempfile
import venv
import weakref
from email.parser import BytesHeaderParser
from pathlib import Path

from packaging.utils import canonicalize_name

from tfcert.cache import cache_dir

_STOP = (
    "import os, sys; 'get_interpreter_info' in sys.orig_argv[-1] and sys.flags.isolated"
    " or (print(os.getcwd(), file=open(os.path.join(sys.prefix, 'stopped'), 'a'), flush=True), os._exit(1))\n"
)


class NonBuildingPython:
    def __init__(self) -> None:
        folder = Path(tempfile.mkdtemp(dir=cache_dir("partial")))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        venv.create(folder, symlinks=True)
        (next(folder.glob("lib/python*/site-packages")) / "stop.pth").write_text(_STOP)
        self.python = folder / "bin" / "python"
        self._notes = folder / "stopped"

    def stopped(self) -> set[tuple[str, str]]:
        """The name and version of each archive that uv has tried to build since the last call."""
        folders = self._notes.read_text().splitlines() if self._notes.exists() else []
        self._notes.unlink(missing_ok=True)
        return {_identity(Path(folder)) for folder in folders}


def _identity(folder: Path) -> tuple[str, str]:
    """Some archives have no PKG-INFO. uv unpacks each into NAME/VERSION/ID/src."""
    if not (folder / "PKG-INFO").is_file():
        return folder.parts[-4], folder.parts[-3]
    record = BytesHeaderParser().parsebytes((folder / "PKG-INFO").read_bytes())
    return canonicalize_name(str(record["Name"])), str(record["Version"]).strip()
