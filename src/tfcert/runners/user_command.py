"""Fits the user's container to a project on this machine, and spells the engine's own command for it."""

import os
import shlex
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from tfcert.build.dockerfile import image_path
from tfcert.engine.client import Engine
from tfcert.engine.model import GpuRequest
from tfcert.engine.programs import engine_program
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
from tfcert.plan.homes import home_of
from tfcert.runners.jit_cache import jit_cache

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


def own_groups() -> list[str]:
    return [str(group) for group in sorted(set(os.getgroups()) - {os.getgid()})]


def folder_within(project: Path) -> PurePosixPath:
    """Where in the project the user is."""
    here, project = Path.cwd(), project.resolve()
    return PurePosixPath(here.relative_to(project) if here.is_relative_to(project) else ".")


def container_for(engine: Engine, project: Path, cell: Cell | None, share_jit: bool = True) -> UserContainer:
    """The project is at /workspace, and in a cell also at the paths that it has on this machine.

    Only a cell gets the JIT cache, since the driver runs whatever code is put there.
    """
    rootless, source = engine.has_security_option("rootless"), str(project.resolve())
    user = "0:0" if rootless and engine.kind == "docker" else f"{os.getuid()}:{os.getgid()}"  # That maps root to them.
    container = UserContainer(user, [] if rootless else own_groups(), {WORKSPACE: source})
    if cell is None:
        return container
    places = [place for place in _paths_of(project) if not is_the_images(place)]
    if below := next((place for place in places if place.startswith(f"{WORKSPACE}/")), None):
        # Both mounts cannot be had: one would put a folder into the project.
        own = [f"{below}/{one}" for code in (cell.variant.wants.own if cell.variant else ()) for one in code.folders]
        env = {**container.env, **({"PYTHONPATH": ":".join(own)} if own else {})}
        container = replace(container, mounts={}, workspace=below, env=env)
    container = replace(container, mounts={**container.mounts, **dict.fromkeys(places, source)})
    kept = {name: str(path) for name, path in home_of(project).make().items()}
    container = container.in_a_cell(kept).with_python(cell.python, image_path(cell))
    make_mount_points(container, places)
    return container.with_jit_cache(str(jit_cache())) if share_jit else container


def make_mount_points(container: UserContainer, places: Iterable[str]) -> None:
    """Within the kept folders. The engine would make them as root, and the user could not write beside them."""
    for place in map(PurePosixPath, places):
        for top in (top for top in KEPT if top in container.mounts and PurePosixPath(top) in place.parents):
            with suppress(OSError):
                Path(container.mounts[top], place.relative_to(top)).mkdir(parents=True, exist_ok=True)


def _paths_of(project: Path) -> list[str]:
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


def engine_command(
    engine: Engine, container: UserContainer, gpu: GpuRequest | None, network: str | None
) -> tuple[list[str], dict[str, str]]:
    """The words up to the caller's own flags and the image, and their environment."""
    program, env = engine_program(engine.endpoint, engine.kind)
    flags = ["--rm", *["--init"] * engine.has_init, "--pull=never", *shlex.split(str(gpu or ""))]
    flags += ["--env=NVIDIA_VISIBLE_DEVICES=void"] * (not gpu and "nvidia" in engine.info.get("DefaultRuntime", ""))
    as_caller = container.user == f"{os.getuid()}:{os.getgid()}"
    if engine.has_security_option("rootless") and engine.kind == "podman" and as_caller:
        flags += ["--userns=keep-id", f"--annotation={KEEP_GROUPS}"]
    flags += ["--security-opt=label=disable"] * engine.has_security_option("selinux")
    flags += [f"--network={network}"] if network else []
    return [*program, "run", *flags, *container.flags], env
