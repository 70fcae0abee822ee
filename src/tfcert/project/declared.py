"""What one dependency file says, before its lines are interpreted."""

import functools
import os
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tfcert.errors import InputError
from tfcert.logins import admit
from tfcert.project.rules import Rules
from tfcert.project.wants import CondaWant
from tfcert.project.where import Where
from tfcert.text import read_text


@dataclass(frozen=True)
class Line:
    """A requirement as pip would take it: a name with versions, a path or an address."""

    text: str = field(repr=False)
    where: Where
    hashes: tuple[str, ...] = ()
    """Each as `sha256:DIGEST`."""
    index: str = ""
    """The name of the only index that it may come from."""
    ranges: tuple[str, ...] = ()
    """Ranges of which its version must be in one."""


@dataclass
class Declared:
    path: Path
    lines: list[Line] = field(default_factory=list)
    constraints: list[Line] = field(default_factory=list)
    overrides: list[Line] = field(default_factory=list)
    optional: dict[str, list[Line]] = field(default_factory=dict)
    """Extras and dependency groups, by name."""
    groups: list[str] = field(default_factory=list)
    """Which of those are groups."""
    default_groups: list[str] = field(default_factory=list)
    python: str = ""
    conda: list[CondaWant] = field(default_factory=list)
    rules: Rules = field(default_factory=Rules)
    name: str = ""
    """Set if the file describes a package, as are the fields below."""
    version: str = ""
    source_folders: list[str] = field(default_factory=list)
    scripts: dict[str, str] = field(default_factory=dict)

    def where(self, *words: object) -> Where:
        return Where(self.path).at(*words)

    def listed(self, texts: object, *under: str) -> list[Line]:
        return listed(texts, self.where(*under))


def listed(texts: object, where: Where) -> list[Line]:
    """Lines for a list of requirements, or for text with one on each line."""
    if isinstance(texts, str):
        texts = [texts]
    if not isinstance(texts, Iterable) or isinstance(texts, dict) or not all(isinstance(one, str) for one in texts):
        raise InputError(f"{where}: this must be a list of strings.", 'Write it like ["pandas>=2"].')
    lines = (line.partition(" #")[0].strip() for text in texts for line in admit(text).splitlines())
    return [Line(line, where.at(line)) for line in lines if line and line[0] != "#"]


def read_requirements_text(path: Path) -> str:
    """A requirements file, which many rows of a matrix may include, is decoded once."""
    stamp = (status.st_ctime_ns, status.st_size) if os.access(path, os.R_OK) and (status := path.stat()) else None
    return _decoded(path, stamp)


@functools.lru_cache(maxsize=64)
def _decoded(path: Path, _stamp: object) -> str:
    return admit(read_text(path, "requirements file"))


def read_toml(path: Path, limit: int = 1 << 20) -> dict[str, Any]:
    try:
        return dict(admitted(tomllib.loads(read_text(path, "file", limit))))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}.", "Mend it there.") from error


def admitted(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: admitted(one) for key, one in value.items()}
    if isinstance(value, list):
        return list(map(admitted, value))
    return admit(value) if isinstance(value, str) else value


def table_at(document: dict[str, Any], *keys: str) -> dict[str, Any]:
    """The nested table, or an empty one."""
    for key in keys:
        found = document.get(key)
        document = found if isinstance(found, dict) else {}
    return document


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def file_in(folder: Path, name: str) -> Path | None:
    """The file of that name in any letter case, as on the systems where many projects are written."""
    if (folder / name).is_file():
        return folder / name
    return next(
        (path for path in sorted(folder.glob("*")) if path.name.lower() == name.lower() and path.is_file()), None
    )
