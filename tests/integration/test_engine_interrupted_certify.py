"""A certification that is cut short leaves no container and no certificate, and a rerun finishes."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support.daemons import import_busybox, own_docker, wait_until
from support.folders import own_folders


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hangs")
    (folder / "Dockerfile").write_text('FROM tiny:1\nENTRYPOINT ["sh", "-c", "sleep 600"]\n')
    with own_docker() as daemon:
        import_busybox(daemon.engine, "tiny:1")
        daemon.engine.build(folder, folder / "Dockerfile", tag="hangs:1")
        yield daemon


@pytest.mark.parametrize(
    ("how", "status", "said"),
    [(signal.SIGINT, 130, "Interrupted"), (signal.SIGKILL, -9, ""), ("stop", 3, "stopped answering")],
)
def test_a_run_cut_short(daemon, run_tfcert, own_cache, how, status, said):
    cache = Path(own_cache["TFCERT_CACHE"])
    env = {"DOCKER_HOST": daemon.host, **own_folders(cache)}
    flags = ["certify", "--level", "simulated", "--json", "--image"]
    command = [sys.executable, "-m", "tfcert", *flags, "hangs:1"]
    with subprocess.Popen(command, env=os.environ | env, stderr=subprocess.PIPE, text=True, process_group=0) as run:
        try:
            wait_until(lambda: daemon.engine.api.containers(), "the first check")
            if how == "stop":
                daemon.stop()
            else:
                os.killpg(run.pid, how)
            stderr = run.communicate(timeout=120)[1]
        finally:
            run.kill()
    assert run.returncode == status, stderr
    assert said in stderr
    assert "Traceback" not in stderr
    assert not list(cache.glob("data/certificates/*/*"))
    if how == "stop":
        daemon.start()
    else:
        wait_until(lambda: not daemon.containers(), "the container to go")

    rerun = run_tfcert(*flags, "tiny:1", env=env)  # It has no Python, so its checks fail quickly.
    assert (rerun.returncode, json.loads(rerun.stdout)[0]["level"]) == (1, "none")
    assert len(list(cache.glob("data/certificates/*/*.json"))) == 1
    assert daemon.containers() == []
