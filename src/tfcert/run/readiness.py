"""Gets a project's image ready to run: built and certified, if anything has changed since it last was."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tfcert.build.builder import build_cell, current_image
from tfcert.build.choice import ProjectSelection
from tfcert.build.locks import current_lock
from tfcert.build.series import run_cells
from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.model import GpuRequest, ImageInfo
from tfcert.errors import InputError, MachineError, ProblemError, TfcertError
from tfcert.evidence.certificate import Certificate
from tfcert.evidence.store import stored_history
from tfcert.matrix.cell import Cell, Matrix
from tfcert.run.gpus import find_gpus
from tfcert.run.options import Options

if TYPE_CHECKING:
    from tfcert.registry.attestations.cosign import Trust


@dataclass(frozen=True)
class Ready:
    engine: Engine
    cell: Cell
    folder: Path
    gpu: GpuRequest | None


def one_cell(selection: ProjectSelection) -> tuple[Matrix, Cell]:
    matrix, cells = selection.resolve()
    if len(cells) != 1:
        raise InputError(f"The flags select {len(cells)} images, and this takes one.", "Give --tf one release.")
    return matrix, cells[0]


def make_ready(
    selection: ProjectSelection,
    options: Options,
    checked: bool,
    show: Callable[[Certificate, Path | None], None],
    registry: str | None = None,
    trust: "Trust | None" = None,
) -> Ready:
    devices = options.devices
    matrix, cell = one_cell(selection)
    engine = connect()
    if not engine.shares_files:
        raise MachineError(
            "The engine is on another machine, so it cannot mount the project.",
            "Run tfcert on that machine, or use `tfcert certify --project . --smoke COMMAND`, which copies the files.",
        )
    if registry is not None or trust:
        from tfcert.registry.as_base import pull_bases

        pull_bases(engine, matrix, [cell], registry, trust)
    image = current_image(engine, matrix, cell) or _build(engine, matrix, cell)
    gpu = find_gpus(engine, image, devices, required=options.gpus is not None) if devices else None
    if checked and not _is_certified(matrix, cell, image, gpu):
        from tfcert.certify.certifier import Certifier
        from tfcert.certify.request import Request

        request = Request(replace(selection, quiet=True), level=None if gpu else "simulated", gpus=devices or "all")
        (outcome,) = Certifier(request, show).run().values()
        if not isinstance(outcome, Certificate) or outcome.level == "none":
            raise ProblemError(
                "The image failed its checks, so the command was not run.",
                "Mend what they name, or add --unchecked to run it all the same.",
            )
    return Ready(engine, cell, selection.folder, gpu)


def _build(engine: Engine, matrix: Matrix, cell: Cell) -> ImageInfo:
    (built,) = run_cells(engine, matrix, [cell], lambda one: build_cell(engine, matrix, one)).values()
    if isinstance(built, TfcertError):
        raise built
    return built


def _is_certified(matrix: Matrix, cell: Cell, image: ImageInfo, gpu: GpuRequest | None) -> bool:
    """A pass without a GPU stands only until there is one."""
    own = stored_history().of_cell(cell.id, current_lock(matrix, cell).sha256, image.content_id)
    passes = [run for run in own.passes if not gpu or any(check.name == "gpu-driver" for check in run.checks)]
    return bool(passes) and not own.last_failed
