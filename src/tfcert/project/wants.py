"""What a project asks for, whichever files it said so in."""

import re
from dataclasses import dataclass, field

from packaging.requirements import Requirement

from tfcert.keys import Record, Value, format_1_key, format_1_text, record
from tfcert.versions import numbers

_HASH = re.compile(r" --hash=sha256:(\w+)")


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

    @property
    def key(self) -> Record:
        return record("CondaWant", self, "name", "versions", "exported")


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
    """Versions from the project's own lock file."""
    loosen: bool = False
    """Whether versions that cannot hold give way to others."""
    liked_python: str = field(default="", compare=False)
    """From .python-version. It bears on which cell is chosen, and not on that cell's lock."""
    index_options: tuple[tuple[str, str], ...] = field(default=(), repr=False, compare=False)
    """`--index-url` and its kin. They may hold passwords, so they are never stored or hashed."""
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
        }
        return format_1_key((self.requirements, self.constraints, *(one for one in more.items() if one[1])))

    @property
    def empty(self) -> bool:
        return not (self.requirements or self.conda or self.direct or self.own or self.system)

    @property
    def where(self) -> str:
        return " with ".join(self.files) or "the project"


def key_order(want: Direct | OwnCode | CondaWant) -> str:
    return format_1_text(want.key)


def _keys(wants: tuple[Direct | OwnCode | CondaWant, ...]) -> Value:
    return tuple(one.key for one in wants)


def split_hashes(requirement: str) -> tuple[str, set[str]]:
    """A requirement without its `--hash` options, and those hashes."""
    return _HASH.sub("", requirement), set(_HASH.findall(requirement))


def image_environment(python: str) -> dict[str, str]:
    """What markers see in an image. conda-forge's Python is the last patch of its series, or close to it."""
    version = ".".join(map(str, (*numbers(python), 99)[:3]))
    return {
        **{"os_name": "posix", "sys_platform": "linux", "platform_system": "Linux", "platform_machine": "x86_64"},
        **{"implementation_name": "cpython", "platform_python_implementation": "CPython"},
        **{"python_version": python, "python_full_version": version, "implementation_version": version},
        **{"platform_release": "5.15", "platform_version": "", "extra": ""},
    }


def applying(texts: tuple[str, ...], python: str) -> list[Requirement]:
    """The requirements that hold in an image with this Python, without their markers and hashes."""
    found = []
    for requirement in (Requirement(split_hashes(text)[0]) for text in texts):
        if not requirement.marker or requirement.marker.evaluate(image_environment(python)):
            requirement.marker = None
            found.append(requirement)
    return found
