"""Every fault in the catalogue fails the right check, and no healthy image fails any."""

import json

import pytest
from support.certifying import certify, examine
from support.derived import Change, derived
from support.faults import FAULTS, HEALTHY, workloads

from tfcert.build.builder import build_cell
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.selection import Selection

WITHOUT_IMPORT = ["entrypoint", "tensorflow", "cuda-build", "settings", "temp-folder", "driver-stubs"]
WITHOUT_IMPORT += ["cuda-libraries", "cudnn", "cuda-conflicts", "ptxas", "libdevice"]


@pytest.fixture
def broken(engine, real_image, tmp_path):
    def image_with(fault):
        matrix, (cell,) = Selection(tf=("2.19",), flavor=fault.flavor).resolve()
        parent = real_image if cell.image == real_image else build_cell(engine, cell, stored_lock(matrix, cell)).id
        return derived(engine, parent, fault.change, tmp_path)

    return image_with


def assert_caught(fault, checks):
    (check,) = [check for check in checks if check["name"] == fault.check]
    assert check["status"] == "failed"
    for word in (*fault.words, "Fix: "):
        assert word in check["detail"]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.exhaustive] * fault.slow) for name, fault in FAULTS.items()]
)
def test_a_fault_fails_its_check(engine, broken, name):
    with broken(FAULTS[name]) as image:
        checks = examine(engine, image, [FAULTS[name].check], FAULTS[name].flavor, FAULTS[name].prepare)
    assert_caught(FAULTS[name], [check.model_dump() for check in checks])


@pytest.mark.parametrize("name", HEALTHY)
def test_a_healthy_change_fails_no_check_of_the_contents(engine, real_image, tmp_path, name):
    with derived(engine, real_image, HEALTHY[name], tmp_path) as image:
        checks = examine(engine, image, WITHOUT_IMPORT)
    assert [check for check in checks if check.status != "passed"] == []


def test_each_workload_notices_a_wrong_answer(engine, real_image, tmp_path):
    with derived(engine, real_image, Change(workloads.spoil(*workloads.SPOILED.values())), tmp_path) as image:
        checks = [check.model_dump() for check in examine(engine, image, list(workloads.SPOILED))]
    for fault in workloads.FAULTS.values():
        assert_caught(fault, checks)


def test_a_failing_run_reports_every_check(engine, real_image, run_tfcert, own_cache, tmp_path):
    with derived(engine, real_image, FAULTS["cudnn-missing"].change, tmp_path) as image:
        done = run_tfcert("certify", "--image", image, "--json", "--out", tmp_path / "out", env=own_cache)
    (result,) = json.loads(done.stdout)
    assert (done.returncode, result["level"], result["cell"]) == (1, "none", None)
    failed = {check["name"]: check["detail"] for check in result["checks"] if check["status"] == "failed"}
    assert failed.keys() == {"cuda-libraries", "cudnn", "discovery", "compile", "gpu-rehearsal"}
    assert "libcudnn.so.9" in failed["discovery"]
    assert "keras-fit" in {check["name"] for check in result["checks"] if check["status"] == "passed"}
    assert 'failures="5"' in next((tmp_path / "out").glob("*.xml")).read_text()


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", HEALTHY)
def test_a_healthy_stranger_reaches_simulated(engine, real_image, tmp_path, name):
    with derived(engine, real_image, HEALTHY[name], tmp_path) as image:
        certificate = certify(engine, image)
    assert [check for check in certificate.checks if check.status == "failed"] == []
    assert certificate.level == "simulated"


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_earns_no_level(engine, broken, name):
    with broken(FAULTS[name]) as image:
        certificate = certify(engine, image, flavor=FAULTS[name].flavor, prepare=FAULTS[name].prepare)
    assert certificate.level == "none"
    assert_caught(FAULTS[name], certificate.model_dump()["checks"])
