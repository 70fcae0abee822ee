"""The cells for a project's packages."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from tfcert.console import say
from tfcert.errors import InputError, MachineError
from tfcert.lock.lockfile import locked_wants
from tfcert.matrix.cell import FLAVORS, Cell, Matrix
from tfcert.matrix.on_demand import derived_cell
from tfcert.matrix.variants import with_variant
from tfcert.plan.fitting import Fitting, NoFitHereError
from tfcert.plan.naming import variant_for
from tfcert.plan.project_release import Offered, runtime_cell
from tfcert.plan.project_wants import project_wants
from tfcert.plan.settings import Settings
from tfcert.plan.telling import told, told_of_stock
from tfcert.project.wants import Wants
from tfcert.text import did_you_mean, printable
from tfcert.versions import is_within

_CELL_ID = re.compile(
    r"(?P<tf>[\w.]+)-cuda(?P<cuda>[\d.]+)-cudnn(?P<cudnn>[\d.]+)(?P<mark>(-own[0-9a-f]{8})?(-retargeted)?)"
    r"-py(?P<python>[\d.]+)(-(?P<flavor>jupyter|devel)\b)?"
)


def project_cells(matrix: Matrix, settings: Settings, fitting: Callable[[], Fitting | None], quiet: bool) -> list[Cell]:
    """With no network, a project that is locked as its files state it does without what its code would add."""
    wants = project_wants(settings)
    try:
        return _cells(matrix, settings, wants, fitting, quiet)
    except MachineError as error:
        if isinstance(error, NoFitHereError) or not wants.files:
            raise
        stated = None
        with suppress(InputError):
            stated = project_wants(replace(settings, no_infer=True))
        if stated in (None, wants) or not (
            stated and stated.digest in locked_wants(matrix, variant_for(matrix, settings, stated).name)
        ):
            raise
        say(printable(f"Warning: nothing is taken from the code, since that cannot be locked now. {error.message}"))
        return _cells(matrix, settings, stated, fitting, quiet)


def _cells(
    matrix: Matrix, settings: Settings, wants: Wants, fitting: Callable[[], Fitting | None], quiet: bool
) -> list[Cell]:
    flavor = _flavor(settings)
    fit = fitting() if not settings.cell and (settings.target or not settings.all) else None
    if wants.empty and not wants.files and (settings.tf or settings.cell or settings.all) and not settings.team:
        stock = replace(settings.stock, flavor=None)
        rows = [fit.stock_cell(stock, tf) for tf in stock.tf] if fit and not stock.all else stock.select(matrix)
        return [told_of_stock(derived_cell(row, flavor=flavor), wants) for row in rows]
    variant = variant_for(matrix, settings, wants)
    if settings.all:
        rows = settings.stock.select(matrix)
        return [told(with_variant(row, variant)) for row in (fit and fit.among(rows)) or rows]
    asked: list[tuple[Settings, str | None, str | None]] = [(settings, tf, None) for tf in settings.tf]
    asked[:0] = [(one, one.tf[0], mark) for one, mark in (_narrowed_to(settings, name) for name in settings.cell)]
    cells = []
    for one, release, mark in asked or [(settings, None, None)]:
        offered = Offered(matrix, one, variant, release, mark)
        cells.append(with_variant(_in_flavor(matrix, runtime_cell(offered, fit, quiet), _flavor(one)), variant))
    return cells


def _narrowed_to(settings: Settings, cell_id: str) -> tuple[Settings, str]:
    """A project's cell may be on no row, so its id is read as the flags that it stands for, and its `mark`."""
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
    return narrowed, found["mark"]


def _flavor(settings: Settings) -> str | None:
    flavor = settings.flavor and settings.flavor.strip().lower()
    if flavor and flavor not in FLAVORS:
        raise InputError(f"There is no flavor {flavor[:60]!r}.", did_you_mean(flavor, FLAVORS))
    return flavor


def _in_flavor(matrix: Matrix, cell: Cell, flavor: str | None) -> Cell:
    flavored = derived_cell(cell, flavor=flavor)
    return next((row for row in matrix.cells if row.id == replace(flavored, variant=None).id), flavored)
