"""`--smoke` runs the user's command as `run` would, and its values and output stay out of evidence."""

import json
import os
import re
import shlex

import pytest
from support.derived import Change, derived
from support.sources import write_files

from tfcert.certify.pytest_run import run_checks
from tfcert.certify.smoke import Smoke
from tfcert.certify.targets.engine import subject_of
from tfcert.plan.choose import choose
from tfcert.plan.locking import plan_for
from tfcert.plan.obtain import Sourcing, obtain
from tfcert.plan.settings import Settings


def test_it_gets_the_container_of_run(engine, run_tfcert, leaves, monkeypatch):
    monkeypatch.chdir(leaves / "src")
    script = "id; pwd; env | grep -E '^(HOME|PYTHON|CUDA)' | sort; df --output=size /dev/shm; "
    script += "cut -d , -f 1 /proc/mounts | cut -d ' ' -f 2- | grep -v '^/.tfcert' | sort; cat ~/note"
    expected = run_tfcert("run", "--unchecked", "sh", "-c", f"echo kept > ~/note; {script}").stdout
    choice = choose(Settings(project=str(leaves)))
    plan = obtain(engine, plan_for(choice, *choice.cells), Sourcing())
    (check,) = run_checks(subject_of(engine, plan, "all", Smoke(f"({script}) > seen", leaves)), ["smoke"])
    assert (check.status, (leaves / "src/seen").read_text()) == ("passed", expected)
    assert "/workspace/src\n" in expected and expected.endswith("kept\n")


def test_a_failure_stores_no_value_and_no_output(run_tfcert, engine, real_image, own_cache, tmp_path):
    """The image's lack of TensorFlow makes the other checks quick."""
    write_files(
        tmp_path / "project", {"t.py": "import os; raise SystemExit('said ' + ' '.join(map(os.getenv, 'ABC')))"}
    )
    flags = "--smoke", "A=inline-secret python t.py", "--env", "B=given-secret", "--env", "C", "--out", tmp_path / "out"
    env = own_cache | {"C": "passed-secret", "GITHUB_STEP_SUMMARY": tmp_path / "summary"}
    with derived(engine, real_image, Change("rm -r $SITE/tensorflow*"), tmp_path) as image:
        done = run_tfcert("certify", "--image", image, *flags, "--json", env=env, cwd=tmp_path / "project")
    assert "said *** *** ***" in done.stderr
    (certificate,) = json.loads(done.stdout)
    (smoke,) = [check for check in certificate["checks"] if check["name"] == "smoke"]
    assert (certificate["smoke"], smoke["status"]) == ("A=*** python t.py", "failed")
    written = [*tmp_path.glob("out/*"), *tmp_path.glob("cache/data/certificates/*/*"), tmp_path / "summary"]
    assert len(written) == 5
    assert [path for path in written if re.search("secret|said", path.read_text())] == []


@pytest.mark.exhaustive
def test_a_pass_is_recorded_and_spares_run_its_checks(run_tfcert, leaves):
    command = "python -c " + shlex.quote("import leaves, tensorflow; open('trained', 'w')")
    (certificate,) = json.loads(run_tfcert("certify", "--project", leaves, "--smoke", command, "--json").stdout)
    statuses = {check["name"]: check["status"] for check in certificate["checks"]}
    assert (certificate["smoke"], statuses["smoke"], statuses["imports"]) == (command, "passed", "passed")
    assert (leaves / "trained").stat().st_uid == os.getuid()
    again = run_tfcert("run", "true", cwd=leaves)
    assert (again.returncode, "Checking" in again.stderr, "Building" in again.stderr) == (0, False, False)
