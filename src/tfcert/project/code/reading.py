"""Reads all of a project's code, and again only the files that have changed."""

import gc
import json
import multiprocessing
import os
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tfcert.cache import cache_root, write_atomic
from tfcert.errors import InputError
from tfcert.keys import key_of
from tfcert.project.code.files import CODE, Stamp, list_files
from tfcert.project.code.model import Reading
from tfcert.text import read_text

_LIMITS = {".py": 1 << 20, ".ipynb": 64 << 20}
"""In bytes. A longer script is generated, and a notebook's size is that of its outputs."""
_MANY = 300
_PACKAGE = Path(__file__).parents[2]
_SOURCES = ("project/code/*.py", "project/data/uses.yaml", "facts/data/names.yaml", "facts/data/habits.yaml")


@dataclass(frozen=True)
class Code:
    root: Path
    files: Mapping[str, Reading]
    """By path within the project, the shallowest first. Those that are not Python have empty readings."""
    models: Sequence[str] = ()


def read_code(root: Path) -> Code:
    listing, store = list_files(root), cache_root() / "code" / f"{key_of(str(root.resolve()))}.json"
    readers = [path.stat().st_mtime_ns for pattern in _SOURCES for path in sorted(_PACKAGE.glob(pattern))]
    key, known = key_of(readers, listing.rule_stamps, sys.version), {}
    with suppress(OSError, ValueError, KeyError):
        known = json.loads(store.read_bytes())[key]
    files: dict[str, tuple[Stamp, Reading | None]] = {}
    for path, stamp in sorted(listing.files.items(), key=lambda one: (one[0].count("/"), one[0])):
        files[path] = known[path] if path in known and known[path][0] == stamp else ("", None)
    new = [path for path, (stamp, _) in files.items() if not stamp]
    wanted = [path for path in new if not listing.is_ignored(path)]
    readings = dict(zip(wanted, _read_all([root / path for path in wanted]), strict=True))
    files |= {path: (listing.files[path], readings.get(path)) for path in new}
    if new:
        with suppress(OSError):  # It is then read again.
            write_atomic(store, json.dumps({key: files}))
    models = [path for path in listing.models if not listing.is_ignored(path)]
    return Code(root, {path: reading for path, (_, reading) in files.items() if reading is not None}, models)


def _read_all(paths: list[Path]) -> list[Reading]:
    gc.disable()  # Trees have no cycles, and looking for some doubles the time of a parse.
    try:
        if len(paths) < _MANY:
            return list(map(_read, paths))
        with ProcessPoolExecutor(min(os.cpu_count() or 1, 8), multiprocessing.get_context("fork")) as pool:
            return list(pool.map(_read, paths, chunksize=50))
    finally:
        gc.enable()


def _read(path: Path) -> Reading:
    from tfcert.project.code.notebooks import read_notebook
    from tfcert.project.code.python import read_python

    if (suffix := path.suffix.lower()) not in CODE:
        return Reading()
    try:
        text = read_text(path, "file", _LIMITS[suffix])
        return read_python(text) if suffix == ".py" else read_notebook(text)
    except InputError:
        return Reading(problem="it is too large, or is not readable text")
    except (SyntaxError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        return Reading(problem=f"line {line} is not Python 3" if line else str(error)[:80])
