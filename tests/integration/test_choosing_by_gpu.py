"""A project on an engine whose fake toolkit announces one GPU after another."""

import json
import shutil
from dataclasses import replace

import pytest
from support import fake_host
from support.daemons import own_docker
from support.remote_engine import over_ssh
from support.sources import write_files

from tfcert.build.clean import clean_engine
from tfcert.engine import connect
from tfcert.engine.model import NoGpuError
from tfcert.evidence.store import stored_history
from tfcert.facts.fit import table_fit
from tfcert.fetch.downloads import cached_path, fetch_files
from tfcert.lock.locker import Locker
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.selection import Selection
from tfcert.plan.choose import choose
from tfcert.plan.model import Plan
from tfcert.plan.settings import Settings
from tfcert.run.gpus import find_gpus
from tfcert.run.options import Options

MACHINES = {
    "2.19.1-cuda12.9-cudnn9.24-retargeted-py3.12": ("NVIDIA GeForce RTX 5090", "575.57.08", "12.0"),
    "2.19.1-cuda12.5-cudnn9.3-retargeted-py3.12": ("NVIDIA H100 80GB HBM3", "535.104.05", "9.0"),
    "2.19.1-cuda12.5-cudnn9.3-py3.12": ("NVIDIA GeForce GTX 1080", "550.54.14", "6.1"),
}
PROJECT = {"requirements.txt": "tensorflow>=2.17,<2.20\n"}


@pytest.fixture(scope="module")
def docker():
    with own_docker(toolkit=True) as daemon:
        yield daemon


def announce(docker, *machine):
    fake_host.nvidia_smi(docker.folder / "driver/usr/bin", *machine)


def test_the_engine_is_asked_for_its_gpus_before_anything_is_locked(docker, tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", docker.host)
    monkeypatch.setattr(Locker, "choose", lambda _, cells, fixed: cells[0])
    settings = Settings(project=str(write_files(tmp_path / "app", PROJECT)))
    for expected, machine in MACHINES.items():
        announce(docker, *machine)
        assert replace(choose(settings, gpus="all").cells[0], variant=None).id == expected


@pytest.mark.exhaustive
def test_a_remote_engines_gpu_counts_and_this_machines_does_not(engine, base_image, tmp_path, monkeypatch, use_env):
    (expected, theirs), *_, (_, ours) = MACHINES.items()
    fake_host.nvidia_smi(tmp_path / "bin", *theirs)
    monkeypatch.setattr(Locker, "choose", lambda _, cells, fixed: cells[0])
    with over_ssh(engine.endpoint.host, tmp_path) as env:
        use_env(env | {"CUDA_VISIBLE_DEVICES": "3"})
        monkeypatch.setenv("PATH", str(fake_host.nvidia_smi(tmp_path / "laptop", *ours).parent), prepend=":")
        choice = choose(Settings(project=str(write_files(tmp_path / "app", PROJECT))), gpus=Options().offered)
        assert replace(choice.cells[0], variant=None).id == expected
        plan = Plan(choice.matrix, choice.cells[0], None, tmp_path, engine.image(base_image))
        with pytest.raises(NoGpuError, match="remote machine's NVIDIA GeForce RTX 5090 cannot be used"):
            find_gpus(connect(), plan, Options())


def test_what_cannot_fit_stops_with_no_network(docker, tmp_path, run_tfcert, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", docker.host)
    announce(docker, "NVIDIA GeForce RTX 5090", "575.57.08", "12.0")
    project = write_files(tmp_path / "app", {"requirements.txt": "tensorflow==2.10.1\n"})
    done = run_tfcert("run", "true", cwd=project, offline=True)
    assert (done.returncode, "RTX 5090" in done.stderr, "--gpus none" in done.stderr) == (3, True, True), done.stderr


def test_a_host_with_a_gpu_that_the_engine_cannot_pass_does_not_run_on_the_cpu(
    engine, base_image, tmp_path, monkeypatch
):
    smi = fake_host.nvidia_smi(tmp_path, "NVIDIA GeForce RTX 3070", "550.54.14", "8.6")
    monkeypatch.setenv("PATH", str(smi.parent), prepend=":")
    matrix, (cell,) = Selection(tf=("2.19",)).resolve()
    plan = Plan(matrix, cell, stored_lock(matrix, cell), tmp_path, engine.image(base_image))
    with pytest.raises(NoGpuError, match=r"(?s)RTX 3070 cannot be used.*--gpus none"):
        find_gpus(engine, plan, Options())
    assert find_gpus(engine, plan, Options(gpus="none")) is None


@pytest.mark.exhaustive
def test_run_gets_an_image_that_fits_each_machine_at_the_first_try(docker, tmp_path, run_tfcert):
    project = write_files(tmp_path / "app", PROJECT)
    for expected, (name, driver, capability) in MACHINES.items():
        announce(docker, name, driver, capability)
        script = "import tensorflow as tf; print(tf.__version__, open('/gpu-request').read())"
        done = run_tfcert("run", "python", "-c", script, cwd=project, env={"DOCKER_HOST": docker.host})
        assert (done.returncode, done.stdout) == (0, "2.19.1 hook all\n"), done.stderr
        assert f"fits the {name} with driver {driver}" in done.stderr
        certificate = stored_history().runs[-1]
        assert certificate.cell.id.startswith(f"{expected}-app-")
        assert table_fit(certificate.architectures, [capability]).problem(driver) == ""
        if "12.9" in expected:
            clean_engine(docker.engine)


@pytest.mark.exhaustive
def test_a_projects_own_wheel_is_built_and_certified(new_project, run_tfcert):
    matrix, (cell,) = Selection(tf=("2.10",)).resolve()
    (file,) = stored_lock(matrix, cell).layers["tensorflow"]
    fetch_files([file])
    project = new_project({"requirements.txt": f"./{file.file}\ntqdm\n"})
    shutil.copyfile(cached_path(file), project / file.file)
    done = run_tfcert("certify", "--project", project, "--for-gpu", "H100", "--json", "--drop")
    (result,) = json.loads(done.stdout)
    assert result["level"] == "simulated", done.stderr
    assert result["cell"]["id"].startswith(f"2.10.1-cuda11.8-cudnn8.9-own{file.sha256[:8]}-py3.10-")
    assert any(file.file in limit for limit in result["limits"])
