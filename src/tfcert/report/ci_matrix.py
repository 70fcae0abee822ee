"""The jobs of a GitHub Actions matrix."""

from collections.abc import Mapping, Sequence

from tfcert.console import say
from tfcert.errors import InputError
from tfcert.matrix.cell import Cell
from tfcert.registry.verify import Verified
from tfcert.report.summary import write_summary_table
from tfcert.report.verified import ROW_HEADINGS, UNAUTHENTICATED, verdict_row
from tfcert.text import printable

MAX_JOBS = 256


def local_jobs(cells: Sequence[Cell]) -> list[dict[str, str]]:
    """Each `image` is the name that `build` gives."""
    return [_job(cell, cell.image) for cell in cells]


def published_jobs(images: Mapping[Cell, Verified]) -> list[dict[str, str]]:
    """Each `image` is a verified digest."""
    for cell, verified in images.items():
        for warning in verified.warnings:
            say(printable(f"Warning: {cell.id}: {warning}"))
    if images:
        write_summary_table("Images", ROW_HEADINGS, map(verdict_row, images.values()))
    if any(verified.trust is None for verified in images.values()):
        say(f"The levels are {UNAUTHENTICATED}.")
    return [_job(cell, verified.pinned) | {"level": verified.best.level} for cell, verified in images.items()]


def _job(cell: Cell, image: str) -> dict[str, str]:
    versions = {"tf": cell.tf, "cuda": cell.cuda, "cudnn": cell.cudnn, "python": cell.python}
    return {"id": cell.id, **versions, "flavor": cell.flavor, "image": image}


def check_count(cells: Sequence[Cell]) -> None:
    if len(cells) > MAX_JOBS:
        raise InputError(f"{len(cells)} cells are selected, and GitHub allows {MAX_JOBS} jobs.", "Select fewer.")
