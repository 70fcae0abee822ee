"""A devcontainer.json for a project's image."""

import json
import os
from contextlib import suppress
from pathlib import Path

from tfcert.build.dockerfile import image_path
from tfcert.engine.user_container import KEPT, WORKSPACE, UserContainer
from tfcert.errors import InputError
from tfcert.matrix.cell import Cell
from tfcert.plan.homes import home_of
from tfcert.plan.settings import Settings
from tfcert.runners.user_command import own_groups

_FILES = (".devcontainer/devcontainer.json", ".devcontainer.json")
_LINKS = ".devcontainer/.tfcert"
"""The file is shared and cannot know where each user's data is, so it mounts these links to it."""
_PROJECT = "${localWorkspaceFolder}"


def devcontainer(settings: Settings, cell: Cell) -> str:
    """The build's flags name the cell and the variant, so that the image has this name in every clone."""
    flags = ["--project", ".", "--cell", cell.id, *(["--variant", cell.variant.name] if cell.variant else [])]
    for flag in ("requirements", "matrix"):
        if given := getattr(settings, flag):
            flags += [f"--{flag}", os.path.relpath(given, settings.folder) if Path(given).exists() else given]
    flags += [word for flag in ("extra", "system") for one in getattr(settings, flag) for word in (f"--{flag}", one)]
    is_apart = not settings.folder.resolve().is_relative_to(WORKSPACE)
    mounts = {WORKSPACE: _PROJECT, **({_PROJECT: _PROJECT} if is_apart else {})}
    container = (
        UserContainer("tfcert" if os.getuid() else "root", own_groups(), mounts)
        .in_a_cell({name: f"{_PROJECT}/{_LINKS}/{name}" for name in KEPT.values()})
        .with_python(cell.python, image_path(cell))
    )
    binds = {place: f"source={source},target={place},type=bind" for place, source in container.mounts.items()}
    document = {
        "name": f"TensorFlow {cell.tf}",
        "image": cell.image,
        "initializeCommand": ["tfcert", "build", *flags, *settings.switches],
        "hostRequirements": {"gpu": "optional"},
        "runArgs": container.limits,
        "init": True,
        "workspaceMount": binds.pop(WORKSPACE),
        "workspaceFolder": WORKSPACE,
        "mounts": list(binds.values()),
        "containerEnv": container.env,
        "containerUser": container.user,
        "updateRemoteUserUID": True,
        "customizations": {"vscode": {"settings": {"python.defaultInterpreterPath": "/opt/python/bin/python"}}},
    }
    return json.dumps(document, indent=2) + "\n"


def write_devcontainer(folder: Path, text: str) -> tuple[Path, bool]:
    """The file, and whether it is new. One that says anything else stays as it is."""
    for present in (folder / name for name in _FILES if os.path.lexists(folder / name)):
        if present.is_file() and present.read_bytes() == text.encode():
            return present, False
        raise InputError(
            f"{present} exists, and is left as it is.", "See what would be written with --print, or delete it first."
        )
    path = folder / _FILES[0]
    path.parent.mkdir(exist_ok=True)
    with path.open("x", encoding="utf-8") as stream:
        stream.write(text)
    return path, True


def link_kept_folders(project: Path) -> None:
    """If the project's dev container mounts them. Git ignores the links."""
    links, files = project / _LINKS, (project / name for name in _FILES)
    if not any(file.is_file() and _LINKS.encode() in file.read_bytes() for file in files):
        return
    if links.resolve() != project.resolve() / _LINKS:
        raise InputError(f"{links} lies behind a link, and tfcert writes nothing there.", "Remove that link.")
    links.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError), (links / ".gitignore").open("x") as stream:
        stream.write("*\n")
    for name, path in home_of(project).make().items():
        if (links / name).resolve() != path.resolve():
            (links / name).unlink(missing_ok=True)
            (links / name).symlink_to(path)
