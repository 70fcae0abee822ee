"""Keeps a copy of a SIF's code up to date in a folder that also holds what the code has written.

A file is replaced or removed only if it is as tfcert left it. An interrupted update is simply made again.
"""

import hashlib
import json
import os
import shutil
import stat
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path

from tfcert.cache import write_atomic
from tfcert.console import say
from tfcert.errors import InputError
from tfcert.text import printable

OWN = ".tfcert"
"""The folder in it for the record, the lock and fresh code."""
_NO_CODE = {OWN, "__pycache__", ".gitignore", ".gitkeep", ".keep"}


@dataclass
class Record:
    format: int = 1
    sif: str = ""
    mark: str = ""
    """Empty while an update is under way, after which any file may be another SIF's."""
    files: dict[str, list[str]] = field(default_factory=dict)
    """For each, what it holds, and how it looked when that was last known."""
    folders: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    """Those that lead to the user's own files."""


def read_record(top: Path) -> Record:
    """A damaged one costs nothing but files that are set aside needlessly."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        stored = json.loads((top / OWN / "code.json").read_bytes())
        if stored["format"] != 1:
            raise InputError(f"{top} has a format that is unknown here.", "Upgrade tfcert.")
        record = Record(**stored)
        names = (Path(name) for name in (*record.files, *record.folders, *record.links))
        if not any(name.is_absolute() or ".." in name.parts for name in names):
            return record
    return Record()


def write_record(top: Path, record: Record) -> None:
    write_atomic(top / OWN / "code.json", json.dumps(asdict(record)))


def is_whole(top: Path, record: Record) -> bool:
    return all(os.path.lexists(top / name) for name in record.files)


def edited(top: Path, record: Record) -> list[str]:
    files = record.files.items()
    return [name for name, (held, look) in files if _look(top / name) != look and _held(top / name) != held]


def update(top: Path, fresh: Path, record: Record) -> None:
    """Move the code from `fresh` into `top`, and note it in `record`."""
    names, folders = _contents(fresh)
    for name in record.files.keys() - set(names):
        if is_inside(top, name) and _held(top / name) == record.files[name][0]:
            _remove(top / name)
    for name in sorted(set(record.folders) - set(folders), reverse=True):
        if is_inside(top, f"{name}/__pycache__"):
            shutil.rmtree(top / name / "__pycache__", ignore_errors=True)
            with suppress(OSError):
                (top / name).rmdir()
    record.files = {name: _place(top, name, fresh / name, record) for name in names}
    record.folders = folders


def is_inside(top: Path, name: str) -> bool:
    """Whether no link is on the way to it."""
    return not any((top / folder).is_symlink() for folder in Path(name).parents[:-1])


def _contents(fresh: Path) -> tuple[list[str], list[str]]:
    names, folders, left = list[str](), list[str](), [fresh]
    for folder in left:
        folder.chmod(folder.stat().st_mode | stat.S_IRWXU)
        for path in sorted(one for one in folder.iterdir() if one.name not in _NO_CODE):
            is_folder = path.is_dir() and not path.is_symlink()
            (folders if is_folder else names).append(str(path.relative_to(fresh)))
            left += [path] * is_folder
    return names, folders


def _place(top: Path, name: str, new: Path, record: Record) -> list[str]:
    for folder in reversed(Path(name).parents[:-1]):
        if (top / folder).is_symlink() or (top / folder).is_file():
            _clear(top, str(folder), record)
        (top / folder).mkdir(exist_ok=True)
    path, held, before = top / name, _held(new), record.files.get(name)
    now = _held(path)
    if now and now != held and before and before[0] == held and record.mark and name not in record.links:
        return before  # Only the copy has changed, as when the code rewrites one of its own files.
    if now != held:
        if now and not (before and now == before[0]):
            _clear(top, name, record)
        new.replace(path)
        _forget_bytecode(path)
    return [held, _look(path)]


def _clear(top: Path, name: str, record: Record) -> None:
    path = top / name
    if name in record.links and path.is_symlink():
        record.links.remove(name)
        path.unlink()
        return
    aside = next(one for number in count(1) if not os.path.lexists(one := Path(f"{path}.kept-{number}")))
    path.rename(aside)
    say(printable(f"The SIF has another {name}, so the one that was there is now {aside}."))


def _remove(path: Path) -> None:
    path.unlink()
    _forget_bytecode(path)


def _forget_bytecode(path: Path) -> None:
    """Python tells an edit only by a file's size and the second of its time."""
    with suppress(OSError):
        for one in (path.parent / "__pycache__").iterdir() if path.suffix == ".py" else ():
            if one.name.startswith(f"{path.stem}."):
                one.unlink()


def _held(path: Path) -> str:
    """Empty if nothing is there."""
    if path.is_symlink():
        return f"link {path.readlink()}"
    if not path.is_file():
        return "other" * path.exists()
    with path.open("rb") as stream:
        kind = "program" if path.stat().st_mode & stat.S_IXUSR else "file"
        return f"{kind} {hashlib.file_digest(stream, 'sha256').hexdigest()}"


def _look(path: Path) -> str:
    with suppress(OSError):
        status = path.lstat()
        return f"{status.st_size} {status.st_mtime_ns}"
    return ""
