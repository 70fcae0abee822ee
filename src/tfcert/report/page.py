"""The status page: one HTML file that loads nothing else."""

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.resources import files
from itertools import groupby
from pathlib import Path

import jinja2

from tfcert.cache import write_atomic
from tfcert.errors import InputError
from tfcert.facts.gpus import architectures
from tfcert.matrix.cell import Matrix
from tfcert.registry.attestations.cosign import Trust
from tfcert.registry.client.names import Repository
from tfcert.report.entries import Entry
from tfcert.report.installing import install_command
from tfcert.report.picker import picker_data
from tfcert.report.reused import reuse_note, status_of
from tfcert.text import human_size

_GENERATOR = '<meta name="generator" content="tfcert">'
_SUGGESTED_GPUS = (
    *("A10", "A100", "B200", "GTX 1080 Ti", "H100", "H200", "K80", "L4", "L40S", "P100", "RTX 2080 Ti", "RTX 3060"),
    *("RTX 3090", "RTX 4090", "RTX 5090", "RTX A6000", "T4", "V100"),
)


def write_page(
    folder: Path,
    entries: Sequence[Entry],
    repository: Repository | None,
    trust: Trust | None,
    matrix: Matrix | None = None,
) -> Path:
    page = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, and --out takes a folder.", "Name a folder; it need not exist.")
    if page.exists() and _GENERATOR.encode() not in page.read_bytes():
        raise InputError(f"{page} exists, and tfcert did not write it.", "Name another folder, or remove that file.")
    write_atomic(page, _render(entries, repository, trust, matrix))
    return page


def _render(entries: Sequence[Entry], repository: Repository | None, trust: Trust | None, matrix: Matrix | None) -> str:
    assets = files("tfcert.report") / "page_files"
    template, style, script = (
        (assets / name).read_text(encoding="utf-8") for name in ("index.html.j2", "style.css", "picker.js")
    )
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"size": human_size, "reuse_note": reuse_note, "status_of": status_of}
    columns = [one for one in architectures() if one.listed]
    return environment.from_string(template).render(
        entries=entries,
        counts=Counter(entry.status for entry in entries),
        columns=columns,
        families=[(name, len(list(run))) for name, run in groupby(one.name for one in columns)],
        repository=repository,
        trust=trust,
        now=datetime.now(UTC),
        suggested=_SUGGESTED_GPUS,
        releases=list(dict.fromkeys(entry.cell.tf for entry in entries if entry.cell)),
        flavors=list(dict.fromkeys(entry.cell.flavor for entry in entries if entry.cell)),
        data=picker_data(entries, matrix, published=repository is not None),
        install=install_command(),
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
