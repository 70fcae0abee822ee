"""Locks the conda-forge packages of a project's layers: system libraries and programs, and the compiler."""

import re
from collections.abc import Collection, Mapping, Sequence

from tfcert.console import say
from tfcert.errors import InputError
from tfcert.facts.distributions import is_conda_cuda
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock import inputs
from tfcert.lock.resolve.packages import PackageSolver
from tfcert.lock.resolve.session import Session
from tfcert.lock.resolve.sources import Source
from tfcert.matrix.cell import Cell
from tfcert.project.names import system_for
from tfcert.project.tools import TOOLCHAIN
from tfcert.text import printable


def compiler_files(
    session: Session, cell: Cell, sources: Sequence[Source], last: Sequence[LockedFile]
) -> tuple[LockedFile, ...]:
    if cell.flavor == "devel" or not any(source.needs_compiler for source in sources):
        return ()
    from tfcert.lock.resolve.conda import solve_conda

    specs = (*inputs.COMPILER, "binutils")  # CMake looks for `ar` by its plain name.
    return solve_conda(session.index, specs, [one for one in last if one.is_conda])


def system_files(
    session: Session, solver: PackageSolver, versions: Mapping[str, str], standing: Sequence[LockedFile]
) -> tuple[LockedFile, ...]:
    """What the project names has to hold. Then each inferred tool is added, if it can be."""
    automatic, named = system_for(versions), solver.request.system
    specs = [one for one in named if one not in TOOLCHAIN] + [one for own in automatic.values() for one in own]
    specs, files = _stated(session, list(dict.fromkeys(specs)), solver.request.soft_system, standing)
    for wheel, packages in automatic.items():
        say(f"Added from conda-forge, for {wheel}: {', '.join(packages)}.")
    in_the_flavor = ("compiler", "make") if solver.cell.flavor == "devel" else ()
    inferred = {one.wanted: one for one in solver.wants.tools if one.wanted not in (*named, *in_the_flavor)}
    for tool in (*(one for one in named if one in TOOLCHAIN), *inferred):
        try:
            specs, files = _with_tool(session, solver.cell, tool, specs, standing)
        except InputError as error:
            if tool not in inferred:
                raise
            reason = " ".join(f"{error.message[:300]} {error.hint}".split())
            say(printable(f"Warning: {inferred[tool]} cannot be added, and is left out. {reason}"))
    return files


def _stated(
    session: Session, specs: list[str], soft: Collection[str], standing: Sequence[LockedFile]
) -> tuple[list[str], tuple[LockedFile, ...]]:
    """The specs that hold, and their files."""
    if not specs:
        return [], ()
    hint = "Check the names and versions; `conda search` lists them."
    try:
        held, files = specs, _solve(session, specs, standing, hint)
    except InputError:
        if (held := [one.split()[0] if one in soft else one for one in specs]) == specs:
            raise
        files = _solve(session, held, standing, hint)
        chosen = [f"{one.name} {one.version}" for one in files if one.name in set(held) - set(specs)]
        say(f"Warning: not every version of a system package could hold. Locked {', '.join(chosen)}.")
    if cuda := [file.name for file in files if is_conda_cuda(file.name) and file.name != "cuda-version"]:
        raise InputError(
            f"The system packages {', '.join(specs)} bring {cuda[0]}, which would shadow the image's CUDA.",
            "Leave that package out, or choose its build without CUDA.",
        )
    return held, files


def _with_tool(
    session: Session, cell: Cell, tool: str, specs: list[str], standing: Sequence[LockedFile]
) -> tuple[list[str], tuple[LockedFile, ...]]:
    """A package that the project names keeps the project's versions."""
    if not (own := inputs.specs_of_tool(cell, tool)):
        raise InputError(
            f"conda-forge has no {tool} for CUDA {cell.cuda}.", "TensorFlow 2.15 and later can have it; see --tf."
        )
    names = set(map(_name_in, specs))
    specs = [*specs, *(one for one in own if _name_in(one) not in names)]
    return specs, _solve(session, specs, standing, "Check the versions of the project's system packages.")


def _solve(session: Session, specs: list[str], standing: Sequence[LockedFile], hint: str) -> tuple[LockedFile, ...]:
    from tfcert.lock.resolve.conda import solve_conda

    return solve_conda(session.index, specs, {file.name: file for file in standing}.values(), hint)


def _name_in(spec: str) -> str:
    return re.split(r"[\s=<>!~\[]", spec.rpartition("::")[2])[0]
