"""Adds what may be done without to a solution: inferred packages, and those of a hosted machine's `pip freeze`."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace

from packaging.requirements import Requirement

from tfcert.errors import InputError
from tfcert.facts.companions import companions
from tfcert.fetch.downloads import fetch_file
from tfcert.lock.inputs import LEAVES
from tfcert.lock.resolve.packages import PackageSolver, Solution
from tfcert.lock.resolve.problem import ConflictError
from tfcert.lock.resolve.request import in_image
from tfcert.lock.resolve.sources import Source
from tfcert.lock.resolve.wheels import fitting_offers, lock_wheel
from tfcert.project.modules import is_among, known_modules, modules_of_file
from tfcert.project.names import names_table
from tfcert.project.rules import ALL
from tfcert.project.wants import Inferred
from tfcert.versions import major_of

_ROUNDS = 4


@dataclass(frozen=True)
class Outcome:
    solver: PackageSolver
    """With all that could be added in its request."""
    solution: Solution
    dropped: dict[str, str] = field(default_factory=dict)
    """Requirements, each with the reason."""


def with_optional(solver: PackageSolver, stated: Solution) -> Outcome:
    outcome = _with_frozen(Outcome(solver, stated)) if solver.request.frozen else Outcome(solver, stated)
    inferred = [one for one in solver.wants.inferred if not _is_met(outcome, one)]
    if solver.wants.rules.require_hashes:
        return replace(outcome, dropped={one.wanted: "the project requires hashes" for one in inferred})
    following = {name: Requirement(one.requirement) for name, one in companions(solver.cell.tf).items()}
    wanted = [Requirement(one.wanted) for one in inferred]
    for one in (one for one in wanted if one.name in following):
        if (one.specifier & following[one.name].specifier).is_unsatisfiable():
            one.specifier = following[one.name].specifier
    return _adding(_guarded(outcome) if wanted else outcome, wanted)


def _guarded(outcome: Outcome) -> Outcome:
    """A later major of one of TensorFlow's own packages may break it, as setuptools does by dropping pkg_resources."""
    solver, pins = outcome.solver, outcome.solution.pins
    own = (name for name in solver.of_the_image if name in pins and name not in LEAVES and not in_image(name))
    limits = [Requirement(f"{name}<{major_of(pins[name].version) + 1}") for name in own]
    limits += [one for one in map(Requirement, names_table("names")["inferred_limits"]) if one.name not in pins]
    return replace(
        outcome, solver=solver.for_request(replace(solver.request, constraints=[*solver.request.constraints, *limits]))
    )


def _with_frozen(outcome: Outcome) -> Outcome:
    """Only the listed source archives may be used, or the resolver would stop at hundreds of others in turn."""
    solver, request = outcome.solver, outcome.solver.request
    catalogue, python = solver.resolver.catalogue, solver.cell.python

    def kind(one: Requirement) -> str:
        if not (usable := catalogue.usable(one, python)):
            return "wheel" if known_modules(one.name) else f"It has no release for Python {python}."
        version = str(usable[-1].version)
        if fitting_offers(catalogue, one.name, version, python)[0].file.endswith(".whl"):
            return "wheel"
        with suppress(InputError):
            if not _has_to_be_compiled(solver, one.name, version):
                return "source"
        return "It has no wheel, and cannot simply be built."

    with ThreadPoolExecutor(8) as pool:
        kinds = dict(zip(request.frozen, pool.map(kind, request.frozen), strict=True))
    of_the_image = [
        name for name, pin in outcome.solution.pins.items() if kind(Requirement(f"{name}=={pin.version}")) == "source"
    ]
    sources = {*of_the_image, *(one.name for one, own in kinds.items() if own == "source")}
    solver = solver.for_request(replace(request, wheels_only=[ALL], sources_only=sorted(sources)))
    dropped = {str(one): reason for one, reason in kinds.items() if reason not in ("wheel", "source")}
    return _adding(Outcome(solver, outcome.solution, dropped), [one for one in kinds if str(one) not in dropped])


