"""The process that supervises the steps, with small programs in place of TensorFlow and of a failing driver's NVML."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from support.derived import compile_library

from tfcert.certify.gpu.peers import NO_PEERS
from tfcert.certify.reports import read_reports
from tfcert.certify.reports.workloads import StepReport
from tfcert.certify.standin import FIRST_UUID

SECOND_UUID = FIRST_UUID[:-1] + "1"
STEPS = """
import json, os, sys, time
from pathlib import Path
OTHER_BACKEND = 87
def fill_cache():
    with Path(os.environ["CUDA_CACHE_PATH"], "index").open("a") as cache:
        cache.write("0123456789")
def compile_slowly():
    for _ in range(40):
        fill_cache()
        time.sleep(0.04)
peers = "NCCL_P2P_DISABLE" not in os.environ
if __name__ == "__main__":
    for name in sys.argv[5:]:
        os.write(2, f"log of {name}\\n".encode())
        {"crash": os.abort, "kill": lambda: os.kill(os.getpid(), 9), "jit": fill_cache,
         "slow": lambda: time.sleep(0.5), "compiling": compile_slowly, "stuck": lambda: time.sleep(600),
         "acs": lambda: time.sleep(600 * peers)}.get(name, int)()
        seen = [os.environ.get("CUDA_VISIBLE_DEVICES", "")]
        report = {"devices": seen, "deviation": float(name == "garbled" and peers)}
        os.write(int(sys.argv[1]), json.dumps(report).encode() + b"\\n")
"""
NVML_WITH_XID = """
static int raised;
int nvmlInit_v2(void) { return 0; }
int nvmlEventSetCreate(void) { return 0; }
int nvmlDeviceGetCount_v2(unsigned *count) { *count = 1; return 0; }
int nvmlDeviceGetHandleByIndex_v2(void) { return 0; }
static long wanted;
int nvmlDeviceRegisterEvents(void *device, long types) { wanted = types; return 0; }
int nvmlEventSetWait(void *set, long *event) { event[2] = 48; return wanted == 8 && !raised++ ? 0 : 10; }
"""


@pytest.fixture
def supervise(standin_files, tmp_path):
    for name, path in standin_files.items():
        shutil.copy(path, tmp_path / name)
    (tmp_path / "steps.py").write_text(STEPS)
    tolerances = dict.fromkeys(("step", "compiling", "stuck", "acs", "garbled"), 0.1)
    order = {"stall_seconds": 0.8, "tolerances": tolerances, "retry_with": NO_PEERS}
    (tmp_path / "together.json").write_text(json.dumps(order))
    script = tmp_path / "run_workloads.py"
    script.write_text(script.read_text().replace("HEARTBEAT_SECONDS = 20", "HEARTBEAT_SECONDS = 0.1"))

    def run(*groups, mode="gpu", **settings):
        environment = os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "TFCERT_STANDIN_GPUS": "2"} | settings
        command = [sys.executable, "dispatch.py", "run_workloads.py", mode, "1", *groups]
        done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return read_reports(StepReport, done.stdout)

    return run


def results(reports, step):
    return [report for report in reports if report.step == step and not report.running]


def test_a_crash_loses_one_step_and_keeps_only_its_own_log(supervise):
    reports = supervise(":first,crash,kill,last", mode="cpu")
    (crash,), (kill,), (last,) = (results(reports, step) for step in ("crash", "kill", "last"))
    assert "SIGABRT" in crash.error
    assert "log of first" not in crash.log
    assert (crash.killed, kill.killed, last.error) == (False, True, "")


def test_a_gpu_is_found_by_uuid_whatever_its_number(supervise):
    groups = f"{FIRST_UUID}:step", f"{SECOND_UUID}:step", f"{FIRST_UUID},{SECOND_UUID}:step"
    reports = supervise(*groups, CUDA_VISIBLE_DEVICES="1,0")
    assert [report.devices for report in results(reports, "step")] == [["0"], ["1"], ["0,1"]]


def test_a_gpu_that_is_gone_is_reported_and_the_others_still_run(supervise):
    reports = supervise(f"{SECOND_UUID}:step", f"{FIRST_UUID}:step", TFCERT_STANDIN_GPUS="1")
    assert [report.gpu_absent for report in results(reports, "import")] == [True, False]


def test_one_jit_cache_lasts_across_crashes_and_gpus(supervise):
    reports = supervise(f"{FIRST_UUID}:jit,crash,jit", f"{SECOND_UUID}:jit", CUDA_CACHE_PATH="/nowhere")
    assert [report.jit_cache for report in results(reports, "jit")][-1] == 30


def test_a_slow_step_gives_signs_of_life(supervise):
    assert [report for report in supervise(f"{FIRST_UUID}:slow") if report.running and report.step == "slow"]


@pytest.mark.parametrize(
    ("steps", "tries"),
    [
        ("acs,step", [("acs", False, "hang"), ("acs", True, 0), ("step", True, 0)]),
        ("step,garbled", [("step", False, 0), ("garbled", False, 1), ("garbled", True, 0)]),
        ("stuck,step", [("stuck", False, "hang"), ("stuck", True, "hang")]),
        ("compiling", [("compiling", False, 0)]),
    ],
)
def test_a_step_across_gpus_that_stalls_or_errs_is_tried_again_without_peers(supervise, steps, tries):
    reports = [one for one in supervise(f"{FIRST_UUID},{SECOND_UUID}:{steps}") if not one.running]
    ended = [(one.step, one.retry, one.origin.kind or one.deviation) for one in reports if one.step in steps]
    assert (ended, reports[-1].step) == (tries, "end")


def test_each_mig_slice_is_named_by_its_own_uuid(supervise):
    reports = supervise(f"{FIRST_UUID}:step", f"{SECOND_UUID}:step", TFCERT_STANDIN_MIG="1")
    seen = [report.devices for report in results(reports, "step")]
    assert seen == [[f"MIG-74666365-7274-2d73-7461-6e642d696e0{number}"] for number in (0, 1)]


def test_an_xid_is_reported(supervise, tmp_path):
    compile_library(tmp_path, "libnvidia-ml.so.1", NVML_WITH_XID)
    assert supervise(f"{FIRST_UUID}:step")[-1].xids == [48]
