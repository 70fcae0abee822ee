"""Counts the modules of GPU code in libraries, and hands over a seeded sample of TensorFlow's PTX as it is stored.

    python kernels.py TENSORFLOW_LIBRARY... -- NVIDIA_LIBRARY...

There is one report for each library; `reports.kernels.LibraryKernels` has the fields.
"""

import base64
import mmap
import random
import sys
from collections import defaultdict
from pathlib import Path
from typing import Dict, List

from .fatbins import PTX, Bytes, Entry, Fatbin, modules
from .probe_tools import Report, emit

SAMPLE_SIZE = 16
SAMPLE_BYTES = 400_000  # Of PTX, for each kind of module: about a second of compiling.


def sample(data: Bytes, entries: List[Entry]) -> List[Report]:
    """The smallest is always among them, so that large ones alone do not leave it empty."""

    def size(entry: Entry) -> int:
        return int(entry.header.unpacked or entry.header.size)

    taken = [min(entries, key=size)]
    for entry in random.Random(0).sample(entries, len(entries)):
        if len(taken) < SAMPLE_SIZE and entry != taken[0] and sum(map(size, [*taken, entry])) <= SAMPLE_BYTES:
            taken.append(entry)
    return [
        {"flags": one.header.flags, "unpacked": size(one), "stored": base64.b64encode(one.content(data)).decode()}
        for one in taken
    ]


def describe_kind(data: Bytes, alike: List[Fatbin], with_samples: bool) -> Report:
    by_form: Dict[str, List[Entry]] = defaultdict(list)
    for entry in (entry for module in alike for entry in module.entries if entry.header.kind == PTX and with_samples):
        by_form[entry.form].append(entry)
    return {"count": len(alike), "samples": {form: sample(data, entries) for form, entries in by_form.items()}}


def describe_library(path: str, with_samples: bool) -> Report:
    try:
        with Path(path).open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            kinds: Dict[str, List[Fatbin]] = defaultdict(list)
            for module in modules(data):
                kinds[module.forms].append(module)
            return {"kinds": {forms: describe_kind(data, alike, with_samples) for forms, alike in kinds.items()}}
    except (OSError, ValueError) as error:
        return {"error": str(error)}


if __name__ == "__main__":
    split = sys.argv.index("--")
    for index, path in enumerate(sys.argv):
        if index not in (0, split):
            emit(dict(describe_library(path, with_samples=index < split), path=path))
