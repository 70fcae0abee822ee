"""Gets a project's image ready to run: built and certified, if anything has changed since it last was."""

from collections.abc import Sequence
from dataclasses import dataclass

from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.containers.named import Named
from tfcert.engine.model import GpuRequest, LacksGpuError, NoGpuError
from tfcert.engine.programs import typed_program
from tfcert.errors import InputError, MachineError
from tfcert.evidence.certificate import Certificate, Gpu, Level
from tfcert.evidence.history import History
from tfcert.evidence.store import stored_history
from tfcert.plan.model import Plan
from tfcert.plan.obtain import Sourcing, obtain
from tfcert.run.gpus import Passed, find_gpus
from tfcert.run.mounts import read_mounts
from tfcert.run.options import Options
from tfcert.run.request import Show
from tfcert.runners.engine_work.remote_site import RemoteSite, site_of
from tfcert.runners.user_command import network_for
from tfcert.runners.work import Mount
from tfcert.text import printable


@dataclass(frozen=True)
class Ready:
    engine: Engine
    plan: Plan
    gpu: GpuRequest | None
    mounts: Sequence[Mount]
    real: Sequence[Gpu] = ()

    @property
    def passes(self) -> list[Certificate]:
        """The one on these GPUs, if they are real."""
        standing = self.real and _history_of(self.plan).standing(gpus=self.real)
        return [standing] if standing else []


def _history_of(plan: Plan) -> History:
    return stored_history().of_cell(plan.cell.id, plan.lock.sha256, plan.image.content_id)


def make_ready(
    plan: Plan,
    sourcing: Sourcing,
    options: Options,
    checked: bool,
    show: Show,
    lack: LacksGpuError | None = None,
    level: Level | None = None,
) -> Ready:
    """Wrong flags are refused before anything is built."""
    assert plan.project is not None
    try:
        engine = connect()
    except MachineError:
        read_mounts(options, plan.project, lambda _: True)
        raise
    site = site_of(engine, plan.project)
    mounts = read_mounts(options, plan.project, engine.has_volume, site if isinstance(site, RemoteSite) else None)
    options.ports(network_for(engine, options.network))
    if options.name:
        _require_free(engine, options.name)
    plan = obtain(engine, plan, sourcing)
    passed = find_gpus(engine, plan, options, lack)
    real = passed.real if passed else ()
    if level == "gpu" and not real:
        raise NoGpuError(
            "--level gpu needs a real GPU, and none works here.", "Run `tfcert doctor` on the engine's machine."
        )
    if checked and not _history_of(plan).standing(gpus=() if level == "simulated" else real):
        _certify(engine, plan, passed, show, level)
    return Ready(engine, plan, passed.request if passed else None, mounts, real)


def _require_free(engine: Engine, name: str) -> None:
    if state := Named(engine, name).state():
        program = typed_program(engine.endpoint, engine.kind)
        step = f"read it with `{program} logs {name}` and remove it with `{program} rm {name}`"
        raise InputError(
            f"A container called {name} {'has ended, and is kept' if state.has_ended else 'is running'}.",
            printable(f"Choose another --name, or {step if state.has_ended else 'wait for that one'}."),
        )


def _certify(engine: Engine, plan: Plan, passed: Passed | None, show: Show, level: Level | None) -> None:
    from tfcert.certify.reuse.certifying import certify_what_changed
    from tfcert.certify.targets.engine import subject_of
    from tfcert.run.verdict import require_pass

    subject = subject_of(engine, plan, passed.request if passed else "all")
    require_pass(
        certify_what_changed(subject, engine.identity, plan.cell.image, level if passed else "simulated"), show
    )
