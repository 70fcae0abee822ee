"""Remembers what a run has certified until it has certified everything, so that the same command can go on."""

import hashlib
import shutil
import time
from contextlib import suppress
from pathlib import Path

from tfcert.cache import cache_root, write_atomic
from tfcert.errors import InputError
from tfcert.evidence.certificate import CHECKS_VERSION, Certificate
from tfcert.evidence.store import read_certificate

_HOURS = 12
"""A nightly run in which one target always fails must still check the others again."""


class Unfinished:
    def __init__(self, run: object) -> None:
        """The `repr` of `run` tells it from other runs."""
        self._folder = cache_root() / "unfinished" / _name((CHECKS_VERSION, run))

    def certificate(self, target: str) -> Certificate | None:
        with suppress(OSError, InputError):
            if time.time() - self._path(target).stat().st_mtime < _HOURS * 3600:
                return read_certificate(self._path(target))
        return None

    def add(self, target: str, certificate: Certificate) -> None:
        with suppress(OSError):  # A cache that cannot be written is reported when the certificate is saved.
            write_atomic(self._path(target), certificate.model_dump_json())

    def forget(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, target: str) -> Path:
        return self._folder / f"{_name(target)}.json"


def _name(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:24]
