"""The PTX compiler of a real NVIDIA driver, which needs no GPU. It stays on this machine, and enters no image."""

import tarfile
import zipfile
from pathlib import Path

from tfcert.cache import cache_root, write_atomic
from tfcert.console import say
from tfcert.errors import MachineError
from tfcert.fetch.downloads import cached_path, fetch_files
from tfcert.fetch.locked_file import LockedFile
from tfcert.text import printable

PACKAGE = LockedFile(
    name="cuda-compat-impl",
    version="575.57.08",
    source="conda-forge/linux-64",
    file="cuda-compat-impl-575.57.08-h9ab20c4_0.conda",
    size=42768443,
    sha256="50113c211c1d4e57b829d145260934e514cf4cde496796d82183caefe30a68a7",
)
"""The last branch on conda-forge that compiles both for Maxwell and for Blackwell."""
OLDEST_TARGET = "5.0"
_LIBRARY = f"libnvidia-ptxjitcompiler.so.{PACKAGE.version}"


def fetch_ahead() -> None:
    """For a machine with no network. No build needs it, so a mirror that lacks it stops none."""
    try:
        fetch_files([PACKAGE])
    except MachineError as error:
        say(printable(f"Warning: the check `kernels` will not have the driver's compiler. {error.message}"))


def ptx_compiler() -> Path:
    import zstandard

    library = cache_root() / "resolver" / "kernels" / _LIBRARY
    if not library.exists():
        fetch_files([PACKAGE])
        with zipfile.ZipFile(cached_path(PACKAGE)) as package:
            packed = package.open(f"pkg-{PACKAGE.file.removesuffix('.conda')}.tar.zst")
            with tarfile.open(fileobj=zstandard.ZstdDecompressor().stream_reader(packed), mode="r|") as files:
                content = files.extractfile(next(one for one in files if one.name.endswith(_LIBRARY)))
                assert content is not None
                write_atomic(library, content.read())
    return library
