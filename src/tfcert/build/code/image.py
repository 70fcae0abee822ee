"""Builds a project's code onto the image that has none, and keeps few of the earlier ones."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

from tfcert.build import labels
from tfcert.build.clean import free_code_cache, own_tags, remove_tags
from tfcert.build.dockerfile import CODE_SCRIPT, render_code
from tfcert.build.steps import SCRIPTS
from tfcert.build.workspace import workspace
from tfcert.cache import exclusive
from tfcert.console import say
from tfcert.engine.client import Engine
from tfcert.engine.model import ImageInfo
from tfcert.errors import MachineError
from tfcert.keys import key_of
from tfcert.matrix.cell import Cell

_LASTING = f"{labels.LAYERS}:code-"
_SCRIPT = SCRIPTS / Path(CODE_SCRIPT).name
_REMOVED_AT_ONCE = 3
"""Listing the builder's cache can take seconds, so not every edit does it."""


def code_recipe(cell: Cell, recipe_below: str) -> str:
    return key_of(recipe_below, render_code(cell), _SCRIPT.read_text(encoding="utf-8"))


def other_code(cell: Cell, config: Mapping[str, Any]) -> str:
    """How the cell's code differs from that of an image, if it does. With no --cmd, any default command will do."""
    if cell.code and cell.code.digest and (config.get("Labels") or {}).get(labels.CODE) != cell.code.digest:
        return "the project's files have changed"
    if cell.code and cell.code.command and tuple(config.get("Cmd") or ()) != cell.code.command:
        return "--cmd has changed"
    return ""


def image_with_code(engine: Engine, cell: Cell, below: ImageInfo) -> ImageInfo | None:
    """The cell's image, if the engine holds one with just this code on just these layers."""
    recipe = _recipe_on(cell, below)
    found = filter(None, map(engine.image, (cell.image, _LASTING + recipe[:20])))
    return next((one for one in found if one.labels.get(labels.RECIPE) == recipe and _is_on(one, below)), None)


def add_code(engine: Engine, cell: Cell, below: ImageInfo, archive: IO[bytes], fresh: bool) -> ImageInfo:
    """The image that had the cell's name stays for now, since another run may still be checking it."""
    with exclusive(f"{engine.identity}-{cell.id}", f"Waiting for another run that is building {cell.id}."):
        previous = engine.image(cell.image)
        image = (None if fresh else image_with_code(engine, cell, below)) or _build(engine, cell, below, archive)
        for name in (name for tag in cell.tags if (name := f"tfcert:{tag}") not in image.tags):
            engine.tag(image.id, name)
        if previous and previous.id != image.id:
            if cell.code and not cell.code.command and previous.config.get("Cmd") != image.config.get("Cmd"):
                say("The last build had a default command of its own, and this one has none. --cmd sets it.")
            _remove_earlier(engine, cell, {previous.id, image.id})
        return engine.image(image.id) or image


def lay_out_code(archive: IO[bytes], context: Path) -> None:
    (context / "code" / CODE_SCRIPT).parent.mkdir(parents=True)
    shutil.copyfile(_SCRIPT, context / "code" / CODE_SCRIPT)
    archive.seek(0)
    with (context / "code" / "project.tar").open("wb") as stream:
        shutil.copyfileobj(archive, stream, 1 << 20)


def _recipe_on(cell: Cell, below: ImageInfo) -> str:
    return code_recipe(cell, below.labels.get(labels.RECIPE) or below.content_id)


def _is_on(image: ImageInfo, below: ImageInfo) -> bool:
    return image.diff_ids[:-1] == below.diff_ids


def _build(engine: Engine, cell: Cell, below: ImageInfo, archive: IO[bytes]) -> ImageInfo:
    say(f"Building {cell.id}: code")
    parent = min(below.tags, key=lambda tag: (not tag.startswith(labels.LAYERS), tag), default=below.id)
    recipe = _recipe_on(cell, below)
    with workspace(engine) as space:
        lay_out_code(archive, space.folder)
        space.build(
            render_code(cell, parent, by_add=engine.kind == "podman"), _LASTING + recipe[:20], {labels.RECIPE: recipe}
        )
    if (image := engine.image(_LASTING + recipe[:20])) and _is_on(image, below):
        return image
    raise MachineError(f"Another run changed {parent} while the code was added to it.", "Build again.")


def _remove_earlier(engine: Engine, cell: Cell, kept: set[str]) -> None:
    """One that a container uses stays, and so does one that the user has given a name."""
    earlier = [own_tags(image) for image in engine.images(f"{labels.CELL}={cell.id}") if image.id not in kept]
    if sum(map(bool, earlier)) >= _REMOVED_AT_ONCE and remove_tags(engine, [tag for tags in earlier for tag in tags]):
        free_code_cache(engine)
