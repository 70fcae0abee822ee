"""Finds the project that a folder belongs to, when none is named."""

import os
import pwd
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tfcert.errors import InputError
from tfcert.project.code.files import CODE
from tfcert.project.declared import file_in
from tfcert.project.find import names_dependencies
from tfcert.project.team import SETTINGS_NAME

_UPWARDS = re.compile(rb"""["']\.\.["'/]|os\.pardir""")


def project_around(start: Path, was_a_project: Callable[[Path], object] = lambda _: False) -> Path:
    """The nearest folder with a tfcert.toml or a dependency file, up to the top of a checkout. Else it is `start`; or
    that top, if the code in `start` reaches upwards and has no home of its own to lose.

    All of it is mounted, so a home is never taken for one, nor is a shared folder above, such as /tmp.
    """
    start, reached = unless_a_home(start), []
    for folder in (start, *start.parents):
        if folder != start and (_holds_a_home(folder) or _is_shared(folder)):
            break
        if file_in(folder, SETTINGS_NAME) or names_dependencies(folder):
            return folder
        if (folder / ".git").exists():
            reached = [start, folder]
            break
    if found := next((folder for folder in reached if names_dependencies(folder, further_afield=True)), None):
        return found
    return reached[-1] if reached and _reaches_upwards(start) and not was_a_project(start) else start


def _reaches_upwards(folder: Path) -> bool:
    scripts = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in CODE and path.is_file())
    with suppress(OSError):
        return any(_UPWARDS.search(path.read_bytes()) for path in scripts if path.stat().st_size < 1 << 24)
    return False


def unless_a_home(folder: Path) -> Path:
    if _holds_a_home(folder := folder.resolve()):
        raise InputError(
            f"{folder} is a home folder or holds one, and a command could read and change all of it, such as .ssh.",
            f"Go to your project's folder, or name it with --project. To mount all of this, pass --project {folder}.",
        )
    return folder


def _holds_a_home(folder: Path) -> bool:
    homes = [os.path.expanduser("~"), "/root"]  # noqa: PTH111
    with suppress(KeyError):
        homes.append(pwd.getpwuid(os.getuid()).pw_dir)
    is_anyones = folder in (Path("/home"), Path("/Users")) or os.path.isdir(folder / ".ssh")  # noqa: PTH112
    return is_anyones or any(Path(home).resolve().is_relative_to(folder) for home in homes if home.startswith("/"))


def _is_shared(folder: Path) -> bool:
    return bool(folder.stat().st_mode & stat.S_ISVTX) or not os.access(folder, os.R_OK)
