"""The cells for a project that names a TensorFlow wheel of its own."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tfcert.cache import cache_dir
from tfcert.console import say
from tfcert.data import data_root
from tfcert.errors import InputError
from tfcert.keys import key_of
from tfcert.matrix.candidates import OLDEST_PYTHON
from tfcert.matrix.cell import Cell
from tfcert.matrix.own_wheel import OwnWheel, local_wheel, own_wheel
from tfcert.matrix.pairing import can_retarget, pairs_with
from tfcert.project.markers import holds
from tfcert.project.rules import local_path
from tfcert.project.wants import Direct, Wants
from tfcert.text import printable, redact
from tfcert.versions import at_least, minor_of, numbers


def project_wheel(wants: Wants, release: str | None, python: str | None, quiet: bool) -> OwnWheel | None:
    """None where the official build stands in: for one with no GPU code, and under flags that ask for another."""
    for want in () if wants.loosen else wants.wheels:
        file = unquote(urlsplit(want.url).path).rpartition("/")[2]
        version, tag = file.split("-")[1], file.split("-")[-3]
        own = f"3.{tag.removeprefix('cp3')}"
        if not holds(want.marker, own):
            continue
        path, asked = local_path(want.url), numbers((release or version).lower().removeprefix("v"))
        if not asked or (*numbers(version), 0)[: len(asked)] != asked or python not in (None, own):
            why = "is not what the flags ask for"
        elif not at_least(own, OLDEST_PYTHON):
            why = f"is for Python {own}, which no image has"
        elif path and not path.is_file():
            why = "is not there"
        elif not (wheel := local_wheel(path, want) if path else _fetched(wants, want, file)).build.kernels:
            why = "has no GPU kernels"
        elif any(one.startswith("sha256:") for one in want.hashes) and f"sha256:{wheel.sha256}" not in want.hashes:
            raise InputError(
                f"{want.where}: {file} has the hash {wheel.sha256}, which is not listed.", "Check the file."
            )
        else:
            return wheel
        if not quiet:
            say(printable(f"Warning: {want.where}: {file} {why}, so the official GPU build is used."))
    return None


def _fetched(wants: Wants, want: Direct, file: str) -> OwnWheel:
    """What an address gave once holds, as in a lock. A new hash in the project has it read again."""

    def fetch() -> Path:
        from tfcert.fetch.index import open_index
        from tfcert.fetch.resuming import transfer

        say(printable(f"Fetching {redact(want.url)}"))
        partial = cache_dir("partial") / os.urandom(8).hex()
        try:
            sha256 = transfer(open_index(wants).network, want.url, partial, None, False, lambda _count: None)
            return partial.replace(cache_dir("downloads") / sha256)
        finally:
            partial.unlink(missing_ok=True)

    return own_wheel(file, want, data_root() / "locks" / "wheels" / key_of(want.origin, want.hashes), fetch)


def wheel_cells(rows: Sequence[Cell], wheel: OwnWheel) -> list[Cell]:
    """On each stack of these rows that it can use: unchanged first, and then the nearest to what it was built with."""
    build = wheel.build
    cells = [
        replace(
            row, tf=wheel.release, python=build.pythons[-1], wheel=wheel, primary=False, aliases=(), as_of=None, note=""
        )
        for row in sorted(rows, key=lambda row: minor_of(row.tf) != build.version)
        if pairs_with(build, row.stack) and (not row.retargeted or can_retarget(build, row.stack))
    ]
    if not cells:
        raise InputError(
            f"{wheel.file} is built for CUDA {build.cuda} and cuDNN {build.cudnn}, which no selected stack has.",
            "Add a row with such a stack to a matrix of your own, and pass --matrix.",
        )
    return sorted(cells, key=lambda cell: (cell.retargeted, not at_least(cell.cuda, build.cuda), numbers(cell.cuda)))
