"""Remembers what a run has certified until it has certified everything, so that the same command can go on."""

import shutil
from contextlib import suppress
from pathlib import Path

from tfcert.cache import cache_root, write_atomic
from tfcert.errors import InputError
from tfcert.evidence.certificate import Certificate
from tfcert.evidence.store import read_certificate
from tfcert.keys import key_of


class Unfinished:
    def __init__(self, *run: object) -> None:
        """`run` is plain data that tells it from other runs."""
        self._folder = cache_root() / "unfinished" / key_of(*run)[:24]

    def certificate(self, target: str) -> Certificate | None:
        with suppress(OSError, InputError):
            return read_certificate(self._path(target))
        return None

    def add(self, target: str, certificate: Certificate) -> None:
        with suppress(OSError):  # Then the next run only has more to do.
            write_atomic(self._path(target), certificate.model_dump_json())

    def forget(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, target: str) -> Path:
        return self._folder / f"{key_of(target)[:24]}.json"
