"""The checks on an engine's image, with nothing saved."""

from tfcert.certify.certification import certify_image
from tfcert.certify.pytest_run import run_checks
from tfcert.certify.subject import Subject
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.selection import Selection
from tfcert.runners.engine import EngineRunner


def subject_of(engine, ref, flavor=None):
    """With a flavor, the image is taken for that 2.19 cell."""
    if flavor is None:
        return Subject(EngineRunner(engine, ref))
    matrix, (cell,) = Selection(tf=("2.19",), flavor=flavor).resolve()
    return Subject(EngineRunner(engine, ref), cell, stored_lock(matrix, cell))


def examine(engine, ref, names, flavor=None, prepare=None):
    subject = subject_of(engine, ref, flavor)
    return run_checks(prepare(subject) if prepare else subject, names)


def certify(engine, ref, level="simulated", flavor=None, prepare=None):
    subject = subject_of(engine, ref, flavor)
    return certify_image(prepare(subject) if prepare else subject, ref, level)
