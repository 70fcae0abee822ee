"""Finds the image to export."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.containers.container import call
from tfcert.engine.faults import translated
from tfcert.engine.model import ImageInfo
from tfcert.errors import InputError, MachineError
from tfcert.export.origin import CarriedCell
from tfcert.plan.identity import own_plan
from tfcert.plan.model import Plan


@dataclass(frozen=True)
class Source:
    """An image as the archive of `docker save`."""

    name: str
    size: int
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    cell: CarriedCell | None = None


def named_source(image: str, matrix: str | None) -> Source:
    path = Path(image).expanduser()
    if path.is_file() or image.endswith(".tar"):
        return from_archive(path)
    engine, ref = connect(), image.strip()
    if (found := engine.image(ref)) is None:
        raise InputError(f"The engine has no image {ref}.", "Build or pull it first.")
    return from_engine(engine, ref, found, own_plan(engine, found, matrix))


def from_engine(engine: Engine, ref: str, image: ImageInfo, plan: Plan | None = None) -> Source:
    """It is saved by name, since only then does the archive carry one."""
    # With no tag, an engine saves every tag of the repository.
    name = (
        ref if ":" in ref.rpartition("/")[2] else next((tag for tag in image.tags if tag == f"{ref}:latest"), image.id)
    )

    def require_the_same() -> None:
        if (now := engine.image(name)) is None or now.id != image.id:
            raise MachineError(f"Another run gave the name {name} to another image.", "Export it again.")

    @contextmanager
    def saved() -> Iterator[IO[bytes]]:
        url = f"/v{engine.api.api_version}/images/{name}/get"
        require_the_same()
        with translated(f"save {ref}"), call(engine.api, "GET", url, stream=True, timeout=None) as response:
            yield response.raw  # type: ignore[misc]
        require_the_same()

    return Source(ref, image.size, saved, CarriedCell.of(plan.cell, plan.lock) if plan else None)


def from_archive(path: Path) -> Source:
    if not path.is_file():
        raise InputError(f"There is no archive {path}.", "Check the path.")
    return Source(str(path), path.stat().st_size, lambda: path.open("rb"))
