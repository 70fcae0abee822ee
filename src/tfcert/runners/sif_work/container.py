"""The user's container under Apptainer: that of an engine, with what a job on a cluster needs besides.

It has the node's devices, processes, network and shared memory, by which the tasks of a job reach each other, and the
folders that the site binds. `--contain` would drop them all.
"""

import os
import posixpath
import re
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from tfcert.build import labels
from tfcert.engine.model import StartError
from tfcert.engine.user_container import HOME, KEPT, SHARED_MEMORY, WORKSPACE, UserContainer
from tfcert.errors import InputError
from tfcert.export.sif import Sif
from tfcert.plan.homes import home_of
from tfcert.runners.jit_cache import jit_cache
from tfcert.runners.jobs import command_line
from tfcert.runners.protocol import Job
from tfcert.runners.sif_container import Bind, SifContainer
from tfcert.runners.user_command import folder_within, is_the_images, paths_of
from tfcert.runners.work import Work

SIF_HOME = "/opt/home"
"""Sites and users bind /home, below which no mount point can then be made."""
_NOT_THE_SITES = "--no-mount=tmp,/opt,/usr,/usr/local,/usr/local/cuda"
"""A site's bind at one of these would hide the image that was checked."""
_OF_THE_JOB = re.compile(r"(SLURMD?|PMIX?|OMPI)_(?!JWT$)\w+")
_FOLDERS_OF_THE_JOB = "TMPDIR", "SLURM_TMPDIR", "PMIX_SERVER_TMPDIR"
_ON_PURPOSE = "SINGULARITYENV_", "APPTAINERENV_"


def users_container(
    sif: Sif, work: Work, way: Sequence[str], gpus: Mapping[str, str] | None
) -> tuple[SifContainer, list[str]]:
    """Also gives the places that need a folder which ends with the container."""
    assert work.project is not None
    usual, project = _usual(sif, work.project), work.project.resolve()
    asked = {one.target: one for one in work.mounts}
    places = [] if WORKSPACE in asked else [WORKSPACE, *own_places(work.project)]
    job_variables, job_mounts = _of_the_job()
    mounts = {SIF_HOME if place == HOME else place: Bind(Path(source)) for place, source in usual.mounts.items()}
    mounts |= job_mounts | dict.fromkeys(places, Bind(project))
    mounts |= {place: Bind(one.source, one.read_only) for place, one in asked.items() if one.source}
    passing = [place for place in usual.in_memory if place != SHARED_MEMORY and place not in asked]
    passing += [place for place, one in asked.items() if not one.source and place != SHARED_MEMORY]

    # The image shuts out Python's user folder, which is the host's under a plain `apptainer exec`, and pip's here.
    env = {**usual.env, "HOME": SIF_HOME, "PYTHONNOUSERSITE": "", **job_variables}
    env |= {name: value for name, value in _set_for_apptainer().items() if name not in (*(gpus or ()), "HOME")}
    env |= work.variables
    if ":" in (home := env.pop("HOME")) or not home.startswith("/"):
        raise InputError("Apptainer takes only an absolute path without a colon for HOME.", "Name another with -e.")
    flags = [*way, "--cleanenv", _NOT_THE_SITES]
    return SifContainer(_command(sif, work), flags, home, _workdir(work, mounts), mounts, env, gpus), passing


def own_places(folder: Path) -> list[str]:
    """The paths of a folder on this machine that it can have in the container too."""
    return [one for one in paths_of(folder) if not (is_the_images(one) or Path(one).is_relative_to(WORKSPACE))]


def _usual(sif: Sif, project: Path) -> UserContainer:
    """A SIF has no root that can be written, so anyone's image gets a home too. Only a cell gets the JIT cache."""
    kept = {name: str(path) for name, path in home_of(project).make().items()}
    container = UserContainer("", (), {}).in_a_cell(kept)
    if (python := sif.labels.get(labels.PYTHON)) and "PATH" in sif.variables:
        container = container.with_python(python, sif.variables["PATH"])
    return container.with_jit_cache(str(jit_cache())) if labels.CELL in sif.labels else container


def _of_the_job() -> tuple[dict[str, str], dict[str, Bind]]:
    variables = {name: value for name, value in os.environ.items() if _OF_THE_JOB.fullmatch(name)}
    mounts = {}
    for name in _FOLDERS_OF_THE_JOB:
        place = posixpath.normpath(os.environ.get(name) or ".")
        if place.startswith("/") and os.path.isdir(place) and place not in KEPT:  # noqa: PTH112
            variables[name] = place
            if not (is_the_images(place) or Path(place).is_relative_to(WORKSPACE)):
                mounts[place] = Bind(Path(place))
            elif place != SHARED_MEMORY:
                del variables[name]
    return variables, mounts


def _set_for_apptainer() -> dict[str, str]:
    """What a site's module or the user gives every container."""
    return {
        name.removeprefix(prefix): value
        for prefix in _ON_PURPOSE
        for name, value in os.environ.items()
        if name.startswith(prefix)
    }


def _command(sif: Sif, work: Work) -> list[str]:
    try:
        return command_line(sif.config, Job(work.command, 0))
    except StartError:  # As one that was built from a definition file.
        return ["/.singularity.d/runscript"]


def _workdir(work: Work, mounts: Mapping[str, Bind]) -> str:
    assert work.project is not None
    workdir = PurePosixPath(posixpath.normpath(Path(WORKSPACE, folder_within(work.project), work.workdir or "")))
    top = max(filter(workdir.is_relative_to, mounts), key=len, default=None)
    if top and not (folder := mounts[top].source / workdir.relative_to(top)).is_dir():
        raise InputError(f"The working folder would be {folder}, which is not there.", "Check -w, or make it first.")
    return str(workdir)
