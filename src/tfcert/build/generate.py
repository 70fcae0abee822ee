"""Writes the Dockerfiles under images/, and finds those that have drifted from the matrix."""

import hashlib
import json
from pathlib import Path
from typing import IO

from tfcert.build.base import BOOTSTRAP_ARGUMENTS
from tfcert.build.code.image import lay_out_code
from tfcert.build.context import lay_out, written_files
from tfcert.build.dockerfile import render_code, render_dockerfile
from tfcert.build.steps import plan_steps
from tfcert.cache import write_atomic
from tfcert.errors import InputError
from tfcert.fetch.downloads import cached_path, fetch_files
from tfcert.lock.lockfile import LOCK_NAME, cell_dir
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell, Matrix
from tfcert.versions import minor_of


def _dockerfile(cell: Cell, lock: Lock) -> str:
    """It changes whenever the image would, so that drift and `--changed-since` need to look at nothing else."""
    inputs = [None if cell.base else BOOTSTRAP_ARGUMENTS, *map(written_files, plan_steps(cell, lock))]
    return render_dockerfile(cell, lock, hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:32])


def generate(matrix: Matrix, cell: Cell, lock: Lock, check: bool = False) -> str | None:
    """Bring the cell's Dockerfile up to date, or with `check` only look. Returns what was wrong with it."""
    wanted = _dockerfile(cell, lock)
    path = cell_dir(matrix, cell) / "Dockerfile"
    if path.exists() and path.read_bytes().replace(b"\r\n", b"\n") == wanted.encode():
        return None
    problem = f"{path} differs from what the matrix, lock and scripts give." if path.exists() else f"{path} is missing."
    if not check:
        write_atomic(path, wanted)
    return problem


def orphans(matrix: Matrix) -> list[Path]:
    """Locked folders of cells that the matrix no longer has. A variant of a release that it has is not."""
    ids = {cell.id for cell in matrix.cells}
    minors = {minor_of(cell.tf) for cell in matrix.cells}
    found = []
    for lock in sorted(matrix.images_dir.glob(f"*/{LOCK_NAME}")):
        name = lock.parent.name
        variant = b'"requirements":' in lock.read_bytes() and minor_of(name) in minors
        if name not in ids and not variant:
            found.append(lock.parent)
    return found


def fetch_cell(cell: Cell, lock: Lock) -> None:
    fetch_files(lock.files, cell.sources, cell.python)


def write_context(cell: Cell, lock: Lock, folder: Path, archive: IO[bytes] | None = None) -> None:
    """Lay out a whole build context, for a builder that tfcert does not drive."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder.", "Name a new one for --context.")
    fetch_cell(bare := cell.without_code, lock)
    for step in plan_steps(bare, lock):
        lay_out(step, folder, cached_path)
    if archive:
        lay_out_code(archive, folder)
    write_atomic(folder / "Dockerfile", _dockerfile(bare, lock) + (f"\n{render_code(cell)}" if archive else ""))
