"""What a SIF from `tfcert export` says of the image that it was made from. Only comparing its files shows it true."""

import operator
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from tfcert.engine.model import ImageInfo
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell, Code, Stack, Variant
from tfcert.matrix.own_wheel import OwnWheel
from tfcert.project.wants import Direct, Wants

LABEL = "io.tfcert.origin"
LISTING = "/.singularity.d/tfcert-files.json"
"""Every path of the image, with what it should be. `certify/in_image/compare_files.py` reads it."""
CELL_MEMBER = "tfcert-cell.json"
"""Where an archive holds its `CarriedCell`. Engines pass over it."""


class CarriedCell(BaseModel):
    """Enough for a cell's own checks, where its matrix, project and index are out of reach."""

    model_config = ConfigDict(frozen=True)

    tf: str
    stack: Stack
    python: str
    flavor: str
    variant: str | None
    lock: Lock
    retargeted: Annotated[bool, Field(exclude_if=operator.not_)] = False
    wheel: Annotated[OwnWheel | None, Field(exclude_if=operator.not_)] = None
    code: Annotated[str | None, Field(exclude_if=operator.not_)] = None
    """The name of the project whose code it holds."""

    @classmethod
    def of(cls, cell: Cell, lock: Lock) -> Self:
        variant = cell.variant.name if cell.variant else None
        wheel = cell.wheel and replace(cell.wheel, place=Direct("", ""))  # Its address may hold a login.
        return cls(
            tf=cell.tf,
            stack=cell.stack,
            python=cell.python,
            flavor=cell.flavor,
            variant=variant,
            lock=lock,
            retargeted=cell.retargeted,
            wheel=wheel,
            code=cell.code.name if cell.code else None,
        )

    def cell(self) -> Cell:
        variant = Variant(self.variant, Wants()) if self.variant else None
        cell = Cell(
            self.tf, self.stack, self.python, self.flavor, variant, retargeted=self.retargeted, wheel=self.wheel
        )
        return cell.with_code(Code(self.code)) if self.code else cell


class Origin(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    os: str
    architecture: str
    diff_ids: tuple[str, ...]
    config: dict[str, Any]
    cell: CarriedCell | None
    listing_sha256: str
    python: str | None
    """One that the image holds, to compare the files with."""

    @property
    def image(self) -> ImageInfo:
        return ImageInfo("", (), (), self.os, self.architecture, self.diff_ids, self.config, 0)
