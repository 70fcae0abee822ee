"""The cells for a project's packages."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from packaging.utils import canonicalize_name

from tfcert.build.setup_scripts import run_setup
from tfcert.cache import write_atomic
from tfcert.console import say
from tfcert.data import data_dir, data_root
from tfcert.errors import InputError, MachineError
from tfcert.keys import Record, format_1_key, key_of
from tfcert.lock.confirmed import rules_key
from tfcert.lock.inputs import tensorflow_package
from tfcert.lock.locker import Locker
from tfcert.lock.lockfile import lock_if_current, locked_wants
from tfcert.matrix.candidates import Overrides, allows_python, candidate_cells
from tfcert.matrix.cell import FLAVORS, Cell, Matrix, Variant
from tfcert.matrix.on_demand import derived_cell
from tfcert.matrix.variants import make_variant, with_variant
from tfcert.plan.fitting import Fitting
from tfcert.plan.homes import home_of
from tfcert.plan.project_wheel import project_wheel, wheel_cells
from tfcert.plan.settings import Settings
from tfcert.project.find import NoDependenciesError, read_file, read_project
from tfcert.project.names import system_package
from tfcert.project.tensorflow import met_by_the_image, tensorflow_want
from tfcert.project.wants import Wants
from tfcert.text import did_you_mean, printable
from tfcert.versions import is_within, minor_of

_CELL_ID = re.compile(
    r"(?P<tf>[\w.]+)-cuda(?P<cuda>[\d.]+)-cudnn(?P<cudnn>[\d.]+)(-own[0-9a-f]{8})?(?P<retargeted>-retargeted)?"
    r"-py(?P<python>[\d.]+)(-(?P<flavor>jupyter|devel)\b)?"
)


def project_cells(matrix: Matrix, settings: Settings, fitting: Callable[[], Fitting | None], quiet: bool) -> list[Cell]:
    wants, flavor = _wants(settings), _flavor(settings)
    fit = fitting() if not settings.cell and (settings.target or not settings.all) else None
    if wants.empty and not wants.files:  # A folder that names no dependencies, with a release from the flags.
        stock = replace(settings.stock, flavor=None)
        rows = [fit.stock_cell(stock, tf) for tf in stock.tf] if fit and not stock.all else stock.select(matrix)
        return [derived_cell(row, flavor=flavor) for row in rows]
    variant = _variant(matrix, settings, wants)
    if settings.all:
        rows = settings.stock.select(matrix)
        return [_told(with_variant(row, variant)) for row in (fit and fit.among(rows)) or rows]
    asked: list[tuple[Settings, str | None, bool | None]] = [(settings, tf, None) for tf in settings.tf]
    asked[:0] = [(one, one.tf[0], changed) for one, changed in (_narrowed_to(settings, name) for name in settings.cell)]
    cells = []
    for one, release, retargeted in asked or [(settings, None, None)]:
        offered = _Offered(matrix, one, variant, release, retargeted)
        cells.append(with_variant(_in_flavor(matrix, _runtime_cell(offered, fit, quiet), _flavor(one)), variant))
    return cells


def _wants(settings: Settings) -> Wants:
    has_release = bool(settings.tf or settings.cell)
    if file := settings.requirements_file:
        wants = read_file(file, settings.folder, settings.extra, run_setup)
    elif settings.project:
        try:
            wants = read_project(settings.folder, settings.extra, run_setup)
        except NoDependenciesError:
            if settings.extra or not has_release:
                raise
            wants = Wants()
    elif settings.extra or settings.switches or not (has_release or settings.all):
        raise InputError("No project is named.", "Add --project with its folder; or, for --system alone, --tf.")
    else:
        wants = Wants()
    system = tuple(sorted(set(map(system_package, settings.system))))
    if not settings.project and has_release:  # A file and a release name one cell, in whatever folder.
        wants = replace(wants, liked_python="")
    loosen, newest = (switch and not wants.empty for switch in (settings.loosen, settings.newest))
    return replace(wants, system=system, loosen=loosen, newest=newest)


def _variant(matrix: Matrix, settings: Settings, wants: Wants) -> Variant:
    """Each selection of a project's packages has a name of its own, unless it is locked under the project's."""
    if settings.variant or not settings.project:
        return make_variant(wants, settings.variant)
    plain, file = home_of(settings.folder).name, settings.requirements_file
    extras = sorted({canonicalize_name(extra) for extra in settings.extra})
    selection = [
        file and os.path.relpath(file.resolve(), settings.folder.resolve()),
        extras,
        wants.system,
        wants.loosen,
    ]
    selection += [True] * wants.newest
    own = f"{plain.rpartition('-')[0]}-{key_of(plain, selection)[:6]}"
    if not any(selection) or (not locked_wants(matrix, own) and wants.digest in locked_wants(matrix, plain)):
        return make_variant(wants, plain)
    return replace(make_variant(wants, own), starts_from="" if wants.newest else plain)


def _narrowed_to(settings: Settings, cell_id: str) -> tuple[Settings, bool]:
    """A project's cell may be on no row, so its id is read as the flags that it stands for, and its retargeting."""
    if not (found := _CELL_ID.match(cell_id.lower())):
        raise InputError(f"{cell_id[:80]!r} is not a cell's id.", "`tfcert list` shows them.")
    parts = found.groupdict("runtime")
    for flag in ("cuda", "cudnn", "python", "flavor"):
        if (given := getattr(settings, flag)) and not is_within(given.strip().lower(), parts[flag]):
            raise InputError(f"{cell_id} contradicts --{flag} {given}.", "Leave one of them out.")
    narrowed = replace(
        settings,
        cell=(),
        tf=(parts["tf"],),
        cuda=parts["cuda"],
        cudnn=parts["cudnn"],
        python=parts["python"],
        flavor=parts["flavor"],
    )
    return narrowed, bool(found["retargeted"])


