"""Picks the release, the stack and the Python of one of a project's cells, and says why."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tfcert.build.setup_scripts import run_setup
from tfcert.cache import write_atomic
from tfcert.console import say
from tfcert.data import data_dir, data_root
from tfcert.errors import InputError, MachineError
from tfcert.keys import Record, format_1_key
from tfcert.lock.confirmed import rules_key
from tfcert.lock.locker import Locker
from tfcert.lock.lockfile import lock_if_current
from tfcert.lock.model import Lock
from tfcert.lock.saved import bare_id, read_saved
from tfcert.matrix.candidates import Overrides, allows_python, candidate_cells
from tfcert.matrix.cell import Cell, Matrix, Variant
from tfcert.matrix.on_demand import derived_cell
from tfcert.matrix.variants import with_variant
from tfcert.plan.fitting import Fitting
from tfcert.plan.project_wheel import project_wheel, wheel_cells
from tfcert.plan.settings import Settings
from tfcert.plan.telling import told
from tfcert.project.era import NOTHING
from tfcert.project.tensorflow import tensorflow_want
from tfcert.project.wants import Wants
from tfcert.text import printable
from tfcert.versions import is_within, minor_of


@dataclass(frozen=True)
class Offered:
    """What the flags leave for one cell. The flavor has no say in the release or the Python."""

    matrix: Matrix
    settings: Settings
    variant: Variant
    asked: str | None
    mark: str | None
    """That of the id, if a whole one was given."""

    def marked(self, cells: list[Cell]) -> list[Cell]:
        if not (found := [cell for cell in cells if self.mark in (None, cell.mark)]):
            raise InputError(
                f"No cell of TensorFlow {self.asked} on that stack has such a build of it, or the wheel has changed.",
                "Leave out --cell; `tfcert list` with the other flags shows the id.",
            )
        return found

    def rows(self, release: str | None) -> list[Cell]:
        tf = (release,) if release else ()
        found = replace(self.settings.stock, tf=tf, cell=(), python=None, flavor=None, all=True).select(self.matrix)
        return [row for row in found if row.flavor == "runtime" and not row.variant] or found

    @property
    def python(self) -> str | None:
        return self.settings.python and minor_of(self.settings.python.strip())

    def candidates(self, rows: list[Cell], flags: Overrides) -> list[Cell]:
        cells = candidate_cells(self.matrix, rows, self.variant.wants, flags)
        return list(dict.fromkeys(with_variant(_as_row(self.matrix, one), self.variant) for one in cells))

    def cell_of(self, lock: Lock, rows: list[Cell], flags: Overrides) -> Cell | None:
        """That of a saved lock, in the plain flavor, if it is still offered."""
        tf, python, wants = lock.cell.partition("-")[0], lock.inputs["python"], self.variant.wants
        is_meant = is_within(tf, self.asked.strip()) if self.asked else False
        is_allowed = (is_meant or tf == flags.tf) if flags.tf else tf in tensorflow_want(wants, python).versions
        if is_allowed and (python == flags.python if flags.python else allows_python(wants, python)):
            for row in sorted(rows, key=lambda row: row.python != python):
                cell = _as_row(self.matrix, derived_cell(row, tf, python))
                if minor_of(row.tf) == minor_of(tf) and f"{lock.cell}-".startswith(f"{bare_id(cell)}-"):
                    return with_variant(cell, self.variant)
        return None


def runtime_cell(offered: Offered, fit: Fitting | None, quiet: bool) -> Cell:
    matrix, wants, asked = offered.matrix, offered.variant.wants, offered.asked
    may_be_own = offered.mark is None or offered.mark.startswith("-own")
    if may_be_own and (wheel := project_wheel(wants, asked, offered.python, quiet)):
        own = offered.marked(wheel_cells(offered.rows(None), wheel))
        usual = cells = [with_variant(one, offered.variant) for one in own]
        if fit and not (cells := fit.among(usual)):
            raise fit.refusal(usual, f"{wants.where} brings {wheel.file}")
        return cells[0] if quiet else told(cells[0], fit, usual[0])
    rows = offered.marked(offered.rows(asked))
    pinned = asked and _keeps_its_own_patch(wants, asked, rows[0])
    flags = Overrides(rows[0].tf if asked and not pinned else None, offered.python)
    if cell := _saved_cell(offered, rows, flags, fit):
        return cell if quiet else told(cell, fit, cell)
    usual = cells = offered.candidates(rows, flags)
    newest = usual[0].tf
    if fit:
        allowed = [row for row in rows if minor_of(row.tf) in {minor_of(one.tf) for one in usual}]
        if not (fitting := fit.among(allowed)):
            said = tensorflow_want(wants, usual[0].python).said or "its Python"
            raise fit.refusal([usual[0], *allowed], f"--tf is {asked}" if asked else f"{wants.where} asks for {said}")
        cells = offered.candidates(fitting, flags)
        _refuse_another_era(wants, fit, allowed, cells)
    if asked and not offered.settings.project:  # As the id needs no index then, `pull` and `list` ask none.
        return told(cells[0], fit, usual[0])
    if offered.settings.locked:  # Nothing is resolved then, and one that has no lock is refused later.
        return next((one for one in cells if lock_if_current(matrix, one)), cells[0])
    try:
        cell, is_new = _best(matrix, wants, flags, cells)
    except InputError as error:
        if not fit or {one.tf for one in cells} == {one.tf for one in usual}:
            raise
        raise InputError(f"{error.message}\nOnly releases that fit {fit.target} were tried.", error.hint) from error
    first = next((one for one in usual if minor_of(one.tf) == minor_of(cell.tf)), cell)
    of_the_era = min(usual, key=lambda one: wants.era.rank(one.tf))
    passed_over = first if fit and fit.problem(first) else of_the_era
    return cell if quiet and not is_new else told(cell, fit, passed_over, newest)


def _saved_cell(offered: Offered, rows: list[Cell], flags: Overrides, fit: Fitting | None) -> Cell | None:
    """A cell of tfcert.lock stays as long as the flags, the project's files and the GPU allow it."""
    variant, kept = offered.variant, []
    for saved in read_saved(variant.saved) if variant.saved else ():
        if (cell := offered.cell_of(saved.lock, rows, flags)) and not (fit and fit.problem(cell)):
            kept.append((cell, saved.lock.inputs["requirements"] == variant.digest))
    if fit:  # Of those that fit, the one that this GPU would get by itself.
        order = [bare_id(one) for one in offered.candidates(fit.among(rows), flags)] if kept else []
        kept.sort(key=lambda one: order.index(name) if (name := bare_id(one[0])) in order else len(order))
    if current := next((cell for cell, is_current in kept if is_current), None):
        return current
    if kept and offered.settings.locked:
        return kept[0][0]
    with suppress(InputError):  # Another release may do.
        return _best(offered.matrix, variant.wants, replace(flags, tf=kept[0][0].tf), [kept[0][0]])[0] if kept else None
    return None


