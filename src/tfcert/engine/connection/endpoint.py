"""Finds the engine to use, and opens a connection to it."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

import docker
import docker.errors
import docker.utils
from docker.context import ContextAPI
from docker.utils.config import load_general_config

from tfcert.cache import cache_root
from tfcert.engine.connection.relay import podman_relay
from tfcert.engine.connection.ssh import Ssh, ssh_to
from tfcert.errors import InputError, MachineError
from tfcert.text import redact

SYSTEM_SOCKET = "unix:///var/run/docker.sock"
_ANSWER_SECONDS = 25
_CALL_SECONDS = 600
_PERMISSION_HINT = "Join the socket's group (`sudo usermod -aG docker $USER`), then log in again."
_DESKTOP_PLACES = (
    "~/.docker/desktop",
    "/opt/docker-desktop",
    "/Applications/Docker.app",
    "/mnt/wsl/docker-desktop",
    "/mnt/c/Program Files/Docker/Docker",
)


class UnreachableError(MachineError):
    """No engine answers at an address. The message is the bare reason."""


class NoEngineError(MachineError):
    """Nothing answers and the user named nothing, so a private daemon is in order."""


@dataclass(frozen=True)
class Endpoint:
    host: str
    context: str = ""
    """The Docker context that holds the host's TLS settings."""
    local_podman: bool = False
    """The socket is served by this machine's `podman` for this run only."""

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Endpoint":
        return cls(**json.loads(text))

    @property
    def remote(self) -> bool:
        return not self.host.startswith("unix://")

    @property
    def ssh(self) -> Ssh | None:
        return ssh_to(self.host) if self.host.startswith("ssh://") else None

    @cached_property
    def api(self) -> docker.APIClient:
        relay = None
        try:
            relay = self.ssh
            api = self._client(relay.url if relay else self.host)
        except (docker.errors.DockerException, OSError, ValueError) as error:
            raise UnreachableError(redact((relay and relay.complaint()) or _reason(error))) from error
        api.timeout = _CALL_SECONDS
        return api

    def answers(self) -> bool:
        """Try a new connection: a daemon that is shutting down still serves its old ones."""
        try:
            replace(self).api.close()
        except UnreachableError:
            return False
        return True

    def _client(self, url: str) -> docker.APIClient:
        tls = None
        if self.context and not url.startswith("unix://"):
            tls = getattr(ContextAPI.get_context(self.context), "TLSConfig", None)
        elif not url.startswith("unix://"):
            tls = docker.utils.kwargs_from_env().get("tls")
        # A stated version puts off the first request until the proxy settings are right.
        api = docker.APIClient(url, version="1.41", timeout=_ANSWER_SECONDS, tls=tls or False)
        if self.ssh:  # The library keeps a pool for each URL, and every new connection would start an `ssh`.
            pool = api._custom_adapter.get_connection(api.base_url)  # type: ignore[attr-defined]
            api._custom_adapter.get_connection = lambda *_: pool  # type: ignore[attr-defined]
        api.trust_env = not tls and urlsplit(url).hostname not in (None, "localhost", "127.0.0.1", "::1")
        api._version = api.version(api_version=False)["ApiVersion"]  # type: ignore[attr-defined]
        return api

    def cli_environment(self) -> dict[str, str]:
        """The environment in which the docker CLI reaches this same engine."""
        kept = {key: value for key, value in os.environ.items() if key not in ("DOCKER_HOST", "DOCKER_CONTEXT")}
        if not self.remote:
            kept = {key: value for key, value in kept.items() if not key.startswith("DOCKER_TLS")}
        return kept | ({"DOCKER_CONTEXT": self.context} if self.context else {"DOCKER_HOST": self.host})


def _reason(error: BaseException) -> str:
    """The innermost cause, such as "Connection refused"."""
    while inner := error.__cause__ or error.__context__:
        error = inner
    if isinstance(error, FileNotFoundError):
        return "there is no such socket"
    return str(getattr(error, "strerror", None) or error)


def private_folder() -> Path:
    """Where `scripts/engine` keeps its daemon."""
    return cache_root() / "engine"


def private_host() -> str | None:
    try:
        return (private_folder() / "host").read_text().strip() or None
    except OSError:
        return None


