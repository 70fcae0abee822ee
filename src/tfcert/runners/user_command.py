"""Fits the user's container to a project, and spells the engine's flags for it."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from tfcert.build.dockerfile import image_path
from tfcert.engine.client import Engine
from tfcert.engine.model import GpuRequest
from tfcert.engine.user_container import (
    HOME,
    JIT_CACHE,
    KEEP_GROUPS,
    KEPT,
    PIP,
    SHARED_MEMORY,
    WORKSPACE,
    UserContainer,
)
from tfcert.errors import MachineError
from tfcert.matrix.cell import Cell
from tfcert.runners.site import Site
from tfcert.runners.work import Mount

_IMAGES_OWN = (
    *("/bin", "/etc", "/lib", "/lib64", "/proc", "/sbin", "/sys", "/usr/bin", "/usr/lib", "/usr/sbin"),
    *("/usr/local/bin", "/usr/local/cuda", "/usr/local/nvidia", "/opt/compiler", "/opt/nvidia", "/opt/python"),
    *("/opt/system", PIP, JIT_CACHE),
)


def is_the_images(place: str) -> bool:
    """Whether a mount there would hide a part of the image, or a folder that every container gets."""
    path = PurePosixPath(place)
    hidden = any(path in PurePosixPath(one).parents for one in (*_IMAGES_OWN, *KEPT)) or place in (HOME, SHARED_MEMORY)
    return hidden or place == "/dev" or any(map(path.is_relative_to, _IMAGES_OWN))


def folder_within(project: Path) -> PurePosixPath:
    """Where in the project the user is."""
    here, project = Path.cwd(), project.resolve()
    return PurePosixPath(here.relative_to(project) if here.is_relative_to(project) else ".")


def container_for(engine: Engine, site: Site, cell: Cell | None, share_jit: bool = True) -> UserContainer:
    """The project is at /workspace, and in a cell also at the paths that it has on this machine.

    Only a cell gets the JIT cache, since the driver runs whatever code is put there.
    """
    rootless, source = engine.has_security_option("rootless"), site.source
    user = "0:0" if rootless and engine.kind == "docker" else site.user  # That maps root to them.
    container = UserContainer(user, [] if rootless else site.groups, {WORKSPACE: source})
    if cell is None:
        return container
    places = [place for place in paths_of(site.project) if not is_the_images(place)]
    if below := next((place for place in places if place.startswith(f"{WORKSPACE}/")), None):
        # Both mounts cannot be had: one would put a folder into the project.
        own = [f"{below}/{one}" for code in (cell.variant.wants.own if cell.variant else ()) for one in code.folders]
        env = {**container.env, **({"PYTHONPATH": ":".join(own)} if own else {})}
        container = replace(container, mounts={}, workspace=below, env=env)
    container = replace(container, mounts={**container.mounts, **dict.fromkeys(places, source)})
    container = container.in_a_cell(site.kept()).with_python(cell.python, image_path(cell))
    return container.with_jit_cache(site.jit_cache()) if share_jit else container


def mount_points(container: UserContainer, users: Sequence[Mount] = ()) -> dict[str, str]:
    """Those within the project or a kept folder, each with its source. The engine would make them as root."""
    sources = {**container.mounts, **{one.target: str(one.source or "") for one in users}}
    points = {}
    for place, source in sources.items():
        top = next((str(one) for one in PurePosixPath(place).parents if str(one) in sources), "")
        if top in container.mounts:
            points[container.mounts[top] + place.removeprefix(top)] = source
    return points


def paths_of(project: Path) -> list[str]:
    """Its real path, and those through a link: as it was named, and as the shell has it."""
    shell = Path(os.environ.get("PWD", "/"))
    real = project.resolve()
    named = [real, Path(os.path.normpath(project.absolute())), shell, *shell.parents]
    paths = [path for path in dict.fromkeys(named) if path.is_absolute() and Path(os.path.realpath(path)) == real]
    return [str(path) for path in paths if not any(other in path.parents for other in paths)]


def network_for(engine: Engine, asked: str | None = None) -> str | None:
    """None is the engine's own default."""
    if asked in ("bridge", "default") and not engine.has_bridge:
        raise MachineError(f"This engine has no network '{asked}'.", "Leave out --network, to share this machine's.")
    return asked or (None if engine.has_bridge else "host")


def engine_flags(
    engine: Engine, container: UserContainer, gpu: GpuRequest | None, network: str | None, site: Site
) -> list[str]:
    """For the engine's `run`, before the caller's own flags and the image."""
    flags = [*["--init"] * engine.has_init, "--pull=never", *shlex.split(str(gpu or ""))]
    flags += ["--env=NVIDIA_VISIBLE_DEVICES=void"] * (not gpu and "nvidia" in engine.info.get("DefaultRuntime", ""))
    as_caller = container.user == site.user
    if engine.has_security_option("rootless") and engine.kind == "podman" and as_caller:
        flags += ["--userns=keep-id", f"--annotation={KEEP_GROUPS}"]
    flags += ["--security-opt=label=disable"] * engine.has_security_option("selinux")
    flags += [f"--network={network}"] if network else []
    return [*flags, *container.flags]
