"""Gives chosen cells their locks, and keeps their Dockerfiles in step."""

import functools
import os
from collections.abc import Callable
from dataclasses import dataclass

from tfcert.batch import Outcomes, raise_if_alone, run_each
from tfcert.build.generate import generate
from tfcert.build.setup_scripts import run_setup
from tfcert.console import say
from tfcert.errors import InputError, MachineError, TfcertError
from tfcert.lock.locker import Locker, current_lock
from tfcert.lock.lockfile import cell_dir, read_lock, saved_lock
from tfcert.matrix.cell import DEFAULT_BASE, Cell
from tfcert.plan.choose import Choice
from tfcert.plan.model import Plan
from tfcert.plan.telling import tell_unknown_imports


@dataclass(frozen=True)
class Relocked:
    status: str
    sha256: str


def plan_for(choice: Choice, cell: Cell) -> Plan:
    """With a row's stored lock. Any other cell is locked on first use, and again when it changes."""
    lock = current_lock(choice.matrix, cell, run_setup)
    tell_unknown_imports(cell.without_code, lock, once=choice.quiet)
    return Plan(choice.matrix, cell, lock, choice.project, archive=choice.archive)


def plan_each(choice: Choice) -> Outcomes[Plan]:
    """The failure of the only cell is raised, so that wrong input is reported before a missing engine."""
    plans: Outcomes[Plan] = {}
    for cell in choice.cells:
        try:
            plans[cell.id] = plan_for(choice, cell)
        except TfcertError as error:
            plans[cell.id] = error
    return raise_if_alone(plans)


def generate_each(choice: Choice, check: bool) -> dict[str, str]:
    """What was wrong with each Dockerfile that had drifted. With `check`, a stale lock is such a finding."""
    drift = {}
    for cell in choice.cells:
        try:
            drift[cell.id] = generate(choice.matrix, cell, plan_for(choice, cell).lock, check)
        except InputError as error:
            if not check:
                raise
            drift[cell.id] = str(error).replace("\n", " ")
    return {name: problem for name, problem in drift.items() if problem}


def lock_cells(choice: Choice, upgrade: bool, look_up_digest: Callable[[str], str]) -> Outcomes[Relocked]:
    """Cells that others add a layer to go first. One that cannot be resolved does not stop the rest."""
    matrix, cells = choice.matrix, choice.cells
    if upgrade and matrix.installed and any(cell in matrix.cells for cell in cells):
        raise InputError(
            "The installed package's own locks cannot be upgraded.",
            "Write a matrix of your own (`version: 1` and `releases: [{tf: 2.19}]` is enough), and pass --matrix.",
        )
    locker = Locker(matrix, upgrade, run_setup)
    digest_of = functools.cache(functools.partial(_base_digest, look_up_digest))

    def relock(cell: Cell) -> Relocked:
        before = saved_lock(cell) or read_lock(cell_dir(matrix, cell))
        lock = locker.lock(cell, digest_of(cell.base) if upgrade else None)
        generate(matrix, cell, lock)
        tell_unknown_imports(cell, lock, once=False)
        return Relocked("unchanged" if lock == before else "updated" if before else "created", lock.sha256)

    ordered = sorted(cells, key=lambda cell: (cell.variant is not None, cell.flavor != "runtime"))
    outcomes = run_each({cell.id: cell for cell in ordered}, relock, stops_at=(MachineError,))
    return {cell.id: outcomes[cell.id] for cell in cells}


def _base_digest(look_up: Callable[[str], str], named: str | None) -> str | None:
    if "@" in (named or "") or (named is None and os.environ.get("TFCERT_BASE", "").lower() == "bootstrap"):
        return None
    try:
        return look_up(named or DEFAULT_BASE)
    except TfcertError as error:
        say(f"Warning: the base {named or DEFAULT_BASE} keeps its pin, if it has one: {error.message}")
        return None
