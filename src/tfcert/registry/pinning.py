"""Names a registry's image by its digest, and describes it without reading a layer."""

from contextlib import suppress
from dataclasses import dataclass

from tfcert.engine.model import ImageInfo
from tfcert.errors import InputError, ProblemError
from tfcert.evidence.store import stored_history
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell
from tfcert.registry.attestations.attached import read_evidence
from tfcert.registry.attestations.cosign import Trust
from tfcert.registry.client import oci
from tfcert.registry.client.lookup import with_default_host
from tfcert.registry.client.names import Repository
from tfcert.registry.client.remote import Remote, RemoteImage
from tfcert.registry.verify import verify_from_lock


@dataclass(frozen=True)
class Pinned:
    name: str
    repository: Repository
    image: RemoteImage
    index_digest: str = ""
    """Of the index that the name leads to, if it is one."""

    @property
    def digest(self) -> str:
        return self.image.digest

    @property
    def ref(self) -> str:
        return f"{self.repository}@{self.digest}"

    @property
    def info(self) -> ImageInfo:
        config = self.image.config
        diff_ids, size = tuple(config.rootfs.diff_ids), self.image.download_size
        return ImageInfo(self.ref, (), (), config.os, config.architecture, diff_ids, config.config or {}, size)

    def is_known_as(self, image_id: str) -> bool:
        """Runtimes name an image by its manifest, its index or its configuration."""
        digest = image_id.rpartition("@")[2].rpartition("//")[2]
        return bool(digest) and digest in (self.digest, self.index_digest, self.image.manifest.config.digest)


def pin(name: str) -> Pinned:
    reference = with_default_host(name)
    remote = Remote(reference.repository)
    stored = remote.manifest(reference.digest or reference.tag or "latest")
    digest, index_digest = stored.descriptor.digest if stored else None, ""
    if stored and stored.media_type in (oci.INDEX, oci.DOCKER_INDEX):
        entries = oci.parse(oci.Index, stored.content, f"The index of {name}").manifests or ()
        index_digest, digest = stored.descriptor.digest, next((one.digest for one in entries if _is_amd64(one)), None)
    if digest is None or (image := remote.image(digest)) is None:
        raise InputError(
            f"Its registry has no {name}{' for linux/amd64' if index_digest else ''}.",
            "Check the name. A cluster pulls from a registry, so a local image must be published or pushed first.",
        )
    return Pinned(name, reference.repository, image, index_digest)


def pin_cell(remote: Remote, cell: Cell, lock: Lock, trust: Trust | None = None) -> Pinned:
    verified = verify_from_lock(remote, cell, lock, trust)
    return Pinned(str(verified.reference), remote.repository, verified.image)


def is_published_cell(pinned: Pinned) -> bool:
    """Whether a certificate, here or attached to it, says that this very content is a cell's."""
    if stored_history().shows_a_cell(pinned.info.content_id):
        return True
    with suppress(ProblemError):
        results = read_evidence(Remote(pinned.repository), pinned.image).results
        return any(result.claim.certificate.cell for result in results)
    return False


def _is_amd64(entry: oci.Descriptor) -> bool:
    platform = (entry.model_extra or {}).get("platform")
    return isinstance(platform, dict) and (platform.get("os"), platform.get("architecture")) == ("linux", "amd64")
