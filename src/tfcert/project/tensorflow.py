"""What a project asks of TensorFlow and CUDA, under any of their names. The image's own GPU build meets all of it."""

import re
from dataclasses import dataclass

from packaging.requirements import Requirement
from packaging.specifiers import Specifier, SpecifierSet

from tfcert.facts.distributions import TENSORFLOW_NAMES, cuda_library, is_conda_cuda
from tfcert.project.names import name_on_pypi
from tfcert.project.recorded import recorded, stated
from tfcert.project.wants import Wants, applying
from tfcert.versions import minor_of


@dataclass(frozen=True)
class TensorFlowWant:
    requirements: tuple[Requirement, ...]
    versions: SpecifierSet

    @property
    def said(self) -> str:
        return " and ".join(dict.fromkeys(map(str, self.requirements)))


def tensorflow_want(wants: Wants, python: str) -> TensorFlowWant:
    from_conda = [(name_on_pypi(one.name), one.versions) for one in wants.conda]
    listed = [Requirement(name + versions) for name, versions in from_conda if name in TENSORFLOW_NAMES]
    listed += stated(wants, python, wants.requirements) + applying(wants.constraints, python)
    locked = [one for one in recorded(wants, python).entries.values() if one.version and not wants.loosen]
    listed += [Requirement(f"{one.name}=={one.version}") for one in locked if one.name in TENSORFLOW_NAMES]
    requirements = [one for one in listed if one.name in TENSORFLOW_NAMES]
    versions = _versions(requirements)
    if versions.is_unsatisfiable():  # People install one over another, and then freeze both.
        versions = _versions([one for one in requirements if "gpu" in one.name] or requirements)
    return TensorFlowWant(tuple(requirements), versions)


def recorded_tensorflow(wants: Wants, python: str) -> str:
    """The version in the project's own lock file, if it has one."""
    entries = recorded(wants, python).entries
    return next((entries[name].version for name in TENSORFLOW_NAMES if name in entries), "")


def met_by_the_image(wants: Wants, python: str, package: str) -> list[str]:
    """The wants that the image's `package` and its CUDA libraries stand in for."""
    listed = applying(wants.requirements, python)
    met = [one.name + "[and-cuda]" * ("and-cuda" in one.extras) for one in listed if one.name in TENSORFLOW_NAMES]
    met += [one.name for one in listed if cuda_library(one.name)]
    met += [one.name for one in wants.conda if one.name in TENSORFLOW_NAMES or is_conda_cuda(one.name)]
    return [name for name in dict.fromkeys(met) if name != package]


def _versions(requirements: list[Requirement]) -> SpecifierSet:
    return SpecifierSet(",".join(_of_releases(part, one.name) for one in requirements for part in one.specifier))


def _of_releases(specifier: Specifier, name: str) -> str:
    """A release candidate, a nightly or a vendor's build stands for the release that it belongs to."""
    exact = specifier.operator in ("==", "===")
    if exact and ("nightly" in name or not re.fullmatch(r"[\d.*]+(post\d)?", specifier.version)):
        return f"=={minor_of(specifier.version)}.*"
    return f"=={specifier.version}" if exact else str(specifier)
