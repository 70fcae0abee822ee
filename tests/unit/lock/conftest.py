import pytest
from support.mirror import Mirror
from support.project import CP311, MATRIX, Project
from support.sources import write_files

from tfcert.plan.choose import choose
from tfcert.plan.locking import plan_for
from tfcert.plan.settings import Settings


@pytest.fixture
def project(tmp_path, run_tfcert):
    with Mirror(password=True) as mirror:
        yield Project(tmp_path, mirror, run_tfcert)


@pytest.fixture
def lock(project, use_env):
    """Locks these lines as a project, in this process."""
    use_env(project.env)
    project.matrix.write_text(MATRIX.replace("releases:\n", "releases:\n  - {tf: 2.18.9, stack: tiny, python: 3.11}\n"))
    for version in ("2.18.0", "2.18.9"):
        project.mirror.add_wheel("tensorflow", version, ["numpy<2"], "2024-06-01", tag=CP311)
    for name in ("numpy", "tensorboard", "setuptools", "wheel"):
        project.mirror.add_wheel(name, "1.0", uploaded="2024-01-01")

    def lock(text, file="requirements.txt", **flags):
        write_files(project.folder, {file: text})
        choice = choose(Settings(project=str(project.folder), **flags))
        (lock.cell,) = choice.cells
        return plan_for(choice, lock.cell).lock

    return lock


@pytest.fixture
def private(project):
    """Another index. PyPI has `lib` 1.0 and 2.0 of the era, and 3.0 of today; this has a 1.5 of its own."""
    for version, day in (("1.0", "2024-01-01"), ("2.0", "2025-01-01"), ("3.0", "2026-06-01")):
        project.mirror.add_wheel("lib", version, uploaded=day)
    with Mirror() as other:
        other.add_wheel("lib", "1.5", uploaded="2026-06-01")
        yield other
