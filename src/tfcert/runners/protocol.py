"""All that the checks and `run` ask of the place where an image runs."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, runtime_checkable

from tfcert.engine.model import FileContent, ImageInfo, RunResult
from tfcert.runners.work import Work

Execute = Callable[[Sequence[str]], RunResult]


@dataclass(frozen=True)
class Job:
    """One start of the image, as its own user, which no earlier job has changed. None stands for the image's own."""

    command: Sequence[str] | None
    seconds: float
    entrypoint: Sequence[str] | None = None
    """An empty one runs the command directly."""
    env: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, FileContent] = field(default_factory=dict)
    """By path below the runner's `folder`."""
    driver: Mapping[str, FileContent] = field(default_factory=dict)
    """Libraries by name, for the loader to find where it would find the host's driver. Without `gpu`, no other is."""
    driver_folder: str = ""
    """Where the container toolkit would put them in this image."""
    programs: Mapping[str, FileContent] = field(default_factory=dict)
    """By name, for /usr/bin, if the runner can put them there. They are also among `files`, and on `env`'s PATH."""
    gpu: bool = False
    """Whether it gets the GPUs that `get_gpus` found."""
    jit: bool = False
    """Whether it may have the user's JIT cache, if the runner can share that with this image. It then runs as them."""
    watch: Callable[[str], None] | None = None
    """Gets each line of stdout while the job runs, where the runner can tell."""
    project: Path | None = None
    """A folder to mount, for a `Mounting` runner. The job is the user's own, and runs as they would."""


@runtime_checkable
class Mounting(Protocol):
    """A runner that may see this machine's files. Any other gets a project's files as `Job.files`."""

    def can_mount(self) -> bool: ...


class Runner(Protocol):
    """A fault of the image is a result or a StartError. Any other TfcertError is a fault of the machine."""

    @property
    def folder(self) -> str:
        """Where a job finds its files."""

    def describe(self) -> ImageInfo: ...

    def run(self, job: Job) -> RunResult: ...

    def shell(self, seconds: float) -> AbstractContextManager[Execute]:
        """Runs short commands in the image, without its entrypoint."""

    def get_gpus(self) -> str:
        """Find the way to hand GPUs to later jobs, and name it, such as `--gpus all`. Else raise NoGpuError."""


class Launch(Protocol):
    """The user's command, ready to start. Nothing runs yet."""

    def __str__(self) -> str:
        """What `run --print` shows."""

    def start(self) -> int:
        """The command's exit status, or 0 once it is detached. Its output and signals pass meanwhile."""


class Launching(Runner, Protocol):
    """A runner that also starts the user's own command, in the container that it gives the checks."""

    def launch(self, work: Work) -> Launch: ...
