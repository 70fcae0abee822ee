"""Publishes a certified image: the image under a staging tag, then its evidence, and only then the release tags."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tfcert.batch import Outcomes, run_each
from tfcert.build import labels
from tfcert.build.code.image import other_code
from tfcert.cache import exclusive
from tfcert.console import say
from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.model import ImageInfo
from tfcert.errors import MachineError, ProblemError, TfcertError
from tfcert.evidence.certificate import Certificate, Level
from tfcert.evidence.history import History
from tfcert.evidence.store import stored_history
from tfcert.lock.lockfile import stored_lock
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell, Matrix
from tfcert.registry import tags
from tfcert.registry.attestations.attached import attach_evidence, read_evidence
from tfcert.registry.attestations.cosign import Signer
from tfcert.registry.attestations.provenance import provenance
from tfcert.registry.attestations.sbom import image_sbom
from tfcert.registry.client.http import BadDocumentError, DeniedError, ImmutableTagError
from tfcert.registry.client.names import Reference
from tfcert.registry.client.remote import Remote, RemoteImage, Stored
from tfcert.registry.progress import layer_progress
from tfcert.registry.verify import Verified, verify_image
from tfcert.registry.zstd import Compression, push_zstd


@dataclass(frozen=True)
class Published:
    verified: Verified
    """As read back from the registry."""
    level: Level
    signed: bool
    tags: list[str]
    pushed: bool
    """False if the image was there already."""


def publish_cells(
    remote: Remote,
    matrix: Matrix,
    cells: Sequence[Cell],
    level: Level,
    folder: str | None,
    signer: Signer | None,
    compression: Compression = "gzip",
) -> Outcomes[Published]:
    """`folder` holds certificates from another machine."""
    history = stored_history(folder)
    try:
        engine = connect()
    except MachineError:
        if folder is None:
            raise
        engine = None  # Promoting an image that is already in the registry needs none.
    return run_each(
        {cell.id: cell for cell in cells},
        lambda cell: publish_cell(engine, remote, matrix, cell, level, history, signer, compression),
        stops_at=(MachineError,),
    )


def publish_cell(
    engine: Engine | None,
    remote: Remote,
    matrix: Matrix,
    cell: Cell,
    level: Level,
    history: History,
    signer: Signer | None,
    compression: Compression,
) -> Published:
    """The local image is the one to publish. With none, the cell's image in the registry can still be promoted."""
    lock = stored_lock(matrix, cell)
    tags.check_taggable(cell)
    local = engine.image(cell.image) if engine else None
    if local:
        _require_its_code(cell, local.config, level)
    content_id = local.content_id if local else _certified_in_registry(remote, cell, history, level)
    evidence = publishable(cell, lock, content_id, level, history)
    if local and (local.labels.get(labels.CELL), local.labels.get(labels.LOCK)) != (cell.id, lock.sha256):
        raise ProblemError(f"{cell.image} was not built from this cell's lock.", _certify_hint(cell, level))
    if signer:
        signer.check()

    with exclusive(f"publish-{content_id[7:]}", f"Waiting for another run that is publishing {cell.id}."):
        try:
            image = already_there(remote, cell, content_id)
        except DeniedError:
            image = None  # The repository may not exist yet. If the login is wrong, the push says so.
        pushed, sbom, made_from = image is None, None, None
        if engine and local:
            image = push_to_staging(engine, remote, local, image, compression)
            sbom, made_from = image_sbom(engine, local.id, lock, image.digest), provenance(matrix, cell, local)
        elif image is None or not read_evidence(remote, image).sboms:
            raise ProblemError(f"{cell.id} is not complete in {remote.repository}.", _certify_hint(cell, level))
        revision = cell.code.revision if cell.code else None
        attach_evidence(remote, image, signer, evidence, cell.tags, sbom, made_from, revision)
        verified = verify_image(remote, Reference(remote.repository, digest=image.digest), level)
        release_tags = tags.release_tags(cell, image.digest, level)
        _set_tags(remote, release_tags, image.stored)
    return Published(verified, level, signer is not None, release_tags, pushed)


