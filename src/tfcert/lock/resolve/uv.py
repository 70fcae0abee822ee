"""Runs uv's resolver once, with the user's index settings."""

import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

import tomli_w
from uv import find_uv_bin

from tfcert.cache import cache_dir
from tfcert.errors import InputError, MachineError
from tfcert.fetch.index import Index
from tfcert.fetch.settings import Settings
from tfcert.lock.empty_wheel import write_wheel
from tfcert.lock.resolve.problem import ConflictError, Metadata, Pin, Problem, names_in
from tfcert.lock.resolve.tags import GLIBC_MINOR
from tfcert.lock.resolve.uv_files import PROJECT, pyproject, uv_toml
from tfcert.project.markers import image_environment
from tfcert.text import redact

_NETWORK_TROUBLE = (
    "Failed to fetch",
    "Request failed",
    "could not be queried",
    "network was disabled",
    "No space left",
)
_PINNED = r"^([\w.-]+)(?:==(\S+)| @ \S+)(?:.*# via (.*))?"
_OVERRIDDEN = """
    INDEX INDEX_URL DEFAULT_INDEX EXTRA_INDEX_URL FIND_LINKS INDEX_STRATEGY CONFIG_FILE NO_CONFIG CONSTRAINT OVERRIDE
    EXCLUDE EXCLUDE_NEWER NO_SOURCES NO_SOURCES_PACKAGE TORCH_BACKEND PROJECT WORKING_DIR
""".split()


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
        "uv.toml": [tomli_w.dumps(uv_toml(index, problem, pinned, archives, folder))],
        "pyproject.toml": [tomli_w.dumps(pyproject(index, problem, pinned, folder))],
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
        wanted_by = tuple(part for part in via.split(", ") if part and not part.startswith(("-", f"{PROJECT} ")))
        pins[name] = Pin(version or given.get(name, ""), wanted_by)
    if addressed := [name for name, pin in pins.items() if not pin.version]:
        raise ConflictError(f"A dependency names {addressed[0]} by its address. Name it so in your own file.")
    return pins


def _last_patch(python: str) -> str:
    """uv takes `3.7` for 3.7.0, which many packages refuse."""
    return image_environment(python)["python_full_version"]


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
