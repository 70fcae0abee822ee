"""The settings of a dev container that depend on the engine and the base: its GPUs, its user and their groups."""

import os
import shlex
from contextlib import suppress
from dataclasses import dataclass, field

from tfcert.engine.client import Engine
from tfcert.engine.gpu import find_request
from tfcert.engine.model import ContainerSpec, NoGpuError
from tfcert.engine.user_container import KEEP_GROUPS
from tfcert.runners.site import own_groups

_IMAGES_UID = "1000"
_IMAGES_USER = "tfcert"
"""The build gives the uid this name, unless the base has one for it."""


@dataclass(frozen=True)
class EditorFit:
    """As it stands, it suits most: Docker as root, and the default base."""

    user: str = field(default_factory=lambda: _IMAGES_USER if os.getuid() else "root")
    """A name, since the editor moves only a named user to the uid of whoever opens the project."""
    groups: list[str] = field(default_factory=own_groups)
    flags: list[str] = field(default_factory=list)
    editor_finds_gpus: bool = True
    """Whether `hostRequirements` does the right thing. That is kept where it does, as it also suits other machines."""
    init: bool = True
    has_gpus: bool = False


def fit_to(engine: Engine, image: str) -> EditorFit:
    """`image` is the project's, or its base."""
    request = None
    with suppress(NoGpuError):
        request = find_request(engine, "all", image)
    # The editor adds `--gpus all` if Docker lists this runtime. Its way of asking is an error to Podman.
    adds_gpus = "nvidia-container-runtime" in str((engine.info.get("Runtimes") or {}).get("nvidia"))
    finds = engine.kind == "docker" and (request.route == "device-request" and adds_gpus if request else not adds_gpus)
    flags = shlex.split(str(request)) if request and not finds else []
    rootless = engine.has_security_option("rootless")
    flags += [f"--annotation={KEEP_GROUPS}"] * (rootless and engine.kind == "podman")
    is_root = not os.getuid() or (rootless and engine.kind == "docker")  # That maps root to the user.
    user = "root" if is_root else _user_of(engine, image)
    return EditorFit(user, [] if rootless else own_groups(), flags, finds, engine.has_init, request is not None)


def _user_of(engine: Engine, image: str) -> str:
    with engine.container(ContainerSpec(image, entrypoint=["/bin/true"], user="0")) as container:
        lines = (container.read_file("/etc/passwd") or b"").decode(errors="replace").splitlines()
    entries = (line.split(":") for line in lines)
    return next((entry[0] for entry in entries if entry[2:3] == [_IMAGES_UID]), _IMAGES_USER)
