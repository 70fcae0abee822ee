"""tfcert.lock: the locks that a project's team shares, one for each cell and each selection of its packages.

They are stored without the image's name, and the layers below the project's own stand once for each cell.
"""

import functools
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tfcert.errors import InputError
from tfcert.lock.inputs import cell_inputs
from tfcert.lock.model import USER_LAYERS, Lock
from tfcert.matrix.cell import Cell
from tfcert.project.where import LOCK_LIMIT
from tfcert.text import read_text

FORMAT = 1
_OF_THE_CELL = ("inputs", "as_of", "base_digest")


@dataclass(frozen=True)
class Saved:
    lock: Lock
    """Its `cell` is the id without the variant."""
    extras: tuple[str, ...]
    sources: str
    """The hash of the project's own settings for indexes, and of its own lock file."""


def saved_for(cell: Cell) -> Sequence[Saved]:
    """All in the file of the cell's project."""
    path = cell.variant.saved if cell.variant else None
    return read_saved(path) if path else ()


def bare_id(cell: Cell) -> str:
    return replace(cell, variant=None).id


def with_the_same_inputs(cell: Cell) -> list[Saved]:
    inputs = cell_inputs(cell)
    own = (one for one in saved_for(cell) if one.lock.cell == bare_id(cell) and one.lock.inputs == inputs)
    return [replace(one, lock=one.lock.model_copy(update={"cell": cell.id})) for one in own]


def nearest_saved(cell: Cell) -> Lock | None:
    """The pins to start from: those of this cell if it is there, and of this selection before the others'."""
    if not (cell.wants and (saved := saved_for(cell))):
        return None
    alike = [
        one for one in saved if one.lock.cell.startswith(f"{cell.tf}-") and one.lock.inputs["python"] == cell.python
    ]
    if not (alike := [one for one in alike if one.lock.cell == bare_id(cell)] or alike):
        return None
    chosen = set(cell.wants.chosen)
    first, *others = sorted(
        alike, key=lambda one: (not chosen.issuperset(one.extras), -len(chosen.intersection(one.extras)))
    )
    layers = dict(first.lock.layers)
    for name in USER_LAYERS if set(first.extras) != chosen else ():
        files = {file.name: file for one in (*others[::-1], first) for file in one.lock.layers.get(name, ())}
        layers |= {name: tuple(files.values())} if files else {}
    return first.lock.model_copy(update={"layers": layers})


def read_saved(path: Path) -> Sequence[Saved]:
    return _read(path, path.stat().st_ctime_ns)


@functools.lru_cache(maxsize=4)
def _read(path: Path, _stamp: int) -> Sequence[Saved]:
    try:
        document = json.loads(read_text(path, "lock", LOCK_LIMIT))
        if document["format"] != FORMAT:
            raise InputError(f"{path} has a format that is unknown here.", "Upgrade tfcert.")
        return [_saved(cell, selection) for cell in document["cells"] for selection in cell["selections"]]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise InputError(
            f"{path} is not a valid lock: {' '.join(str(error).split())[:120]}.",
            "After a merge, take either side's file. Otherwise restore it from version control, or delete it. "
            "Then run `tfcert lock --project . --save`.",
        ) from error


def _saved(cell: dict[str, Any], selection: dict[str, Any]) -> Saved:
    lock = Lock(
        format=selection["format"],
        cell=cell["id"],
        inputs={**cell["inputs"], "python": cell["inputs"]["python"], "requirements": selection["requirements"]},
        as_of=cell["as_of"],
        base_digest=cell["base_digest"],
        added=selection["added"],
        layers=cell["layers"] | selection["layers"],
    )
    return Saved(lock, tuple(map(str, selection["extras"])), str(selection["sources"]))


def text_of(saved: Sequence[Saved]) -> str:
    cells: dict[str, dict[str, Any]] = {}
    for one in saved:
        lock = one.lock.document()
        requirements, layers = lock["inputs"].pop("requirements"), lock["layers"]
        own = {name: layers.pop(name) for name in USER_LAYERS if name in layers}
        cell = {"id": lock["cell"], **{key: lock[key] for key in _OF_THE_CELL}, "layers": layers}
        selection = {"extras": one.extras, "format": lock["format"], "requirements": requirements}
        selection |= {"sources": one.sources, "added": lock.get("added"), "layers": own}
        cells.setdefault(json.dumps(cell), cell | {"selections": []})["selections"].append(selection)
    return _indented({"format": FORMAT, "cells": list(cells.values())}) + "\n"


def _indented(value: Any, margin: str = "") -> str:
    """One file a line, so that a change reads well as a diff."""
    if not (value and isinstance(value, dict | list | tuple)) or (isinstance(value, dict) and "sha256" in value):
        return json.dumps(value)
    inner = margin + "  "
    if isinstance(value, dict):
        lines, ends = [f"{json.dumps(key)}: {_indented(one, inner)}" for key, one in value.items()], "{}"
    else:
        lines, ends = [_indented(one, inner) for one in value], "[]"
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{margin}{ends[1]}"
