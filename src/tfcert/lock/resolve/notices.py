"""Tells the user where a solution is not what the project's own tool would install."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from packaging.requirements import Requirement
from packaging.version import Version

from tfcert.console import say
from tfcert.errors import InputError
from tfcert.facts.companions import KERAS_2, needing_keras_2
from tfcert.lock.resolve import conflicts
from tfcert.lock.resolve.optional import Outcome
from tfcert.lock.resolve.packages import PackageSolver, Solution
from tfcert.lock.resolve.pins import VersionResolver
from tfcert.text import printable


def tell(outcome: Outcome, provided: Mapping[str, str], doubles: Iterable[str]) -> None:
    solver, solution = outcome.solver, outcome.solution
    cell, pins = solver.cell, solution.pins
    if absent := solver.request.not_public:
        say(f"Left out, as no index has them as {solver.wants.hosted} does: {', '.join(absent)}.")
    places = {Requirement(one.wanted).name: f" ({one.why})" for one in solver.wants.inferred}
    for text, reason in outcome.dropped.items():
        if (name := Requirement(text).name) in places:
            done = f"{name} {pins[name].version} is locked" if name in pins else "is left out"
            say(printable(f"Warning: {text}{places[name]} cannot be added, and {done}. {reason}"))
    if lost := [name for text in outcome.dropped if (name := Requirement(text).name) not in {*places, *pins}]:
        say(f"Left out, as they have no wheel or do not resolve beside the rest: {', '.join(lost)}.")
    for user in sorted({user for name in provided for user in pins[name].wanted_by} - {*provided}):
        needed = [name for name in provided if user in pins[name].wanted_by]
        say(f"Met by the image's own TensorFlow and CUDA, for {user}: {', '.join(needed)}.")
    if KERAS_2 in pins and not pins[KERAS_2].wanted_by and (users_of := needing_keras_2(cell.tf, pins)):
        say(f"{KERAS_2} is there for {', '.join(users_of)}, which needs Keras 2.")
    if solver.request.left_out:
        say(f"Left out, as parts of Python or of other systems: {', '.join(solver.request.left_out)}.")
    for name in doubles:
        say(f"Left out, since another build of it writes the same files: {name}.")
    for name, real in solver.request.renamed.items():
        say(f"{real} is installed for {name}, which is not its name on PyPI.")
    if solver.request.behind and (lock := solver.wants.lock):
        behind = ", ".join(solver.request.behind)
        say(
            f"Warning: {lock.path.name} does not have {behind} as asked for, and is kept where it fits. {lock.command}."
        )
    if solution.loosened:
        say(f"Warning: not every version could hold. Locked {conflicts.changes(solution)}.")
    for name in solution.fell_back:
        say(f"Warning: {name} {pins[name].version} is the last that fits, and is much older than TensorFlow {cell.tf}.")


def held_back(solver: PackageSolver, solution: Solution, names: set[str], resolver: VersionResolver) -> list[str]:
    """Found by resolving again without the era, so that only a release that would fit is spoken of."""
    era, pins, catalogue = solver.era, solution.pins, solver.resolver.catalogue

    def has_later(name: str) -> bool:
        later = catalogue.usable(Requirement(f"{name}>{Version(pins[name].version).public}"), solver.cell.python)
        return any(era and one.day and one.day > era for one in later)

    if solver.wants.hosted:  # Its own versions are taken, whatever their day.
        return []
    if not (suspects := [name for name in sorted(names & pins.keys() - {*solver.request.recorded}) if has_later(name)]):
        return []
    others = {name: pin.version for name, pin in pins.items() if name not in suspects}
    try:
        problem = replace(solution.problem, preferred=others)
        today = resolver.resolve(problem)
    except InputError:
        return []
    newer = [name for name in suspects if name in today and Version(today[name].version) > Version(pins[name].version)]
    newer.sort(key=lambda name: name not in {one.name for one in solver.request.requirements})
    return [f"{name} {pins[name].version} (today {today[name].version})" for name in newer]
