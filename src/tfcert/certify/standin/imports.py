"""Imports a project's packages after TensorFlow, under the stand-in driver."""

from dataclasses import replace

from tfcert.certify.image.architectures import USUAL
from tfcert.certify.reports import read_report, read_reports
from tfcert.certify.reports.project import Afterwards, Imported
from tfcert.certify.standin.runs import under_stand_in
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import BlockedError, ending, once
from tfcert.project.names import module_to_import
from tfcert.project.wants import applying

_IMPORT_SECONDS = 600


@once
def named_imports(subject: Subject) -> tuple[list[Imported], Afterwards | None]:
    return import_all(subject, _named(subject))


def _named(subject: Subject) -> list[str]:
    """A lock that does not list them was made from a plain requirements file."""
    cell, lock = subject.cell, subject.lock
    assert cell is not None and lock is not None
    if lock.added:
        return list(lock.added.named)
    stated = applying(cell.variant.wants.requirements, cell.python) if cell.variant else []
    return [one.name for one in stated if one.name in lock.site_packages and one.name != "tensorflow"]


def import_all(subject: Subject, packages: list[str]) -> tuple[list[Imported], Afterwards | None]:
    """After a crash, the packages that are left get a new process."""
    done: list[Imported] = []
    while True:
        arguments = [f"{name}={module_to_import(name)}" for name in packages]
        result = subject.run_tensorflow(under_stand_in(subject, _IMPORT_SECONDS, "imports.py", USUAL[0], *arguments))
        reports = read_reports(Imported, result.stdout)
        if not reports or reports[0].error:
            raise BlockedError("TensorFlow does not import")
        done += reports[1:]
        if left := packages[len(reports) - 1 :]:
            done.append(Imported(package=left[0], module="", error=ending(replace(result, stdout=""))))
        if result.timed_out or not (packages := left[1:]):
            return done, read_report(Afterwards, result.stdout)
