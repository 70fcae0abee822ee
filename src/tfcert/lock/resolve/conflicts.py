"""Says why a project's packages cannot go beside a TensorFlow release, and what would work."""

from contextlib import suppress

from packaging.requirements import Requirement

from tfcert.errors import InputError
from tfcert.facts.companions import ceilings
from tfcert.facts.distributions import cuda_library
from tfcert.lock.resolve import protection
from tfcert.lock.resolve.packages import PackageSolver, Solution
from tfcert.lock.resolve.problem import ConflictError


def explain_conflict(solver: PackageSolver, error: ConflictError) -> InputError:
    """The cause is found by resolving again without each suspect."""
    cell, request = solver.cell, solver.request
    start = f"{solver.wants.where} cannot be installed beside TensorFlow {cell.tf} on Python {cell.python}"
    with suppress(ConflictError):
        solution = solver.solve_loosening(request.soft, lock_yields=False, guard_cuda=False)
        if clash := _cuda_clash(solver, solution):
            return InputError(
                f"{start}: {clash}, and one process can load only one of each CUDA library.",
                "Use that package's CPU build (its own index goes into the file, with --extra-index-url), "
                "an earlier version of it, or a later TensorFlow with --tf.",
            )
    broken = [
        f"TensorFlow {cell.tf} does not import with {ceiling.package} {ceiling.below} or later: {ceiling.why}.\n"
        for ceiling in ceilings(cell.tf)
        if ceiling.fatal and f"{ceiling.package}<{ceiling.below}" in error.account
    ]
    message = f"{start}.\n{''.join(broken)}{error.account}"
    with suppress(ConflictError):
        solution = solver.solve_with_least(
            {one.name for one in (*request.requirements, *request.constraints)}, True, True
        )
        if solution.loosened:
            return InputError(
                message, f"It resolves with {changes(solution)}. Add --loosen to take that, or edit the file."
            )
    return InputError(message, "Change or remove the requirement that it names, or choose another release with --tf.")


def changes(solution: Solution) -> str:
    return ", ".join(f"{one.name} {solution.pins[one.name].version} for {one.specifier}" for one in solution.loosened)


def _cuda_clash(solver: PackageSolver, solution: Solution) -> str | None:
    for limit in map(Requirement, protection.cuda_limits(solver.cell)):
        pin = solution.pins.get(limit.name)
        users = [name for name in (pin.wanted_by if pin else ()) if not cuda_library(name)]
        if pin and users and pin.version not in limit.specifier:
            return (
                f"{users[0]} {solution.pins[users[0]].version} needs {limit.name} {pin.version}, "
                f"which the image's {solver.cell.stack.name} does not meet"
            )
    return None