def _adding(outcome: Outcome, wanted: Sequence[Requirement]) -> Outcome:
    """All at once; or else first those that the conflict does not name, or half by half.

    One whose versions cannot hold is tried without them.
    """
    if not wanted:
        return outcome
    try:
        return _with(outcome, wanted)
    except InputError as error:
        reason = error.account if isinstance(error, ConflictError) else error.message
    named = set(
        re.findall(r"[\w-]+", " ".join(re.findall(r"you require (.*?)(?:, we can|$)", " ".join(reason.split()))))
    )
    blamed = [one for one in wanted if one.name in named or len(wanted) == 1]
    if len(blamed) != 1:
        last = blamed if 0 < len(blamed) < len(wanted) else wanted[len(wanted) // 2 :]
        return _adding(_adding(outcome, [one for one in wanted if one not in last]), last)
    (one,), outcome = blamed, _adding(outcome, [one for one in wanted if one not in blamed])
    if one.specifier and one.name not in outcome.solver.request.soft:
        with suppress(InputError):
            outcome = _with(outcome, [Requirement(one.name)])
    return replace(outcome, dropped=outcome.dropped | {str(one): " ".join(reason.split())[:300]})


def _with(outcome: Outcome, wanted: Sequence[Requirement]) -> Outcome:
    """Nothing is compiled for them, since a build that fails would leave no image."""
    before, request = outcome.solution, outcome.solver.request
    names = {one.name for one in wanted} - {one.name for one in request.requirements}
    request = replace(request, requirements=[*request.requirements, *wanted], unchosen=request.unchosen | names)
    for _ in range(_ROUNDS):
        solver = outcome.solver.for_request(request)
        solution = solver.solve()
        new = _versions(solution) - _versions(before)
        if not (compiled := [name for name, version in sorted(new) if _has_to_be_compiled(solver, name, version)]):
            break
        request = replace(request, wheels_only=[*request.wheels_only, *compiled])
    else:
        raise ConflictError(f"{compiled[0]} would have to be compiled.")
    if not request.frozen and (
        given_way := {one.name for one in solution.loosened} - {one.name for one in before.loosened}
    ):
        raise ConflictError(f"It needs another {min(given_way)} than the project asks for.")
    return replace(outcome, solver=solver, solution=solution)


def _versions(solution: Solution) -> set[tuple[str, str]]:
    return {(name, pin.version) for name, pin in solution.pins.items()}


def _has_to_be_compiled(solver: PackageSolver, name: str, version: str) -> bool:
    resolver = solver.resolver
    if name in {one.name for one in solver.framing.given}:
        return False
    offers = fitting_offers(resolver.catalogue, name, version, solver.cell.python)
    return not offers[0].file.endswith(".whl") and _is_hard(resolver.sources.archive(name, version))


def _is_hard(source: Source) -> bool:
    """A stub fetches the real wheel as it is built, and builds have no network."""
    return source.needs_compiler or any("stub" in one for one in source.build_requires)


def _is_met(outcome: Outcome, want: Inferred) -> bool:
    """By that package, or by another with the same modules. The listings of those that the project names are read."""
    pins, requirement = outcome.solution.pins, Requirement(want.wanted)
    if pin := pins.get(requirement.name):
        return not requirement.extras and requirement.specifier.contains(pin.version, prereleases=True)
    modules = {module for name in pins for module in known_modules(name) or ()}
    if want.modules and not all(is_among(module, modules) for module in want.modules):
        modules |= _modules_of_strangers(outcome)
    return bool(want.modules) and all(is_among(module, modules) for module in want.modules)


def _modules_of_strangers(outcome: Outcome) -> set[str]:
    solver, solution = outcome.solver, outcome.solution
    catalogue, given = solver.resolver.catalogue, {one.name for one in solver.framing.given}
    named = {one.name for one in solver.request.requirements} - solver.request.unchosen - given
    files = [source.file for source in solution.direct.values()]
    for name in sorted(named & solution.pins.keys()):
        if not known_modules(name):
            files.append(lock_wheel(catalogue, name, solution.pins[name].version, solver.cell.python))
    return {module for file in files for module in modules_of_file(fetch_file(catalogue.index, file), file.is_source)}
