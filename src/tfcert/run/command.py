"""The engine's own `run` command for a project. Its program then has the terminal, the signals and the exit status."""

import os
import posixpath
import secrets
import shlex
import socket
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import NoReturn

from tfcert.console import say
from tfcert.engine.containers.strays import NAME_PREFIX, command_labels
from tfcert.engine.user_container import HOME, SHARED_MEMORY, UserContainer
from tfcert.errors import InputError
from tfcert.run.across import settings_across_gpus
from tfcert.run.links import link_advice
from tfcert.run.occasion import Occasion
from tfcert.run.options import Options
from tfcert.run.readiness import Ready
from tfcert.run.supervisor import Order, become_supervisor
from tfcert.runners.user_command import container_for, engine_command, folder_within, make_mount_points, network_for
from tfcert.text import printable

_JUPYTER_PORT = 8888


@dataclass(frozen=True)
class Launch:
    words: Sequence[str]
    env: Mapping[str, str]
    program: Sequence[str]
    """The words before `run`."""
    occasion: Occasion
    url: str = ""

    def __str__(self) -> str:
        added = [f"{name}={shlex.quote(value)}" for name, value in self.env.items() if os.environ.get(name) != value]
        return " ".join([*added, shlex.join(self.words)])

    def replace_this_process(self) -> NoReturn:
        sys.stdout.flush()
        if not hasattr(os, "memfd_create"):  # The supervisor needs Linux.
            os.execvpe(self.words[0], list(self.words), self.env)
        name, words = NAME_PREFIX + secrets.token_hex(6), list(self.words)
        labels = [f"--label={key}={value}" for key, value in command_labels().items()]
        words[(index := words.index("--rm")) : index + 1] = [f"--name={name}", *labels]
        become_supervisor(Order(words, list(self.program), name, self.occasion), dict(self.env))


def plan_launch(ready: Ready, options: Options, command: Sequence[str], typed: Sequence[str] = ()) -> Launch:
    """`typed` are the flags of `run`."""
    engine, project, cell = ready.engine, ready.plan.project, ready.plan.cell
    assert project is not None
    installed, elsewhere = list(ready.plan.lock.site_packages), dict(cell.wants.elsewhere if cell.wants else {})
    occasion = Occasion(
        [*typed], [*command], str(project), cell.tf, installed, elsewhere, bool(ready.gpu), engine.has_init
    )
    # Another user could not write the shared cache, or would leave files in it that its owner cannot read.
    usual = container_for(engine, project, cell, share_jit=not options.user)
    usual, network = (
        replace(usual, env={**usual.env, **settings_across_gpus(ready)}),
        network_for(engine, options.network),
    )
    container, workdir = _as_asked(usual, ready, options), _workdir(usual, project, ready, options.workdir)
    make_mount_points(container, [one.target for one in ready.mounts if not one.source or one.source.is_dir()])
    words, env = engine_command(engine, container, ready.gpu, network)
    words += ["--interactive", *["--tty"] * all(map(os.isatty, (0, 1, 2))), f"--workdir={workdir}"]
    words += [f"--shm-size={options.shm_size}"] if options.shm_size else []
    url = ""
    if options.jupyter:  # The token goes by name, where other users of the machine cannot read it.
        port, token = _free_port(), os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
        env, url = {**env, "JUPYTER_TOKEN": token}, f"http://127.0.0.1:{port}/lab?token={token}"
        words += ["--env=JUPYTER_TOKEN", *[f"--publish=127.0.0.1:{port}:{port}"] * (network != "host")]
        listen = [f"--ip={'127.0.0.1' if network == 'host' else '0.0.0.0'}", f"--port={port}", "--port-retries=0"]
        command = ["jupyter", "lab", *listen, "--no-browser", "--allow-root", *command]
    words += [*(one.flag for one in ready.mounts), *options.variables, *options.ports(network)]
    kept = Path(usual.mounts[HOME]).parent
    say(printable(f"{project} is at {usual.workspace}. ~ and /tmp are kept in {kept}. The rest is read-only."))
    if advice := link_advice(project.resolve(), container, ready.mounts):
        say(printable(advice))
    return Launch([*words, ready.plan.image.id, *command], env, words[: words.index("run")], occasion, url)


def _as_asked(container: UserContainer, ready: Ready, options: Options) -> UserContainer:
    """The user's mounts replace tfcert's. One in the project's place stands for all of the project's paths."""
    taken = {one.target for one in ready.mounts} | ({SHARED_MEMORY} if options.shm_size else set())
    if container.workspace in taken:
        taken |= {
            place for place, source in container.mounts.items() if source == container.mounts[container.workspace]
        }
    return replace(
        container,
        user=options.user or container.user,
        groups=() if options.user else container.groups,
        mounts={place: source for place, source in container.mounts.items() if place not in taken},
        in_memory={place: how for place, how in container.in_memory.items() if place not in taken},
    )


def _workdir(container: UserContainer, project: Path, ready: Ready, typed: str | None) -> PurePosixPath:
    """The engine would make a folder that is missing, as root."""
    workdir = PurePosixPath(posixpath.normpath(PurePosixPath(container.workspace, folder_within(project), typed or "")))
    if not any(workdir.is_relative_to(one.target) for one in ready.mounts):
        for place in (place for place, source in container.mounts.items() if Path(source) == project.resolve()):
            if workdir.is_relative_to(place) and not (folder := project / workdir.relative_to(place)).is_dir():
                raise InputError(
                    f"-w {typed}: the project has no folder {folder}.", "Check the path, or make it first."
                )
    return workdir


def _free_port() -> int:
    with suppress(OSError), socket.create_server(("127.0.0.1", _JUPYTER_PORT)):
        return _JUPYTER_PORT
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
