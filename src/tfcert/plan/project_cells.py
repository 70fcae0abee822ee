"""The cells for a project's packages."""

import os
import re
from collections.abc import Callable
from dataclasses import replace

from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.keys import key_of
from tfcert.lock.lockfile import locked_wants
from tfcert.matrix.cell import FLAVORS, Cell, Matrix, Variant
from tfcert.matrix.on_demand import derived_cell
from tfcert.matrix.variants import make_variant, variant_name, with_variant
from tfcert.plan.fitting import Fitting
from tfcert.plan.homes import home_of
from tfcert.plan.project_release import Offered, runtime_cell
from tfcert.plan.project_wants import project_wants
from tfcert.plan.settings import Settings
from tfcert.plan.telling import told, told_of_stock
from tfcert.project.names import system_package
from tfcert.project.wants import Wants
from tfcert.text import did_you_mean
from tfcert.versions import is_within

_CELL_ID = re.compile(
    r"(?P<tf>[\w.]+)-cuda(?P<cuda>[\d.]+)-cudnn(?P<cudnn>[\d.]+)(?P<mark>(-own[0-9a-f]{8})?(-retargeted)?)"
    r"-py(?P<python>[\d.]+)(-(?P<flavor>jupyter|devel)\b)?"
)


def project_cells(matrix: Matrix, settings: Settings, fitting: Callable[[], Fitting | None], quiet: bool) -> list[Cell]:
    wants, flavor = project_wants(settings), _flavor(settings)
    fit = fitting() if not settings.cell and (settings.target or not settings.all) else None
    if wants.empty and not wants.files and (settings.tf or settings.cell or settings.all) and not settings.team:
        stock = replace(settings.stock, flavor=None)
        rows = [fit.stock_cell(stock, tf) for tf in stock.tf] if fit and not stock.all else stock.select(matrix)
        return [told_of_stock(derived_cell(row, flavor=flavor), wants) for row in rows]
    variant = _variant(matrix, settings, wants)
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


def _variant(matrix: Matrix, settings: Settings, wants: Wants) -> Variant:
    team = settings.team
    return replace(_named(matrix, settings, wants), saved=team.lock if team else None)


def _named(matrix: Matrix, settings: Settings, wants: Wants) -> Variant:
    """Each selection of a project's packages has a name of its own, unless it is locked under the project's."""
    if settings.variant or not settings.project:
        return make_variant(wants, settings.variant)
    shared = settings.team.flags.get("variant") if settings.team else None
    stated = replace(wants, inferred=(), tools=()).digest
    row = next((one.variant for one in matrix.cells if one.variant and one.variant.digest == stated), None)
    if row and not shared and row.digest == wants.digest:
        return make_variant(wants, row.name)
    plain = variant_name(shared) if shared else home_of(settings.folder).name
    typed = settings.beyond_the_team
    selection: list[object] = [
        typed.requirements_file and os.path.relpath(typed.requirements_file.resolve(), settings.folder.resolve()),
        sorted({canonicalize_name(extra) for extra in typed.extra}),
        tuple(sorted(set(map(system_package, typed.system)))),
        wants.loosen and typed.loosen,
    ]
    selection += [True] * (wants.newest and typed.newest) + [sorted(typed.with_)] * bool(typed.with_)
    selection += ["bare"] * typed.no_infer
    own = f"{(plain.rpartition('-')[0] or plain)[:25].rstrip('-_')}-{key_of(plain, selection)[:6]}"
    if not any(selection):
        return replace(make_variant(wants, plain), starts_from=row.name if row else "")
    if not (shared or locked_wants(matrix, own)) and wants.digest in locked_wants(matrix, plain):
        return make_variant(wants, plain)
    return replace(make_variant(wants, own), starts_from="" if wants.newest else plain)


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
