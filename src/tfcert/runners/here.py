"""Runs each job as a process beside tfcert, in the user's own environment, and changes nothing in it."""

import os
import platform
import re
import shutil
import site
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tfcert.engine.model import ImageInfo, RunResult, StartError
from tfcert.errors import InputError, MachineError
from tfcert.runners.allotment import VISIBLE, allotted, gpu_settings, offered
from tfcert.runners.jit_cache import jit_cache
from tfcert.runners.jobs import command_line
from tfcert.runners.local import fill, run_process, scratch_folder
from tfcert.runners.protocol import Execute, Job, Runner

_OUR_IMAGES_PYTHON = "/opt/python/bin/python"
_HAS_TENSORFLOW = (
    "import sys; sys.path = list(filter(None, sys.path)); import importlib.util;"
    "print('python', getattr(importlib.util.find_spec('tensorflow'), 'origin', None) not in (None, 'namespace'))"
)
_DRIVER_FILE = re.compile(r"\.so\.\d{3}\.[\d.]+$|^/usr/lib/wsl/|^/\.singularity\.d/libs/")
_FIND_SECONDS = 60


class HereRunner:
    """Its jobs share one folder, so they take turns."""

    def __init__(self, python: str, scratch: Path, gpus: str = "all") -> None:
        self.python, self._scratch, self._gpus = python, scratch, gpus
        self.host = dict(os.environ)

    @property
    def folder(self) -> str:
        return str(self._scratch / "files")

    def describe(self) -> ImageInfo:
        architecture = "amd64" if platform.machine() == "x86_64" else platform.machine()
        extended = [f"{name}={self.host[name]}" for name in ("PATH", "LD_PRELOAD") if name in self.host]
        config = {"Entrypoint": [self.python], "Env": extended}
        return ImageInfo(self.python, (), (), sys.platform, architecture, (), config, 0)

    def get_gpus(self) -> str:
        settings = offered(self.host, self._gpus)
        return f"{VISIBLE}={settings[VISIBLE]}" if VISIBLE in settings else "this machine's GPUs"

    def can_mount(self) -> bool:
        return True

    def run(self, job: Job) -> RunResult:
        fill(Path(self.folder), job.files)
        fill(self._scratch / "driver", job.driver)
        fill(self._scratch / "home", {})
        words = command_line(self.describe().config, job)
        try:
            return run_process(words, self._environment(job), job.seconds, job.watch)
        except (FileNotFoundError, PermissionError, NotADirectoryError) as error:
            raise StartError(f"{words[0]} could not start: {error.strerror}") from error

    @contextmanager
    def shell(self, seconds: float) -> Iterator[Execute]:
        yield lambda command: self.run(Job(command, seconds, entrypoint=[], env={"PATH": self._activated_path}))

    @property
    def _activated_path(self) -> str:
        return os.pathsep.join([str(Path(self.python).parent), self.host.get("PATH", os.defpath)])

    def _environment(self, job: Job) -> dict[str, str]:
        """Keras, CUDA and XLA write into the home and the temporary folder, so they get ones that go away."""
        home = str(self._scratch / "home")
        env = self.host | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONUSERBASE": site.getuserbase()}
        env["TFCERT_NO_CONTAINER"] = "1"
        env |= dict.fromkeys(("HOME", "KERAS_HOME", "XDG_CACHE_HOME", "CUDA_CACHE_PATH"), home)
        with suppress(OSError):
            settings = Path(self.host.get("KERAS_HOME") or Path(self.host.get("HOME", "/"), ".keras"), "keras.json")
            shutil.copy(settings, home)
        if os.access(self.host.get("TMPDIR") or "/tmp", os.W_OK):
            env["TMPDIR"] = home
        if job.jit:
            env["CUDA_CACHE_PATH"] = str(jit_cache())
        if job.gpu:
            env |= gpu_settings(self.host, self._gpus)
        elif job.driver and allotted(self.host):  # Those name the machine's GPUs, and the stand-in has its own.
            del env[VISIBLE]
        env |= job.env
        if job.project:
            env |= {"TFCERT_WORKSPACE": str(job.project), "PATH": self._activated_path}
        if job.driver:
            folders = str(self._scratch / "driver"), env.get("LD_LIBRARY_PATH")
            env["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, folders))
        return env


@contextmanager
def here_runner(interpreter: str | None, gpus: str = "all") -> Iterator[HereRunner]:
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise MachineError(
            f"This is {platform.system()} on {platform.machine()}, and the checks need Linux on x86-64.",
            "Run it on the GPU's machine. On Windows, use WSL2.",
        )
    with scratch_folder() as scratch:
        yield HereRunner(_find_python(interpreter), scratch, gpus)


def is_machines_driver(runner: Runner, path: str) -> bool:
    """With no container around it, a job meets the installed driver. A stub or a compat copy is still a fault."""
    return isinstance(runner, HereRunner) and bool(_DRIVER_FILE.search(path)) and "/compat/" not in path


def without_allotment(runner: Runner, environment: Mapping[str, str]) -> dict[str, str]:
    """Naming the second GPU is a fault in an image, and no fault in a user's shell."""
    theirs = isinstance(runner, HereRunner) and allotted(runner.host) and runner.host[VISIBLE]
    return {name: value for name, value in environment.items() if (name, value) != (VISIBLE, theirs)}


def _find_python(interpreter: str | None) -> str:
    """Links are not followed, since a virtual environment's Python is one."""
    if interpreter is not None:
        named = Path(interpreter).expanduser()
        found = shutil.which(
            str(named / "bin/python" if named.is_dir() else named if "~" in interpreter else interpreter)
        )
        if not found or _has_tensorflow(found) is None:
            raise InputError(
                f"--interpreter '{interpreter}' does not start as Python 3.",
                "Give the path of an environment's Python, such as .venv/bin/python.",
            )
        return str(Path(found).absolute())
    names = "python", "python3", sys.executable, _OUR_IMAGES_PYTHON
    pythons = [str(Path(found).absolute()) for found in dict.fromkeys(map(shutil.which, names)) if found]
    return next((python for python in pythons if _has_tensorflow(python)), pythons[0])


def _has_tensorflow(python: str) -> bool | None:
    """None if it is no Python 3."""
    with suppress(OSError):
        printed = run_process([python, "-B", "-c", _HAS_TENSORFLOW], os.environ, _FIND_SECONDS).stdout
        if answer := re.search(r"python (True|False)$", printed):
            return answer[1] == "True"
    return None
