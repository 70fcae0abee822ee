"""Moves the certificates, locks and homes that a cache holds into the data folder.

Whenever it is interrupted, every file is whole in one of the two, and the next run goes on from there.
"""

import errno
import filecmp
import os
import shutil
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from tfcert.cache import exclusive, size_of, write_atomic
from tfcert.console import say
from tfcert.text import human_size, printable

_FILES = {"certificates": "certificates", "variants": "locks"}
HOMES = "homes"
_COPIED = ".copied"
"""Ends the name of a home in the cache once its copy is complete."""


def leave_the_cache(cache: Path, data: Path) -> None:
    """What cannot be moved stays where it is, with a warning. The two may be one folder."""
    files = {
        cache / old: data / new for old, new in _FILES.items() if (cache / old).resolve() != (data / new).resolve()
    }
    if not any(next(folder.glob("*"), None) for folder in (*files, cache / HOMES)):
        return
    say(printable(f"Moving certificates, projects' locks and homes from {cache} to {data}"))
    try:
        for name in (*_FILES.values(), "projects"):
            (data / name).mkdir(0o700, parents=True, exist_ok=True)
        with exclusive("migration", "Waiting for another run that is moving them.", data):
            for old, new in files.items():
                _move_files(old, new)
            for home in sorted((cache / HOMES).glob("*")):
                try:
                    _move_home(home, data / "projects" / home.name.removesuffix(_COPIED) / "home")
                except OSError as error:
                    say(printable(f"Warning: the home {home} stays where it is: {str(error)[:400]}"))
            with suppress(OSError):
                (cache / HOMES).rmdir()
    except OSError as error:
        say(printable(f"Warning: not all of it could be moved: {error}. TFCERT_DATA names another data folder."))


def is_mounted(folder: Path) -> bool:
    """Whether a container on this machine has the folder. A mount shows only its path within its own disk."""
    ending = os.fsencode(f"/{folder.parent.name}/{folder.name} ")
    for mounts in Path("/proc").glob("[0-9]*/mountinfo"):
        with suppress(OSError):
            if any((line.split(b" ")[3] + b" ").endswith(ending) for line in mounts.read_bytes().splitlines()):
                return True
    return False


def _move_files(source: Path, target: Path) -> None:
    for top, _, names in os.walk(source, topdown=False):
        for path in (Path(top, name) for name in names):
            new = target / path.relative_to(source)
            if not (new.exists() and filecmp.cmp(path, new, shallow=False)):
                write_atomic(_unused(new), path.read_bytes())
            path.unlink()
        with suppress(OSError):
            Path(top).rmdir()


def _move_home(source: Path, target: Path) -> None:
    target.parent.mkdir(0o700, exist_ok=True)
    partial = target.with_name("home.part")
    if source.suffix != _COPIED:
        try:
            _put_in_place(source, target)
            return
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
        _copy(source, partial)
        source = source.rename(source.with_name(source.name + _COPIED))
    if partial.exists():
        _put_in_place(partial, target)
    shutil.rmtree(source)


def _put_in_place(source: Path, target: Path) -> None:
    """Homes are never merged, since either could hold the file that matters."""
    if (place := source.rename(_unused(target))) != target:
        say(printable(f"Warning: this project has a home already, so the one from the cache is now {place}."))


def _copy(source: Path, partial: Path) -> None:
    shutil.rmtree(partial, ignore_errors=True)
    if is_mounted(source):
        raise OSError("a container is using it")
    if (size := size_of(source)) > shutil.disk_usage(partial.parent).free:
        raise OSError(f"its {human_size(size)} do not fit. TFCERT_DATA names another data folder.")
    try:
        shutil.copytree(source, partial, symlinks=True, ignore=_pipes_and_sockets)
    except OSError:
        shutil.rmtree(partial, ignore_errors=True)
        raise
    os.sync()


def _pipes_and_sockets(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if stat.S_IFMT(Path(folder, name).lstat().st_mode) in (stat.S_IFIFO, stat.S_IFSOCK)]


def _unused(path: Path) -> Path:
    others = (path.with_name(f"{path.name}.from-cache-{number}") for number in count(1))
    return next(one for one in others if not one.exists()) if path.exists() else path
