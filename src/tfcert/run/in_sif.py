"""`run` in a SIF: under Slurm, or on any machine that has Apptainer."""

import atexit
import posixpath
import signal
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from tfcert.build import labels
from tfcert.console import say
from tfcert.engine.user_container import WORKSPACE
from tfcert.errors import InputError
from tfcert.export.sif import Sif, read_sif
from tfcert.plan.homes import home_of
from tfcert.plan.settings import Settings
from tfcert.project.team import read_team
from tfcert.run.across import settings_across_gpus
from tfcert.run.mounts import read_mounts
from tfcert.run.occasion import Occasion
from tfcert.run.options import Options
from tfcert.run.request import Request
from tfcert.run.sif.folders import Folders, find_folders
from tfcert.run.sif.gpus import find_gpus, require_fit, wanted_gpus
from tfcert.run.sif.standing import require_certified
from tfcert.run.sif.workspace import make_workspace
from tfcert.run.working import work_for
from tfcert.runners.apptainer import apptainer_runner
from tfcert.runners.protocol import Launch
from tfcert.runners.work import Mount
from tfcert.text import printable


def prepare_in_sif(request: Request) -> Launch:
    """Wrong flags are refused before anything is started."""
    _refuse_selection(request)
    ref = str(request.image).strip()
    sif = read_sif(Path(ref).expanduser())
    own_code = labels.CODE in sif.labels and not request.settings.project
    folders = find_folders(request.settings, own_code)
    options = request.options_with(request.settings.team or read_team(folders.project))
    asked = _mounts(options, folders)
    for number in (signal.SIGUSR1, signal.SIGUSR2, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:  # Until the command starts, there is nothing to checkpoint.
            signal.signal(number, signal.default_int_handler)

    with ExitStack() as held:
        runner = held.enter_context(apptainer_runner(sif, wanted_gpus(options), for_work=True))
        gpus = find_gpus(runner, options, request.level)
        standing = require_certified(runner, ref, gpus, request) if request.checked else None
        if not request.checked:
            require_fit(sif, gpus)
        sif.require_unchanged()
        occasion = _occasion(request, sif, folders, gpus is not None)
        work = work_for(options, occasion, sif.path.stem, [*folders.mounts(own_code), *asked])
        across = settings_across_gpus([standing] if standing else [], bool(gpus and gpus.real[1:]))
        work = replace(work, project=folders.project, env=[*map("=".join, across.items()), *work.env])
        if own_code and all(one.target != WORKSPACE for one in asked):
            workspace = make_workspace(runner, folders)
            start = posixpath.join(WORKSPACE, work.workdir or "")
            work = replace(work, mounts=[Mount("", WORKSPACE, workspace), *work.mounts], workdir=start)
        launch = runner.launch(work)
        where = "" if own_code else f"{folders.project} is at {WORKSPACE}. "
        say(printable(f"{where}~ and /tmp are kept in {home_of(folders.project).folder}. The rest is read-only."))
        atexit.register(held.pop_all().close)
    return launch


def _refuse_selection(request: Request) -> None:
    settings = request.settings
    plain = Settings(project=settings.project, matrix=settings.matrix).with_team(settings.team)
    if settings != plain or request.sourcing.registry:
        raise InputError(
            "--image names the SIF to run, and no flag of `run` changes what it holds.",
            "Leave out the selection flags and --registry, or give them to `tfcert export`.",
        )


def _mounts(options: Options, folders: Folders) -> list[Mount]:
    mounts = read_mounts(options, folders.project, lambda _: False)
    if volume := next((one for one in mounts if not one.source and "type=tmpfs" not in one.flag.lower()), None):
        raise InputError(
            f"Apptainer has no volumes, so nothing can be mounted at {volume.target}.",
            f"Name a folder, as in -v ./data:{volume.target}.",
        )
    return mounts


def _occasion(request: Request, sif: Sif, folders: Folders, has_gpu: bool) -> Occasion:
    """Advice would search the project for its modules, and a whole home is too much for that."""
    carried = sif.origin.cell if sif.origin else None
    project = str(folders.project) if folders.is_passed and not folders.is_home else ""
    installed = [*carried.lock.site_packages] if carried else []
    return Occasion(
        request.typed, request.command, project, sif.labels.get(labels.TF, ""), installed, {}, has_gpu, True
    )
