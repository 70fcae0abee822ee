"""Certifies published images on Kubernetes, each once or once on every GPU model."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace

from tfcert.batch import Outcomes, failures, raise_if_alone, run_each
from tfcert.build import labels
from tfcert.certify.certification import amended, certify_image
from tfcert.certify.request import Request
from tfcert.certify.reuse.certifying import certify_what_changed
from tfcert.certify.reuse.inputs import conditions, keep_inputs, kept_inputs
from tfcert.certify.smoke import Smoke
from tfcert.certify.subject import Subject
from tfcert.certify.targets.unfinished import Unfinished
from tfcert.certify.targets.workers import as_they_end
from tfcert.console import say
from tfcert.errors import InputError, TfcertError
from tfcert.evidence.certificate import Certificate, Level
from tfcert.evidence.store import stored_history
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell
from tfcert.plan.choose import Choice, with_any_code
from tfcert.plan.identity import labelled_plan
from tfcert.plan.locking import plan_for
from tfcert.plan.settings import Settings as Selection
from tfcert.registry.client.names import required_repository
from tfcert.registry.client.remote import Remote
from tfcert.registry.pinning import Pinned, is_published_cell, pin, pin_cell
from tfcert.runners.kube.api import Api
from tfcert.runners.kube.nodes import gpu_models
from tfcert.runners.kube.passes import note_pass
from tfcert.runners.kube.runner import KubernetesRunner, remove_strays
from tfcert.runners.kube.settings import Settings, read_settings
from tfcert.text import printable

_NO_LOCK = (
    "It was checked as anyone's image, so this certificate cannot publish it: the lock that it was built from is not "
    "at hand. Pass the --project, --requirements or --matrix that it was built with."
)


@dataclass(frozen=True)
class Target:
    image: Pinned
    cell: Cell | None
    lock: Lock | None
    settings: Settings
    level: Level | None = None
    smoke: Smoke | None = None
    limits: tuple[str, ...] = ()
    model: str | None = None
    selector: Mapping[str, str] = field(default_factory=dict)
    near_gpus: bool = False
    reuses: bool = False
    """Whether a cell is spared the checks that nothing has affected since an earlier pass on that cluster."""


def certify_on_cluster(
    request: Request, choice: Choice | None, keep: Callable[[Certificate], Certificate]
) -> Outcomes[Certificate]:
    """By image, or by `IMAGE on MODEL`."""
    settings = read_settings(request.namespace, request.pod_spec, request.wait)
    if choice and request.selects_cells:
        images = _cells(request, settings, choice)
    else:
        target = named_target(str(request.image), request.settings, settings, choice)
        images = {target.image.name: replace(target, level=request.level, smoke=request.smoke)}
    api = Api(settings.namespace)
    remove_strays(api)
    if request.each_gpu_model:
        models = gpu_models(api, settings)
        images = {
            f"{name} on {model}": one if isinstance(one, TfcertError) else replace(one, model=model, selector=selector)
            for name, one in images.items()
            for model, selector in models.items()
        }
    targets = {name: one for name, one in images.items() if isinstance(one, Target)}
    named = [(name, one.image.ref) for name, one in targets.items()]
    smoke = request.smoke and (request.smoke.command, dict(request.smoke.env))
    unfinished, history = (
        Unfinished(named, api.where, settings.pod.model_dump(mode="json"), request.level, smoke),
        stored_history(),
    )
    earlier = {} if request.force else {name: unfinished.certificate(name) for name in targets}
    done = {name: one for name, one in earlier.items() if one and history.upholds(one)}
    if done:
        say(f"{len(done)} of {len(images)} were certified by the run that did not finish. --force checks them again.")
    outcomes: Outcomes[Certificate] = {**failures(images), **{name: keep(one) for name, one in done.items()}}
    left = {name: target for name, target in targets.items() if name not in done}
    with closing(as_they_end(left, certify_target, request.jobs or 1)) as ending:
        for name, outcome in ending:
            outcomes[name] = outcome
            if isinstance(outcome, Certificate):
                unfinished.add(name, outcome)
                keep(outcome)
            elif len(images) > 1:
                say(printable(f"Error: {name}: {outcome}"))
    if not failures(outcomes).keys() & targets.keys():
        unfinished.forget()
    return raise_if_alone({name: outcomes[name] for name in images})


def _cells(request: Request, settings: Settings, choice: Choice) -> Outcomes[Target]:
    remote = Remote(required_repository(request.registry, choice.matrix))

    def target(cell: Cell) -> Target:
        lock = plan_for(choice, cell).lock
        image, reuses = pin_cell(remote, cell, lock, request.trust), bool(cell.code) and not request.force
        return Target(image, cell, lock, settings, request.level, request.smoke, reuses=reuses)

    return raise_if_alone(run_each({cell.image: cell for cell in choice.cells}, target))


def named_target(name: str, selection: Selection, settings: Settings, choice: Choice | None) -> Target:
    image = pin(name.strip())
    named = image.info.labels.get(labels.CELL)
    if choice and labels.CODE in image.info.labels:  # Whatever the project's files are now, it has the project's lock.
        choice = with_any_code(choice, selection)
    if choice and named not in [cell.id for cell in choice.cells]:
        raise InputError(
            f"{name} is {named or 'no cell'}, and the selection is {choice.cells[0].id}.",
            "Leave out the selection flags, or give those that it was built with.",
        )
    own, published = labelled_plan(image.info.labels, selection.matrix, choice), is_published_cell(image)
    cell, lock = (own.cell, own.lock) if own and published else (None, None)
    return Target(image, cell, lock, settings, limits=(_NO_LOCK,) if published and not own else ())


def certify_target(target: Target) -> Certificate:
    api = Api(target.settings.namespace)
    with closing(KubernetesRunner(api, target.image, target.settings, target.selector, target.near_gpus)) as runner:
        subject, name, level = (
            Subject(runner, target.cell, target.lock, smoke=target.smoke),
            target.image.name,
            target.level,
        )
        reuses = target.cell and target.reuses
        found = (
            certify_what_changed(subject, api.identity, name, level) if reuses else certify_image(subject, name, level)
        )
    limits = [*target.limits, *runner.limits()]
    certificate = amended(found, limits, runner="kubernetes", digest=target.image.digest, gpu_model=target.model)
    if reuses:  # Later runs look for the certificate as it is stored.
        for inputs in kept_inputs(key := conditions(subject, api.identity)):
            if inputs.certificate == found.sha256:
                keep_inputs(key, found.content_id, inputs.model_copy(update={"certificate": certificate.sha256}))
    note_pass(api, certificate, runner.gpu_name)
    return certificate
