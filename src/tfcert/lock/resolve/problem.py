"""A question for the resolver, and its answers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.project.rules import PackageIndex


class ConflictError(InputError):
    """The requirements cannot all hold."""

    def __init__(self, account: str) -> None:
        super().__init__(f"The packages cannot be resolved:\n{account}", "Change the versions that it names.")
        self.account = account


@dataclass(frozen=True)
class Pin:
    version: str
    wanted_by: tuple[str, ...]


@dataclass(frozen=True)
class Metadata:
    """What uv is told about a package, in place of what it would find out."""

    name: str
    version: str
    requires: Sequence[str] = ()
    extras: Sequence[str] = ()


@dataclass(frozen=True)
class Problem:
    requirements: Sequence[str]
    constraints: Sequence[str] = ()
    preferred: Mapping[str, str] = field(default_factory=dict)
    """Kept wherever the requirements allow."""
    as_of: date | None = None
    timeless: Sequence[str] = ()
    """Packages that `as_of` does not hold for."""
    given: Sequence[Metadata] = ()
    """Packages that exist in this one version only, whatever the index has."""
    wheels_only: Sequence[str] = ()
    sources_only: Sequence[str] = ()
    excluded: Sequence[str] = ()
    overrides: Sequence[str] = ()
    pins: Mapping[str, PackageIndex] = field(default_factory=dict)
    """Besides those that the project gives."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The project's own for uv's resolver."""


def names_in(requirements: Iterable[str]) -> set[str]:
    return {canonicalize_name(Requirement(text).name) for text in requirements}
