"""Builds and tags a cell's image."""

import hashlib
import json

from tfcert.build import labels
from tfcert.build.base import Base, find_base, present_base
from tfcert.build.code.image import code_recipe, image_with_code
from tfcert.build.dockerfile import render_settings
from tfcert.build.layers import Layer, build_layers, missing_layers, name_layers
from tfcert.build.steps import plan_steps
from tfcert.build.workspace import workspace
from tfcert.cache import exclusive
from tfcert.console import progress_bars
from tfcert.engine.client import Engine
from tfcert.engine.model import ImageInfo
from tfcert.errors import MachineError
from tfcert.fetch.downloads import downloading
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell


def cell_layers(cell: Cell, lock: Lock, base: Base) -> list[Layer]:
    return name_layers(plan_steps(cell, lock, base.published), base)


def recipe_id(engine: Engine, cell: Cell, lock: Lock) -> str:
    """A hash of everything that decides the image: the base, the lock, the Dockerfile and its scripts."""
    if cell.code:
        return code_recipe(cell, recipe_id(engine, cell.without_code, lock))
    return _recipe(cell, lock, find_base(engine, cell, lock))


def current_image(engine: Engine, cell: Cell, lock: Lock) -> ImageInfo | None:
    """The cell's image, if the engine holds one that was built from today's recipe."""
    if cell.code:
        below = current_image(engine, cell.without_code, lock)
        return below and image_with_code(engine, cell, below)
    base = present_base(engine, cell, lock)
    return _built(engine, cell, _recipe(cell, lock, base)) if base else None


def lacking_layers(engine: Engine, cell: Cell, lock: Lock) -> list[Layer]:
    """Of those below any code."""
    if current_image(engine, cell := cell.without_code, lock):
        return []
    return missing_layers(engine, cell_layers(cell, lock, find_base(engine, cell, lock)))


def build_cell(engine: Engine, cell: Cell, lock: Lock, fresh: bool = False) -> ImageInfo:
    """Build what is missing (with `fresh`, every layer), and tag the image with the cell's id and aliases."""
    base = find_base(engine, cell, lock)
    recipe = _recipe(cell, lock, base)
    with exclusive(f"{engine.identity}-{cell.id}", f"Waiting for another run that is building {cell.id}."):
        previous = engine.image(cell.image)
        image = None if fresh else _built(engine, cell, recipe)
        if image is None:
            _build(engine, cell, lock, base, fresh)
            image = _inspect(engine, _lasting_tag(recipe))
        names = [f"tfcert:{tag}" for tag in cell.tags] + [_lasting_tag(recipe)] * (
            not engine.image(_lasting_tag(recipe))
        )
        for name in (name for name in names if name not in image.tags):
            engine.tag(image.id, name)
        superseded = engine.image(previous.id) if previous and previous.id != image.id else None
        if superseded and not superseded.tags and superseded.labels.get(labels.CELL) == cell.id:
            engine.remove_image(superseded.id)
        return _inspect(engine, image.id)


def _build(engine: Engine, cell: Cell, lock: Lock, base: Base, fresh: bool) -> None:
    layers = cell_layers(cell, lock, base)
    needed = layers if fresh else missing_layers(engine, layers)
    files = [file for layer in needed for file in layer.step.files]
    with progress_bars() as bars, downloading(files, cell.sources, cell.python, bars) as downloads:
        bar = bars.add(f"Building {cell.id}", len(needed) + 1)
        build_layers(engine, needed, base.ref, downloads, bar, fresh)
        stamps = {
            labels.BASE: base.description,
            labels.RECIPE: _recipe(cell, lock, base),
            "org.opencontainers.image.base.name": base.ref,
        }
        with workspace(engine) as last:
            last.build(render_settings(cell, lock, layers[-1].tag), _lasting_tag(stamps[labels.RECIPE]), stamps)
        bar.advance(1, "done")


def _recipe(cell: Cell, lock: Lock, base: Base) -> str:
    parts = [cell_layers(cell, lock, base)[-1].tag, render_settings(cell, lock)]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def _lasting_tag(recipe: str) -> str:
    """It keeps an image that another run is using, or will want back, when the cell's name passes to the next."""
    return f"{labels.LAYERS}:image-{recipe[:20]}"


def _built(engine: Engine, cell: Cell, recipe: str) -> ImageInfo | None:
    found = map(engine.image, (cell.image, _lasting_tag(recipe)))
    return next((image for image in found if image and image.labels.get(labels.RECIPE) == recipe), None)


def _inspect(engine: Engine, ref: str) -> ImageInfo:
    if image := engine.image(ref):
        return image
    raise MachineError(f"{ref} was built, but the engine does not hold it.", "Was it removed meanwhile? Build again.")
