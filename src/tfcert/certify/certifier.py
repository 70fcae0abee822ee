"""Leads a request to its target, and keeps each certificate as soon as it is there."""

from collections.abc import Callable
from pathlib import Path

from tfcert.batch import Outcomes
from tfcert.certify.kernels.other_machine import judged_for
from tfcert.certify.request import Request
from tfcert.certify.targets.engine import DeliverSbom, certify_on_engine
from tfcert.certify.targets.here import certify_here
from tfcert.certify.targets.sif import certify_sif
from tfcert.console import say
from tfcert.errors import MachineError
from tfcert.evidence.certificate import Certificate
from tfcert.evidence.store import save_certificate
from tfcert.host.target import Target
from tfcert.plan.choose import Choice
from tfcert.runners.kube import require_client

Deliver = Callable[[Certificate, Path | None], None]
"""Gets each result, so that an interrupted run loses none, and where it is stored."""


class Certifier:
    def __init__(self, deliver: Deliver, deliver_sbom: DeliverSbom | None = None, target: Target | None = None) -> None:
        """`target` is another machine that each image has to fit."""
        self._deliver, self._deliver_sbom = deliver, deliver_sbom
        self._target, self._unsaved = target, False

    def run(self, request: Request, choice: Choice | None) -> Outcomes[Certificate]:
        """By image."""
        if request.runner == "engine":
            return certify_on_engine(request, choice, self.keep, self._deliver_sbom)
        if request.runner == "kubernetes":
            return self._on_a_cluster(request, choice)
        certificate = certify_here(request, choice) if choice else certify_sif(request)
        return {certificate.image: self.keep(certificate)}

    def _on_a_cluster(self, request: Request, choice: Choice | None) -> Outcomes[Certificate]:
        require_client()
        from tfcert.certify.targets.cluster import certify_on_cluster

        return certify_on_cluster(request, choice, self.keep)

    def keep(self, certificate: Certificate) -> Certificate:
        try:
            path = save_certificate(certificate)
        except (OSError, MachineError) as error:
            path, self._unsaved = None, True
            say(f"Error: The certificate cannot be stored: {error}\nUse --out, or another TFCERT_DATA.")
        if self._target and (unfit := judged_for(certificate, self._target)):
            certificate, path = unfit, None
        self._deliver(certificate, path)
        return certificate

    def exit_status(self, outcomes: Outcomes[Certificate]) -> int:
        statuses = [
            int(one.level == "none") if isinstance(one, Certificate) else one.exit_status for one in outcomes.values()
        ]
        return MachineError.exit_status if self._unsaved else max(statuses)
