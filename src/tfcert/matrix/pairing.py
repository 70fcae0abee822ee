"""Refuses a TensorFlow release paired with a stack or a Python that it cannot use."""

from collections.abc import Iterable

from tfcert.facts.breakages import known_breakages
from tfcert.facts.builds import TfBuild, pairing_problem, tf_build, tf_builds
from tfcert.matrix.cell import Cell, Stack
from tfcert.matrix.document import Value
from tfcert.versions import at_least, major_of, minor_of, numbers

FIRST_PTXAS_MAJOR = 11
"""The oldest ptxas that is packaged. CUDA 10 stacks may borrow it."""


def known_build(tf: str, row: Value) -> TfBuild:
    build = tf_build(tf)
    if build is None:
        newest = max((known.version for known in tf_builds()), key=numbers)
        raise row.error(
            f"tfcert does not know what TensorFlow {tf} was built for; the newest that it knows is {newest}.",
            "Check the version. For a new release, upgrade tfcert or add a row to its facts/data/builds.yaml.",
        )
    return build


def check_pairing(cell: Cell, row: Value, stacks: Iterable[Stack], allow_known_broken: bool) -> None:
    build = cell.wheel.build if cell.wheel else known_build(cell.tf, row)
    if cell.retargeted and not can_retarget(build, cell.stack):
        raise row.error(
            f"TensorFlow {cell.tf} on {cell.stack.name} has no kernels to retarget.",
            "That takes TensorFlow 2.16 or later, and ptxas 12.5 or later. Remove `retarget`.",
        )
    problem = _problem(build, cell.tf, cell.stack, cell.python, allow_known_broken)
    if not problem:
        return
    fitting = [stack.name for stack in stacks if pairs_with(build, stack)]
    stack_advice = " or ".join(fitting) or f"a new stack with CUDA {build.cuda} and cuDNN {build.cudnn}"
    raise row.error(problem, f"TensorFlow {cell.tf} works with {stack_advice}, on Python {', '.join(build.pythons)}.")


def can_retarget(build: TfBuild, stack: Stack) -> bool:
    return build.retargeted.kernels != build.kernels and at_least(stack.ptxas or "0", "12.5")


def pairs_with(build: TfBuild, stack: Stack) -> bool:
    return not _problem(build, build.version, stack, build.pythons[-1], False)


def _problem(build: TfBuild, tf: str, stack: Stack, python: str, allow_known_broken: bool) -> str | None:
    if problem := pairing_problem(build, stack.cuda, minor_of(stack.cudnn), python):
        return problem
    if stack.ptxas and major_of(stack.ptxas) != max(major_of(stack.cuda), FIRST_PTXAS_MAJOR):
        return f"ptxas {stack.ptxas} makes code for another CUDA major than the stack's {stack.cuda}."
    for breakage in () if allow_known_broken else known_breakages(tf, stack.cuda, stack.cudnn):
        return (
            f"TensorFlow {tf} on {stack.name} is reported broken: {breakage.summary.rstrip('.')} ({breakage.source}). "
            "`allow_known_broken: true` builds it all the same."
        )
    return None
