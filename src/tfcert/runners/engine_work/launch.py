"""The engine's own `run` command for a project. Its program then has the terminal, the signals and the exit status."""

import os
import pickle
import posixpath
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from tfcert.console import say
from tfcert.engine.client import Engine
from tfcert.engine.containers.strays import KEPT_LABEL, command_labels
from tfcert.engine.model import OWNER_LABEL, GpuRequest
from tfcert.engine.programs import engine_program, typed_program
from tfcert.engine.user_container import HOME, SHARED_MEMORY, UserContainer
from tfcert.errors import InputError
from tfcert.matrix.cell import Cell
from tfcert.runners.engine_work.copy import Copy
from tfcert.runners.engine_work.links import link_advice
from tfcert.runners.engine_work.outliving import Outliving
from tfcert.runners.engine_work.remote_site import RemoteSite, site_of
from tfcert.runners.engine_work.server import Server
from tfcert.runners.engine_work.supervisor import Order, become_supervisor
from tfcert.runners.site import Site
from tfcert.runners.user_command import container_for, engine_flags, folder_within, mount_points, network_for
from tfcert.runners.work import Mount, Work
from tfcert.text import printable


@dataclass(frozen=True)
class EngineLaunch:
    engine: Engine
    site: Site
    work: Work
    flags: Sequence[str]
    """All that follows the engine's `run`."""
    secrets: Mapping[str, str] = field(default_factory=dict)
    """Variables that the flags name, where other users of the machine cannot read their values."""
    server: Server | None = None

    @property
    def words(self) -> list[str]:
        return [*engine_program(self.engine.endpoint, self.engine.kind)[0], "run", *self.flags]

    @property
    def env(self) -> dict[str, str]:
        return {**engine_program(self.engine.endpoint, self.engine.kind)[1], **self.secrets}

    def __str__(self) -> str:
        added = [f"{name}={shlex.quote(value)}" for name, value in self.env.items() if os.environ.get(name) != value]
        return " ".join([*added, shlex.join(self.words)])

    def start(self) -> int:
        name, words, outliving = self.work.name, self.words, Outliving(self.engine, self.site, self.work.name)
        if self.server:
            self.server.announce(self.engine.endpoint.ssh, self.work.detach)
        if self.work.detach:
            return outliving.detach(self.flags, self.secrets)
        program = typed_program(self.engine.endpoint, self.engine.kind)
        say(printable(f"The container is {name}. For a second shell: {program} exec -it {name} bash"))
        if isinstance(self.site, RemoteSite):
            return outliving.attach(self.flags, self.secrets, self.work.explain)
        if not hasattr(os, "memfd_create"):  # The supervisor needs Linux.
            os.execvpe(words[0], words, self.env)
        labels = [f"--label={key}={value}" for key, value in command_labels(name).items()]
        words[(index := words.index("--rm")) : index + 1] = labels
        return become_supervisor(
            Order(words, words[: words.index("run")], name, pickle.dumps(self.work.explain)), self.env
        )


def engine_launch(engine: Engine, image: str, cell: Cell | None, gpu: GpuRequest | None, work: Work) -> EngineLaunch:
    """A remote engine is sent the project."""
    assert work.project is not None
    site = site_of(engine, work.project)
    # Another user could not write the shared cache, or would leave files in it that its owner cannot read.
    usual = container_for(engine, site, cell, share_jit=not work.user)
    container, workdir = _as_asked(usual, work), _workdir(usual, site, work)
    places = [place for place, source in container.mounts.items() if source == site.source]
    kept, is_remote = str(PurePosixPath(usual.mounts[HOME]).parent), isinstance(site, RemoteSite)
    if isinstance(site, RemoteSite):
        _send(site, places, work.mounts)
        kept = f"{site.ssh.host}:{kept}"
    site.make_mount_points(mount_points(container, work.mounts))
    flags = (
        [f"--label={OWNER_LABEL}=tfcert", f"--label={KEPT_LABEL}={site.source}"]
        if work.detach or is_remote
        else ["--rm"]
    )
    flags += [f"--name={work.name}", *engine_flags(engine, container, gpu, network_for(engine, work.network), site)]
    if work.detach:  # A shell would end at once without a terminal.
        flags += ["--detach", *["--interactive", "--tty"] * (not work.command)]
    else:
        flags += ["--interactive", *["--tty"] * all(map(os.isatty, (0, 1, 2)))]
    values = {"workdir": workdir, "shm-size": work.shm_size, "memory": work.memory, "cpus": work.cpus}
    flags += [f"--{flag}={value}" for flag, value in values.items() if value]
    flags += [*(one.flag for one in work.mounts), *(f"--env-file={path}" for path in work.env_files)]
    flags += [*(f"--env={one}" for one in work.env), *(f"--publish={one}" for one in work.publish)]
    what = f"{'A copy of ' * is_remote}{site.project}"
    say(printable(f"{what} is at {usual.workspace}. ~ and /tmp are kept in {kept}. The rest is read-only."))
    as_here = replace(container, mounts={**container.mounts, **dict.fromkeys(places, str(site.project.resolve()))})
    if advice := link_advice(site.project.resolve(), as_here, work.mounts):
        say(printable(advice))
    return EngineLaunch(engine, site, work, [*flags, image, *work.command])


def _send(site: RemoteSite, places: Sequence[str], mounts: Sequence[Mount]) -> None:
    """`places` are the project's in the container."""
    asked = [
        str(one.source.relative_to(site.source))
        for one in mounts
        if one.source and one.source.is_relative_to(site.source)
    ]
    covered = {one.target.removeprefix(f"{place}/") for one in mounts for place in places}
    Copy(site).send({top for top in covered if not any(PurePosixPath(one).is_relative_to(top) for one in asked)}, asked)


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


def _workdir(container: UserContainer, site: Site, work: Work) -> PurePosixPath:
    """The engine would make a folder that is missing, as root."""
    project = site.project
    workdir = PurePosixPath(
        posixpath.normpath(PurePosixPath(container.workspace, folder_within(project), work.workdir or ""))
    )
    if not any(workdir.is_relative_to(one.target) for one in work.mounts):
        for place in (place for place, source in container.mounts.items() if source == site.source):
            if workdir.is_relative_to(place) and not (folder := project / workdir.relative_to(place)).is_dir():
                raise InputError(
                    f"-w {work.workdir}: the project has no folder {folder}.", "Check the path, or make it first."
                )
    return workdir
