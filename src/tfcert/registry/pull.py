"""Pulls an image whose evidence has been verified, by digest."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tfcert.batch import Outcomes, run_each
from tfcert.console import say
from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.model import ImageInfo
from tfcert.errors import MachineError, ProblemError
from tfcert.evidence.certificate import Certificate, Level
from tfcert.facts.fit import table_fit
from tfcert.facts.support import support_table
from tfcert.host.gpus import HostGpus, host_gpus
from tfcert.lock.lockfile import lock_if_current
from tfcert.matrix.cell import Cell, Matrix
from tfcert.registry.attestations.cosign import Trust
from tfcert.registry.client.remote import Remote
from tfcert.registry.progress import layer_progress
from tfcert.registry.verify import Verified, verify_cell
from tfcert.registry.zstd import LAYER
from tfcert.text import human_size
from tfcert.versions import at_least


def pull_verified(engine: Engine, verified: Verified) -> ImageInfo:
    """Pull by digest, so that a tag that moves meanwhile changes nothing."""
    image = engine.image(verified.pinned)
    if image is None:
        is_zstd = any(layer.media_type == LAYER for layer in verified.image.manifest.layers)
        if is_zstd and engine.kind == "docker" and not at_least(version := engine.info["ServerVersion"], "23"):
            raise MachineError(
                f"{verified.reference} has zstd layers, which Docker {version} cannot read.",
                "Use Docker 23 or newer, or Podman (TFCERT_ENGINE=podman).",
            )
        say(f"Pulling {verified.pinned} (at most {human_size(verified.image.download_size)})")
        with layer_progress() as progress:
            image = engine.pull(verified.pinned, progress)
    if image.content_id != verified.best.content_id:
        raise ProblemError(
            f"The engine's copy of {verified.pinned} is not the content that was certified.",
            f"Do not use it. Remove it with `docker rmi {verified.pinned}`, and check the engine's registry mirrors.",
        )
    return image


def pull_cells(
    remote: Remote,
    matrix: Matrix,
    cells: Sequence[Cell],
    level: Level,
    trust: Trust | None,
    show: Callable[[Verified], None],
) -> Outcomes[Verified]:
    """`show` sees each image's evidence before its download starts."""

    def pull(cell: Cell) -> Verified:
        verified = verify_cell(remote, cell, level, trust, lock_if_current(matrix, cell))
        engine = connect()
        if not engine.endpoint.remote:
            verified = replace(verified, warnings=[*verified.warnings, *misfits(cell, verified.best, host_gpus())])
        show(verified)
        image = pull_verified(engine, verified)
        engine.tag(image.id, str(verified.reference))
        if engine.image(cell.image) is None:
            for name in local_names(cell):
                engine.tag(image.id, name)
        return verified

    return run_each({cell.id: cell for cell in cells}, pull, stops_at=(MachineError,))


def misfits(cell: Cell, certificate: Certificate, host: HostGpus) -> list[str]:
    table = certificate.architectures if certificate.read_kernels else support_table(cell.parts)
    return [
        f"The image does not fit this host's {gpu.name} with driver {host.driver}: {problem}. See `tfcert recommend`."
        for gpu in dict.fromkeys(host.gpus)
        if (problem := table_fit(table, [gpu.capability]).problem(host.driver))
    ]


def pull_as(engine: Engine, verified: Verified, names: Sequence[str]) -> ImageInfo:
    """Pull the image unless the first of these local names has its content."""
    image = engine.image(names[0])
    if image is None or image.content_id != verified.best.content_id:
        pulled_before = engine.image(verified.pinned)
        image = pull_verified(engine, verified)
        for name in names:
            engine.tag(image.id, name)
        if not pulled_before and engine.kind == "docker":
            engine.remove_image(verified.pinned)  # Only the name, which would keep the image after `--drop`.
    return image


def local_names(cell: Cell) -> list[str]:
    return list(dict.fromkeys([cell.image, *(f"tfcert:{tag}" for tag in cell.tags)]))
