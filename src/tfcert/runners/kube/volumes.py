"""Carries a job's files in ConfigMaps, which need no helper image and no storage."""

import base64
import hashlib
import posixpath
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tfcert.engine.model import FileContent, Symlink
from tfcert.errors import MachineError
from tfcert.runners.jobs import flattened

_MAP_BYTES = 1_000_000
_MAX_MAPS = 16


def without_links(files: Mapping[str, FileContent]) -> Iterator[tuple[str, bytes | Path]]:
    """A volume holds no links, so a link becomes a copy."""
    flat = dict(flattened(files))
    for path, content in flat.items():
        if isinstance(content, Symlink):
            content = flat.get(posixpath.normpath(posixpath.join(posixpath.dirname(path), content.target)), content)
        if not isinstance(content, Symlink):
            yield path, content


class Volumes:
    def __init__(self, job_name: str) -> None:
        self._job_name = job_name
        self.maps: dict[str, dict[str, str]] = {}
        """The binary data of each ConfigMap, by its name."""
        self._homes: dict[str, str] = {}
        self._room = 0

    def volume(self, name: str, files: Mapping[str, FileContent]) -> dict[str, Any]:
        items: dict[str, list[dict[str, str]]] = {}
        for path, content in without_links(files):
            key = self._store(path, content)
            items.setdefault(self._homes[key], []).append({"key": key, "path": path})
        sources = [{"configMap": {"name": home, "items": listed}} for home, listed in items.items()]
        return {"name": name, "projected": {"defaultMode": 0o555, "sources": sources}}

    def _store(self, path: str, content: bytes | Path) -> str:
        size = content.stat().st_size if isinstance(content, Path) else len(content)
        if size > _MAP_BYTES or (size > self._room and len(self.maps) == _MAX_MAPS):
            raise MachineError(
                f"{path} cannot be sent to the cluster: a job's files may have 1 MB each, and {_MAX_MAPS} MB in all.",
                "Leave large files out of the project's folder, or check it without --smoke.",
            )
        data = content.read_bytes() if isinstance(content, Path) else content
        key = hashlib.sha256(data).hexdigest()[:16]
        if key not in self._homes:
            if size > self._room or not self.maps:
                self.maps[f"{self._job_name}-{len(self.maps)}"], self._room = {}, _MAP_BYTES
            self._homes[key] = next(reversed(self.maps))
            self.maps[self._homes[key]][key] = base64.b64encode(data).decode()
            self._room -= size
        return key
