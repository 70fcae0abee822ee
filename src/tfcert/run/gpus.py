"""Finds the GPUs to pass to a command, and what they are."""

import os
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from tfcert.cache import cache_root, write_atomic
from tfcert.console import say
from tfcert.engine.client import Engine
from tfcert.engine.gpu import find_request
from tfcert.engine.model import GpuRequest, LacksGpuError, NoGpuError
from tfcert.evidence.certificate import Gpu
from tfcert.keys import key_of
from tfcert.plan.engine_gpus import gpus_of_its_machine
from tfcert.plan.model import Plan
from tfcert.run.options import Options
from tfcert.runners.allotment import VISIBLE
from tfcert.text import printable

TRUSTED_SECONDS = 3600


class Passed(BaseModel):
    request: GpuRequest
    real: list[Gpu] = []
    """Those that TensorFlow uses, as a certificate names them."""
    seen: str = ""
    """What a container found, in words."""
    host: list[str] = []
    """The driver and the GPUs that the engine's machine showed at the time."""


def find_gpus(engine: Engine, plan: Plan, options: Options, lack: LacksGpuError | None = None) -> Passed | None:
    """`lack` is what the engine has said already. A host with a GPU runs on the CPU only when it is told to."""
    devices = None
    try:
        if (devices := options.devices(engine.shares_files)) is None:
            return None
        if lack:
            raise lack
        passed = _passed(engine, plan, devices)
    except NoGpuError as error:
        if devices and (idle := gpus_of_its_machine(engine).gpus):
            whose = "This machine's" if engine.shares_files else "The remote machine's"
            raise NoGpuError(
                f"{whose} {idle[0].name} cannot be used. {error.message}",
                f"{error.hint} To run on the CPU, pass --gpus none.",
            ) from error
        if options.gpus is not None or (devices and not isinstance(error, LacksGpuError)):
            raise
        say(printable(f"No GPU is passed, so this runs on the CPU. {error.message}"))
        return None
    which = "All GPUs are passed" if devices == "all" else f"The GPUs passed are device={devices}"
    why = f", as {VISIBLE} says" if options.gpus is None and VISIBLE in os.environ and engine.shares_files else ""
    say(printable(f"{which}{why}: {passed.seen}."))
    return passed


def _passed(engine: Engine, plan: Plan, devices: str) -> Passed:
    """Each question costs a container with the GPUs, so a yes is trusted for a while. A no never is."""
    socket = Path(engine.endpoint.host.removeprefix("unix://"))
    started = socket.stat().st_ctime_ns if socket.is_socket() and not engine.endpoint.local_podman else 0
    kept, earlier = cache_root() / "resolver" / "gpus" / key_of(engine.identity, started, plan.image.id, devices), None
    with suppress(OSError, ValueError):
        if time.time() - kept.stat().st_mtime < TRUSTED_SECONDS:
            earlier = Passed.model_validate_json(kept.read_bytes())
    request = earlier.request if earlier else find_request(engine, devices, plan.image.id)
    shown = gpus_of_its_machine(engine)
    host = [str(shown.driver), *(gpu.name for gpu in shown.gpus)]
    if earlier and earlier.real and shown.gpus and earlier.host == host:
        return earlier
    real, seen = _look(engine, plan, request, bool(shown.gpus))
    passed = Passed(request=request, real=real, seen=seen, host=host)
    if not earlier or real:
        write_atomic(kept, passed.model_dump_json())
    return passed


def _look(engine: Engine, plan: Plan, request: GpuRequest, expected: bool) -> tuple[list[Gpu], str]:
    from tfcert.certify.gpu.reservation import real_gpus, usable
    from tfcert.certify.targets.engine import subject_of
    from tfcert.certify.verdicts import CheckFailedError

    try:
        survey = usable(subject_of(engine, plan, request), str(request))
    except (NoGpuError, CheckFailedError) as error:
        if expected and isinstance(error, NoGpuError):
            raise
        return [], f"but none works there, so this runs on the CPU. {str(error).splitlines()[0].rstrip('.')}"
    names = Counter(gpu.name for gpu in survey.gpus)
    return real_gpus(survey), ", ".join(name if count == 1 else f"{count} x {name}" for name, count in names.items())
