"""Finds the lock file that goes with a dependency file, and reads it."""

import re
from collections.abc import Collection
from pathlib import Path

from packaging.pylock import PylockValidationError
from packaging.version import Version

from tfcert.errors import InputError
from tfcert.project.declared import Declared, file_in
from tfcert.project.formats.uv_workspace import workspace_root
from tfcert.project.lines import is_hash
from tfcert.project.locks import pdm, pipenv, poetry, pylock, uv
from tfcert.project.locks.model import Entry, ProjectLock
from tfcert.project.markers import holds
from tfcert.text import read_text, redact

BESIDE = {
    "uv.lock": "pyproject.toml",
    "poetry.lock": "pyproject.toml",
    "pdm.lock": "pyproject.toml",
    "Pipfile.lock": "Pipfile",
}
_READERS = {"uv": uv.entries, "poetry": poetry.entries, "pdm": pdm.entries, "pipfile": pipenv.entries}


def lock_of(path: Path) -> Path | None:
    name = path.name.lower()
    if pylock.is_pylock(path):
        return path
    folder = workspace_root(path.parent) if name == "pyproject.toml" else path.parent
    own = [lock for lock, file in BESIDE.items() if file.lower() == name]
    standard = ["pylock.toml"] * (name in ("pyproject.toml", "pipfile", "requirements.txt"))
    return next(filter(None, (file_in(folder, lock) for lock in (*own, *standard))), None)


def read_project_lock(declared: Declared, chosen: Collection[str]) -> ProjectLock | None:
    pyproject = file_in(declared.path.parent, "pyproject.toml") if declared.path.stem.lower() == "setup" else None
    if not (path := lock_of(pyproject or declared.path)):
        return None
    tool, extras = path.name.lower().partition(".")[0], frozenset(chosen)
    command = {"pipfile": "Run `pipenv lock`", "pylock": "Export it again"}.get(tool, f"Run `{tool} lock`")
    try:
        extras |= pylock.default_groups(path) if tool == "pylock" else set()
        entries = tuple(map(_checked, _READERS.get(tool, pylock.entries)(path, declared, extras)))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, PylockValidationError) as error:
        reason = f"it lacks {error}" if isinstance(error, KeyError) else redact(str(error))[:200]
        raise InputError(f"{path} is not a valid lock file: {reason}", f"{command}, or delete it.") from error
    return ProjectLock(path, entries, extras, command, tool != "poetry")


def _checked(entry: Entry) -> Entry:
    holds(entry.marker, "3.12")
    if not entry.address:
        Version(entry.version)
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", entry.name) or not all(map(is_hash, entry.hashes)):
        raise ValueError(f"the entry of {entry.name} is damaged")
    if not re.fullmatch(r"[0-9a-f]*", entry.commit):
        raise ValueError(f"the commit of {entry.name} is damaged")
    return entry


def recorded_python(path: Path) -> str:
    for file in filter(None, (file_in(path.parent, name) for name in (".python-version", "runtime.txt"))):
        if python := re.match(r"\s*(?:python-)?(3\.\d+)", read_text(file, "file")):
            return python[1]
    return ""
