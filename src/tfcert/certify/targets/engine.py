"""Certifies on Docker or Podman: cells, which may have to be built or pulled, or an image by name."""

from collections.abc import Callable

from tfcert.batch import Outcomes, raise_if_alone
from tfcert.build.builder import current_image, recipe_id
from tfcert.certify.certification import certify_image
from tfcert.certify.request import Request
from tfcert.certify.reuse.certifying import certify_in_full, certify_what_changed
from tfcert.certify.smoke import Smoke
from tfcert.certify.subject import Subject
from tfcert.console import say
from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.model import GpuRequest, LacksGpuError
from tfcert.evidence.certificate import Certificate, Level
from tfcert.evidence.store import stored_history
from tfcert.plan.choose import Choice
from tfcert.plan.identity import own_plan
from tfcert.plan.locking import plan_each
from tfcert.plan.model import Plan
from tfcert.plan.obtain import Sourcing
from tfcert.plan.series import obtain_each
from tfcert.runners.engine import EngineRunner

DeliverSbom = Callable[[str, bytes], None]


def subject_of(engine: Engine, plan: Plan, gpus: str | GpuRequest, smoke: Smoke | None = None) -> Subject:
    return Subject(EngineRunner(engine, plan.image.id, gpus, plan.cell), plan.cell, plan.lock, smoke)


def certify_on_engine(
    request: Request,
    choice: Choice | None,
    keep: Callable[[Certificate], Certificate],
    deliver_sbom: DeliverSbom | None,
) -> Outcomes[Certificate]:
    plans = plan_each(choice) if choice else {}
    engine = connect()
    engine.require_amd64()

    def certify(plan: Plan, ref: str = "") -> Certificate:
        subject = subject_of(engine, plan, request.gpus, request.smoke)
        checking = certify_what_changed if plan.cell.code and not request.force else certify_in_full
        certificate = keep(checking(subject, engine.identity, ref or plan.cell.image, request.level))
        if deliver_sbom and certificate.level != "none":
            from tfcert.registry.attestations.sbom import image_sbom

            deliver_sbom(plan.cell.id, image_sbom(engine, plan.image.id, plan.lock, certificate.content_id))
        return certificate

    if choice is None:
        ref = str(request.image).strip()
        if (image := engine.image(ref)) is None:
            say(f"Pulling {ref}")
            image = engine.pull(ref)
        if plan := own_plan(engine, image, request.settings.matrix):
            return {ref: certify(plan, ref)}
        anyones = Subject(EngineRunner(engine, image.id, request.gpus), smoke=request.smoke)
        return {ref: keep(certify_image(anyones, ref, request.level))}

    sourcing = Sourcing(request.registry, request.trust, as_published=True)
    resume = request.settings.all and not (request.force or sourcing.names_a_registry or request.smoke)
    standing = _standing(engine, plans, request.level or "simulated") if resume else {}
    if standing:
        say(f"{len(standing)} of {len(plans)} cells already hold a certificate. --force checks them again.")
    done: Outcomes[Certificate] = {name: keep(certificate) for name, certificate in standing.items()}
    left = {name: plan for name, plan in plans.items() if name not in standing}
    done |= obtain_each(engine, left, sourcing, certify, request.drop, stops_at=(LacksGpuError,))
    return raise_if_alone({cell.image: done[cell.id] for cell in choice.cells})


def _standing(engine: Engine, plans: Outcomes[Plan], level: Level) -> dict[str, Certificate]:
    """By cell id. A pass of the same recipe stands even if its image was dropped, unless it reused results."""
    history, found = stored_history(), {}
    for name, plan in plans.items():
        if isinstance(plan, Plan) and history.naming(name):
            recipe, image = recipe_id(engine, plan.cell, plan.lock), current_image(engine, plan.cell, plan.lock)
            found[name] = history.of_cell(name, plan.lock.sha256, image.content_id if image else None, recipe)
    return {name: run for name, own in found.items() if (run := own.standing(level)) and not run.reused}
