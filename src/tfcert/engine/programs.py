"""The `docker` or `podman` program, pointed at an engine."""

import os
import shlex
import shutil

from tfcert.engine.connection.endpoint import SYSTEM_SOCKET, Endpoint
from tfcert.errors import MachineError


def engine_program(endpoint: Endpoint, kind: str) -> tuple[list[str], dict[str, str]]:
    """The command's first words, and its environment."""
    names = ("podman", "podman-remote") if kind == "podman" else ("docker",)
    name = next(filter(shutil.which, names), None)
    if name is None:
        raise MachineError(f"This needs the `{names[0]}` program, which is not on PATH.", f"Install {names[0]}.")
    if kind == "podman":
        return [name, *([] if endpoint.local_podman else ["--url", endpoint.host])], dict(os.environ)
    return [name], endpoint.cli_environment()


def typed_program(endpoint: Endpoint, kind: str) -> str:
    """The same, to be typed in a shell that has none of this one's variables."""
    words = engine_program(endpoint, kind)[0]
    if kind == "docker" and (endpoint.context or endpoint.host != SYSTEM_SOCKET):
        words += ["--context", endpoint.context] if endpoint.context else ["--host", endpoint.host]
    return shlex.join(words)
