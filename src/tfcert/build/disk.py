"""Says before a run how much disk it needs."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tfcert.build.layers import Layer
from tfcert.cache import cache_dir
from tfcert.engine.client import Engine
from tfcert.errors import MachineError
from tfcert.fetch.downloads import not_cached
from tfcert.text import human_size

_GROWTH = {"cuda": 1.8, "cudnn": 1.8, "tensorflow": 3}
"""Bytes installed for each byte fetched, rounded up from the matrix's images. Other layers grow by up to `_MOST`."""
_MOST = 4


@dataclass(frozen=True)
class Need:
    engine: int
    cache: int


def estimate(plans: Sequence[Sequence[Layer]], drop: bool) -> Need:
    """The peak for building the layers that each cell lacks, in order. With `drop`, each goes after its last use."""
    peak_engine = peak_cache = 0
    for index, plan in enumerate(plans):
        so_far = {layer.tag: layer for earlier in plans[: index + 1] for layer in earlier}
        later = {layer.tag for rest in plans[index:] for layer in rest}
        later_files = {file for rest in plans[index:] for layer in rest for file in layer.step.files}
        held = [layer for tag, layer in so_far.items() if not drop or tag in later]
        files = {file for layer in so_far.values() for file in layer.step.files if not drop or file in later_files}
        context = sum(map(_fetched, plan))
        peak_engine = max(peak_engine, context + sum(map(_installed, held)))
        peak_cache = max(peak_cache, sum(file.size for file in not_cached(files)))
    return Need(peak_engine, peak_cache)


def require_disk(engine: Engine, need: Need, can_drop: bool) -> None:
    cache, engine_free = cache_dir(), engine.free_disk()
    cache_free = shutil.disk_usage(cache).free
    if engine_free is not None and _same_disk(cache, Path(engine.info["DockerRootDir"])):
        places = [("for images and downloads", need.engine + need.cache, cache_free)]
    else:
        places = [(f"for downloads in {cache}", need.cache, cache_free)]
        places += [("for the engine's images", need.engine, engine_free)] if engine_free is not None else []
    for purpose, needed, free in places:
        if needed > free:
            raise MachineError(
                f"This needs about {human_size(needed)} of disk {purpose}, and {human_size(free)} is free.",
                "Free some (`tfcert clean` helps)" + (", or add --drop to keep no image." if can_drop else "."),
            )


def _same_disk(one: Path, other: Path) -> bool:
    return one.stat().st_dev == other.stat().st_dev


def _fetched(layer: Layer) -> int:
    return sum(file.size for file in layer.step.files)


def _installed(layer: Layer) -> int:
    if layer.step.name in ("devel", "headers"):  # Of its wheels, only the headers.
        return sum(file.size * 6 if file.is_conda else file.size // 6 for file in layer.step.files)
    return int(_fetched(layer) * _GROWTH.get(layer.step.name, _MOST))
