"""What a project asks for, whichever files it said so in."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from packaging.requirements import Requirement

from tfcert.keys import Record, Value, format_1_key, format_1_text, record
from tfcert.project.era import Era
from tfcert.project.locks.model import ProjectLock
from tfcert.project.markers import holds
from tfcert.project.rules import Rules
from tfcert.project.where import Where

_HASH = re.compile(r" --hash=(\w+:\w+)")


@dataclass(frozen=True)
class Direct:
    """A package that no index has: a git repository, or a wheel or source archive at an address."""

    origin: str
    """A hash that stands for the address in locks."""
    url: str = field(repr=False, compare=False)
    git: bool = False
    ref: str = ""
    subdirectory: str = ""
    extras: tuple[str, ...] = ()
    marker: str = ""
    sha256: str = ""
    hashes: tuple[str, ...] = field(default=(), compare=False)
    """Its file must have one of these, each as `sha256:DIGEST`."""
    name: str = field(default="", compare=False)
    """Empty where the line has only an address."""
    commit: str = field(default="", compare=False)
    """From the project's lock file."""
    needed: bool = field(default=True, compare=False)
    """False for a constraint, which counts only if something asks for the package."""
    where: Where | None = field(default=None, compare=False)

    @property
    def key(self) -> Record:
        return record("Direct", self, "origin", "git", "ref", "subdirectory", "extras", "marker", "sha256")


@dataclass(frozen=True)
class OwnCode:
    """A package of the project itself. It is mounted, not copied into the image."""

    name: str
    version: str
    folders: tuple[str, ...]
    """Where it is imported from, relative to the project."""
    scripts: tuple[tuple[str, str], ...] = ()

    @property
    def key(self) -> Record:
        return record("OwnCode", self, "name", "version", "folders", "scripts")


@dataclass(frozen=True)
class CondaWant:
    name: str
    versions: str
    """As pip would spell them."""
    exported: bool
    """Whether it comes from a listing of everything that was installed, so that nobody chose it."""
    spec: str = field(default="", compare=False)
    """As conda spells it."""

    @property
    def key(self) -> Record:
        return record("CondaWant", self, "name", "versions", "exported")


@dataclass(frozen=True)
class Inferred:
    """Something that the code needs and no dependency file names."""

    wanted: str
    """A requirement, a tool, or a module that no known package has."""
    why: str = field(compare=False)
    """The file and the line."""
    modules: tuple[str, ...] = field(default=(), compare=False)
    """What is imported of it. Any other package that has these will do as well."""

    def __str__(self) -> str:
        return f"{self.wanted} ({self.why})"


@dataclass(frozen=True)
class Wants:
    requirements: tuple[str, ...] = ()
    """Sorted and normalised, each with its `--hash` options."""
    constraints: tuple[str, ...] = ()
    python: str = ""
    conda: tuple[CondaWant, ...] = ()
    system: tuple[str, ...] = ()
    direct: tuple[Direct, ...] = ()
    own: tuple[OwnCode, ...] = ()
    preferred: tuple[tuple[str, str], ...] = ()
    """The versions in the project's own lock file, so that each state of it has a lock."""
    loosen: bool = False
    """Whether versions that cannot hold give way to others."""
    newest: bool = False
    """Whether what nothing pins is today's, and not of the release's era."""
    inferred: tuple[Inferred, ...] = ()
    """Requirements that are dropped if they cannot be met."""
    tools: tuple[Inferred, ...] = ()
    """Programs of project/tools.py."""
    hosted: str = ""
    """The service whose machine the requirements are a `pip freeze` of. Any of them may then give way."""
    by_flag: frozenset[str] = field(default=frozenset(), compare=False)
    """The packages that `--with` names, which the project's lock file need not have."""
    era: Era = field(default=Era(), repr=False, compare=False)
    """It bears on which cell is chosen, and not on that cell's lock."""
    unknown: tuple[Inferred, ...] = field(default=(), compare=False)
    """Imports that are not the project's own, and that no known package has."""
    elsewhere: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    """The packages of extras, groups and files that were not selected, each with the flag that adds it."""
    extras: tuple[str, ...] = field(default=(), compare=False)
    """All extras and groups that the project has."""
    chosen: tuple[str, ...] = field(default=(), compare=False)
    """Those of them that were asked for."""
    notices: tuple[str, ...] = field(default=(), compare=False)
    liked_python: str = field(default="", compare=False)
    """From .python-version. It bears on which cell is chosen, and not on that cell's lock."""
    wheels: tuple[Direct, ...] = field(default=(), compare=False)
    """TensorFlow's own, where they are not official. They too bear on the cell; `requirements` have their releases."""
    rules: Rules = field(default_factory=Rules, repr=False, compare=False)
    """These and the lock file hold addresses, so they are no part of the digest. `lock.confirmed` watches them."""
    lock: ProjectLock | None = field(default=None, repr=False, compare=False)
    lines: Mapping[str, Where] = field(default_factory=dict, repr=False, compare=False)
    """Where each package or channel is named, for messages."""
    files: tuple[str, ...] = field(default=(), compare=False)
    """The files that were read, for messages."""

    @property
    def digest(self) -> str:
        """Only what is set counts, so that a new field leaves stored locks current."""
        more: dict[str, Value] = {
            "python": self.python,
            "conda": _keys(self.conda),
            "system": self.system,
            "direct": _keys(self.direct),
            "own": _keys(self.own),
            "preferred": self.preferred,
            "loosen": self.loosen,
            "newest": self.newest,
            "inferred": tuple(one.wanted for one in self.inferred),
            "tools": tuple(one.wanted for one in self.tools),
            "hosted": bool(self.hosted),
        }
        return format_1_key((self.requirements, self.constraints, *(one for one in more.items() if one[1])))

    @property
    def empty(self) -> bool:
        stated = self.requirements or self.conda or self.direct or self.own or self.system or self.lock
        return not (stated or self.inferred or self.tools)

    @property
    def where(self) -> str:
        return " with ".join(self.files) or "the project"

    def line_of(self, name: str) -> str:
        return str(self.lines.get(name, self.where))


def key_order(want: Direct | OwnCode | CondaWant) -> str:
    return format_1_text(want.key)


def _keys(wants: tuple[Direct | OwnCode | CondaWant, ...]) -> Value:
    return tuple(one.key for one in wants)


def split_hashes(requirement: str) -> tuple[str, set[str]]:
    """A requirement without its `--hash` options, and those hashes."""
    return _HASH.sub("", requirement), set(_HASH.findall(requirement))


def applying(texts: Iterable[str], python: str) -> list[Requirement]:
    """The requirements that hold in an image with this Python, without their markers and hashes."""
    found = []
    for requirement in (Requirement(split_hashes(text)[0]) for text in texts):
        if holds(str(requirement.marker or ""), python):
            requirement.marker = None
            found.append(requirement)
    return found
