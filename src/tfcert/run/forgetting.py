"""Removes what a project's commands kept. Nothing else in tfcert does."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from tfcert.cache import size_of
from tfcert.console import say
from tfcert.engine import connect
from tfcert.errors import InputError, MachineError
from tfcert.migration import is_mounted
from tfcert.plan.homes import existing_home
from tfcert.text import human_size, printable


def forget(project: Path, confirmed: bool) -> int | None:
    """The bytes freed, or None if the user said no."""
    home = existing_home(project)
    folders = [path for path in sorted(home.folder.iterdir()) if path.is_dir()] if home else []
    if not folders:
        raise InputError(f"No home is kept for {project}.", "Name the folder in which you ran `tfcert run`.")
    _require_unused(folders)
    sizes = {folder: size_of(folder) for folder in folders}
    say(printable(f"This removes, for good, what the commands of {project} kept:"))
    for folder, size in sizes.items():
        say(printable(f"  {human_size(size):>9}  {folder}"))
    if not (confirmed or _agrees()):
        return None
    _require_unused(folders)
    for folder in folders:
        _remove(folder)
    return sum(sizes.values())


def _agrees() -> bool:
    print("Remove it? [y/N] ", end="", file=sys.stderr, flush=True)
    if not (answer := sys.stdin.readline() if sys.stdin else ""):
        say("")
        raise InputError("Nothing was removed, since nobody answered.", "Answer y, or add --yes.")
    return answer.strip().lower() in ("y", "yes")


def _require_unused(folders: list[Path]) -> None:
    mounted: set[str] = set()
    with suppress(MachineError):  # With no engine, none of its containers runs.
        mounted = set(map(os.path.realpath, connect().mounted_folders()))
    if any(is_mounted(folder) or os.path.realpath(folder) in mounted for folder in folders):
        raise MachineError("A container is using this project's home.", "Clean once it ends; `docker ps` lists it.")


def _remove(folder: Path) -> None:
    """Package managers leave folders that even their owner may not write."""
    for top, inner, _ in os.walk(folder):
        for path in (Path(top, name) for name in inner):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)
    try:
        shutil.rmtree(folder)
    except PermissionError as error:
        raise MachineError(
            f"{folder} holds files of another user, as `run -u` leaves them.", f"Remove the rest with sudo: {folder}"
        ) from error
