"""What `run` decides for a SIF on GPUs that no test machine has, and how its signals travel."""

import os
import signal
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from tfcert.evidence.certificate import CHECKS_VERSION, Check, Gpu, SifRecord
from tfcert.evidence.history import History
from tfcert.evidence.store import read_certificate
from tfcert.run.sif import standing
from tfcert.runners.allotment import gpu_settings
from tfcert.runners.sif_container import SifContainer

T4, NEWER, A100 = (Gpu(name=name, capability="7.5", driver=driver) for name, driver in ("T5", "T6", "A5"))
STORED = read_certificate(Path(__file__).parents[2] / "data/formats/1/certificate.json")


@pytest.mark.parametrize(
    ("host", "gpus", "for_cuda", "for_the_toolkit"),
    [
        ({}, "all", None, "all"),
        ({"NVIDIA_VISIBLE_DEVICES": "1"}, "all", None, "1"),
        ({"CUDA_VISIBLE_DEVICES": "2,3", "NVIDIA_VISIBLE_DEVICES": "2,3"}, "1", "3", "all"),
        ({"CUDA_VISIBLE_DEVICES": "MIG-ab,MIG-cd"}, "1", "MIG-cd", "MIG-cd"),
    ],
)
def test_cuda_and_the_toolkit_mean_the_same_gpus(host, gpus, for_cuda, for_the_toolkit):
    env = SifContainer([], [], "/", "/", {}, {}, gpu_settings(host, gpus)).environment(host)
    assert (env.get("APPTAINERENV_CUDA_VISIBLE_DEVICES"), env["NVIDIA_VISIBLE_DEVICES"]) == (for_cuda, for_the_toolkit)


@pytest.mark.parametrize(
    ("runs", "gpus", "level"),
    [
        ([("", [T4])], [T4], "gpu"),
        ([("", [T4])], [], "gpu"),
        ([("", [T4])], [NEWER], None),
        ([("", [T4])], [T4, T4], None),
        ([("", [])], [T4], None),
        ([("", [T4]), ("workloads", [A100])], [T4], "gpu"),
        ([("workloads", [A100]), ("", [T4])], [A100], "none"),
        ([("workloads", [T4])], [NEWER], None),
        ([("workloads", [T4]), ("", [T4])], [T4], "gpu"),
        ([("workloads", [T4, T4])], [T4], None),
        ([("", [T4]), ("libraries", [])], [T4], "none"),
        ([("libraries", []), ("", [])], [T4], None),
        ([("smoke", [])], [], None),
    ],
)
def test_a_result_stands_for_its_own_gpus_and_its_own_file(monkeypatch, runs, gpus, level):
    made = [
        STORED.model_copy(
            update={
                "level": "none" if failed else "gpu" if on else "simulated",
                "checks": [Check(name=failed or "all", status="failed" if failed else "passed", detail="")],
                "created": STORED.created + timedelta(index),
                "sif": SifRecord(sha256="ours", made_from=None, files_match=False),
                **{"gpus": on, "checks_version": CHECKS_VERSION},
            }
        )
        for index, (failed, on) in enumerate(runs)
    ]
    monkeypatch.setattr(standing, "stored_history", lambda: History(made))
    assert getattr(standing._verdict("ours", gpus), "level", None) == level
    assert standing._verdict("another", gpus) is None


def test_a_signal_arrives_once_whether_it_is_sent_to_tfcert_or_to_all():
    command = """
import os, signal
signal.pthread_sigmask(signal.SIG_BLOCK, awaited := {signal.SIGUSR1, signal.SIGUSR2})
print(flush=True)
while (number := signal.sigwait(awaited)) != signal.SIGUSR2:
    print(number.name, flush=True)
raise SystemExit(4)
"""
    tfcert = """
import os, sys
from tfcert.runners.sif_work.supervisor import Supervisor
supervisor = Supervisor([sys.executable, "-S", "-c", sys.argv[1]])
sys.exit(supervisor.run(supervisor.inner, os.environ).status)
"""
    words = sys.executable, "-c", tfcert, command
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, start_new_session=True) as process:
        assert process.stdout.readline() == "\n"
        os.killpg(process.pid, signal.SIGUSR1)
        assert process.stdout.readline() == "SIGUSR1\n"
        process.send_signal(signal.SIGUSR2)
        assert (process.stdout.read(), process.wait()) == ("", 4)
