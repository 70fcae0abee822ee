"""The user's own project: the packages that it names import, and its command runs."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tfcert.certify.checks import Found
from tfcert.certify.reports import read_reports
from tfcert.certify.reports.project import Imported
from tfcert.certify.standin.runs import under_stand_in
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import BlockedError, ending, fail
from tfcert.project.names import module_to_import, provider_of
from tfcert.project.wants import applying
from tfcert.runners.protocol import Job, Mounting

_IMPORT_SECONDS = 600
_SMOKE_SECONDS = 1800
_NEEDS_A_SCREEN = re.compile(r"\bDISPLAY\b|X connection|Xauthority|NoSuchDisplay|connect to display")
_NO_LIBRARY = re.compile(r"([\w.+-]+\.so[\d.]*): cannot open shared object")


def test_imports(subject: Subject, found: Found) -> None:
    reports = list(_import_all(subject, _named(subject)))
    if screenless := [one for one in reports if _NEEDS_A_SCREEN.search(one.error)]:
        subject.limits.append(f"Not imported, for want of a display: {', '.join(one.package for one in screenless)}.")
    if failed := [one for one in reports if one.error and one not in screenless]:
        problems = "; ".join(f"`import {one.module or one.package}` fails: {one.error[-400:]}" for one in failed[:5])
        more = f"; and so do {', '.join(one.package for one in failed[5:])}" if failed[5:] else ""
        fail(
            problems + more,
            fix=_fix(
                [one.error for one in failed],
                "Pin another version of that package, or choose another release with --tf.",
            ),
        )
    modules = [one.module for one in reports if one.module and not one.error]
    found(f"Imported beside TensorFlow, under the stand-in driver: {', '.join(modules) or 'nothing else is named'}.")


def test_smoke(subject: Subject, found: Found) -> None:
    assert subject.smoke is not None
    variant = subject.cell and subject.cell.variant
    folder = (variant and variant.wants.folder) or Path.cwd()
    job = Job(["smoke.py", subject.smoke], _SMOKE_SECONDS, gpu=subject.real is not None)
    if isinstance(subject.runner, Mounting) and subject.runner.can_mount():
        job = replace(job, project=folder)
    else:
        job = replace(job, files={f"project/{path.relative_to(folder)}": path for path in _files_to_copy(folder)})
    result = subject.run(job)
    if result.exit_status != 0:
        fail(
            f"`{subject.smoke}` failed: {ending(result)}",
            fix=_fix([result.stderr[-4000:]], "See all of its output with `tfcert run --unchecked`."),
        )
    found(f"`{subject.smoke}` ended with status 0, {'with the GPUs' if job.gpu else 'on the CPU'}.")


def _named(subject: Subject) -> list[str]:
    """A lock that does not list them was made from a plain requirements file."""
    cell, lock = subject.cell, subject.lock
    assert cell is not None and lock is not None
    if lock.added:
        return list(lock.added.named)
    stated = applying(cell.variant.wants.requirements, cell.python) if cell.variant else []
    return [one.name for one in stated if one.name in lock.site_packages and one.name != "tensorflow"]


def _import_all(subject: Subject, packages: list[str]) -> Iterator[Imported]:
    """After a crash, the packages that are left get a new process."""
    while True:
        arguments = [f"{name}={module_to_import(name)}" for name in packages]
        result = subject.run_tensorflow(under_stand_in(subject, _IMPORT_SECONDS, "imports.py", *arguments))
        reports = read_reports(Imported, result.stdout)
        if not reports or reports[0].error:
            raise BlockedError("TensorFlow does not import")
        yield from reports[1:]
        if left := packages[len(reports) - 1 :]:
            yield Imported(package=left[0], module="", error=ending(replace(result, stdout="")))
        if result.timed_out or not (packages := left[1:]):
            return


def _fix(errors: list[str], otherwise: str) -> str:
    """Only what an error says is missing counts, not every library that a log mentions."""
    lines = [line for error in errors for line in error.splitlines() if re.search(r"Error|not found", line)]
    if providers := list(dict.fromkeys(filter(None, map(provider_of, lines)))):
        return f"Add {' '.join(f'--system {name}' for name in providers)}."
    if library := next(filter(None, map(_NO_LIBRARY.search, lines)), None):
        return f"Add --system with the conda-forge package that has {library[1]}."
    if module := re.search(r"No module named '(\w+)'", " ".join(lines)):
        return f"Add the package that has `{module[1]}` to the project's dependencies."
    return otherwise


def _files_to_copy(top: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(top):
        inner[:] = [
            one
            for one in inner
            if one[0] != "." and one != "__pycache__" and not Path(folder, one, "pyvenv.cfg").exists()
        ]
        yield from (path for name in names if name[0] != "." and (path := Path(folder, name)).is_file())
