"""The command that `run` hands over to, on engines with a fake NVIDIA toolkit, and on Podman."""

import json
import subprocess
from types import SimpleNamespace

import pytest
from support.daemons import import_busybox, is_a_process_with, own_docker, own_podman, wait_until
from support.folders import use_folders

from tfcert.engine.model import ContainerSpec, LacksGpuError
from tfcert.run.command import plan_launch
from tfcert.run.gpus import find_gpus
from tfcert.run.options import Options
from tfcert.run.readiness import Ready

TINY = "tiny:1"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path / "cache")
    (tmp_path / "note").write_text("mounted;")
    return tmp_path


def output(engine, folder, options):
    gpu = find_gpus(engine, engine.image(TINY), options.devices, required=options.gpus is not None)
    ready = Ready(engine, SimpleNamespace(image=TINY), folder, gpu)
    launch = plan_launch(ready, options, ["sh", "-c", "cat note /gpu-request*"], jupyter=False)
    done = subprocess.run(launch.words, env=launch.env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    return done.stdout or done.stderr


def test_gpus_are_passed_and_a_yes_is_not_asked_for_twice(folder, capsys):
    with own_docker(toolkit=True) as docker:
        import_busybox(docker.engine, TINY)
        (docker.folder / "hook-refusal").write_text("nvidia-container-cli: initialization error: driver not loaded")
        (docker.folder / "runtime-refusal").write_text("nvidia-container-cli: initialization error: driver not loaded")
        assert output(docker.engine, folder, Options()) == "mounted;"
        assert capsys.readouterr().err.count("No GPU") == 1
        with pytest.raises(LacksGpuError):
            output(docker.engine, folder, Options(gpus="all"))
        for refusal in docker.folder.glob("*-refusal"):
            refusal.unlink()
        assert output(docker.engine, folder, Options(gpus="2")) == "mounted;hook 0,1"
        assert [output(docker.engine, folder, Options()) for _ in range(2)] == ["mounted;hook all"] * 2
        assert (docker.folder / "requests").read_text().count("hook all") == 3


@pytest.mark.exhaustive
def test_podman_mounts_the_project_and_passes_cdi_devices(folder):
    with own_podman() as podman:
        import_busybox(podman.engine, TINY)
        (podman.folder / "gpu").write_text("cdi")
        mount = {"hostPath": f"{podman.folder}/gpu", "containerPath": "/gpu-request", "options": ["ro", "bind"]}
        devices = [{"name": "all", "containerEdits": {"mounts": [mount]}}]
        spec = {"cdiVersion": "0.5.0", "kind": "nvidia.com/gpu", "devices": devices}
        (podman.folder / "cdi" / "nvidia.json").write_text(json.dumps(spec))
        assert output(podman.engine, folder, Options(network="none")) == "mounted;cdi"
        smoke = ContainerSpec(TINY, ["cat", "/workspace/note"], mounts={"/workspace": folder}, memory=0, pids=0)
        assert podman.engine.run(smoke).stdout == "mounted;"
        # Podman clears up after a container in a process of its own, which would write into the removed folder.
        wait_until(lambda: not is_a_process_with(f"--root\0{podman.folder}"), "Podman")
