"""A devcontainer.json for a project's image."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tfcert.build.base import find_base
from tfcert.build.dockerfile import image_path
from tfcert.console import say
from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.engine.user_container import KEPT, WORKSPACE, UserContainer
from tfcert.errors import InputError, TfcertError
from tfcert.matrix.cell import Cell
from tfcert.plan.choose import Choice
from tfcert.plan.homes import home_of
from tfcert.plan.locking import plan_for
from tfcert.plan.settings import Settings
from tfcert.run.editor_fit import EditorFit, fit_to
from tfcert.runners.jit_cache import jit_cache
from tfcert.text import printable, quoted

_FILES = (".devcontainer/devcontainer.json", ".devcontainer.json")
_LINKS = ".devcontainer/.tfcert"
"""The file is shared and cannot know where each user's data is, so it mounts these links to it."""
_PROJECT = "${localWorkspaceFolder}"
_ASKS_FOR_GPUS = re.compile(r"--gpus|nvidia\.com/gpu=|NVIDIA_VISIBLE_DEVICES=")


def devcontainer(settings: Settings, choice: Choice) -> str:
    """The build's flags name the cell and the variant, so that the image has this name in every clone."""
    cell = choice.only("a dev container has one")
    fit = _fit_to_this_machine(choice, cell)
    is_apart = not settings.folder.resolve().is_relative_to(WORKSPACE)
    mounts = {WORKSPACE: _PROJECT, **({_PROJECT: _PROJECT} if is_apart else {})}
    container = (
        UserContainer(fit.user, fit.groups, mounts)
        .in_a_cell({name: f"{_PROJECT}/{_LINKS}/{name}" for name in KEPT.values()})
        .with_python(cell.python, image_path(cell))
        .with_jit_cache(f"{_PROJECT}/{_LINKS}/jit")
    )
    binds = {place: f"source={source},target={place},type=bind" for place, source in container.mounts.items()}
    document = {
        "name": f"TensorFlow {cell.tf}",
        "image": cell.image,
        "initializeCommand": ["tfcert", "build", *_build_flags(settings, cell)],
        **({"hostRequirements": {"gpu": "optional"}} if fit.editor_finds_gpus else {}),
        "runArgs": [*fit.flags, *container.limits, *_shared_flags(settings)],
        "init": fit.init,
        "workspaceMount": binds.pop(WORKSPACE),
        "workspaceFolder": WORKSPACE,
        "mounts": list(binds.values()),
        "containerEnv": container.env,
        "containerUser": container.user,
        "updateRemoteUserUID": True,
        "customizations": {"vscode": {"settings": {"python.defaultInterpreterPath": "/opt/python/bin/python"}}},
    }
    return json.dumps(document, indent=2) + "\n"


def _build_flags(settings: Settings, cell: Cell) -> list[str]:
    """What tfcert.toml says is left to it."""
    is_named = cell.variant and (settings.variant or not (settings.team and "variant" in settings.team.flags))
    flags = [
        "--project",
        ".",
        "--cell",
        cell.id,
        *(["--variant", cell.variant.name] if cell.variant and is_named else []),
    ]
    typed = settings.beyond_the_team
    for flag in ("requirements", "matrix"):
        if given := getattr(typed, flag):
            flags += [f"--{flag}", os.path.relpath(given, settings.folder) if Path(given).exists() else given]
    return [*flags, *typed.package_flags]


def _shared_flags(settings: Settings) -> Iterator[str]:
    """The mounts, variables and ports of tfcert.toml, with paths that the editor fills in."""
    run = settings.team.run if settings.team else {}
    starts = {".": f"{_PROJECT}/.", "~": "${localEnv:HOME}"}
    for key in ("volume", "mount", "env", "env-file", "publish", "network"):
        for text in [run[key]] if isinstance(run.get(key), str) else run.get(key, ()):
            if "${" in text:
                raise InputError(f"An editor would fill in the ${{ of {quoted(text)}.", "Remove it from tfcert.toml.")
            if key in ("volume", "mount", "env-file"):
                text = f"./{text}" if key == "env-file" and text[0] not in "./~" else text
                text = re.sub(r"(?i)(^|\bsource=|\bsrc=)([.~])", lambda one: one[1] + starts[one[2]], text)
            yield f"--{key}={text.replace(f'{_PROJECT}/./', f'{_PROJECT}/')}"


def _fit_to_this_machine(choice: Choice, cell: Cell) -> EditorFit:
    """Before the first build, the base stands for the image."""
    try:
        engine = connect()
        image = engine.image(cell.image) or find_base(engine, cell, plan_for(choice, cell).lock).image
        return fit_to(engine, image.id)
    except TfcertError as error:
        say(printable(f"Warning: the file assumes Docker, as the engine could not be tried: {error.message}"))
        return EditorFit()


def warn_of_misfit(engine: Engine, project: Path, image: str) -> None:
    """If the project's dev container is for this image, but was written for another kind of machine."""
    for file in _own_files(project):
        text = re.sub(r"(?m)^\s*//.*", "", file.read_text(errors="replace"))
        if json.dumps(image) not in text:
            continue
        fit = fit_to(engine, image)
        asks = bool(_ASKS_FOR_GPUS.search(text))
        faults = {
            "leaves the GPUs to `hostRequirements`": "hostRequirements" in text and not fit.editor_finds_gpus,
            "asks for no GPU": fit.has_gpus and not asks and "hostRequirements" not in text and not fit.flags,
            f"lacks `{' '.join(fit.flags)}`": not all(json.dumps(flag) in text for flag in fit.flags),
            "asks for GPUs that the engine does not have": asks and not fit.has_gpus,
            f"does not name the user {fit.user}": not re.search(rf'"containerUser":\s*"{re.escape(fit.user)}"', text),
        }
        if found := " and ".join(fault for fault, holds in faults.items() if holds):
            say(printable(f"Warning: {file} does not suit this machine: it {found}. Delete it, and run `tfcert init`."))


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
    links = project / _LINKS
    if not _own_files(project):
        return
    if links.resolve() != project.resolve() / _LINKS:
        raise InputError(f"{links} lies behind a link, and tfcert writes nothing there.", "Remove that link.")
    links.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError), (links / ".gitignore").open("x") as stream:
        stream.write("*\n")
    for name, path in {**home_of(project).make(), "jit": jit_cache()}.items():
        if (links / name).resolve() != path.resolve():
            (links / name).unlink(missing_ok=True)
            (links / name).symlink_to(path)


def _own_files(project: Path) -> list[Path]:
    files = (project / name for name in _FILES)
    return [file for file in files if file.is_file() and _LINKS.encode() in file.read_bytes()]
