"""Locks the conda-forge packages of a project's layers: system libraries and programs, and the compiler."""

from collections.abc import Mapping, Sequence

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


def compiler_files(
    session: Session, cell: Cell, sources: Sequence[Source], last: Sequence[LockedFile]
) -> tuple[LockedFile, ...]:
    if cell.flavor == "devel" or not any(source.needs_compiler for source in sources):
        return ()
    from tfcert.lock.resolve.conda import solve_conda

    return solve_conda(session.index, inputs.COMPILER, [one for one in last if one.is_conda])


def system_files(
    session: Session, solver: PackageSolver, versions: Mapping[str, str], standing: Sequence[LockedFile]
) -> tuple[LockedFile, ...]:
    automatic = system_for(versions)
    specs = list(dict.fromkeys([*solver.request.system, *(one for own in automatic.values() for one in own)]))
    if not specs:
        return ()
    from tfcert.lock.resolve.conda import solve_conda

    kept = {file.name: file for file in standing}
    hint, soft = "Check the names and versions; `conda search` lists them.", solver.request.soft_system
    try:
        files = solve_conda(session.index, specs, kept.values(), hint)
    except InputError:
        if (looser := [one.split()[0] if one in soft else one for one in specs]) == specs:
            raise
        files = solve_conda(session.index, looser, kept.values(), hint)
        chosen = [f"{one.name} {one.version}" for one in files if one.name in set(looser) - set(specs)]
        say(f"Warning: not every version of a system package could hold. Locked {', '.join(chosen)}.")
    if cuda := [file.name for file in files if is_conda_cuda(file.name) and file.name != "cuda-version"]:
        raise InputError(
            f"The system packages {', '.join(specs)} bring {cuda[0]}, which would shadow the image's CUDA.",
            "Leave that package out, or choose its build without CUDA.",
        )
    for wheel, packages in automatic.items():
        say(f"Added from conda-forge, for {wheel}: {', '.join(packages)}.")
    return files
