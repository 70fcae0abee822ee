"""The GPUs that the engine would pass to a container, found before an image is chosen."""

import functools
from contextlib import suppress
from dataclasses import dataclass, replace

from tfcert.build.base import find_base, present_base
from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.connection.ssh import Ssh
from tfcert.engine.gpu import find_request, parse_devices
from tfcert.engine.model import ContainerSpec, LacksGpuError, StartError
from tfcert.errors import MachineError
from tfcert.facts.gpus import OLDEST_CAPABILITY
from tfcert.host.gpus import HostGpus, ask_smi, host_gpus, run_quietly
from tfcert.host.target import Target, shown_target
from tfcert.lock.lockfile import lock_if_current
from tfcert.matrix.cell import Matrix
from tfcert.matrix.load import bundled_matrix_path, load_matrix
from tfcert.versions import at_least

_SECONDS = 30


@dataclass(frozen=True)
class Sighting:
    target: Target | None = None
    lack: LacksGpuError | None = None
    """Why the engine passes none, if it was asked."""


def look(matrix: Matrix, gpus: str, may_fetch: bool) -> Sighting:
    """The host answers for an engine on it; else a container does, of a base that `may_fetch` allows to get.

    Whatever fails here fails again, and is reported, when the engine or its GPUs are needed.
    """
    try:
        engine = connect()
    except MachineError:
        return Sighting()
    shown, devices = gpus_of_its_machine(engine), parse_devices(gpus)
    if devices != ("all",) and all(one.partition(":")[0].isdecimal() for one in devices):
        indexes = {int(one.partition(":")[0]) for one in devices}
        shown = replace(shown, gpus=tuple(gpu for index, gpu in enumerate(shown.gpus) if index in indexes))
    elif devices != ("all",) and len({gpu.capability for gpu in shown.gpus}) > 1:
        shown = HostGpus()  # Only the engine knows which of them a UUID means.
    try:
        if not shown.gpus and (image := _base(engine, matrix, may_fetch)):
            shown = _in_a_container(engine, image, gpus)
    except LacksGpuError as error:
        return Sighting(lack=error)
    except MachineError:
        return Sighting()
    known = [gpu for gpu in shown.gpus if gpu.capability]
    used = tuple(gpu for gpu in known if at_least(gpu.capability, OLDEST_CAPABILITY)) or tuple(known)
    return Sighting(shown_target(replace(shown, gpus=used)) if used else None)


def gpus_of_its_machine(engine: Engine) -> HostGpus:
    """None show where tfcert has no shell."""
    if engine.shares_files:
        return host_gpus()
    return _over(ssh) if (ssh := engine.endpoint.ssh) else HostGpus()


@functools.cache
def _over(ssh: Ssh) -> HostGpus:
    return ask_smi(lambda arguments: run_quietly(ssh.command("nvidia-smi", *arguments)))


def _base(engine: Engine, matrix: Matrix, may_fetch: bool) -> str | None:
    """That of the matrix's first cell. It is small, and unlike a cell it asks for no driver's version."""
    cell, bundled = replace(matrix.cells[0], variant=None), load_matrix(bundled_matrix_path())
    lock = lock_if_current(matrix, matrix.cells[0]) or lock_if_current(bundled, bundled.cells[0])
    assert lock is not None
    base = find_base(engine, cell, lock) if may_fetch else present_base(engine, cell, lock)
    return base.image.id if base else None


def _in_a_container(engine: Engine, image: str, gpus: str) -> HostGpus:
    """The container toolkit puts nvidia-smi there."""
    request = find_request(engine, gpus, image)

    def run(arguments: list[str]) -> tuple[int | None, str]:
        spec = ContainerSpec(image, ["nvidia-smi", *arguments], [], gpu=request, timeout=_SECONDS)
        with suppress(StartError), engine.container(spec) as container:
            container.start()
            result = container.wait()
            return result.exit_status, result.output
        return None, ""

    return ask_smi(run)
