"""Finds the release and Python that suit a project best, among those that its files allow."""

import functools
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from tfcert.console import say
from tfcert.errors import InputError
from tfcert.facts.companions import ceilings, companions, has_keras_3
from tfcert.lock import inputs
from tfcert.lock.model import Lock
from tfcert.lock.resolve.conflicts import explain_conflict
from tfcert.lock.resolve.framing import StartingPoint
from tfcert.lock.resolve.optional import with_optional
from tfcert.lock.resolve.packages import ERA
from tfcert.lock.resolve.problem import ConflictError, Problem
from tfcert.lock.resolve.session import Session
from tfcert.lock.resolve.wheels import release_day
from tfcert.matrix.cell import Cell
from tfcert.matrix.on_demand import derived_cell
from tfcert.project.era import Rank
from tfcert.project.tensorflow import recorded_tensorflow, tensorflow_want
from tfcert.project.wants import Wants
from tfcert.versions import major_of, minor_of

MAX_COMPROMISES = 6
"""How many cells that resolve only after a fashion are looked at, in search of one that resolves outright."""


def best_cell(
    session: Session, wants: Wants, cells: Sequence[Cell], fixed: bool, nearest_lock: Callable[[Cell], Lock | None]
) -> Cell:
    """`cells` come in order of preference. Unless the release is `fixed`, a dependency may ask for another patch."""

    @functools.cache
    def stated_for(python: str) -> tuple[list[Requirement], int]:
        request, catalogue = session.request(python), session.resolver(python).catalogue
        stated = [one for one in (*request.requirements, *request.frozen) if one.specifier]
        stated += [Requirement(f"{name}=={version}") for name, version in request.recorded.items()]
        catalogue.load(request.recorded)
        return stated, sum(catalogue.misfits(one, python) for one in stated)

    def misfits(cell: Cell) -> tuple[bool, Rank, int]:
        stated, for_other_pythons = stated_for(cell.python)
        return _is_of_another_release(cell, wants, stated), wants.era.rank(cell.tf), for_other_pythons

    failure: Callable[[], InputError] | None = None
    compromises: list[tuple[int, Cell]] = []
    for cell in sorted(cells, key=misfits):
        if compromises and wants.era.rank(cell.tf) > wants.era.rank(compromises[0][1].tf):
            break
        try:
            start = _start(session, cell, wants, fixed, nearest_lock(cell))
            solver = session.solver(cell, start)
            solution = solver.solve()
            if solution.fell_back and not fixed:
                yielding = session.solver(cell, replace(start, patch_yields=True))
                if len((other := yielding.solve()).fell_back) < len(solution.fell_back):
                    solver, solution = yielding, other
        except ConflictError as error:
            if failure is None and len(cells) > 1:
                say(f"The project does not resolve with TensorFlow {cell.tf} on Python {cell.python}; trying others.")
            failure = failure or functools.partial(explain_conflict, solver, error)
            continue
        except InputError as error:  # The index lacks that patch for that Python, say.
            failure = failure or functools.partial(_itself, error)
            continue
        found = derived_cell(cell, solution.pins[inputs.tensorflow_package(cell)].version)
        cost = len(solution.loosened) + len(solution.fell_back)
        if wants.inferred and len(cells) > 1 and not wants.hosted:
            cost += len(with_optional(solver, solution).dropped)
        compromises.append((cost, found))
        if not cost or len(compromises) == MAX_COMPROMISES:
            break
    if compromises:
        return min(compromises, key=lambda one: one[0])[1]
    assert failure is not None
    first = failure()
    others = "\nNor does it resolve with any other release and Python that it allows."
    raise InputError(first.message + others * (len(cells) > 1), first.hint)


def _itself(error: InputError) -> InputError:
    return error


def _start(session: Session, cell: Cell, wants: Wants, fixed: bool, lock: Lock | None) -> StartingPoint:
    """As the cell's own lock would be, which is too slow to make for every cell that is tried."""
    package = inputs.tensorflow_package(cell)
    released = release_day(session.resolver(cell.python, [package]).catalogue, package, cell.tf, cell.python)
    present = [*inputs.PACKAGING, "tensorboard"]
    if session.is_closed:  # The image's packages are then needed by name, to be taken from elsewhere.
        problem = Problem([f"{package}=={cell.tf}", *present], as_of=released and released + ERA)
        with suppress(ConflictError):  # The trial will say why.
            present = [*session.below.resolver(cell.python).resolve(problem)]
    allowed = tensorflow_want(wants, cell.python).versions & SpecifierSet(f">={minor_of(cell.tf)}.0,<={cell.tf}")
    return StartingPoint(
        as_of=released and (cell.as_of or released + ERA),
        present=present,
        versions=(lock.site_packages if lock else {}) | {package: cell.tf},
        patches="" if fixed else str(allowed),
    )


def _is_of_another_release(cell: Cell, wants: Wants, stated: Sequence[Requirement]) -> bool:
    """Pins that a resolver would accept, and that still show which release the project was written for."""
    rules = [Requirement(one.requirement) for one in companions(cell.tf).values()]
    rules += [Requirement(one.requirement) for one in ceilings(cell.tf)]
    rules += [Requirement("keras>=3")] * has_keras_3(cell.tf)
    if any(
        one.name == rule.name and (one.specifier & rule.specifier).is_unsatisfiable()
        for rule in rules
        for one in stated
    ):
        return True
    if recorded_tensorflow(wants, cell.python) not in ("", cell.tf) or wants.liked_python not in ("", cell.python):
        return True
    toolkits = [part for one in wants.conda if one.name == "cudatoolkit" for part in SpecifierSet(one.versions)]
    return any(part.operator == "==" and major_of(part.version) != major_of(cell.cuda) for part in toolkits)
