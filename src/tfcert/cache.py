"""Where tfcert keeps what it can make again, and how it writes without leaving half a file."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from tfcert.errors import MachineError


def cache_root() -> Path:
    """The cache folder, which may not exist yet: `TFCERT_CACHE`, else the user's, else one under the temp folder."""
    if named := os.environ.get("TFCERT_CACHE"):
        return Path(named).expanduser().absolute()
    usual = platformdirs.user_cache_path("tfcert")
    return usual if can_make(usual) else _private_temp_folder()


def can_make(folder: Path) -> bool:
    nearest = next(one for one in (folder, *folder.parents) if os.path.exists(one))  # noqa: PTH110
    return nearest.is_dir() and os.access(nearest, os.W_OK)


def _private_temp_folder() -> Path:
    folder = Path(tempfile.gettempdir()) / f"tfcert-cache-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():
        raise MachineError(
            f"Your cache folder is read-only, and {folder} belongs to someone else.",
            "Set TFCERT_CACHE to a folder that you can write.",
        )
    return folder


def cache_dir(*parts: str) -> Path:
    """A folder in the cache, created if need be."""
    folder = cache_root().joinpath(*parts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MachineError(
            f"Cannot create the cache folder {folder}: {error.strerror}.",
            "Set TFCERT_CACHE to a folder that you can write, on a disk with room.",
        ) from error
    return folder


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step, so that a reader or a crash sees the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        with partial.open("xb") as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def size_of(folder: Path) -> int:
    """The bytes of the files below it, as far as they can be seen."""
    return sum(Path(top, name).lstat().st_size for top, _, names in os.walk(folder) for name in names)


@contextmanager
def exclusive(name: str, waiting: str = "", folder: Path | None = None) -> Iterator[None]:
    """Hold a lock shared by all runs on this cache, or on `folder`. The kernel releases it if the process dies."""
    from filelock import FileLock, Timeout

    from tfcert.console import say

    lock = FileLock((folder or cache_dir("locks")) / f"{name}.lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        if waiting:
            say(waiting)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
