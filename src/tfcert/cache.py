"""Where tfcert keeps what it can make again, and how it writes without leaving half a file."""

import functools
import os
import random
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs

from tfcert.errors import MachineError

LEASE_SECONDS = 60
"""For which a lock on a shared file system outlives a holder that was killed on another node."""
_LOCAL = ("ext4", "ext3", "ext2", "xfs", "btrfs", "zfs", "f2fs", "bcachefs", "tmpfs", "overlay", "ecryptfs")


def cache_root() -> Path:
    """The cache folder, which may not exist yet: `TFCERT_CACHE`, else the user's, else one under the temp folder."""
    if named := os.environ.get("TFCERT_CACHE"):
        return Path(named).expanduser().absolute()
    usual = platformdirs.user_cache_path("tfcert")
    return (
        usual if can_make(usual) else private_temp_folder("cache", "Set TFCERT_CACHE to a folder that you can write.")
    )


def can_make(folder: Path) -> bool:
    nearest = next(one for one in (folder, *folder.parents) if os.path.exists(one))  # noqa: PTH110
    return nearest.is_dir() and os.access(nearest, os.W_OK)


def private_temp_folder(name: str, otherwise: str) -> Path:
    """One that all of the user's runs on this machine share."""
    folder = Path(tempfile.gettempdir()) / f"tfcert-{name}-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():
        raise MachineError(f"tfcert has to use {folder}, which belongs to someone else.", otherwise)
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
    """Hold a lock shared by all runs on this cache, or on `folder`, on any machine. It ends if the process dies.

    A cluster's file system may refuse flock, or grant it once on each node. So there a lease is taken as well.
    """
    import fcntl

    from tfcert.console import say

    tell = functools.cache(lambda: say(waiting) if waiting else None)
    folder = folder or cache_dir("locks")
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        descriptor = os.open(folder / f"{name}.lock", os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
        held.callback(os.close, descriptor)
        if is_locked := _flock(descriptor, tell):
            held.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)
        if not (is_locked and _is_local(folder)):
            held.enter_context(_lease(folder / f"{name}.lease", tell))
        yield


def _flock(descriptor: int, tell: Callable[[], None]) -> bool:
    """False if the file system has no such lock."""
    import fcntl

    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            tell()
            fcntl.flock(descriptor, fcntl.LOCK_EX)
    except OSError:
        return False
    return True


@contextmanager
def _lease(path: Path, tell: Callable[[], None]) -> Iterator[None]:
    from filelock import SoftFileLease, Timeout

    lease = SoftFileLease(path, lease_duration=LEASE_SECONDS)
    try:
        lease.acquire(timeout=0)
    except Timeout:
        tell()
        lease.acquire(poll_interval=random.uniform(0.2, 0.6))  # A thousand tasks may be asking one server.
    try:
        yield
    finally:
        lease.release()


def _is_local(folder: Path) -> bool:
    """By the type of the innermost mount that holds it. A system without /proc is no cluster's node."""
    real, kind, depth = folder.resolve(), _LOCAL[0], 0
    with suppress(OSError):
        for line in os.fsdecode(Path("/proc/self/mounts").read_bytes()).splitlines():
            _, escaped, its_kind, *_ = line.split(" ")
            place = Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), escaped))
            if real.is_relative_to(place) and len(place.parts) >= depth:
                kind, depth = its_kind, len(place.parts)
    return kind in _LOCAL
