"""Compile the stand-in's C sources with the `ziglang` package, once per version of the sources."""

import hashlib
import os
import subprocess
import sys
import tempfile
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from tfcert.cache import cache_dir, exclusive, write_atomic
from tfcert.errors import MachineError
from tfcert.keys import key_of

DRIVER = "libcuda.so.1"
NVML = "libnvidia-ml.so.1"
HOOKS = "libtfcert-hooks.so"
FOLLOW = "libtfcert-follow.so"

_SOURCES = Path(__file__).parent / "c"
_LIBRARIES = {DRIVER: "driver_*.c", NVML: "nvml.c", HOOKS: "hooks_*.c", FOLLOW: "follow_*.c"}
_TARGET = "x86_64-linux-gnu.2.17"  # manylinux2014's glibc, so that the libraries load in old images too
_FLAGS = (
    *("-std=gnu11", "-D_GNU_SOURCE", "-Wall", "-O1", "-s", "-shared", "-fPIC", "-fvisibility=hidden"),
    *("-fno-sanitize=undefined", "-rtlib=none"),  # or Zig spends most of the build on runtimes that go unused
)


def built_libraries() -> Path:
    """The cache folder that holds the libraries."""
    folder = cache_dir("standin") / _fingerprint()
    if not _complete(folder):
        with exclusive("standin", waiting="Waiting for another run to build the stand-in driver."):
            if not _complete(folder):
                _build(folder)
    return folder


def _complete(folder: Path) -> bool:
    """A library that was damaged in the cache would fail a good image."""
    try:
        return (folder / "sha256").read_bytes() == _checksums(folder)
    except OSError:
        return False


def _checksums(folder: Path) -> bytes:
    return b"".join(hashlib.sha256((folder / name).read_bytes()).digest() for name in _LIBRARIES)


def _fingerprint() -> str:
    try:
        compiler = version("ziglang")
    except PackageNotFoundError as error:
        raise MachineError(
            "The stand-in driver is compiled with the ziglang package, which is not installed.",
            "Reinstall tfcert with its dependencies.",
        ) from error
    digest = hashlib.sha256(key_of(compiler, _TARGET, _FLAGS, _LIBRARIES).encode())
    for source in sorted(_SOURCES.glob("*.[ch]")):
        digest.update(source.name.encode() + hashlib.sha256(source.read_bytes()).digest())
    return digest.hexdigest()[:16]


def _build(folder: Path) -> None:
    try:
        with tempfile.TemporaryDirectory(prefix=".build-", dir=folder.parent) as scratch:
            folder.mkdir(exist_ok=True)
            for name in _LIBRARIES:
                library = _compile(name, Path(scratch))
                library.chmod(0o755)
                library.replace(folder / name)
            write_atomic(folder / "sha256", _checksums(folder))
    except OSError as error:
        raise MachineError(
            f"Cannot build the stand-in driver in {folder.parent}: {error}.",
            "Set TFCERT_CACHE to a folder that you can write, on a disk with room.",
        ) from error


def _compile(name: str, scratch: Path) -> Path:
    output = scratch / name
    sources = sorted(str(source) for source in _SOURCES.glob(_LIBRARIES[name]))
    command = [sys.executable, "-m", "ziglang", "cc", "-target", _TARGET, *_FLAGS, f"-Wl,-soname,{name}"]
    result = subprocess.run(
        [*command, "-o", str(output), *sources],
        env=_environment(scratch),
        cwd=scratch,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if result.returncode:
        raise MachineError(
            f"Compiling the stand-in {name} failed:\n{result.stderr.strip()[-2000:]}",
            f"Check that {scratch.parent} has room and that `python -m ziglang version` runs.",
        )
    return output


def _environment(scratch: Path) -> dict[str, str]:
    """Zig's caches stay out of the home folder, and the host's headers and libraries out of a cross-compilation."""
    host_settings = ("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "ZIG_LIBC", "ZIG_LIB_DIR")
    inherited = {name: value for name, value in os.environ.items() if name not in host_settings}
    return inherited | {"ZIG_GLOBAL_CACHE_DIR": str(scratch / "zig"), "ZIG_LOCAL_CACHE_DIR": str(scratch / "zig")}
