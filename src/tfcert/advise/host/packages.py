"""The packages that a Python has installed, read from their metadata."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from tfcert.advise.host.probes import PROBES
from tfcert.host.gpus import ask_probe
from tfcert.versions import minor_of


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    requires: tuple[str, ...] = ()


@dataclass(frozen=True)
class Installed:
    python: str = ""
    packages: Mapping[str, Package] = field(default_factory=dict)
    """By canonical name. Of two copies, the one that is imported."""

    def requirements(self, package: Package, extra: str = "") -> Iterator[Requirement]:
        """What the package asks for on this Python."""
        environment = {"python_version": minor_of(self.python), "python_full_version": self.python, "extra": extra}
        for line in package.requires:
            try:
                requirement = Requirement(line)
            except InvalidRequirement:  # Old packages have lines that pip took then and refuses now.
                continue
            if requirement.marker is None or requirement.marker.evaluate(environment):
                requirement.name = canonicalize_name(requirement.name)
                yield requirement


def installed_in(python: str) -> Installed:
    answer = ask_probe(PROBES / "their_packages.py", python)
    found = [
        Package(canonicalize_name(name), version, tuple(asks)) for name, version, asks in answer.get("packages", ())
    ]
    return Installed(answer.get("python", ""), {package.name: package for package in reversed(found)})
