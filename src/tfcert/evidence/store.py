"""Certificates in the data folder, filed by the content that they are about."""

import hashlib
import json
import re
from pathlib import Path

from pydantic import ValidationError

from tfcert.cache import write_atomic
from tfcert.console import say
from tfcert.data import data_dir, data_root
from tfcert.errors import InputError
from tfcert.evidence.certificate import Certificate
from tfcert.evidence.history import History
from tfcert.evidence.masking import fit_to_share
from tfcert.text import encoding_of

MAX_BYTES = 1 << 20
SBOM_SUFFIX = ".cdx.json"


def parse_certificate(raw: bytes, origin: str) -> Certificate:
    if len(raw) > MAX_BYTES:
        raise InputError(f"{origin} is larger than a certificate may be ({MAX_BYTES >> 20} MiB).", "Certify again.")
    try:
        return Certificate.model_validate_json(raw.decode(encoding_of(raw), errors="replace"))
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("format",):
            raise InputError(f"{origin} has a certificate format that is unknown here.", "Upgrade tfcert.") from error
        where = ".".join(map(str, first["loc"]))
        raise InputError(f"{origin} is not a valid certificate: {where} {first['msg']}.", "Certify again.") from error


def read_certificate(path: Path) -> Certificate:
    with path.open("rb") as stream:
        return parse_certificate(stream.read(MAX_BYTES + 1), str(path))


def save_certificate(certificate: Certificate) -> Path:
    """Each run has a file of its own, so nothing is ever replaced."""
    text = certificate.text
    path = _folder(certificate.content_id) / f"{certificate.created:%Y%m%dT%H%M%S}-{_mark(text)}.json"
    if not path.exists():
        write_atomic(path, text)
    return path


def copy_certificate(certificate: Certificate, folder: Path) -> Path:
    """A copy named by the image and the GPUs. Another run that had the name moves into `earlier`."""
    name = certificate.cell.id if certificate.cell else re.sub(r"[^\w.-]+", "_", certificate.image)[:180]
    if certificate.gpu_model:
        name = name[:130] + "-on-" + re.sub(r"[^\w.-]+", "_", certificate.gpu_model)[:63]
    if certificate.gpus:
        name += f"-gpu-{_mark(json.dumps([gpu.model_dump() for gpu in certificate.gpus]))}"
    path, text = folder / f"{name}.json", certificate.text
    if path.exists() and (earlier := path.read_text("utf-8", "replace")) != text:
        write_atomic(folder / "earlier" / f"{name}-{_mark(earlier)}.json", earlier)
    write_atomic(path, text)
    return path


def stored_history(folder: str | None = None) -> History:
    """The stored certificates, and those in a file or below a folder that `certify --out` wrote.

    A damaged stored one is reported and passed over. None comes with a user's values or output.
    """
    found = []
    for path in (data_root() / "certificates").glob("*/*.json"):
        try:
            found.append(read_certificate(path))
        except InputError as error:
            say(f"Warning: {error.message}")
    if folder is not None:
        root = Path(folder).expanduser()
        paths = sorted(root.rglob("*.json")) if root.is_dir() else [root] if root.is_file() else []
        paths = [path for path in paths if not path.name.endswith(SBOM_SUFFIX)]
        if not folder or not paths:
            raise InputError(f"There is no certificate in '{folder}'.", "Pass a folder that `certify --out` wrote.")
        found += map(read_certificate, paths)
    return History(map(fit_to_share, found))


def _mark(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _folder(content_id: str) -> Path:
    return data_dir("certificates") / re.sub(r"\W", "-", content_id.removeprefix("sha256:"))
