"""The three ways of asking for a GPU, on real engines with a fake toolkit behind them."""

import json

import pytest
from support.daemons import import_busybox, own_docker, own_podman

from tfcert.engine import cdi
from tfcert.engine.gpu import find_request
from tfcert.engine.model import ContainerSpec, NoGpuError
from tfcert.errors import InputError
from tfcert.versions import at_least

TINY = "tiny:1"
CLI = "nvidia-container-cli: "


@pytest.fixture(scope="module")
def toolkit_daemon():
    with own_docker(toolkit=True) as daemon:
        import_busybox(daemon.engine, TINY)
        yield daemon


@pytest.fixture
def docker(toolkit_daemon):
    yield toolkit_daemon
    for refusal in toolkit_daemon.folder.glob("*-refusal"):
        refusal.unlink()
    assert toolkit_daemon.containers() == []


def seen(engine, request):
    return engine.run(ContainerSpec(TINY, ["sh", "-c", "cat /gpu-request*"], gpu=request)).stdout


@pytest.mark.parametrize(("gpus", "devices"), [("all", "all"), ("device=1, 0", "1,0")])
def test_a_device_request_reaches_the_hook(docker, gpus, devices):
    assert seen(docker.engine, find_request(docker.engine, gpus, TINY)) == f"hook {devices}"


def test_no_gpu_comes_unasked(docker):
    assert seen(docker.engine, None) == ""


def test_the_runtime_is_used_when_the_hook_asks_for_it(docker):
    (docker.folder / "hook-refusal").write_text("invoking the NVIDIA Container Runtime Hook directly is not supported")
    assert seen(docker.engine, find_request(docker.engine, "1", TINY)) == "runtime 1"


def test_a_toolkit_with_no_right_to_cgroups_gets_advice(docker):
    refusal = (
        "mount error: failed to add device rules: bpf_prog_query(BPF_CGROUP_DEVICE) failed: operation not permitted"
    )
    for role in ("hook", "runtime"):
        (docker.folder / f"{role}-refusal").write_text(CLI + refusal)
    with pytest.raises(NoGpuError, match="rootless") as caught:
        find_request(docker.engine, "all", TINY)
    assert "no-cgroups" in caught.value.hint


def test_a_gpu_that_is_not_there_is_wrong_input(docker):
    with pytest.raises(InputError, match="has GPUs, but not '5'"):
        find_request(docker.engine, "5", TINY)


@pytest.mark.parametrize(
    ("refusal", "named"),
    [
        ("initialization error: nvml error: driver not loaded", "no working NVIDIA driver"),
        ("requirement error: unsatisfied condition: cuda>=12.0", "too old for this image"),
    ],
)
def test_a_driver_problem_is_named(docker, refusal, named):
    for role in ("hook", "runtime"):
        (docker.folder / f"{role}-refusal").write_text(CLI + refusal)
    with pytest.raises(NoGpuError, match=named) as caught:
        find_request(docker.engine, "all", TINY)
    assert refusal in caught.value.message


def test_a_missing_toolkit_is_named():
    with own_docker() as daemon, pytest.raises(NoGpuError, match="lacks the NVIDIA container toolkit"):
        find_request(daemon.engine, "0", import_busybox(daemon.engine, TINY))


def test_podman_gets_gpus_through_cdi(monkeypatch):
    with own_podman() as podman:
        engine = podman.engine
        import_busybox(engine, TINY)
        with pytest.raises(NoGpuError, match="CDI spec"):
            find_request(engine, "all", TINY)

        devices = []
        for name in ("all", "0", "1"):
            (podman.folder / name).write_text(f"cdi {name};")
            mount = {"hostPath": f"{podman.folder}/{name}", "containerPath": f"/gpu-request-{name}"}
            devices.append({"name": name, "containerEdits": {"mounts": [mount | {"options": ["ro", "bind"]}]}})
        spec = {"cdiVersion": "0.5.0", "kind": "nvidia.com/gpu", "devices": devices}
        newer = spec | {"cdiVersion": "0.7.0", "containerEdits": {"additionalGids": [44]}}
        (podman.folder / "cdi" / "nvidia.json").write_text(json.dumps(newer))
        monkeypatch.setattr(cdi, "SPEC_FOLDERS", [podman.folder / "cdi"])  # The daemon's /run/cdi.
        if not at_least(engine.info["ServerVersion"], "5.1"):
            with pytest.raises(NoGpuError, match=r"0\.7\.0 is too new(.|\n)*no-additional-gids"):
                find_request(engine, "all", TINY)

        (podman.folder / "cdi" / "nvidia.json").write_text(json.dumps(spec))

        assert seen(engine, find_request(engine, "all", TINY)) == "cdi all;"
        assert seen(engine, find_request(engine, "0,1", TINY)) == "cdi 0;cdi 1;"
        assert seen(engine, None) == ""
        with pytest.raises(InputError, match="not '5'"):
            find_request(engine, "5", TINY)
        assert podman.containers() == []