def _flavor(settings: Settings) -> str | None:
    flavor = settings.flavor and settings.flavor.strip().lower()
    if flavor and flavor not in FLAVORS:
        raise InputError(f"There is no flavor {flavor[:60]!r}.", did_you_mean(flavor, FLAVORS))
    return flavor


@dataclass(frozen=True)
class _Offered:
    """What the flags leave for one cell. The flavor has no say in the release or the Python."""

    matrix: Matrix
    settings: Settings
    variant: Variant
    asked: str | None
    retargeted: bool | None

    def rows(self, release: str | None) -> list[Cell]:
        tf = (release,) if release else ()
        found = replace(self.settings.stock, tf=tf, cell=(), python=None, flavor=None, all=True).select(self.matrix)
        if not (found := [row for row in found if self.retargeted in (None, row.retargeted)]):
            raise InputError(f"The matrix has no such cell of TensorFlow {release}.", "`tfcert list` shows them.")
        return [row for row in found if row.flavor == "runtime" and not row.variant] or found

    @property
    def python(self) -> str | None:
        return self.settings.python and minor_of(self.settings.python.strip())

    def candidates(self, rows: list[Cell], flags: Overrides) -> list[Cell]:
        cells = candidate_cells(self.matrix, rows, self.variant.wants, flags)
        return list(dict.fromkeys(with_variant(_as_row(self.matrix, one), self.variant) for one in cells))


