"""Each folder of tests/data/projects is the smallest project with one fault that real projects' files have shown."""

import json
from pathlib import Path

import pytest

from tfcert.build.builder import build_cell
from tfcert.build.choice import ProjectSelection
from tfcert.build.locks import current_lock
from tfcert.build.series import run_cells
from tfcert.certify.pytest_run import run_checks
from tfcert.certify.subject import Subject
from tfcert.engine.model import ContainerSpec
from tfcert.runners.engine import EngineRunner
from tfcert.versions import is_within

FOLDER = Path(__file__).parents[1] / "data" / "projects"
CASES = {case["project"]: case for case in json.loads((FOLDER / "index.json").read_text())}
WORKING = [name for name, case in CASES.items() if "refused" not in case]
QUICK = ("follows-tf", "plain-pin")


def selected(name):
    matrix, (cell,) = ProjectSelection(project=str(FOLDER / name)).resolve()
    return matrix, cell


@pytest.mark.parametrize("name", sorted(CASES.keys() - set(WORKING)))
def test_a_refusal_names_the_way_out(run_tfcert, name):
    done = run_tfcert("lock", "--project", FOLDER / name, "--json")
    assert (done.returncode, CASES[name]["refused"] in json.loads(done.stdout)["hint"]) == (2, True)


@pytest.mark.parametrize(
    "name", [pytest.param(one, marks=[pytest.mark.exhaustive] * (one not in QUICK)) for one in WORKING]
)
def test_it_locks_the_expected_release(name):
    case, (matrix, cell) = CASES[name], selected(name)
    assert is_within(cell.tf, case["tf"])
    assert cell.python == case.get("python", cell.python)
    locked = current_lock(matrix, cell).site_packages
    assert {
        package: version
        for package, version in case.get("locks", {}).items()
        if not is_within(locked[package], version)
    } == {}


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", WORKING)
def test_it_builds_and_imports(engine, name):
    matrix, cell = selected(name)

    def examine(_cell):
        build_cell(engine, matrix, cell)
        subject = Subject(EngineRunner(engine, cell.image), cell, current_lock(matrix, cell))
        checks = run_checks(subject, ["imports", "locked-packages", "pip-check", "one-copy"])
        assert [check for check in checks if check.status != "passed"] == []
        modules = ", ".join(["tensorflow", *CASES[name].get("imports", ())])
        return engine.run(ContainerSpec(cell.image, ["python", "-c", f"import {modules}"]))

    result = run_cells(engine, matrix, [cell], examine, drop=True)[cell.id]
    assert result.exit_status == 0, result
