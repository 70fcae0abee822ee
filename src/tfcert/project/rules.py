"""What a project says besides its requirements: where packages come from, and how one is chosen."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote, urlsplit

from tfcert.errors import InputError
from tfcert.logins import without_logins
from tfcert.text import quoted

ALL = ":all:"
PYPI = ""
"""In place of an address: PyPI, in whatever way the machine reaches it."""


@dataclass(frozen=True)
class PackageIndex:
    url: str = field(repr=False)
    """It may hold a password."""
    name: str = ""
    role: Literal["extra", "default", "explicit", "supplemental"] = "extra"
    """`default` replaces PyPI, `explicit` serves only what is pinned to it, and `supplemental` what the rest lack."""
    flat: bool = False
    """Whether it is one list of files, as --find-links names."""
    ignored: tuple[int, ...] = (403,)
    """The statuses that mean that it lacks a package, besides 404."""
    cutoff: str | bool | None = None
    """uv's `exclude-newer` for this index."""
    of_project: bool = True
    files: tuple[str, ...] = field(default=(), repr=False)
    """In place of an address: the files that a lock lists."""


@dataclass
class Rules:
    tool: Literal["pip", "uv", "poetry", "pipenv", "pdm"] = "pip"
    folder: Path | None = None
    """Where that tool looks for its settings."""
    indexes: list[PackageIndex] = field(default_factory=list)
    links: list[PackageIndex] = field(default_factory=list)
    no_pypi: bool = False
    no_index: bool = False
    strategy: str = ""
    """In uv's words, which of several indexes wins."""
    trusted_hosts: list[str] = field(default_factory=list)
    pins: list[tuple[str, str, PackageIndex]] = field(default_factory=list)
    """A package, a marker, and the only index that the package may come from where the marker holds."""
    ranges: list[tuple[str, str, tuple[str, ...]]] = field(default_factory=list)
    """A package, a marker, and ranges of which its version must be in one. pip has no `or`."""
    overrides: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)
    build_constraints: list[str] = field(default_factory=list)
    build_extras: dict[str, list[str]] = field(default_factory=dict)
    only_binary: list[str] = field(default_factory=list)
    no_binary: list[str] = field(default_factory=list)
    prefer_binary: bool = False
    require_hashes: bool = False
    channels: list[str] = field(default_factory=list, repr=False)
    """conda's, other than the public ones."""
    uv: dict[str, Any] = field(default_factory=dict)
    """Settings that go to uv's resolver as they are, such as `prerelease`."""

    @property
    def names_places(self) -> bool:
        return bool(self.indexes or self.links or self.no_pypi or self.no_index)

    @property
    def is_plain(self) -> bool:
        return self == Rules(self.tool, self.folder)

    def takes_only_source(self, name: str) -> bool:
        return name in self.no_binary or (ALL in self.no_binary and name not in self.only_binary)

    def takes_only_wheels(self, name: str) -> bool:
        return name in self.only_binary or (ALL in self.only_binary and name not in self.no_binary)


def location(text: str, folder: Path) -> str:
    """An address as it is, and a path as a `file:` address."""
    if "://" not in text:
        return (local_path(text, folder) or folder).resolve().as_uri()
    try:
        if (parts := urlsplit(text)).scheme.startswith("http") and "$" not in parts.netloc:
            parts.port  # noqa: B018 - it is parsed only now.
    except ValueError as error:
        raise InputError(f"{quoted(text)} is not an address.", "Check its host and its port.") from error
    return text


def local_path(place: str, folder: Path = Path()) -> Path | None:
    """The folder or file that a location names, or None if it is on a server."""
    if place.startswith("file:"):
        return folder / unquote(urlsplit(place).path)
    return None if "://" in place else folder / Path(place).expanduser()


def same_place(one: str, other: str) -> bool:
    return without_logins(one).rstrip("/").lower() == without_logins(other).rstrip("/").lower()


def unless_pypi(url: str) -> str:
    """Tools write PyPI's address, or its former one, into every file."""
    host = (urlsplit(url).hostname or "").replace(".python.", ".")
    if not host.startswith("pypi."):  # Spares a slow import.
        return url
    from pypi_simple import PYPI_SIMPLE_ENDPOINT

    return PYPI if host == urlsplit(PYPI_SIMPLE_ENDPOINT).hostname else url