def _runtime_cell(offered: _Offered, fit: Fitting | None, quiet: bool) -> Cell:
    matrix, wants, asked = offered.matrix, offered.variant.wants, offered.asked
    if wheel := project_wheel(wants, asked, offered.python, quiet):
        usual = cells = [with_variant(one, offered.variant) for one in wheel_cells(offered.rows(None), wheel)]
        if fit and not (cells := fit.among(usual)):
            raise fit.refusal(usual, f"{wants.where} brings {wheel.file}")
        return cells[0] if quiet else _told(cells[0], fit, usual[0])
    rows = offered.rows(asked)
    pinned = asked and _keeps_its_own_patch(wants, asked, rows[0])
    flags = Overrides(rows[0].tf if asked and not pinned else None, offered.python)
    usual = cells = offered.candidates(rows, flags)
    if fit:
        allowed = [row for row in rows if minor_of(row.tf) in {minor_of(one.tf) for one in usual}]
        if not (fitting := fit.among(allowed)):
            said = tensorflow_want(wants, usual[0].python).said or "its Python"
            raise fit.refusal([usual[0], *allowed], f"--tf is {asked}" if asked else f"{wants.where} asks for {said}")
        cells = offered.candidates(fitting, flags)
    if asked and not offered.settings.project:  # As the id needs no index then, `pull` and `list` ask none.
        return _told(cells[0], fit, usual[0])
    try:
        cell, is_new = _best(matrix, wants, flags, cells)
    except InputError as error:
        if not fit or {one.tf for one in cells} == {one.tf for one in usual}:
            raise
        raise InputError(f"{error.message}\nOnly releases that fit {fit.target} were tried.", error.hint) from error
    first = next((one for one in usual if minor_of(one.tf) == minor_of(cell.tf)), cell)
    return cell if quiet and not is_new else _told(cell, fit, first if fit and fit.problem(first) else usual[0])


def _best(matrix: Matrix, wants: Wants, flags: Overrides, cells: list[Cell]) -> tuple[Cell, bool]:
    """The one that the project resolves with, and whether that had to be found out."""
    key = choice_key(matrix, wants, flags, [one.id for one in cells])
    if (remembered := data_root() / "locks" / "choices" / key).exists():
        tf, python = remembered.read_text().split()
        near = (one for one in cells if (minor_of(one.tf), one.python) == (minor_of(tf), python))
        return derived_cell(min(near, key=lambda one: one.tf != tf), tf), False
    locked = next((one for one in cells if lock_if_current(matrix, one)), None)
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


def _in_flavor(matrix: Matrix, cell: Cell, flavor: str | None) -> Cell:
    flavored = derived_cell(cell, flavor=flavor)
    return next((row for row in matrix.cells if row.id == replace(flavored, variant=None).id), flavored)


def _keeps_its_own_patch(wants: Wants, asked: str, row: Cell) -> bool:
    """`--tf 2.2` agrees with a project that pins 2.2.0."""
    versions = tensorflow_want(wants, row.python).versions
    return (
        asked.strip().lower().removeprefix("v") == minor_of(row.tf)
        and row.tf not in versions
        and any(f"{minor_of(row.tf)}.{patch}" in versions for patch in range(10))
    )


def _told(cell: Cell, fit: Fitting | None = None, usual: Cell | None = None) -> Cell:
    assert cell.variant is not None
    wants, package = cell.variant.wants, tensorflow_package(cell)
    want, lines = tensorflow_want(wants, cell.python), []
    if wants.files:
        lines.append(f"{wants.where}: TensorFlow {cell.tf} on Python {cell.python}.")
    lines += [fit.why(cell, usual)] if fit and usual else []
    lines += [cell.change] if cell.change else []
    if cell.tf not in want.versions and not cell.wheel:
        lines.append(f"Warning: {wants.where} asks for {want.said}, and the flags override it with {cell.tf}.")
    if not allows_python(wants, cell.python):
        lines.append(f"Warning: {wants.where} asks for Python {wants.python}, and the flags override it.")
    if met := met_by_the_image(wants, cell.python, package):
        lines.append(f"Met by the image's GPU build of TensorFlow and its CUDA {cell.cuda}: {', '.join(met)}.")
    for line in lines:
        say(printable(line))
    return cell


def _as_row(matrix: Matrix, cell: Cell) -> Cell:
    return next((row for row in matrix.cells if row.id == cell.id), cell)
