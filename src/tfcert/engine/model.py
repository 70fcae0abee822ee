"""The values that go into and come out of an engine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from tfcert.errors import MachineError, ProblemError
from tfcert.evidence.content import content_id

OWNER_LABEL = "io.tfcert.owner"
"""Marks the images and containers that tfcert made."""


class StartError(ProblemError):
    """The engine works, but this container would not start: an unknown user, a missing program, a refusing hook."""


class NoGpuError(MachineError):
    """The engine cannot hand a GPU to a container. The message names what is missing."""


class LacksGpuError(NoGpuError):
    """The same, for every image: the machine has no GPU, driver or toolkit."""


@dataclass(frozen=True)
class ImageInfo:
    id: str
    tags: tuple[str, ...]
    repo_digests: tuple[str, ...]
    os: str
    architecture: str
    diff_ids: tuple[str, ...]
    config: dict[str, Any]
    size: int

    @property
    def labels(self) -> dict[str, str]:
        return self.config.get("Labels") or {}

    @property
    def content_id(self) -> str:
        return content_id(self.os, self.architecture, self.diff_ids, self.config)


@dataclass(frozen=True)
class CacheRecord:
    """One entry of BuildKit's cache."""

    id: str
    type: str
    description: str
    size: int
    in_use: bool
    created: datetime
    parents: tuple[str, ...] = ()


@dataclass(frozen=True)
class GpuRequest:
    """A way of asking for GPUs that this engine accepts."""

    route: Literal["device-request", "runtime", "cdi"]
    devices: tuple[str, ...]
    """Indexes or UUIDs, or just `all`."""

    def __str__(self) -> str:
        """The request as flags of `docker run`."""
        devices = ",".join(self.devices)
        if self.route == "cdi":
            return " ".join(f"--device {name}" for name in self.cdi_names)
        if self.route == "runtime":
            return f"--runtime nvidia -e NVIDIA_VISIBLE_DEVICES={devices}"
        return "--gpus all" if devices == "all" else f"--gpus '\"device={devices}\"'"

    @property
    def cdi_names(self) -> list[str]:
        return [f"nvidia.com/gpu={device}" for device in self.devices]


@dataclass(frozen=True)
class Symlink:
    target: str


Network = Literal["none", "host"]
FileContent = bytes | Path | Symlink
"""What to put at a path in a container. A Path may be a folder. Everyone may read and execute the copy."""


@dataclass(frozen=True)
class ContainerSpec:
    """Whatever is left as None is the image's own."""

    image: str
    command: Sequence[str] | None = None
    entrypoint: Sequence[str] | None = None
    """An empty list runs the command with no entrypoint."""
    user: str | None = None
    workdir: str | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, FileContent] = field(default_factory=dict)
    """By absolute path, copied in before the start. A read-only root takes none."""
    folders: Mapping[str, Path] = field(default_factory=dict)
    """Folders of the engine's machine to mount, by their place in the container."""
    read_only: bool = False
    tmpfs: Sequence[str] = ()
    """Folders that anyone may write. They hide `files` beneath them."""
    network: Network = "none"
    gpu: GpuRequest | None = None
    memory: int = 8 << 30
    pids: int = 4096
    timeout: float = 600
    """Seconds that each `wait` and `exec` may take, unless it names its own limit."""
    max_output: int = 4 << 20
    """Bytes kept of each output stream: the start and the end."""


@dataclass(frozen=True)
class RunResult:
    exit_status: int | None
    """None if the time ran out."""
    stdout: str
    stderr: str
    out_of_memory: bool = False

    @property
    def timed_out(self) -> bool:
        return self.exit_status is None

    @property
    def output(self) -> str:
        return self.stdout + self.stderr
