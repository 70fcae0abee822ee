"""What has been decided. Nothing that takes these reads the flags or the project's files again."""

from dataclasses import dataclass
from pathlib import Path
from typing import IO

from tfcert.engine.model import ImageInfo
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell, Matrix


@dataclass(frozen=True)
class Plan:
    matrix: Matrix
    cell: Cell
    lock: Lock
    project: Path | None = None
    obtained: ImageInfo | None = None
    archive: IO[bytes] | None = None
    """The files of the cell's code, as they were when it was chosen."""

    @property
    def image(self) -> ImageInfo:
        """Start it by its id: another run may give the cell's name to another image at any time."""
        assert self.obtained is not None, "the plan has not been through `obtain`"
        return self.obtained
