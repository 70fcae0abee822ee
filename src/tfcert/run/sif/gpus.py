"""Finds the GPUs for a SIF's command. It runs on the CPU only where it would on an engine."""

import os
import shlex
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tfcert.console import say
from tfcert.engine.gpu import parse_devices
from tfcert.engine.model import LacksGpuError, NoGpuError
from tfcert.evidence.certificate import Gpu, Level
from tfcert.export.sif import Sif
from tfcert.facts.fit import stack_fit
from tfcert.facts.gpus import GpuModel
from tfcert.host.gpus import host_gpus
from tfcert.host.target import Target, shown_target
from tfcert.plan.fitting import NoFitHereError
from tfcert.run.options import Options
from tfcert.runners.apptainer import ApptainerRunner
from tfcert.text import printable

_ON_THE_CPU = "To run on the CPU, pass --gpus none."


@dataclass(frozen=True)
class Passed:
    target: Target | None
    """None if the image is too broken to tell."""
    real: Sequence[Gpu] = ()


def wanted_gpus(options: Options) -> str:
    """As `certify` takes them: indexes count within the allotment."""
    return options.devices(is_here=False) or "all"


def find_gpus(runner: ApptainerRunner, options: Options, level: Level | None) -> Passed | None:
    """A container looks at every start, since each job may get other GPUs."""
    if options.wants_no_gpu:
        return None
    try:
        request = runner.get_gpus()
    except NoGpuError as error:
        if isinstance(error, LacksGpuError):
            _refuse_if_idle(runner.sif, error)
        if options.gpus is not None or level == "gpu":
            raise
        say(printable(f"No GPU is passed, so this runs on the CPU. {error.message}"))
        return None
    try:
        return _passed(runner, request, options, level)
    except NoGpuError as error:
        _refuse_if_idle(runner.sif, error)
        if options.gpus is not None or level == "gpu" or "SLURM_JOB_ID" in os.environ:
            raise NoGpuError(error.message, f"`tfcert doctor` examines this machine. {_ON_THE_CPU}") from error
        say(printable(f"No GPU works here, so this runs on the CPU. {error.message}"))
        return None


def require_fit(sif: Sif, passed: Passed | None) -> None:
    """Only its checks can tell for an image that is no cell."""
    if not (passed and (target := passed.target) and sif.origin and (carried := sif.origin.cell)):
        return
    fit = stack_fit(carried.cell().parts, [gpu.capability for gpu in target.gpus], target.windows)
    if problem := fit.problem(target.driver):
        flags = [word for one in dict.fromkeys(gpu.capability for gpu in target.gpus) for word in ("--for-gpu", one)]
        flags += ["--for-driver", target.driver] if target.driver else []
        raise NoFitHereError(
            f"{sif.path.name} does not fit {target}: {problem}.",
            f"Export it again with {shlex.join(flags)}. {_ON_THE_CPU}",
        )


def _passed(runner: ApptainerRunner, request: str, options: Options, level: Level | None) -> Passed:
    from tfcert.certify.gpu.reservation import real_gpus, usable
    from tfcert.certify.targets.sif import subject_of
    from tfcert.certify.verdicts import CheckFailedError

    subject = subject_of(runner)
    try:
        survey = usable(subject, request)
    except CheckFailedError as error:
        say(printable(f"The GPUs are passed with {request}, but the image cannot list them: {error}"))
        return Passed(None)
    wanted, listed = parse_devices(wanted_gpus(options)), len(survey.gpus) + len(subject.limits)
    if wanted != ("all",) and listed < len(wanted):
        raise NoGpuError(f"--gpus asks for {len(wanted)} GPUs, and the driver lists only {listed} of them.")
    if level == "gpu" and not real_gpus(survey):
        raise NoGpuError("--level gpu needs a real GPU, and this driver is an imitation.")
    names = Counter(gpu.name for gpu in survey.gpus)
    seen = ", ".join(name if count == 1 else f"{count} x {name}" for name, count in names.items())
    say(printable(f"The GPUs are passed with {request}: {seen}."))
    models = tuple(GpuModel(gpu.name, gpu.capability) for gpu in survey.gpus)
    return Passed(
        Target(models, survey.driver if survey.driver[:1].isdecimal() else None, survey.wsl), real_gpus(survey)
    )


def _refuse_if_idle(sif: Sif, error: NoGpuError) -> None:
    """A machine that shows a GPU runs on the CPU only when it is told to."""
    if not (shown := host_gpus()).gpus:
        return
    if len({gpu.capability for gpu in shown.gpus}) == 1 and shown.gpus[0].capability:
        require_fit(sif, Passed(shown_target(shown)))
    raise NoGpuError(
        f"This machine's {shown.gpus[0].name} cannot be used. {error.message}",
        f"`tfcert doctor` examines this machine. {_ON_THE_CPU}",
    ) from error
