"""Gets a project's image ready to run: built and certified, if anything has changed since it last was."""

from collections.abc import Sequence
from dataclasses import dataclass

from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.model import GpuRequest, LacksGpuError
from tfcert.errors import MachineError
from tfcert.evidence.certificate import Gpu
from tfcert.evidence.store import stored_history
from tfcert.plan.model import Plan
from tfcert.plan.obtain import Sourcing, obtain
from tfcert.run.gpus import Passed, find_gpus
from tfcert.run.mounts import read_mounts
from tfcert.run.options import Options
from tfcert.run.request import Show
from tfcert.runners.user_command import network_for
from tfcert.runners.work import Mount


@dataclass(frozen=True)
class Ready:
    engine: Engine
    plan: Plan
    gpu: GpuRequest | None
    mounts: Sequence[Mount]
    real: Sequence[Gpu] = ()


def make_ready(
    plan: Plan, sourcing: Sourcing, options: Options, checked: bool, show: Show, lack: LacksGpuError | None = None
) -> Ready:
    """Wrong flags are refused before anything is built."""
    assert plan.project is not None
    mounts = read_mounts(options, plan.project, lambda name: connect().has_volume(name))
    engine = connect()
    if not engine.shares_files:
        raise MachineError(
            "The engine is on another machine, so it cannot mount the project.",
            "Run tfcert on that machine, or use `tfcert certify --project . --smoke COMMAND`, which copies the files.",
        )
    options.ports(network_for(engine, options.network))
    plan = obtain(engine, plan, sourcing)
    passed = find_gpus(engine, plan, options, lack)
    own = stored_history().of_cell(plan.cell.id, plan.lock.sha256, plan.image.content_id)
    if checked and not own.standing(gpus=passed.real if passed else ()):
        _certify(engine, plan, passed, show)
    return Ready(engine, plan, passed.request if passed else None, mounts, passed.real if passed else ())


def _certify(engine: Engine, plan: Plan, passed: Passed | None, show: Show) -> None:
    from tfcert.certify.reuse.certifying import certify_what_changed
    from tfcert.certify.targets.engine import subject_of
    from tfcert.run.verdict import require_pass

    subject = subject_of(engine, plan, passed.request if passed else "all")
    certificate = certify_what_changed(subject, engine.identity, plan.cell.image, None if passed else "simulated")
    require_pass(certificate, show)