def _refuse_another_era(wants: Wants, fit: Fitting, allowed: list[Cell], fitting: list[Cell]) -> None:
    """If all of the code is for releases that cannot use the GPU."""
    own = [row for row in allowed if wants.era.rank(row.tf) == NOTHING]
    if own and all(wants.era.rank(one.tf) != NOTHING for one in fitting):
        nearest = min(fitting, key=lambda one: wants.era.rank(one.tf))
        raise fit.refusal(own, str(wants.era.against(nearest.tf)))


def _best(matrix: Matrix, wants: Wants, flags: Overrides, cells: list[Cell]) -> tuple[Cell, bool]:
    """The one that the project resolves with, and whether that had to be found out."""
    ranks = sorted({wants.era.rank(one.tf) for one in cells})
    key = choice_key(matrix, wants, flags, [one.id + "+" * ranks.index(wants.era.rank(one.tf)) for one in cells])
    if (remembered := data_root() / "locks" / "choices" / key).exists():
        tf, python = remembered.read_text().split()
        near = (one for one in cells if (minor_of(one.tf), one.python) == (minor_of(tf), python))
        return derived_cell(min(near, key=lambda one: one.tf != tf), tf), False
    by_era = sorted(cells, key=lambda one: wants.era.rank(one.tf))
    locked = next((one for one in by_era if lock_if_current(matrix, one)), None)
    if locked and flags.tf and len(cells) == 1:
        return locked, False
    say(printable(f"Reading {wants.where}"))
    try:
        cell = Locker(matrix, run_setup=run_setup).choose(cells, fixed=flags.tf is not None)
    except MachineError as error:
        if not locked:
            raise
        say(printable(f"The release that is locked already is used, since no other can be tried. {error.message}"))
        return locked, True
    write_atomic(data_dir("locks") / "choices" / key, f"{cell.tf} {cell.python}\n")
    return cell, True


def choice_key(matrix: Matrix, wants: Wants, flags: Overrides, ids: list[str]) -> str:
    overrides = Record("Overrides", (("tf", flags.tf), ("python", flags.python), ("flavor", None)))
    rules = filter(None, [rules_key(wants.rules)])
    return format_1_key([str(matrix.path), wants.digest, wants.liked_python, overrides, *ids, *rules])


def _keeps_its_own_patch(wants: Wants, asked: str, row: Cell) -> bool:
    """`--tf 2.2` agrees with a project that pins 2.2.0."""
    versions = tensorflow_want(wants, row.python).versions
    return (
        asked.strip().lower().removeprefix("v") == minor_of(row.tf)
        and row.tf not in versions
        and any(f"{minor_of(row.tf)}.{patch}" in versions for patch in range(10))
    )


def _as_row(matrix: Matrix, cell: Cell) -> Cell:
    return next((row for row in matrix.cells if row.id == cell.id), cell)
