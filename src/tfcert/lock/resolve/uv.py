"""Runs uv's resolver once, with the user's index settings."""

import html
import os
import re
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

import tomli_w
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from tfcert.cache import cache_dir
from tfcert.errors import InputError, MachineError
from tfcert.fetch.index import Index
from tfcert.fetch.settings import MERGED, Settings
from tfcert.keys import key_of
from tfcert.lock.empty_wheel import write_wheel
from tfcert.lock.resolve.tags import GLIBC_MINOR
from tfcert.project.markers import image_environment
from tfcert.project.rules import PackageIndex
from tfcert.text import redact

_NETWORK_TROUBLE = (
    "Failed to fetch",
    "Request failed",
    "could not be queried",
    "network was disabled",
    "No space left",
)
_PINNED = r"^([\w.-]+)(?:==(\S+)| @ \S+)(?:.*# via (.*))?"
_PROJECT = "your-project"
_OVERRIDDEN = """
    INDEX INDEX_URL DEFAULT_INDEX EXTRA_INDEX_URL FIND_LINKS INDEX_STRATEGY CONFIG_FILE NO_CONFIG CONSTRAINT OVERRIDE
    EXCLUDE EXCLUDE_NEWER NO_SOURCES NO_SOURCES_PACKAGE TORCH_BACKEND PROJECT WORKING_DIR
""".split()


class ConflictError(InputError):
    """The requirements cannot all hold."""

    def __init__(self, account: str) -> None:
        super().__init__(f"The packages cannot be resolved:\n{account}", "Change the versions that it names.")
        self.account = account


@dataclass(frozen=True)
class Pin:
    version: str
    wanted_by: tuple[str, ...]


@dataclass(frozen=True)
class Metadata:
    """What uv is told about a package, in place of what it would find out."""

    name: str
    version: str
    requires: Sequence[str] = ()
    extras: Sequence[str] = ()


@dataclass(frozen=True)
class Problem:
    requirements: Sequence[str]
    constraints: Sequence[str] = ()
    preferred: Mapping[str, str] = field(default_factory=dict)
    """Kept wherever the requirements allow."""
    as_of: date | None = None
    timeless: Sequence[str] = ()
    """Packages that `as_of` does not hold for."""
    given: Sequence[Metadata] = ()
    """Packages that exist in this one version only, whatever the index has."""
    wheels_only: Sequence[str] = ()
    sources_only: Sequence[str] = ()
    excluded: Sequence[str] = ()
    overrides: Sequence[str] = ()
    pins: Mapping[str, PackageIndex] = field(default_factory=dict)
    """Besides those that the project gives."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The project's own for uv's resolver."""


