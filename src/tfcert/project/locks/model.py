"""A project's own lock file, whichever tool wrote it."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Need:
    name: str
    versions: str = ""
    """As Poetry or pip would spell them."""
    extras: frozenset[str] = frozenset()
    marker: str = ""
    for_extra: str = ""
    """The extra of the package that has this need, if it is optional."""


@dataclass(frozen=True)
class Entry:
    name: str
    version: str
    marker: str = ""
    hashes: tuple[str, ...] = ()
    index: str | None = field(default=None, repr=False)
    """None if the lock does not say."""
    files: tuple[str, ...] = field(default=(), repr=False)
    """Their addresses, if it names no index."""
    address: str = field(default="", repr=False)
    """For a repository or a single file: as pip would take it, with the branch or tag that was asked for."""
    commit: str = ""
    is_selected: bool = True
    """False in a lock that holds all extras and groups: it then counts only if the needs of others lead to it."""
    pythons: str = ""
    needs: tuple[Need, ...] = ()


@dataclass(frozen=True, eq=False)
class ProjectLock:
    path: Path
    entries: tuple[Entry, ...]
    """Without the project's own folders."""
    extras: frozenset[str]
    """The chosen extras and groups."""
    command: str
    """What brings it up to date."""
    may_be_behind: bool
    """Whether its tool goes on when the project has changed since, as all but Poetry do."""
