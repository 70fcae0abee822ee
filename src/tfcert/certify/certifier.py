"""Gets from what the user asked for to certificates: cells that may need building, or an image by name."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from tfcert.batch import Outcomes, raise_if_alone
from tfcert.build.builder import build_cell, current_image, recipe_id
from tfcert.build.choice import ProjectSelection
from tfcert.build.identity import own_cell
from tfcert.build.locks import current_lock
from tfcert.build.series import run_cells
from tfcert.certify.certification import certify_image
from tfcert.certify.request import Request
from tfcert.certify.subject import Subject
from tfcert.certify.targets.here import certify_here
from tfcert.certify.targets.sif import certify_sif
from tfcert.console import say
from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.model import LacksGpuError
from tfcert.errors import InputError, MachineError
from tfcert.evidence.certificate import Certificate
from tfcert.evidence.store import save_certificate, stored_history
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell, Matrix
from tfcert.registry.as_base import pull_bases
from tfcert.registry.pull import fetch_published
from tfcert.registry.verify import NotPublishedError
from tfcert.runners.engine import EngineRunner

Deliver = Callable[[Certificate, Path | None], None]
"""Gets each result as soon as it is there, so that an interrupted run loses none, and its place in the cache."""


class Certifier:
    def __init__(
        self, request: Request, deliver: Deliver, deliver_sbom: Callable[[str, bytes], None] | None = None
    ) -> None:
        self._request, self._deliver, self._deliver_sbom = request, deliver, deliver_sbom
        self._unsaved = False

    def run(self) -> Outcomes[Certificate]:
        """By image."""
        match self._request.runner:
            case "kubernetes":
                return self._on_a_cluster()
            case "here" | "apptainer" as runner:
                certificate = (certify_here if runner == "here" else certify_sif)(self._request)
                return {certificate.image: self._keep(certificate)}
        return self._on_the_engine()

    def _on_a_cluster(self) -> Outcomes[Certificate]:
        if find_spec("kubernetes") is None:
            raise MachineError(
                "The Kubernetes client is not installed.",
                "Install tfcert with its extra: `pip install '.[kubernetes]'`.",
            )
        from tfcert.certify.targets.cluster import certify_on_cluster

        return certify_on_cluster(self._request, self._keep)

    @cached_property
    def _engine(self) -> Engine:
        engine = connect()
        engine.require_amd64()
        return engine

    def _on_the_engine(self) -> Outcomes[Certificate]:
        if selected := self._request.selected:
            return raise_if_alone(self._cells(*selected))
        ref = str(self._request.image).strip()
        if (image := self._engine.image(ref)) is None:
            say(f"Pulling {ref}")
            image = self._engine.pull(ref)
        cell, lock = own_cell(self._engine, image, self._request.selection.matrix) or (None, None)
        return {ref: self._certify(ref, cell, lock)}

    def exit_status(self, outcomes: Outcomes[Certificate]) -> int:
        statuses = [
            int(one.level == "none") if isinstance(one, Certificate) else one.exit_status for one in outcomes.values()
        ]
        return MachineError.exit_status if self._unsaved else max(statuses)

    def _cells(self, matrix: Matrix, cells: Sequence[Cell]) -> Outcomes[Certificate]:
        request = self._request

        def work(cell: Cell) -> Certificate:
            lock = current_lock(matrix, cell)
            if not self._fetched(matrix, cell, lock):
                build_cell(self._engine, matrix, cell)
            return self._certify(cell.image, cell, lock)

        resume = request.selection.all and not (request.force or request.registry or request.smoke)
        standing = self._already_certified(matrix, cells) if resume else {}
        if standing:
            say(f"{len(standing)} of {len(cells)} cells already hold a certificate. --force checks them again.")
        left = [cell for cell in cells if cell.id not in standing]
        done = {name: self._keep(certificate) for name, certificate in standing.items()} | run_cells(
            self._engine, matrix, left, work, request.drop, builds=not request.registry, stops_at=(LacksGpuError,)
        )
        return {cell.image: done[cell.id] for cell in cells}

    def _fetched(self, matrix: Matrix, cell: Cell, lock: Lock) -> bool:
        """With --registry, a project that is not published itself is built on its published cell."""
        request = self._request
        if request.registry:
            try:
                fetch_published(self._engine, request.registry, cell, lock, request.trust)
                return True
            except NotPublishedError:
                if not (cell.variant and isinstance(request.selection, ProjectSelection) and request.selection.project):
                    raise
            pull_bases(self._engine, matrix, [cell], request.registry, request.trust)
        return False

    def _certify(self, ref: str, cell: Cell | None, lock: Lock | None) -> Certificate:
        runner = EngineRunner(self._engine, ref, self._request.gpus)
        certificate = self._keep(
            certify_image(Subject(runner, cell, lock, self._request.smoke), ref, self._request.level)
        )
        if lock and self._deliver_sbom and certificate.level != "none":
            from tfcert.registry.attestations.sbom import image_sbom

            self._deliver_sbom(lock.cell, image_sbom(self._engine, runner.describe().id, lock, certificate.content_id))
        return certificate

    def _keep(self, certificate: Certificate) -> Certificate:
        try:
            path = save_certificate(certificate)
        except OSError as error:
            path, self._unsaved = None, True
            say(f"Error: The cache cannot keep the certificate: {error}\nUse --out, or another TFCERT_CACHE.")
        self._deliver(certificate, path)
        return certificate

    def _already_certified(self, matrix: Matrix, cells: Sequence[Cell]) -> dict[str, Certificate]:
        """By cell id, the passing certificates that a new run would only repeat, even if the image was dropped."""
        history, standing = stored_history(), {}
        for cell in (cell for cell in cells if history.naming(cell.id)):
            with suppress(InputError):  # A stale lock is reported when the cell's turn comes.
                recipe, image = recipe_id(self._engine, matrix, cell), current_image(self._engine, matrix, cell)
                own = history.of_cell(
                    cell.id, current_lock(matrix, cell).sha256, image.content_id if image else None, recipe
                )
                if own.best and own.best.meets(self._request.level or "simulated") and not own.last_failed:
                    standing[cell.id] = own.best
        return standing
