"""Picks cells by the flags that every task shares."""

import re
from dataclasses import dataclass
from pathlib import Path

from tfcert.errors import InputError
from tfcert.matrix.cell import Cell, Matrix
from tfcert.matrix.load import load_matrix
from tfcert.matrix.on_demand import PATCH, derived_cell
from tfcert.matrix.variants import variant_name
from tfcert.versions import is_within, minor_of, numbers


@dataclass(frozen=True)
class Selection:
    """Cells of the matrix as they are. `tfcert.plan` adds the user's packages to them."""

    tf: tuple[str, ...] = ()
    cuda: str | None = None
    cudnn: str | None = None
    python: str | None = None
    flavor: str | None = None
    cell: tuple[str, ...] = ()
    all: bool = False
    matrix: str | None = None
    variant: str | None = None

    def __post_init__(self) -> None:
        """An empty value, as from an unset variable, must not widen the selection."""
        for flag, given in vars(self).items():
            if any(
                isinstance(one, str) and not one.strip() for one in (given if isinstance(given, tuple) else [given])
            ):
                raise InputError(
                    f"--{flag.rstrip('_').replace('_', '-')} is empty.", "Give it a value, or leave the flag out."
                )

    @property
    def empty(self) -> bool:
        return not (self.tf or self.cell or self.all or self.cuda or self.cudnn or self.python or self.flavor)

    def resolve(self, default_all: bool = False) -> tuple[Matrix, list[Cell]]:
        """The matrix and the selected cells. Selecting nothing is an error unless `default_all` is set."""
        matrix = load_matrix(Path(self.matrix) if self.matrix else None)
        if self.empty and not default_all and not self.variant:
            raise InputError(
                "No cell is selected.",
                f"Use --project with your folder; --tf with one of {releases(matrix)}; or --all.",
            )
        return matrix, list({cell.id: cell for cell in self.select(matrix)}.values())

    def select(self, matrix: Matrix) -> list[Cell]:
        chosen = [self._narrow([_by_id(matrix, name.lower())])[0] for name in self.cell]
        for asked in self.tf:
            release, patch = _release(matrix, asked)
            fitting = self._narrow([cell for cell in matrix.cells if cell.tf == release])
            rows = fitting if self.all else [nearest_to_default(matrix, fitting)]
            chosen += [derived_cell(row, patch) for row in rows]
        return chosen or self._narrow(list(matrix.cells))

    def _narrow(self, cells: list[Cell]) -> list[Cell]:
        wanted = variant_name(self.variant) if self.variant else None
        fitting = [
            cell
            for cell in cells
            if _fits(self.cuda, cell.cuda, *(version for name, version in cell.stack.libraries if "cuda" in name))
            and _fits(self.cudnn, cell.stack.cudnn)
            and _fits(self.python, cell.python)
            and _fits(self.flavor, cell.flavor)
            and _fits(wanted, cell.variant.name if cell.variant else "")
        ]
        if not fitting:
            flags = {name: getattr(self, name) for name in ("cuda", "cudnn", "python", "flavor", "variant")}
            asked = " ".join(f"--{name} {value}" for name, value in flags.items() if value)
            more = "A variant that is not in the matrix needs its --project or --requirements." if wanted else ""
            raise InputError(
                f"{cells[0].id} contradicts {asked}." if self.cell and len(cells) == 1 else f"No cell matches {asked}.",
                f"{_listing(cells)}\n{more or 'Any other is one more row in the matrix.'}",
            )
        return fitting


def _fits(asked: str | None, *versions: str) -> bool:
    return not asked or any(is_within(version, asked.strip().lower()) for version in versions)


def _by_id(matrix: Matrix, name: str) -> Cell:
    tf = name.partition("-")[0]
    rows = sorted(matrix.cells, key=lambda row: row.tf != tf) if re.fullmatch(PATCH, tf) else []
    for cell in (row if row.wheel else derived_cell(row, tf) for row in rows if minor_of(row.tf) == minor_of(tf)):
        if name == cell.id:
            return cell
    raise InputError(f"The matrix has no cell {name!r}.", _listing(list(matrix.cells)))


def _release(matrix: Matrix, asked: str) -> tuple[str, str | None]:
    """The release of the rows to use, and the patch release that was asked for in its place."""
    name = asked.lower().removeprefix("v")
    if named := {cell.tf for cell in matrix.cells if name in ("latest", cell.tf, minor_of(cell.tf))}:
        return max(named, key=numbers), None
    if re.fullmatch(PATCH, name) and (
        near := {cell.tf for cell in matrix.cells if minor_of(cell.tf) == minor_of(name)}
    ):
        return max(near, key=numbers), name
    raise InputError(f"The matrix has no TensorFlow {asked}.", f"It has {releases(matrix)}, and their other patches.")


def nearest_to_default(matrix: Matrix, fitting: list[Cell]) -> Cell:
    """What the flags leave open is filled from the release's first row."""
    rows = (cell for cell in matrix.cells if minor_of(cell.tf) == minor_of(fitting[0].tf))
    first = min(rows, key=lambda cell: (cell.tf != fitting[0].tf, bool(cell.change)))
    return min(
        fitting,
        key=lambda cell: (
            cell.variant is not None,
            cell.flavor != "runtime",
            bool(cell.change),
            cell.stack != first.stack,
            cell.python != first.python,
        ),
    )


def releases(matrix: Matrix) -> str:
    return ", ".join(sorted({cell.tf for cell in matrix.cells}, key=numbers, reverse=True))


def _listing(cells: list[Cell]) -> str:
    return "These exist:\n" + "\n".join(f"  {cell.id}" for cell in cells)