def _current_context() -> Endpoint | None:
    """The context that the user chose, unless that is the default one."""
    try:
        name = os.environ.get("DOCKER_CONTEXT") or load_general_config().get("currentContext")
        if name in (None, "", "default"):
            return None
        context = ContextAPI.get_context(name)
    except Exception as error:  # The library raises plain Exception for a damaged context file.
        raise MachineError(f"Cannot read Docker's contexts: {error}", "Check `docker context ls`.") from error
    if context is None or not context.Host:
        raise MachineError(f"The Docker context '{name}' does not exist.", "Choose one from `docker context ls`.")
    return Endpoint(re.sub(r"^http\+unix://", "unix://", context.Host), context=context.Name)


def has_docker_desktop() -> bool:
    """Docker Desktop is installed: on Linux, on macOS, or on the Windows side of WSL2."""
    return any(os.path.exists(os.path.expanduser(place)) for place in _DESKTOP_PLACES)  # noqa: PTH110, PTH111


def _usual_hosts(wanted: str) -> Iterator[str]:
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    if wanted != "podman":
        yield SYSTEM_SOCKET
        if runtime:
            yield f"unix://{runtime}/docker.sock"
        if private := private_host():
            yield private
    if wanted != "docker" and (named := os.environ.get("CONTAINER_HOST", "")).startswith(("unix://", "tcp://")):
        yield named


def _named(endpoint: Endpoint, source: str, hint: str) -> Endpoint:
    """An engine that the user named is never replaced by another."""
    try:
        _ = endpoint.api
    except UnreachableError as error:
        raise MachineError(
            f"No container engine answers at {redact(endpoint.host)} ({source}): {error.message.rstrip('.')}.",
            _PERMISSION_HINT if error.message == "Permission denied" else hint,
        ) from error
    return endpoint


def find_endpoint() -> Endpoint:
    """`DOCKER_HOST`, else the current context, else the system's, rootless or private daemon, else Podman."""
    wanted = os.environ.get("TFCERT_ENGINE", "").strip().lower()
    if wanted not in ("", "docker", "podman"):
        raise InputError(f"TFCERT_ENGINE is '{wanted}'.", "Set it to docker or podman, or unset it.")
    if wanted != "podman":
        if host := os.environ.get("DOCKER_HOST", "").strip():
            hint = "Start the Docker or Podman engine there, or unset DOCKER_HOST."
            return _named(Endpoint(host if "://" in host else f"tcp://{host}"), "DOCKER_HOST", hint)
        if context := _current_context():
            engine = "Docker Desktop" if context.context.startswith("desktop") else "that engine"
            hint = f"Start {engine}, or choose another with `docker context use`."
            return _named(context, f"the Docker context '{context.context}'", hint)

    denied = ""
    for host in _usual_hosts(wanted):
        endpoint = Endpoint(host)
        try:
            _ = endpoint.api
        except UnreachableError as error:
            denied = host if error.message == "Permission denied" else denied
        else:
            return endpoint
    if denied:
        raise MachineError(f"You may not use the container engine at {denied}: permission denied.", _PERMISSION_HINT)
    if wanted != "podman" and has_docker_desktop():
        raise MachineError(
            "Docker Desktop is installed, but its engine does not answer.",
            "Start Docker Desktop. On WSL2, also turn on its integration for this distribution.",
        )
    if wanted == "podman" or (not wanted and shutil.which("podman") and not shutil.which("dockerd")):
        return _local_podman()
    raise NoEngineError(
        "No container engine answers.",
        "Start Docker (`sudo systemctl start docker`, or `scripts/engine start` in a checkout), "
        "set DOCKER_HOST to a remote engine, or set TFCERT_ENGINE=podman.",
    )


def _local_podman() -> Endpoint:
    if not shutil.which("podman"):
        raise MachineError("Podman is not installed.", "Install podman 4.3 or newer, or unset TFCERT_ENGINE.")
    if sys.platform != "linux":
        raise MachineError(
            "Podman runs in a virtual machine here.", "Run `podman machine start`, and set DOCKER_HOST as it says."
        )
    relay = podman_relay()
    endpoint = Endpoint(relay.url, local_podman=True)
    try:
        _ = endpoint.api
    except UnreachableError as error:
        raise MachineError(
            f"Podman did not start: {relay.complaint() or error.message}", "Check that `podman info` works."
        ) from error
    return endpoint
