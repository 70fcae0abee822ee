"""Where locks are kept, and whether one still matches its cell."""

import json
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from tfcert.cache import write_atomic
from tfcert.data import data_root
from tfcert.errors import InputError
from tfcert.lock.confirmed import present_state
from tfcert.lock.inputs import NOT_PACKAGES, cell_inputs
from tfcert.lock.model import USER_LAYERS, Lock
from tfcert.lock.saved import with_the_same_inputs
from tfcert.matrix.cell import Cell, Matrix
from tfcert.text import read_text
from tfcert.versions import is_within

LOCK_NAME = "lock.json"
_EARLIER = "earlier"


def cell_dir(matrix: Matrix, cell: Cell) -> Path:
    """Beside the matrix. One that is no row goes to the data folder if the matrix is tfcert's own, if the place is a
    row's, or if its project has a tfcert.lock.
    """
    cell = cell.without_code
    is_apart = matrix.bundled or (cell.variant and cell.variant.saved) or any(row.id == cell.id for row in matrix.cells)
    if is_apart and cell not in matrix.cells:
        return data_root() / "locks" / cell.id
    return matrix.images_dir / cell.id


def set_aside(matrix: Matrix, folder: Path, lock: Lock) -> None:
    """Keeps a lock for when its requirements come back. Beside a matrix, version control does that."""
    if not folder.is_relative_to(matrix.images_dir) and (digest := lock.inputs.get("requirements")):
        write_lock(folder / _EARLIER / digest, lock)


def earlier_lock(folder: Path, cell: Cell) -> Lock | None:
    return read_lock(folder / _EARLIER / cell.variant.digest) if cell.variant else None


def lock_on_another_stack(matrix: Matrix, cell: Cell) -> Lock | None:
    """The last one of the same release, Python and packages."""
    paths = cell_dir(matrix, cell).parent.glob(f"{cell.tf}-cuda*-py{cell.python}{cell.suffix}/{LOCK_NAME}")
    with suppress(InputError, ValueError):  # Locking its own cell reports the damage.
        return read_lock(max(paths, key=lambda path: path.stat().st_mtime).parent)
    return None


def locked_wants(matrix: Matrix, variant: str) -> set[str]:
    """The digests of all that has been locked under a variant's name."""
    digests = set()
    for path in (data_root() / "locks" if matrix.bundled else matrix.images_dir).glob(f"*-{variant}/**/{LOCK_NAME}"):
        with suppress(InputError):  # Locking its own cell reports the damage.
            digests.add(lock.inputs.get("requirements", "") if (lock := read_lock(path.parent)) else "")
    return digests


def read_lock(folder: Path) -> Lock | None:
    path = folder / LOCK_NAME
    if not path.exists():
        return None
    try:
        return Lock.model_validate_json(read_text(path, "lock"))
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("format",):
            raise InputError(f"{path} has a lock format that is unknown here.", "Upgrade tfcert.") from error
        raise InputError(
            f"{path} is not a valid lock: {'.'.join(map(str, first['loc']))} {first['msg']}.",
            "Restore it from version control, or delete it and run `tfcert lock`.",
        ) from error


def write_lock(folder: Path, lock: Lock) -> None:
    """One file a line, so that a relock reads well as a diff."""
    data = lock.document()
    layers = (
        f'    "{name}": [' + ",".join(f"\n      {json.dumps(file)}" for file in files) + "\n    ]"
        for name, files in data.pop("layers").items()
    )
    head = json.dumps(data, indent=2).removesuffix("\n}")
    write_atomic(folder / LOCK_NAME, head + ',\n  "layers": {\n' + ",\n".join(layers) + "\n  }\n}\n")


def staleness(lock: Lock, cell: Cell) -> str | None:
    """How the cell differs from what was locked, if it does."""
    now = cell_inputs(cell)
    changes = [
        "the requirements changed"
        if name == "requirements"
        else f"{name} was {lock.inputs.get(name, 'unset')} and is now {now.get(name, 'unset')}"
        for name in {**lock.inputs, **now}
        if lock.inputs.get(name) != now.get(name)
    ]
    if not changes and lock.cell != cell.id:
        return f"it is the lock of {lock.cell}"
    return "; ".join(changes) or _missing_package(lock, now)


def _missing_package(lock: Lock, wanted: dict[str, str]) -> str | None:
    """Notices a lock whose files were edited, or merged badly."""
    beside = set(lock.layers.get("system", ())) - set(lock.layers.get("python", ()))
    versions = {file.name: file.version for file in lock.installed if file not in beside}
    for name, version in wanted.items():
        if name not in NOT_PACKAGES and not is_within(versions.get(name, ""), version):
            return f"it does not hold {name} {version}"
    layers = ["tools", "cuda", "cudnn", "python", "dependencies", "tensorflow"]
    layers += ["flavor"] * (wanted["flavor"] != "runtime")
    if "requirements" in wanted:
        layers += [name for name in USER_LAYERS if name == "user" or name in lock.layers]
    return None if list(lock.layers) == layers else f"its layers are not {', '.join(layers)}"


def saved_lock(cell: Cell) -> Lock | None:
    """That of the project's tfcert.lock, if it is for just these wants."""
    saved = [one for one in with_the_same_inputs(cell) if not staleness(one.lock, cell)]
    sources = present_state(cell.wants).project if saved and cell.wants else None
    return next((one.lock for one in saved if one.sources == sources), None)


def stored_lock(matrix: Matrix, cell: Cell) -> Lock:
    """The cell's lock, which must exist and match."""
    cell = cell.without_code
    lock = saved_lock(cell) or read_lock(cell_dir(matrix, cell))
    if lock is None:
        raise InputError(f"{cell.id} has no lock yet.", _relock(matrix, cell))
    if change := staleness(lock, cell):
        raise stale_lock(matrix, cell, change)
    return lock


def stale_lock(matrix: Matrix, cell: Cell, change: str) -> InputError:
    path = cell_dir(matrix, cell) / LOCK_NAME
    return InputError(f"The lock {path} no longer matches its cell: {change}.", _relock(matrix, cell))


def _relock(matrix: Matrix, cell: Cell) -> str:
    return f"Run `tfcert lock --cell {cell.id}{'' if matrix.bundled else f' --matrix {matrix.path}'}`."


def lock_if_current(matrix: Matrix, cell: Cell) -> Lock | None:
    """Someone who only pulls needs no lock."""
    try:
        return stored_lock(matrix, cell)
    except InputError:
        return None