def publishable(cell: Cell, lock: Lock, content_id: str, level: Level, history: History) -> list[Certificate]:
    """The certificates to attach, failures among them, or a ProblemError that says why these do not allow it."""
    if objection := history.objection(cell.id, lock.sha256, content_id):
        raise ProblemError(f"{cell.id} cannot be published: {objection}", _certify_hint(cell, level))
    if not history.of_cell(cell.id, lock.sha256, content_id).standing(level):
        raise ProblemError(
            f"{cell.id} cannot be published: its level is simulated (no GPU was used), and gpu is required.",
            f"Certify it on a GPU machine, or pass --level simulated to publish it as {cell.id}{tags.SIMULATED}.",
        )
    return history.to_attach(cell.id, lock.sha256, content_id)


def _require_its_code(cell: Cell, config: Mapping[str, Any], level: Level) -> None:
    if change := other_code(cell, config):
        raise ProblemError(f"{cell.id} cannot be published: {change} since it was built.", _certify_hint(cell, level))


def _certify_hint(cell: Cell, level: Level) -> str:
    return f"Run `tfcert certify --level {level}` with the same selection ({_flags(cell)}), then publish again."


def _flags(cell: Cell) -> str:
    return "--with-code, and any --cmd" if cell.code else f"--cell {cell.id}"


def _published_images(remote: Remote, names: Sequence[str]) -> list[RemoteImage]:
    images = []
    for name in names:
        with suppress(BadDocumentError):  # Something else has the tag, and publishing will replace it.
            images.append(remote.image(name))
    return [image for image in images if image]


def _certified_in_registry(remote: Remote, cell: Cell, history: History, level: Level) -> str:
    """The content id of the cell's newest certificate, if the registry has that image."""
    ours = history.last_content(cell.id)
    if ours and (image := already_there(remote, cell, ours)):
        _require_its_code(cell, image.config.config or {}, level)
        return ours
    raise ProblemError(
        f"{cell.id} cannot be published: "
        + ("the certified image is neither on this engine nor in the registry." if ours else history.not_certified),
        f"Run `tfcert certify` with the same selection ({_flags(cell)}), which builds it, then publish again.",
    )


def already_there(remote: Remote, cell: Cell, content_id: str) -> RemoteImage | None:
    """Engines compress layers differently, so pushing again could give a second digest with none of the evidence."""
    images = _published_images(remote, [cell.id, cell.id + tags.SIMULATED, tags.staging_tag(content_id)])
    return next((image for image in images if image.config.content_id == content_id), None)


def push_to_staging(
    engine: Engine, remote: Remote, local: ImageInfo, there: RemoteImage | None, compression: Compression
) -> RemoteImage:
    """`there` is the registry's copy, if it has one."""
    staging = tags.staging_tag(local.content_id)
    name = f"{remote.repository}:{staging}"
    try:
        if there:
            return there
        say(f"Pushing {name}")
        if compression == "zstd":
            digest = push_zstd(engine, remote, local, staging)
        else:
            engine.tag(local.id, name)
            with layer_progress() as progress:
                digest = engine.push(name, progress)
    except TfcertError as error:
        raise type(error)(error.message, f"No release tag was moved. {error.hint}") from error
    finally:
        with suppress(TfcertError):
            engine.remove_image(name)  # Also the local name that a killed run left.
    image = remote.image(digest)
    if image is None or image.config.content_id != local.content_id:
        raise ProblemError(
            f"What {remote.repository} holds after the push is not the certified image.",
            "No release tag was moved. Check whether a proxy or the registry rewrites images.",
        )
    return image


def _set_tags(remote: Remote, names: Sequence[str], image: Stored) -> None:
    """All or none, where tags are immutable: those that exist go first, since only they can be refused or put back."""
    before = {name: stored for name in names if (stored := remote.manifest(name))}
    moved = []
    try:
        for name in sorted(names, key=lambda name: name not in before):
            if before.get(name) != image:
                remote.put_manifest(name, image)
                moved.append(name)
    except ImmutableTagError as error:
        for name in (name for name in moved if name in before):
            remote.put_manifest(name, before[name])
        raise ImmutableTagError(error.message, f"No release tag was moved. {error.hint}") from error
