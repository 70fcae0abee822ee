"""Sorts a project's wants, for one Python, into packages from an index, system packages and what is left out."""

from dataclasses import dataclass, field

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from tfcert.errors import InputError, MachineError
from tfcert.facts.distributions import TENSORFLOW_NAMES, cuda_library, is_conda_cuda
from tfcert.fetch.index import Index
from tfcert.lock.resolve.offers import Catalogue
from tfcert.project import names
from tfcert.project.markers import holds
from tfcert.project.modules import known_modules
from tfcert.project.recorded import recorded, stated
from tfcert.project.wants import Direct, Wants, applying
from tfcert.text import quoted


@dataclass
class Request:
    """Without TensorFlow and CUDA, which the image has."""

    requirements: list[Requirement] = field(default_factory=list)
    constraints: list[Requirement] = field(default_factory=list)
    recorded: dict[str, str] = field(default_factory=dict)
    """The versions of the project's lock file."""
    behind: list[str] = field(default_factory=list)
    """What that file does not meet."""
    direct: list[Direct] = field(default_factory=list)
    soft: set[str] = field(default_factory=set)
    """Packages whose versions may give way. conda's builds have other dependencies than PyPI's of the same version."""
    unchosen: set[str] = field(default_factory=set)
    """Packages that are only there because an export listed everything, or because the code imports them."""
    frozen: list[Requirement] = field(default_factory=list)
    """Those of a hosted machine, which are added as far as they can be."""
    not_public: list[str] = field(default_factory=list)
    """Those of them that no index has."""
    wheels_only: list[str] = field(default_factory=list)
    sources_only: list[str] = field(default_factory=list)
    system: list[str] = field(default_factory=list)
    soft_system: set[str] = field(default_factory=set)
    """Those whose versions may give way."""
    left_out: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)


def make_request(wants: Wants, python: str, catalogue: Catalogue, kinds: dict[str, bool]) -> Request:
    """`kinds` is from `conda_kinds`."""
    locked = recorded(wants, python)
    request = Request(system=list(wants.system), direct=locked.direct, behind=list(dict.fromkeys(locked.behind)))
    if wants.lock and request.behind and not (wants.lock.may_be_behind or wants.loosen):
        raise InputError(
            f"{wants.line_of(request.behind[0])}: {wants.lock.path.name} does not have {request.behind[0]} as it is "
            f"asked for here, on Python {python}.",
            f"{wants.lock.command}, or add --loosen to keep of that file what still fits.",
        )

    def is_left_out(name: str) -> bool:
        """An old pip reads no new wheels."""
        return (names.is_left_out(name) or name == "pip") and not catalogue.is_the_projects_own(name)

    for requirement in stated(wants, python, wants.requirements):
        name = names.real_name(requirement.name)
        if is_left_out(requirement.name):
            request.left_out.append(requirement.name)
        elif name != requirement.name and not catalogue.is_the_projects_own(requirement.name):
            request.renamed[requirement.name] = name
            request.requirements.append(Requirement(name))
        elif not in_image(name):
            request.requirements.append(requirement)
    for name, entry in locked.entries.items():
        if is_left_out(name):
            request.left_out += [name] * (name not in request.left_out)
        elif not (in_image(name) or name in request.renamed or name in {one.name for one in wants.own}):
            request.recorded[name] = entry.version
    request.constraints = [one for one in applying(wants.constraints, python) if not in_image(one.name)]
    _add_conda(request, wants, catalogue, kinds)
    catalogue.load(one.name for one in request.requirements)
    for name, _, ranges in (one for one in wants.rules.ranges if holds(one[1], python)):
        outside = (one for one in catalogue.files(name) if not any(one in SpecifierSet(own) for own in ranges))
        request.constraints.append(Requirement(name + ",".join(f"!={version}" for version in outside)))
    if wants.loosen:
        request.soft |= {one.name for one in (*request.requirements, *request.constraints)}
    if wants.hosted:
        _set_frozen_apart(request, wants, catalogue)
    return request


def _set_frozen_apart(request: Request, wants: Wants, catalogue: Catalogue) -> None:
    """A name whose version no index has may be anyone's there, unless it is well known."""
    for one in (one for one in request.requirements if one.name not in wants.by_flag):
        if any(one.specifier.filter(catalogue.files(one.name), prereleases=True)) or known_modules(one.name):
            request.frozen.append(one)
        else:
            request.not_public.append(one.name)
    request.requirements = [one for one in request.requirements if one.name in wants.by_flag]
    request.soft |= {one.name for one in request.frozen}


def conda_kinds(index: Index, wants: Wants) -> dict[str, bool]:
    """For each of the project's conda packages that conda-forge has, whether it is a Python package."""
    if not wants.conda:
        return {}
    from tfcert.lock.resolve.conda import needs_python

    listed = [one.name for one in wants.conda if not is_conda_cuda(one.name)]
    for channel in () if wants.loosen else wants.rules.channels:
        _refuse_channel(index, wants, channel, [one for one in listed if not names.is_conda_plumbing(one)])
    return needs_python(index, listed)


def _refuse_channel(index: Index, wants: Wants, channel: str, listed: list[str]) -> None:
    from tfcert.lock.resolve.conda import held_by

    hint = "Only conda-forge's and PyPI's builds can be installed. Add --loosen to take those."
    try:
        held = held_by(index, channel, listed)
    except MachineError as error:
        raise InputError(
            f"{wants.line_of(channel)}: packages may come from that channel. {error.message}", hint
        ) from error
    if held := [name for name in held if not in_image(names.name_on_pypi(name))]:
        raise InputError(
            f"{wants.line_of(held[0])}: conda may take {held[0]} from the channel {quoted(channel)}.", hint
        )


def _add_conda(request: Request, wants: Wants, catalogue: Catalogue, kinds: dict[str, bool]) -> None:
    by_pip = {one.name for one in request.requirements} | {one.name for one in request.direct}
    listed = [one for one in wants.conda if not (is_conda_cuda(one.name) or names.is_conda_plumbing(one.name))]
    catalogue.load(names.name_on_pypi(one.name) for one in listed if kinds.get(one.name, not one.exported))
    lacks_pypi = bool(listed) and not catalogue.files("tensorflow")  # As under `--no-index` in the `pip:` section.
    for want in listed:
        name = names.name_on_pypi(want.name)
        if in_image(name) or name in by_pip or name == "pip":
            continue
        renamed = names.is_conda_renamed(want.name)
        if names.is_left_out(name) and kinds.get(want.name, True):
            request.left_out.append(want.name)
        elif (
            (renamed or kinds.get(want.name, not want.exported))
            and not names.is_conda_library(want.name)
            and catalogue.files(name)
        ):
            request.requirements.append(Requirement(name + want.versions))
            request.soft.add(name)
            request.unchosen |= {name} if want.exported else set()
        elif want.exported and not (kinds.get(want.name) and lacks_pypi):
            request.system += [want.spec] if names.is_conda_program(want.name) else []
            request.soft_system.add(want.spec)
        elif kinds.get(want.name) is False or names.is_conda_library(want.name):
            request.system.append(want.spec)
            request.soft_system |= {want.spec} if wants.loosen else set()
        else:
            raise InputError(
                f"{wants.line_of(want.name)} asks for conda's {want.name}, and no Python index has that name.",
                "List it under `pip:` by its name on PyPI, or remove it.",
            )


def in_image(name: str) -> bool:
    return name in TENSORFLOW_NAMES or cuda_library(name) is not None
