"""Turns settings into cells. A project's packages become a variant, and pick the release."""

from dataclasses import dataclass
from pathlib import Path

from tfcert.errors import InputError
from tfcert.matrix.cell import Cell, Matrix
from tfcert.matrix.load import load_matrix
from tfcert.plan.settings import Settings


@dataclass(frozen=True)
class Choice:
    """The selected cells, which are not locked yet."""

    matrix: Matrix
    cells: tuple[Cell, ...]
    project: Path | None = None

    def only(self, why: str) -> Cell:
        if len(self.cells) != 1:
            raise InputError(f"The flags select {len(self.cells)} cells, and {why}.", "Give --tf one release.")
        return self.cells[0]


def choose(settings: Settings, default_all: bool = False, quiet: bool = False) -> Choice:
    """Selecting nothing is an error unless `default_all` is set. With `quiet`, only a new choice is explained."""
    if not settings.adds_packages:
        matrix, cells = settings.resolve(default_all)
        return Choice(matrix, tuple(cells))
    from tfcert.plan.project_cells import project_cells

    matrix = load_matrix(Path(settings.matrix) if settings.matrix else None)
    by_id = {cell.id: cell for cell in project_cells(matrix, settings, quiet)}
    return Choice(matrix, tuple(by_id.values()), settings.folder if settings.project else None)
