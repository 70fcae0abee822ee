"""Each folder of tests/data/projects is the smallest project with one fault that real projects' files have shown."""

import json
from pathlib import Path

import pytest

from tfcert.certify.pytest_run import run_checks
from tfcert.certify.targets.engine import subject_of
from tfcert.engine.model import ContainerSpec
from tfcert.plan.choose import choose
from tfcert.plan.locking import plan_for
from tfcert.plan.obtain import Sourcing
from tfcert.plan.series import obtain_each
from tfcert.plan.settings import Settings
from tfcert.versions import is_within

FOLDER = Path(__file__).parents[1] / "data" / "projects"
CASES = {case["project"]: case for case in json.loads((FOLDER / "index.json").read_text())}
WORKING = [name for name, case in CASES.items() if "refused" not in case]
QUICK = ("follows-tf", "plain-pin")


def planned(name):
    choice = choose(Settings(project=str(FOLDER / name)))
    return plan_for(choice, *choice.cells)


@pytest.mark.parametrize("name", sorted(CASES.keys() - set(WORKING)))
def test_a_refusal_names_the_way_out(run_tfcert, name):
    done = run_tfcert("lock", "--project", FOLDER / name, "--json")
    assert (done.returncode, CASES[name]["refused"] in json.loads(done.stdout)["hint"]) == (2, True)


@pytest.mark.parametrize(
    "name", [pytest.param(one, marks=[pytest.mark.exhaustive] * (one not in QUICK)) for one in WORKING]
)
def test_it_locks_the_expected_release(name):
    case, plan = CASES[name], planned(name)
    cell = plan.cell
    assert is_within(cell.tf, case["tf"])
    assert cell.python == case.get("python", cell.python)
    locked = plan.lock.site_packages
    assert {
        package: version
        for package, version in case.get("locks", {}).items()
        if not is_within(locked[package], version)
    } == {}


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", WORKING)
def test_it_builds_and_imports(engine, name):
    def examine(plan):
        subject = subject_of(engine, plan, "all")
        checks = run_checks(subject, ["imports", "locked-packages", "pip-check", "one-copy"])
        assert [check for check in checks if check.status != "passed"] == []
        modules = ", ".join(["tensorflow", *CASES[name].get("imports", ())])
        return engine.run(ContainerSpec(plan.image.id, ["python", "-c", f"import {modules}"]))

    result = obtain_each(engine, {name: planned(name)}, Sourcing(), examine, drop=True)[name]
    assert result.exit_status == 0, result
