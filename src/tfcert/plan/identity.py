"""Which cell a named image is. One built FROM a cell inherits its labels, so those alone never decide."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from tfcert.build import labels
from tfcert.build.builder import current_image
from tfcert.engine.client import Engine
from tfcert.engine.model import ImageInfo
from tfcert.errors import InputError
from tfcert.lock.lockfile import lock_if_current
from tfcert.plan.choose import Choice, choose
from tfcert.plan.model import Plan
from tfcert.plan.settings import Settings


def labelled_plan(marks: Mapping[str, str], matrix: str | None, choice: Choice | None = None) -> Plan | None:
    """The cell of the choice, or else of the matrix, whose id and present lock the labels name."""
    if not (named := marks.get(labels.CELL)):
        return None
    with suppress(InputError):
        choice = choice or choose(Settings(cell=(named,), matrix=matrix))
        for cell in (cell for cell in choice.cells if cell.id == named):
            if (lock := lock_if_current(choice.matrix, cell)) and lock.sha256 == marks.get(labels.LOCK):
                return Plan(choice.matrix, cell, lock, choice.project)
    return None


def own_plan(engine: Engine, image: ImageInfo, matrix: str | None) -> Plan | None:
    plan = labelled_plan(image.labels, matrix)
    current = plan and current_image(engine, plan.cell, plan.lock)
    return replace(plan, obtained=image) if plan and current and current.content_id == image.content_id else None
