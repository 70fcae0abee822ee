"""What the status page knows about each cell, from local certificates or from a registry."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tfcert.evidence.certificate import Certificate, Level
from tfcert.evidence.history import History
from tfcert.facts.support import Support, support_table
from tfcert.lock.lockfile import lock_if_current
from tfcert.matrix.cell import Cell, Matrix
from tfcert.registry.verify import Verified
from tfcert.versions import numbers


@dataclass(frozen=True)
class Entry:
    id: str
    cell: Cell | None
    """None for an image that tfcert did not build."""
    status: str
    """The level if a certificate stands, else why none does: failed, outdated, refused, untested or unpublished."""
    image: str = ""
    passes: list[Certificate] = field(default_factory=list)
    """Best last."""
    failures: list[Certificate] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    download_size: int | None = None

    @property
    def best(self) -> Certificate | None:
        return self.passes[-1] if self.passes else None

    @property
    def level(self) -> Level:
        return self.best.level if self.best else "none"

    @property
    def support(self) -> list[Support]:
        """As the checks found it; for a cell that has not passed `kernels`, from the facts."""
        if not self.cell or (self.best and self.best.read_kernels):
            return self.best.architectures if self.best else []
        return support_table(self.cell.parts)

    @property
    def lowest_driver(self) -> str:
        """On the GPUs that ask least."""
        return min((row.min_driver for row in self.support if row.min_driver), key=numbers, default="")


def local_entries(matrix: Matrix, cells: Sequence[Cell], history: History, others: bool) -> list[Entry]:
    """With `others`, images that are no cell follow the cells."""
    entries = []
    for cell in cells:
        lock = lock_if_current(matrix, cell)
        status, own = history.status(cell.id, lock.sha256 if lock else None)
        notes = ["Its lock or the checks have changed since."] * (status == "outdated")
        entries.append(Entry(cell.id, cell, status, cell.image if own.runs else "", own.passes, own.failures, notes))
    anyones = history.of_other_images() if others else {}
    return entries + [_from_history(name, None, name, own) for name, own in anyones.items()]


def _from_history(name: str, cell: Cell | None, image: str, history: History) -> Entry:
    return Entry(name, cell, history.level_or_failed, image, history.passes, history.failures)


def published_entry(cell: Cell, found: Verified | None, refusals: list[str]) -> Entry:
    if found is None:
        return Entry(cell.id, cell, "refused" if refusals else "unpublished", notes=refusals)
    entry = _from_history(cell.id, cell, found.pinned, found.history)
    return replace(entry, notes=refusals + found.warnings, download_size=found.image.download_size)
