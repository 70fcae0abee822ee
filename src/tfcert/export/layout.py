"""Rewrites the archive of `docker save` as an OCI layout, with the record of its origin added.

Apptainer reads such an archive itself, but compresses every layer first, which takes five times as long.
"""

import gzip
import hashlib
import io
import json
import posixpath
import re
import tarfile
from pathlib import Path
from typing import IO, Any

from tfcert.export.listing import Listing
from tfcert.export.origin import CELL_MEMBER, LABEL, LISTING, CarriedCell, Origin

_MANIFEST = "application/vnd.oci.image.manifest.v1+json"
_CONFIG = "application/vnd.oci.image.config.v1+json"
_LAYER = "application/vnd.oci.image.layer.v1.tar"
_GZIP = b"\x1f\x8b"
_USER_SCRIPT = "/.singularity.d/env/92-tfcert-user.sh"
_THE_CALLER = b"""\
# Apptainer runs the image as its caller, but would keep the name of the image's user. `--env` still overrides this.
USER="$(id -un 2>/dev/null || echo "$USER")"
export USER LOGNAME="$USER"
"""


class BadArchiveError(Exception):
    """The text completes "The archive ..."."""


def write_layout(archive: IO[bytes], folder: Path, cell: CarriedCell | None) -> None:
    blobs = folder / "blobs" / "sha256"
    blobs.mkdir(parents=True)
    try:
        members = _unpack(archive, blobs)
        images = json.loads(members["manifest.json"].read_bytes())
        if len(images) != 1:
            raise BadArchiveError(f"holds {len(images)} images, not one")
        config = json.loads(members[images[0]["Config"]].read_bytes())
        layers = [members[name] for name in images[0]["Layers"]]
        if [f"sha256:{layer.name}" for layer in layers] != config["rootfs"]["diff_ids"]:
            raise BadArchiveError("is damaged: its layers do not have the hashes that it lists")
        if CELL_MEMBER in members:
            cell = CarriedCell.model_validate_json(members[CELL_MEMBER].read_bytes())
        settings = config.get("config") or {}
        if "USER=tfcert" in (settings.get("Env") or ()):
            layers.append(_store(_layer_of(_USER_SCRIPT, _THE_CALLER), blobs))
        listing = Listing(settings.get("User") or "")
        for layer in layers:
            listing.add_layer(layer)
    except (tarfile.TarError, EOFError, gzip.BadGzipFile, KeyError, TypeError, ValueError) as error:
        raise BadArchiveError(f"is cut short, or is not an image's ({type(error).__name__}: {error})") from error

    entries = listing.entries()
    listed = json.dumps(entries).encode()
    origin = Origin(
        os=config["os"],
        architecture=config["architecture"],
        diff_ids=config["rootfs"]["diff_ids"],
        config=settings,
        cell=cell,
        listing_sha256=hashlib.sha256(listed).hexdigest(),
        python=next((name for name in entries if re.fullmatch(r".*/bin/python3(\.\d+)?", name)), None),
    )
    layers.append(_store(_layer_of(LISTING, listed), blobs))
    config = {
        "os": origin.os,
        "architecture": origin.architecture,
        "config": settings | {"Labels": origin.image.labels | {LABEL: origin.model_dump_json()}},
        "rootfs": {"type": "layers", "diff_ids": [f"sha256:{layer.name}" for layer in layers]},
    }
    manifest = {
        "schemaVersion": 2,
        "mediaType": _MANIFEST,
        "config": _document(_CONFIG, config, blobs),
        "layers": [_descriptor(_LAYER, layer) for layer in layers],
    }
    index = {"schemaVersion": 2, "manifests": [_document(_MANIFEST, manifest, blobs)]}
    (folder / "index.json").write_text(json.dumps(index))
    (folder / "oci-layout").write_text(json.dumps({"imageLayoutVersion": "1.0.0"}))


def _unpack(archive: IO[bytes], blobs: Path) -> dict[str, Path]:
    """Each member, uncompressed and filed by its hash. A layer that comes twice is a link the second time."""
    members, links = {}, {}
    with tarfile.open(fileobj=archive, mode="r|*", bufsize=1 << 20) as tar:
        for member in tar:
            if member.issym():
                links[member.name] = posixpath.normpath(posixpath.join(posixpath.dirname(member.name), member.linkname))
            elif member.isfile() and isinstance(content := tar.extractfile(member), io.BufferedReader):
                packed = content.peek(2).startswith(_GZIP)
                members[member.name] = _store(gzip.GzipFile(fileobj=content) if packed else content, blobs)
    return members | {name: members[target] for name, target in links.items()}


def _store(content: io.BufferedIOBase, blobs: Path) -> Path:
    digest, partial = hashlib.sha256(), blobs / "partial"
    with partial.open("wb") as stream:
        while block := content.read(1 << 20):
            digest.update(block)
            stream.write(block)
    return partial.replace(blobs / digest.hexdigest())


def _layer_of(path: str, content: bytes) -> io.BytesIO:
    layer, entry = io.BytesIO(), tarfile.TarInfo(path.lstrip("/"))
    entry.size = len(content)
    with tarfile.open(fileobj=layer, mode="w") as tar:
        tar.addfile(entry, io.BytesIO(content))
    layer.seek(0)
    return layer


def _document(media_type: str, value: object, blobs: Path) -> dict[str, Any]:
    return _descriptor(media_type, _store(io.BytesIO(json.dumps(value).encode()), blobs))


def _descriptor(media_type: str, blob: Path) -> dict[str, Any]:
    return {"mediaType": media_type, "digest": f"sha256:{blob.name}", "size": blob.stat().st_size}
