"""Each project's name, home and /tmp, which follow its folder when that is renamed or moved."""

import os
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tfcert.cache import cache_root, exclusive, write_atomic
from tfcert.data import data_dir
from tfcert.errors import InputError, MachineError
from tfcert.keys import key_of
from tfcert.matrix.variants import project_name
from tfcert.migration import HOMES

_MODES = {"home": 0o700, "tmp": 0o1777}
"""The folder above them is private."""
_MOST_MARKS = 40


@dataclass(frozen=True)
class Home:
    name: str

    @property
    def folder(self) -> Path:
        return data_dir("projects") / self.name

    @property
    def kept(self) -> dict[str, Path]:
        return {name: self.folder / name for name in _MODES}

    def make(self) -> dict[str, Path]:
        if (left := cache_root() / HOMES / self.name).exists():
            raise MachineError(
                f"This project's home could not be moved out of the cache ({left}), so nothing is run without it.",
                f"Mend what the warning above names, or move it to {self.folder / 'home'} yourself.",
            )
        for name, path in self.kept.items():
            path.mkdir(exist_ok=True)
            path.chmod(_MODES[name])
        return self.kept


class _Seen(BaseModel):
    """How a project's folder was when tfcert last saw it. Nothing is written into the project itself."""

    format: Literal[1] = 1
    path: str
    birth: str
    """Its inode and when that was made, as a new folder may get the inode of a deleted one. Empty if unknown."""
    marks: list[str]
    """Its entries and their times, under its name and under its inode: one of those survives any move."""


def home_of(folder: Path) -> Home:
    """Many tasks of a job array ask at once, so the lock is taken only where a record has to change."""
    folder = folder.resolve()
    now = _look_at(folder)
    if same := next((name for name, seen in _known().items() if seen == now), None):
        return Home(same)
    with exclusive("projects", folder=data_dir("projects")):
        known = _known()
        name = _recognised(known, now) or _unclaimed(known, folder)
        if known.get(name) != now:
            _remember(name, now)
    return Home(name)


def existing_home(folder: Path) -> Home | None:
    """The folder itself may be gone."""
    folder = folder.resolve()
    with exclusive("projects", folder=data_dir("projects")):
        known = _known()
        home = Home(_recognised(known, _look_at(folder)) or _unclaimed(known, folder))
    return home if home.folder.is_dir() else None


def _recognised(known: dict[str, _Seen], now: _Seen) -> str | None:
    """The same folder; else a new one in a deleted one's place, as after a fresh clone; else one from another disk."""
    for name, seen in known.items():
        if now.birth and seen.birth == now.birth:
            return name
    for name, seen in known.items():
        if seen.path == now.path:
            if not (renamed := _renamed_to(seen)):
                return name
            _remember(name, _look_at(renamed))
    moved = (name for name, seen in known.items() if {*seen.marks} & {*now.marks} and not os.path.lexists(seen.path))
    return next(moved, None)


def _renamed_to(seen: _Seen) -> Path | None:
    with suppress(OSError), os.scandir(Path(seen.path).parent) as entries:
        same_inode = [Path(one) for one in entries if seen.birth.startswith(f"{one.inode()} ")]
        return next((path for path in same_inode if _birth(path) == seen.birth), None)
    return None


def _unclaimed(known: dict[str, _Seen], folder: Path) -> str:
    return next(name for attempt in count() if (name := project_name(folder, attempt)) not in known)


def _look_at(folder: Path) -> _Seen:
    birth, marks = "", []
    with suppress(OSError):
        inode = folder.stat().st_ino
        birth = _birth(folder)
        for path in sorted(folder.iterdir())[:_MOST_MARKS]:
            with suppress(FileNotFoundError):  # Other tasks' files come and go.
                marks += [key_of(place, path.name, path.lstat().st_mtime_ns)[:16] for place in (folder.name, inode)]
    return _Seen(path=os.fsencode(folder).decode(errors="replace"), birth=birth, marks=marks)


def _birth(folder: Path) -> str:
    """On Linux, Python has no call for the time at which a file was made."""
    status = folder.stat()
    made = getattr(status, "st_birthtime", None)
    made = made or subprocess.run(["stat", "--format=%.9W", folder], capture_output=True).stdout.decode()
    return f"{status.st_ino} {str(made).strip()}" if str(made).strip("0.,?\n") else ""


def _known() -> dict[str, _Seen]:
    """The most recent first. A project whose record is damaged is still found by its path."""
    known = {}
    for path in sorted(data_dir("projects").glob("*/project.json"), key=lambda path: -path.stat().st_mtime_ns):
        try:
            known[path.parent.name] = _Seen.model_validate_json(path.read_bytes())
        except ValidationError as error:
            if error.errors()[0]["loc"] == ("format",):
                raise InputError(f"{path} has a format that is unknown here.", "Upgrade tfcert.") from error
    return known


def _remember(name: str, seen: _Seen) -> None:
    Home(name).folder.mkdir(0o700, exist_ok=True)
    write_atomic(Home(name).folder / "project.json", seen.model_dump_json())
