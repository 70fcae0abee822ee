"""Reads what a SIF says of itself, without running it."""

import hashlib
import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tfcert.cache import cache_dir, exclusive, write_atomic
from tfcert.errors import InputError, MachineError
from tfcert.export import apptainer
from tfcert.export.origin import LABEL, Origin
from tfcert.keys import key_of

_MAGIC_AT, _MAGIC = 32, b"SIF_MAGIC"
_END_BYTES = 1 << 16


@dataclass(frozen=True)
class Sif:
    path: Path
    architecture: str
    config: dict[str, Any]
    """As in an image's configuration. A SIF built from a definition file has only labels."""
    origin: Origin | None
    has_overlay: bool
    files_at: int | None
    """Where its SquashFS begins. An encrypted one has none."""
    mark: str
    """Tells one export from another, and is the same in a copy. Its two ends hold its id, its times and its tables."""
    stamp: str
    """Changes with any write to this file, and is the same on every node."""

    @property
    def labels(self) -> dict[str, str]:
        return dict(self.config.get("Labels") or {})

    @property
    def variables(self) -> dict[str, str]:
        return dict(entry.partition("=")[::2] for entry in self.config.get("Env") or ())

    def sha256(self) -> str:
        """Of every byte, as it is now."""
        with self.path.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
        self.require_unchanged()
        with suppress(OSError, MachineError):
            write_atomic(self._hash_file, digest)
        return digest

    def known_sha256(self) -> str:
        """The same, read only once for all the runs that find the file unchanged."""
        if digest := self._remembered():
            return digest
        with exclusive(self.stamp, folder=self._hash_file.parent):
            return self._remembered() or self.sha256()

    def require_unchanged(self) -> None:
        if _marks(self.path)[1] != self.stamp:
            raise MachineError(f"{self.path} changed while tfcert read it.", "Run the same command again.")

    @property
    def _hash_file(self) -> Path:
        return cache_dir("resolver", "sifs") / self.stamp

    def _remembered(self) -> str | None:
        with suppress(OSError, ValueError):
            return digest if re.fullmatch(r"[0-9a-f]{64}", digest := self._hash_file.read_text()) else None
        return None


def _marks(path: Path) -> tuple[str, str]:
    """No user can set the time of a file's last change. Its inode and device may differ between nodes."""
    with path.open("rb") as stream:
        status, ends = os.fstat(stream.fileno()), hashlib.sha256(stream.read(_END_BYTES))
        stream.seek(max(status.st_size - _END_BYTES, 0))
        ends.update(stream.read())
    mark = key_of(status.st_size, ends.hexdigest())
    return mark, key_of(mark, status.st_mtime_ns, status.st_ctime_ns)


def is_sif(path: Path) -> bool:
    with suppress(OSError, ValueError), path.open("rb") as stream:
        return stream.read(_MAGIC_AT + len(_MAGIC)).endswith(_MAGIC)
    return False


def read_sif(path: Path) -> Sif:
    try:
        path.open("rb").close()
    except OSError as error:
        raise InputError(f"Cannot read the SIF {path}: {error.strerror}.", "Check the path.") from error
    if not is_sif(path):
        raise InputError(f"{path} is not a SIF.", "`tfcert export --out FILE.sif` makes one.")
    path = path.absolute()  # Or Apptainer would take a name with a colon for an address.
    marks = _marks(path)
    parts = apptainer.call(f"read {path}", "sif", "list", path)
    if any(int(end) > path.stat().st_size for end in re.findall(r"\|\d+-(\d+) ", parts)):
        raise InputError(f"{path} is cut short.", "Copy or export it again.")
    inspected = json.loads(apptainer.call(f"read {path}", "inspect", "--json", "--labels", path))
    labels = inspected["data"]["attributes"].get("labels") or {}
    try:
        origin = Origin.model_validate_json(labels.get(LABEL, ""))
    except ValidationError:
        origin = None
    config = origin.config if origin else _oci_config(path, parts) | {"Labels": labels}
    built_for = re.search(r"\*System/(\w+)", parts)
    files = re.search(r"\|(\d+)-\d+ +\|FS \(Squashfs/\*System", parts)
    architecture = built_for[1] if built_for else "amd64"
    return Sif(path, architecture, config, origin, "Overlay" in parts, int(files[1]) if files else None, *marks)


def _oci_config(path: Path, parts: str) -> dict[str, Any]:
    """Apptainer keeps it among the JSON parts of a SIF that it made straight from an image."""
    for number in re.findall(r"(?m)^(\d+) .*\|JSON\.Generic", parts):
        with suppress(ValueError):
            document = json.loads(apptainer.call(f"read {path}", "sif", "dump", number, path))
            if isinstance(document, dict) and document.keys() & {"Env", "Entrypoint", "Cmd"}:
                return document
    return {}
