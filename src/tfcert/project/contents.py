"""The files of a project that may leave this machine, in an image or for a remote engine."""

import os
import stat
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tfcert.cache import cache_root, write_atomic
from tfcert.data import data_root
from tfcert.errors import InputError
from tfcert.keys import key_of
from tfcert.project import private
from tfcert.project.code.files import ENVIRONMENT_SIGNS

SECRET, ENVIRONMENT, HISTORY, BYTECODE = "secret", "environment", "history", "bytecode"
UNREADABLE, SPECIAL = "unreadable", "socket, pipe or device"

_BY_NAME = {
    **dict.fromkeys((".git", ".hg", ".svn", ".jj"), HISTORY),
    **dict.fromkeys(("__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".ipynb_checkpoints"), BYTECODE),
    **dict.fromkeys(("site-packages", "dist-packages", "__pypackages__", "node_modules"), ENVIRONMENT),
    **dict.fromkeys((".venv", ".tox", ".nox", ".pixi", ".direnv", *ENVIRONMENT_SIGNS), ENVIRONMENT),
}
_WORTH_REMEMBERING = 2000

Also = Callable[[str, bool], str | None]
Found = tuple[str, os.stat_result | str]
"""A path, with its state or with the reason to leave it out."""


@dataclass
class Contents:
    entries: dict[str, os.stat_result] = field(default_factory=dict)
    """Folders, files and links, by path within the project. No link is followed."""
    left_out: dict[str, str] = field(default_factory=dict)
    """The reason, by the path of a file or of a whole folder."""

    def leave_out(self, path: str, reason: str) -> None:
        del self.entries[path]
        self.left_out[path] = reason


def contents_of(root: Path, also: Also = lambda *_: None) -> Contents:
    """`also` gives the caller's own reason to leave out a path, and is told whether that is a folder."""
    return sifted(root, walk(root, also))


def walk(root: Path, also: Also) -> Iterator[Found]:
    """Goes by names alone, and opens no file. A folder comes before what it holds."""
    root = root.resolve()
    ours = {os.path.realpath(folder) for folder in (cache_root(), data_root())}
    if (listed := _listed(str(root))) is None:
        raise InputError(f"Cannot read the project's folder {root}.", "Check the path, and that you may read it.")
    folders = [("", listed)]
    while folders:
        top, listed = folders.pop()
        for entry in listed:
            path, is_folder = top + entry.name, entry.is_dir(follow_symlinks=False)
            reason = ENVIRONMENT if entry.path in ours else _by_name(entry, is_folder) or also(path, is_folder)
            if is_folder and not reason:
                if (inner := _listed(entry.path)) is None:
                    reason = UNREADABLE
                else:
                    folders.append((f"{path}/", inner))
            with suppress(FileNotFoundError):  # A running program's file may be gone by now.
                yield path, reason or _state(entry)


def sifted(root: Path, found: Iterable[Found]) -> Contents:
    """Also leaves out the secrets that no name gives away."""
    contents, root = Contents(), root.resolve()
    for path, one in found:
        if isinstance(one, str):
            contents.left_out[path] = one
        else:
            contents.entries[path] = one
    for link in [path for path, reason in contents.left_out.items() if reason == SECRET]:
        target = os.path.relpath(os.path.realpath(root / link), root)
        if target in contents.entries and not private.is_template(Path(target).name):
            for path in [one for one in contents.entries if f"{one}/".startswith(f"{target}/")]:
                del contents.entries[path]
            contents.left_out[target] = SECRET
    _read_small_files(root, contents)
    return contents


def _listed(folder: str) -> list[os.DirEntry[str]] | None:
    with suppress(OSError), os.scandir(folder) as entries:
        return sorted(entries, key=lambda one: one.name) if os.access(folder, os.X_OK) else None
    return None


def _by_name(entry: os.DirEntry[str], is_folder: bool) -> str | None:
    name = entry.name.lower()
    if is_folder and any(os.path.lexists(f"{entry.path}/{sign}") for sign in ENVIRONMENT_SIGNS):
        return ENVIRONMENT
    return _BY_NAME.get(name) or (SECRET if private.is_named_as_a_secret(entry, is_folder) else None)


def _state(entry: os.DirEntry[str]) -> os.stat_result | str:
    state = entry.stat(follow_symlinks=False)
    if not stat.S_ISREG(state.st_mode):
        return state if stat.S_ISDIR(state.st_mode) or stat.S_ISLNK(state.st_mode) else SPECIAL
    return state if state.st_mode & 0o444 == 0o444 or os.access(entry.path, os.R_OK) else UNREADABLE


def _read_small_files(root: Path, contents: Contents) -> None:
    """A data set has too many to read before every command, so the cache knows the folders that held no secret."""
    folders: dict[str, dict[str, tuple[int, int]]] = defaultdict(dict)
    for path, state in contents.entries.items():
        if stat.S_ISREG(state.st_mode) and private.may_hold_a_secret(path, state.st_size):
            folders[path.rpartition("/")[0]][path] = state.st_size, state.st_ctime_ns
    memory = cache_root() / "resolver" / "no-secrets" / key_of(str(root), Path(private.__file__).read_text("utf-8"))
    is_large, known, clean = sum(map(len, folders.values())) > _WORTH_REMEMBERING, set[str](), set[str]()
    with suppress(OSError, ValueError):
        known = set(memory.read_text().split() if is_large else ())
    for files in folders.values():
        key = key_of(files)
        reasons = {} if key in known else {path: why for path in files if (why := _by_content(root, path))}
        for path, reason in reasons.items():
            contents.leave_out(path, reason)
        clean.update(() if reasons else [key])
    if is_large and clean != known:
        with suppress(OSError):
            write_atomic(memory, "\n".join(clean))


def _by_content(root: Path, path: str) -> str | None:
    try:
        with open(f"{root}/{path}", "rb", buffering=0) as stream:  # noqa: PTH123
            return SECRET if private.holds_a_secret(path, stream.read()) else None
    except OSError:
        return UNREADABLE
