"""Which of the user's folders a SIF's command gets. Jobs start in the home folder too, unlike commands on an engine."""

import os
import pwd
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tfcert.cache import cache_dir
from tfcert.console import say
from tfcert.engine.user_container import WORKSPACE
from tfcert.errors import InputError
from tfcert.plan.homes import existing_home
from tfcert.plan.settings import Settings
from tfcert.project.around import project_around, unless_a_home
from tfcert.runners.sif_work.container import own_places
from tfcert.runners.work import Mount
from tfcert.text import printable

_ELSEWHERE = "/opt/here"
"""For a folder whose own path the container needs for itself."""


@dataclass(frozen=True)
class Folders:
    project: Path
    is_home: bool = False
    """Whether it is a home that nobody named, whose hidden entries, such as .ssh, stay out."""
    is_passed: bool = True

    @property
    def here_inside(self) -> Path:
        """The current folder in the container, where /workspace is the SIF's code."""
        return Path(self._places[0], Path.cwd().relative_to(self.project.resolve()))

    @property
    def _places(self) -> list[str]:
        return own_places(self.project) or [_ELSEWHERE]

    def mounts(self, own_code: bool) -> list[Mount]:
        """Besides the runner's own, which puts the project at its paths unless /workspace is taken."""
        if not self.is_passed:
            return []
        real, here = self.project.resolve(), Path.cwd()
        mounts = [Mount("", place, real) for place in self._places] if own_code else []
        if self.is_home:
            mounts += _covers(real, self._places if own_code else [WORKSPACE, *own_places(self.project)])
        elif not here.is_relative_to(real) and not _holds_a_home(here):
            mounts += [Mount("", place, here) for place in own_places(here)]
        return mounts


def find_folders(settings: Settings, own_code: bool) -> Folders:
    if settings.project:
        if not settings.folder.is_dir():
            raise InputError(f"There is no folder {settings.folder} for --project.", "Check the path.")
        return Folders(settings.folder)
    here = Path.cwd()
    if _is_a_home(here):
        return Folders(here, is_home=True)
    if own_code and _holds_a_home(here):
        say(printable(f"{here} holds a home folder, so the command does not get it."))
        return Folders(here, is_passed=False)
    return Folders(project_around(here, existing_home))


def _is_a_home(folder: Path) -> bool:
    homes = [os.path.expanduser("~")]  # noqa: PTH111
    with suppress(KeyError):
        homes.append(pwd.getpwuid(os.getuid()).pw_dir)
    is_ones_own = any(Path(home).resolve() == folder for home in homes) and folder != Path("/")
    return is_ones_own or os.path.isdir(folder / ".ssh")  # noqa: PTH112


def _holds_a_home(folder: Path) -> bool:
    with suppress(InputError):
        return not unless_a_home(folder)
    return True


def _covers(home: Path, places: list[str]) -> list[Mount]:
    empty = cache_dir("empty")
    (empty / "folder").mkdir(exist_ok=True)
    (empty / "file").touch()
    hidden = [one for one in sorted(home.glob(".*")) if not one.is_symlink() and (one.is_dir() or one.is_file())]
    return [
        Mount("", f"{place}/{one.name}", empty / ("folder" if one.is_dir() else "file"), read_only=True)
        for place in places
        for one in hidden
        if not one.name.startswith(".nfs")  # These come and go.
    ]
