"""One cache of compiled PTX serves the checks, `--smoke` and every project's `run`, and no stranger's image."""

import subprocess

import pytest
from support.daemons import import_busybox, own_docker, own_podman
from support.folders import use_folders

from tfcert.build.clean import clean_cache
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.selection import Selection
from tfcert.plan.model import Plan
from tfcert.run.on_engine import plan_launch
from tfcert.run.options import Options
from tfcert.run.readiness import Ready
from tfcert.runners.engine import EngineRunner
from tfcert.runners.jit_cache import jit_cache
from tfcert.runners.protocol import Job

TINY = "tiny:1"
MATRIX, (CELL,) = Selection(tf=("2.19",)).resolve()
COMPILE = ["sh", "-c", 'umask 077; cd "${CUDA_CACHE_PATH:?}" && printf x >> index && cat index']


@pytest.fixture(scope="module")
def docker():
    with own_docker() as daemon:
        import_busybox(daemon.engine, TINY)
        yield daemon.engine


@pytest.fixture(autouse=True)
def _own_folders(monkeypatch, tmp_path):
    use_folders(monkeypatch, tmp_path / "cache")


def run(engine, project, **flags):
    project.mkdir(exist_ok=True)
    plan = Plan(MATRIX, CELL, stored_lock(MATRIX, CELL), project, engine.image(TINY))
    launch = plan_launch(Ready(engine, plan, None, []), Options(**flags), COMPILE)
    return subprocess.run(launch.words, env=launch.env, stdin=subprocess.DEVNULL, capture_output=True, text=True).stdout


def test_each_finds_what_the_others_compiled_until_clean(docker, tmp_path):
    runner = EngineRunner(docker, TINY, cell=CELL)
    assert runner.run(Job(COMPILE, 60, jit=True)).stdout == "x"
    assert [run(docker, tmp_path / name) for name in ("one", "other")] == ["xx", "xxx"]
    assert runner.run(Job(COMPILE, 60, jit=True, project=tmp_path / "one")).stdout == "xxxx"
    assert (clean_cache(), run(docker, tmp_path / "one")) == (4, "x")


def test_no_other_image_check_or_user_can_write_it(docker, tmp_path):
    (project := tmp_path / "project").mkdir()
    for job in (Job(COMPILE, 60, jit=True), Job(COMPILE, 60, jit=True, project=project)):
        assert "CUDA_CACHE_PATH" in EngineRunner(docker, TINY).run(job).stderr
    assert "CUDA_CACHE_PATH" in EngineRunner(docker, TINY, cell=CELL).run(Job(COMPILE, 60)).stderr
    assert (run(docker, project, user="0"), list(jit_cache().iterdir())) == ("", [])


def test_the_checks_go_without_where_the_engine_cannot_see_it(docker, tmp_path, monkeypatch):
    monkeypatch.setattr("tfcert.runners.engine.jit_cache", lambda: tmp_path / "elsewhere")
    job = Job(["sh", "-c", "echo ${CUDA_CACHE_PATH:-none}"], 60, jit=True)
    assert EngineRunner(docker, TINY, cell=CELL).run(job).stdout == "none\n"


@pytest.mark.exhaustive
def test_podman_mounts_it_too():
    with own_podman() as podman:
        import_busybox(podman.engine, TINY)
        runner = EngineRunner(podman.engine, TINY, cell=CELL)
        assert [runner.run(Job(COMPILE, 60, jit=True)).stdout for _ in range(2)] == ["x", "xx"]
