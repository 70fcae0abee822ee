"""The engine's own `run` command for a project. Its program then has the terminal, the signals and the exit status."""

import os
import pickle
import posixpath
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from tfcert.console import say
from tfcert.engine.client import Engine
from tfcert.engine.containers.strays import command_labels
from tfcert.engine.model import GpuRequest
from tfcert.engine.user_container import HOME, SHARED_MEMORY, UserContainer
from tfcert.errors import InputError
from tfcert.matrix.cell import Cell
from tfcert.runners.engine_work.links import link_advice
from tfcert.runners.engine_work.supervisor import Order, become_supervisor
from tfcert.runners.user_command import container_for, engine_command, folder_within, make_mount_points, network_for
from tfcert.runners.work import Work
from tfcert.text import printable


@dataclass(frozen=True)
class EngineLaunch:
    words: Sequence[str]
    env: Mapping[str, str]
    work: Work
    url: str = ""
    """Of a server that it starts."""

    def __str__(self) -> str:
        added = [f"{name}={shlex.quote(value)}" for name, value in self.env.items() if os.environ.get(name) != value]
        return " ".join([*added, shlex.join(self.words)])

    def start(self) -> int:
        if self.url:
            print(self.url, flush=True)
        if not hasattr(os, "memfd_create"):  # The supervisor needs Linux.
            os.execvpe(self.words[0], list(self.words), self.env)
        name, words = self.work.name, list(self.words)
        labels = [f"--label={key}={value}" for key, value in command_labels(name).items()]
        words[(index := words.index("--rm")) : index + 1] = [f"--name={name}", *labels]
        become_supervisor(
            Order(words, words[: words.index("run")], name, pickle.dumps(self.work.explain)), dict(self.env)
        )


def engine_launch(engine: Engine, image: str, cell: Cell | None, gpu: GpuRequest | None, work: Work) -> EngineLaunch:
    project = work.project
    assert project is not None
    # Another user could not write the shared cache, or would leave files in it that its owner cannot read.
    usual = container_for(engine, project, cell, share_jit=not work.user)
    container, workdir = _as_asked(usual, work), _workdir(usual, project, work)
    make_mount_points(container, [one.target for one in work.mounts if not one.source or one.source.is_dir()])
    words, env = engine_command(engine, container, gpu, network_for(engine, work.network))
    words += ["--interactive", *["--tty"] * all(map(os.isatty, (0, 1, 2))), f"--workdir={workdir}"]
    limits = {"shm-size": work.shm_size, "memory": work.memory, "cpus": work.cpus}
    words += [f"--{flag}={amount}" for flag, amount in limits.items() if amount]
    words += [*(one.flag for one in work.mounts), *(f"--env-file={path}" for path in work.env_files)]
    words += [*(f"--env={one}" for one in work.env), *(f"--publish={one}" for one in work.publish)]
    kept = Path(usual.mounts[HOME]).parent
    say(printable(f"{project} is at {usual.workspace}. ~ and /tmp are kept in {kept}. The rest is read-only."))
    if advice := link_advice(project.resolve(), container, work.mounts):
        say(printable(advice))
    return EngineLaunch([*words, image, *work.command], env, work)


def _as_asked(container: UserContainer, work: Work) -> UserContainer:
    """The user's mounts replace tfcert's. One in the project's place stands for all of the project's paths."""
    taken = {one.target for one in work.mounts} | ({SHARED_MEMORY} if work.shm_size else set())
    if container.workspace in taken:
        taken |= {
            place for place, source in container.mounts.items() if source == container.mounts[container.workspace]
        }
    return replace(
        container,
        user=work.user or container.user,
        groups=() if work.user else container.groups,
        mounts={place: source for place, source in container.mounts.items() if place not in taken},
        in_memory={place: how for place, how in container.in_memory.items() if place not in taken},
    )


def _workdir(container: UserContainer, project: Path, work: Work) -> PurePosixPath:
    """The engine would make a folder that is missing, as root."""
    workdir = PurePosixPath(
        posixpath.normpath(PurePosixPath(container.workspace, folder_within(project), work.workdir or ""))
    )
    if not any(workdir.is_relative_to(one.target) for one in work.mounts):
        for place in (place for place, source in container.mounts.items() if Path(source) == project.resolve()):
            if workdir.is_relative_to(place) and not (folder := project / workdir.relative_to(place)).is_dir():
                raise InputError(
                    f"-w {work.workdir}: the project has no folder {folder}.", "Check the path, or make it first."
                )
    return workdir
