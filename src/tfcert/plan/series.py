"""Fits a series of images on one machine's disk: checks the room first, and can tidy as it goes."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from tfcert.batch import Outcomes, run_each
from tfcert.build.builder import lacking_layers
from tfcert.build.clean import free_build_cache, own_tags, remove_tags
from tfcert.build.disk import estimate, require_disk
from tfcert.build.layers import Layer
from tfcert.console import say
from tfcert.engine.client import Engine
from tfcert.errors import TfcertError
from tfcert.fetch.downloads import cached_path, not_cached
from tfcert.fetch.locked_file import LockedFile
from tfcert.matrix.cell import Cell
from tfcert.plan.model import Plan
from tfcert.plan.obtain import Sourcing, obtain
from tfcert.text import human_size

_T = TypeVar("_T")


def obtain_each(
    engine: Engine,
    plans: Outcomes[Plan],
    sourcing: Sourcing,
    work: Callable[[Plan], _T],
    drop: bool = False,
    stops_at: tuple[type[TfcertError], ...] = (),
) -> Outcomes[_T]:
    """`drop` removes each image after its work, with the layers and downloads that this run added for it."""
    added: dict[str, list[Layer]] = {name: [] for name in plans}
    added_files: set[LockedFile] = set()

    def note(name: str, layers: Sequence[Layer]) -> None:
        added[name] = added[name] or list(layers)
        added_files.update(not_cached(file for layer in layers for file in layer.step.files))

    if len(plans) > 1 and not sourcing.names_a_registry:
        plans = dict(plans)
        for name, plan in plans.items():
            try:
                note(name, lacking_layers(engine, plan.cell, plan.lock) if isinstance(plan, Plan) else [])
            except TfcertError as error:
                plans[name] = error
        if (need := estimate(list(added.values()), drop)).engine:
            say(f"These {len(plans)} cells need about {human_size(need.engine + need.cache)} of disk.")
            require_disk(engine, need, can_drop=not drop)

    def step(name: str) -> _T:
        if isinstance(plan := plans[name], TfcertError):
            raise plan
        below = plan.cell.without_code
        built = [plan.cell, *[below] * bool(drop and plan.cell.code and not engine.image(below.image))]
        try:
            return work(obtain(engine, plan, sourcing, lambda layers: note(name, layers)))
        finally:
            if drop and not isinstance(sys.exception(), KeyboardInterrupt):  # The same command goes on from there.
                own = added.pop(name)
                later = [layer for layers in added.values() for layer in layers]
                with suppress(TfcertError):  # A stopped engine has been reported, and the next cell meets it too.
                    _drop(engine, built, own, later)
                for file in added_files - {file for layer in later for file in layer.step.files}:
                    cached_path(file).unlink(missing_ok=True)

    return run_each({name: name for name in plans}, step, stops_at)


def _drop(engine: Engine, cells: Sequence[Cell], added: Sequence[Layer], later: Sequence[Layer]) -> None:
    images = filter(None, (engine.image(cell.image) for cell in cells))
    unneeded = [layer.tag for layer in reversed(added) if layer.tag not in {other.tag for other in later}]
    remove_tags(engine, [*(tag for image in images for tag in own_tags(image)), *unneeded])
    free_build_cache(engine)
