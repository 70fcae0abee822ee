"""Each folder of tests/data/projects is the smallest project with one fault that real projects' files have shown."""

import json
import shutil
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
QUICK = ("plain-pin", "tf1-code-unpinned")


def planned(name, folder=None):
    choice = choose(Settings(project=str(folder or FOLDER / name)))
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
    assert is_within(cell.tf, case.get("tf", cell.tf))
    assert cell.python == case.get("python", cell.python)
    locked = plan.lock.site_packages
    assert locked.keys().isdisjoint(case.get("never_locks", ()))
    assert {
        package: version
        for package, version in case.get("locks", {}).items()
        if not is_within(locked[package], version)
    } == {}


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", [name for name in WORKING if "runs" not in CASES[name]])
def test_it_builds_and_imports(engine, name):
    def examine(plan):
        subject = subject_of(engine, plan, "all")
        checks = run_checks(subject, ["imports", "locked-packages", "pip-check", "one-copy"])
        assert [check for check in checks if check.status != "passed"] == []
        modules = ", ".join(["tensorflow", *CASES[name].get("imports", ())])
        return engine.run(ContainerSpec(plan.image.id, ["python", "-c", f"import {modules}"]))

    result = obtain_each(engine, {name: planned(name)}, Sourcing(), examine, drop=True)[name]
    assert result.exit_status == 0, result


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", [name for name in WORKING if "runs" in CASES[name]])
def test_its_command_runs(engine, run_tfcert, tmp_path, name):
    def run(plan):
        return run_tfcert("run", *CASES[name]["runs"].split(), cwd=plan.project)

    done = obtain_each(
        engine, {name: planned(name, shutil.copytree(FOLDER / name, tmp_path / name))}, Sourcing(), run, drop=True
    )[name]
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(("gpu", "status"), [("RTX 5090", 2), ("V100", 0)])
def test_an_era_that_cannot_use_the_gpu_is_refused_with_both_facts(run_tfcert, gpu, status):
    done = run_tfcert("list", "--project", FOLDER / "tf1-code-unpinned", "--for-gpu", gpu)
    assert done.returncode == status
    assert all(words in done.stderr for words in ("train.py, line 2 uses tf.placeholder", "TensorFlow 1.15", gpu))
