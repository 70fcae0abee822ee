"""Puts a result from another machine into the project: never over an edit, and never through a link."""

import filecmp
import os
import shutil
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

from tfcert.console import say
from tfcert.runners.engine_work.agreed import FOLDER
from tfcert.text import printable


def stamp_of(status: os.stat_result) -> str:
    seconds, fraction = divmod(status.st_mtime_ns, 10**9)
    return FOLDER if stat.S_ISDIR(status.st_mode) else f"{status.st_size} {seconds}.{fraction} {status.st_ctime_ns}"


def stamp_at(root: Path, path: str) -> str:
    """What lies behind a link does not count."""
    with suppress(FileNotFoundError, NotADirectoryError):
        if not any((root / above).is_symlink() for above in PurePosixPath(path).parents[:-1]):
            return stamp_of((root / path).lstat())
    return ""


def put_in_place(root: Path, path: str, arrived: Path | None, agreed: str) -> str:
    """A folder has not `arrived`. `agreed` is the path's stamp from before. Gives the one that it is agreed to have."""
    if arrived is None:
        return FOLDER if _folder(root, PurePosixPath(path)) == root / path else ""
    target = _folder(root, PurePosixPath(path).parent) / arrived.name
    now = stamp_at(target.parent, target.name)
    if now and (now != agreed or now == FOLDER or target != root / path):
        if _are_alike(arrived, target):
            return now if target == root / path else ""
        names = (target.with_stem(f"{target.stem[:200]}.remote-{number}") for number in count(1))
        target = next(name for name in names if not os.path.lexists(name))
    if arrived.lstat().st_dev != target.parent.stat().st_dev:  # A copy would follow a link that is there.
        target.unlink(missing_ok=True)
    shutil.move(arrived, target)
    if target != root / path:
        say(printable(f"{path} was changed here meanwhile, and stays. The command's is {target.relative_to(root)}."))
    return stamp_of(target.lstat()) if target == root / path else ""


def _folder(root: Path, path: PurePosixPath) -> Path:
    """Made if need be, beside any file or link that is in its way."""
    for part in path.parts:
        names = (root / (f"{part}.remote-{number}" if number else part) for number in count())
        root = next(name for name in names if stamp_at(name.parent, name.name) in ("", FOLDER))
        root.mkdir(exist_ok=True)
    return root


def _are_alike(one: Path, other: Path) -> bool:
    if one.is_symlink() or other.is_symlink():
        return one.is_symlink() and other.is_symlink() and one.readlink() == other.readlink()
    return filecmp.cmp(one, other, shallow=False)
