"""What the flags and the project, with its code, ask for together."""

from dataclasses import replace

from tfcert.build.setup_scripts import run_setup
from tfcert.errors import InputError
from tfcert.plan.settings import Settings
from tfcert.project.declared import Declared
from tfcert.project.find import NoDependenciesError, SeveralProjectsError, read_file, read_project
from tfcert.project.gather import Asked, gather
from tfcert.project.names import system_package
from tfcert.project.wants import Wants


def project_wants(settings: Settings) -> Wants:
    has_release = bool(settings.tf or settings.cell)
    wants = _read(settings, Asked(settings.extra, settings.with_, run_setup, not settings.no_infer), has_release)
    system = tuple(sorted({*wants.system, *map(system_package, settings.system)}))
    if not settings.project and has_release:  # A file and a release name one cell, in whatever folder.
        wants = replace(wants, liked_python="")
    loosen, newest = (switch and not wants.empty for switch in (settings.loosen, settings.newest))
    return replace(wants, system=system, loosen=loosen, newest=newest)


def _read(settings: Settings, asked: Asked, has_release: bool) -> Wants:
    root, infers = settings.folder, bool(settings.project) and not settings.no_infer
    if file := settings.requirements_file:
        wants = read_file(file, root, asked)
    elif settings.project:
        try:
            wants = read_project(root, asked)
        except NoDependenciesError as error:
            if infers and not (settings.extra or isinstance(error, SeveralProjectsError)):
                from tfcert.project.inferring.whole import from_code_alone

                if found := from_code_alone(root, asked):
                    return found
            if settings.extra or not (has_release or (settings.with_ and not isinstance(error, SeveralProjectsError))):
                raise
            return gather([Declared(root)], root, asked)
    elif settings.extra or not (settings.with_ or ((has_release or settings.all) and not settings.switches)):
        raise InputError("No project is named.", "Add --project with its folder; or, for --system alone, --tf.")
    else:
        return gather([Declared(root)], root, asked)
    if not infers:
        return wants
    from tfcert.project.inferring.whole import with_code

    return with_code(wants, root)
