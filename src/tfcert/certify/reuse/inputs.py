"""What a full pass depended on. It is kept in the cache, since it holds only for the layers of one engine."""

import hashlib
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from pydantic import BaseModel

import tfcert
from tfcert.cache import cache_root, write_atomic
from tfcert.certify.gpu.reservation import imitation
from tfcert.certify.subject import Subject
from tfcert.evidence.content import content_id
from tfcert.keys import key_of


class Inputs(BaseModel):
    certificate: str
    """Its `sha256`."""
    looked_for: list[str]
    parts: dict[str, str]
    """Those within reach."""
    limits: list[str]
    """Those that the reusable checks found."""


def conditions(subject: Subject, engine: str) -> str:
    """A key for all that a reusable check depends on, besides the image's files.

    None of them reads a label, and their containers run neither a health check nor the default command.
    """
    cell, image, real = subject.cell, subject.image, subject.real
    assert cell is not None
    unused = dict.fromkeys(("Labels", "Healthcheck", "Cmd"))
    settings = content_id(image.os, image.architecture, (), {**image.config, **unused})
    promised = asdict(cell.stack), asdict(cell.parts), cell.python, cell.flavor, cell.change
    gpus = real and (real.model_dump(exclude={"gpus"}), imitation(real), [(gpu.uuid, gpu.name) for gpu in real.gpus])
    return key_of(_own_code(), engine, settings, promised, gpus)


def keep_inputs(key: str, image: str, inputs: Inputs) -> None:
    """`image` is a content id. A cache that cannot be written costs only time."""
    with suppress(OSError):
        write_atomic(_folder(key) / f"{key_of(image)}.json", inputs.model_dump_json())


def kept_inputs(key: str) -> list[Inputs]:
    found = []
    for path in sorted(_folder(key).glob("*.json")):
        with suppress(OSError, ValueError):
            found.append(Inputs.model_validate_json(path.read_bytes()))
    return found


def _folder(key: str) -> Path:
    return cache_root() / "resolver" / "reuse" / key


def _own_code() -> str:
    """The checks, their probes and their facts can change while tfcert's version stays."""
    root = Path(tfcert.__file__).parent
    files = sorted(path for path in root.rglob("*") if "__pycache__" not in path.parts and path.is_file())
    return key_of([hashlib.sha256(path.read_bytes()).hexdigest() for path in files])
