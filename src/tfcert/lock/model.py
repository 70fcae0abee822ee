"""The lock: every file of one image by name, size and hash, grouped by layer. It holds no URL."""

import hashlib
import json
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tfcert.fetch.locked_file import LockedFile, Word, is_unset

LayerName = Literal[
    "tools", "cuda", "cudnn", "python", "dependencies", "tensorflow", "flavor", "system", "build", "user"
]
USER_LAYERS: tuple[LayerName, ...] = ("system", "build", "user")

# The order of keys is part of the format, since certificates name a lock by its hash.
_LOCK_KEYS = ("format", "cell", "inputs", "as_of", "base_digest", "added", "layers")
_ADDED_KEYS = ("named", "provided", "builds", "overridden")
_FILE_KEYS = ("name", "version", "source", "file", "size", "sha256", "origin", "commit")


class Added(BaseModel):
    """What a variant's layers hold besides their files."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    named: tuple[Word, ...]
    """The packages that the user asked for by name, which have to import."""
    provided: dict[Word, Word]
    """Packages that are met by another build of the same thing, such as the image's TensorFlow."""
    builds: dict[Word, tuple[Word, ...]]
    """For each package that comes as source, the wheels of the `build` layer that it is built with."""
    overridden: Annotated[tuple[Word, ...] | None, Field(exclude_if=is_unset)] = None
    """Packages that the project overrides or excludes, whatever others ask of them."""


class Lock(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1, 2] = 1
    """2 only if it has `added.overridden`, so that every other lock keeps its hash."""
    cell: Word
    inputs: dict[str, str]
    """What the matrix asked for. The lock is stale once the cell asks for something else."""
    as_of: date | None
    """The last day of the dependencies that were considered. None where the index gives no dates."""
    base_digest: Annotated[str, Field(pattern=r"^sha256:[0-9a-f]{64}$")] | None = None
    added: Annotated[Added | None, Field(exclude_if=is_unset)] = None
    layers: dict[LayerName, tuple[LockedFile, ...]]
    """From most shared to least. `tools` and `build` are used during the build and are not in the image."""

    @property
    def sha256(self) -> str:
        text = json.dumps(self.document(), separators=(",", ":"), ensure_ascii=False)
        return hashlib.sha256(text.encode()).hexdigest()

    def document(self) -> dict[str, Any]:
        """As it is written and hashed."""
        data = _in_order(self.model_dump(mode="json"), _LOCK_KEYS)
        data["layers"] = {name: [_in_order(one, _FILE_KEYS) for one in files] for name, files in data["layers"].items()}
        return data | ({"added": _in_order(data["added"], _ADDED_KEYS)} if self.added else {})

    @property
    def files(self) -> list[LockedFile]:
        """Every file that a build needs, once, in the order of need."""
        return list(dict.fromkeys(file for layer in self.layers.values() for file in layer))

    @property
    def installed(self) -> list[LockedFile]:
        """The packages in the finished image: a later layer's version replaces an earlier one's."""
        kept = {name: layer for name, layer in self.layers.items() if name not in ("tools", "build")}
        places = {(name == "system", one.is_conda, one.name): one for name, layer in kept.items() for one in layer}
        return list(dict.fromkeys(places.values()))

    @property
    def site_packages(self) -> dict[str, str]:
        """Versions by name. NVIDIA's wheels are unpacked elsewhere, and are no part of the Python environment."""
        apart = {*self.layers["cuda"], *self.layers["cudnn"]}
        return {file.name: file.version for file in self.installed if not file.is_conda and file not in apart}


def _in_order(data: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: data[key] for key in sorted(data, key=keys.index)}
