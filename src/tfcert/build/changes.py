"""Which cells differ from a git ref, so that CI releases only those."""

import shutil
from collections.abc import Sequence

from tfcert.build.generate import generate
from tfcert.errors import InputError, MachineError
from tfcert.git import git
from tfcert.lock.lockfile import cell_dir, lock_if_current
from tfcert.matrix.cell import Cell, Matrix


def changed_cells(matrix: Matrix, cells: Sequence[Cell], ref: str) -> list[Cell]:
    """The cells whose lock or Dockerfile in the working tree is not that of `ref`, or is out of date."""
    root = matrix.path.parent
    if not shutil.which("git"):
        raise MachineError("--changed-since needs git, which is not on PATH.", "Install git.")
    if git(root, "rev-parse", "--git-dir") is None:
        raise InputError(f"{matrix.path} is not in a git repository.", "Pass --matrix with the file in your checkout.")
    commit = git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if commit is None:
        raise InputError(
            f"git knows no commit '{ref}' here.", "Fetch it first; with actions/checkout, set `fetch-depth: 0`."
        )
    edited = git(root, "diff", "--name-only", "--no-renames", "--relative", "-z", commit.strip(), "--", "images")
    added = git(root, "ls-files", "--others", "--exclude-standard", "-z", "--", "images")
    if edited is None or added is None:
        raise MachineError(f"git cannot compare {root} with {ref}.", f"Run `git diff {commit[:12]}` there to see why.")
    folders = {folder for name in (edited + added).split("\0") if name for folder in (root / name).parents}
    return [
        cell
        for cell in cells
        if cell_dir(matrix, cell) in folders
        or not (lock := lock_if_current(matrix, cell))
        or generate(matrix, cell, lock, check=True)
    ]