def compile_pins(
    index: Index, python: str, problem: Problem, archives: Iterable[Metadata], folder: Path, builder: Path
) -> dict[str, Pin]:
    """`builder` is the Python that uv would build source archives with; `archives` spares it that."""
    given = {one.name: one.version for one in problem.given}
    names = names_in(problem.requirements)
    pinned = {
        name: place for name in sorted(names - given.keys()) if (place := problem.pins.get(name) or index.pin(name))
    }
    texts = {
        "wanted.in": problem.requirements,
        "limits.in": [*problem.constraints, *(f"{one.name} @ {_wheel(one, folder)}" for one in problem.given)],
        "overrides.in": problem.overrides,
        "excluded.in": problem.excluded,
        "pins.txt": [f"{name}=={version}" for name, version in problem.preferred.items()],
        "uv.toml": [tomli_w.dumps(_settings(index, problem, pinned, archives, folder))],
        "pyproject.toml": [tomli_w.dumps(_project(index, problem, pinned, folder))],
    }
    for name, lines in texts.items():
        (folder / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    command = [find_uv_bin(), "pip", "compile", "wanted.in", "pyproject.toml", "-c", "limits.in"]
    command += [
        "--overrides",
        "overrides.in",
        "--excludes",
        "excluded.in",
        "-o",
        "pins.txt",
        "--config-file",
        "uv.toml",
    ]
    command += ["--quiet", "--color", "never", "--no-header", "--annotation-style", "line"]
    command += ["--python", str(builder), "--no-build-isolation", "--python-version", _last_patch(python)]
    command += ["--python-platform", f"x86_64-manylinux_2_{GLIBC_MINOR}"]
    command += [f"--only-binary={name}" for name in problem.wheels_only]
    command += [f"--no-binary={name}" for name in problem.sources_only]
    env = _environment(index.network.settings)
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise _failure(redact(re.sub(r" ?(@ |\(from )file://\S+/given/\S+", "", done.stderr.strip())))
    pins = {}
    for name, version, via in re.findall(_PINNED, (folder / "pins.txt").read_text(encoding="utf-8"), re.MULTILINE):
        wanted_by = tuple(part for part in via.split(", ") if part and not part.startswith(("-", f"{_PROJECT} ")))
        pins[name] = Pin(version or given.get(name, ""), wanted_by)
    if addressed := [name for name, pin in pins.items() if not pin.version]:
        raise ConflictError(f"A dependency names {addressed[0]} by its address. Name it so in your own file.")
    return pins


def names_in(requirements: Iterable[str]) -> set[str]:
    return {canonicalize_name(Requirement(text).name) for text in requirements}


def _last_patch(python: str) -> str:
    """uv takes `3.7` for 3.7.0, which many packages refuse."""
    return image_environment(python)["python_full_version"]


def searched_by_uv(index: Index) -> list[PackageIndex]:
    """Of merged indexes, uv reads a version from the first that has it. PyPI is likeliest to have every platform."""
    settings = index.network.settings
    if settings.strategy != MERGED:
        return list(settings.searched)
    return sorted(settings.searched, key=lambda place: not index.has_an_era(place))


def _settings(
    index: Index, problem: Problem, pinned: Mapping[str, PackageIndex], archives: Iterable[Metadata], folder: Path
) -> dict[str, Any]:
    settings, own = index.network.settings, dict(problem.settings)
    indexes = [_entry(index, problem, place, folder) for place in searched_by_uv(index)]
    indexes = indexes or [{"url": folder.as_uri(), "name": "none", "explicit": True}]
    indexes[-1]["default"] = True  # It is asked last, and in place of PyPI.
    described = [
        {"name": one.name, "version": one.version, "requires-dist": one.requires, "provides-extra": one.extras}
        for one in archives
    ]
    own["dependency-metadata"] = [*own.get("dependency-metadata", ()), *described]
    timeless = ["pip", *problem.timeless]  # pip has to understand today's wheels.
    if problem.as_of:
        own["exclude-newer"] = f"{problem.as_of}T23:59:59Z"
        timeless += [name for name, place in pinned.items() if not index.has_an_era(place)]
    own["exclude-newer-package"] = dict.fromkeys(timeless, False) | own.get("exclude-newer-package", {})
    links = [place.url for place in settings.links]
    return own | {"index": indexes, "index-strategy": settings.strategy, "find-links": links}


def _project(index: Index, problem: Problem, pinned: Mapping[str, PackageIndex], folder: Path) -> dict[str, Any]:
    """Only a project can pin a package to an index."""
    names = {place: f"pinned-{number}" for number, place in enumerate(dict.fromkeys(pinned.values()))}
    own = {
        "workspace": {},  # Or uv would look for one above.
        "index": [_entry(index, problem, one, folder) | {"name": names[one], "explicit": True} for one in names],
        "sources": {name: {"index": names[place]} for name, place in pinned.items()},
    }
    project = {"name": _PROJECT, "version": "0", "dependencies": [*pinned]}
    return {"project": project, "tool": {"uv": own}}


def _entry(index: Index, problem: Problem, place: PackageIndex, folder: Path) -> dict[str, Any]:
    entry: dict[str, Any] = {"url": place.url, "format": "flat" if place.flat else "simple"}
    if place.files:
        page = folder / f"{key_of(place.files)}.html"
        page.write_text("".join(f'<a href="{html.escape(url)}"></a>' for url in place.files), encoding="utf-8")
        entry["url"] = page.as_uri()
    if place.ignored and place.role != "default":
        entry["ignore-error-codes"] = place.ignored
    if place.cutoff is not None:
        entry["exclude-newer"] = place.cutoff
    elif problem.as_of and not index.has_an_era(place):
        entry["exclude-newer"] = False
    return entry


def _wheel(one: Metadata, folder: Path) -> str:
    lines = [*(f"Requires-Dist: {text}" for text in one.requires), *(f"Provides-Extra: {name}" for name in one.extras)]
    return write_wheel(folder / "given", one.name, one.version, lines).as_uri()


def _environment(settings: Settings) -> dict[str, str]:
    """Addresses go in variables and a private folder, where the machine's other users cannot read their passwords."""
    values = {
        "UV_INSECURE_HOST": " ".join(settings.trusted_hosts),
        "UV_HTTP_TIMEOUT": str(max(round(settings.timeout), 1)),
        "UV_CACHE_DIR": str(cache_dir("resolver", "uv")),
        "UV_PYTHON_DOWNLOADS": "never",
        "SSL_CERT_FILE": settings.ca_bundle,
        "SSL_CLIENT_CERT": settings.client_cert,
        "HTTPS_PROXY": settings.proxy,
        "HTTP_PROXY": settings.proxy,
    }
    inherited = {name: value for name, value in os.environ.items() if name not in {f"UV_{n}" for n in _OVERRIDDEN}}
    return inherited | {name: value for name, value in values.items() if value}


def _failure(output: str) -> InputError | MachineError:
    if any(sign in output for sign in _NETWORK_TROUBLE):
        return MachineError(
            f"The package index cannot be used:\n{output}",
            "Check the network, the login, HTTPS_PROXY and SSL_CERT_FILE, then run the same command.",
        )
    return ConflictError(output)
