"""The dev container suits the engine and the base of the machine that writes it, and says so where it does not."""

import json
import subprocess
from types import SimpleNamespace

import pytest
from support.daemons import import_busybox, own_docker, own_podman
from support.folders import use_folders

from tfcert.matrix.selection import Selection
from tfcert.plan.choose import choose
from tfcert.plan.settings import Settings
from tfcert.run.devcontainer import devcontainer, warn_of_misfit, write_devcontainer

_, (CELL,) = Selection(tf=("2.19",)).resolve()
OPTIONAL = {"gpu": "optional"}


@pytest.fixture(scope="module")
def toolkit_daemon():
    with own_docker(toolkit=True) as daemon:
        import_busybox(daemon.engine, CELL.image)
        yield daemon


@pytest.fixture
def docker(toolkit_daemon):
    listed = dict(toolkit_daemon.engine.info["Runtimes"])
    yield toolkit_daemon
    toolkit_daemon.engine.info["Runtimes"] = listed
    for refusal in toolkit_daemon.folder.glob("*-refusal"):
        refusal.unlink()


@pytest.fixture
def init(monkeypatch, tmp_path):
    use_folders(monkeypatch, tmp_path / "cache")
    monkeypatch.chdir(tmp_path)

    def written(engine):
        monkeypatch.setattr("tfcert.run.devcontainer.connect", lambda: engine)
        settings = Settings(tf=("2.19",))
        return json.loads(devcontainer(settings, choose(settings)))

    return written


def set_up(docker, runtime_listed, refusing=()):
    runtimes = docker.engine.info["Runtimes"]
    runtimes["nvidia"] = {"path": "nvidia-container-runtime"}
    if not runtime_listed:
        del runtimes["nvidia"]
    for role in refusing:
        (docker.folder / f"{role}-refusal").write_text("nvidia-container-cli: initialization error: driver not loaded")
    return docker.engine


@pytest.mark.parametrize(
    ("runtime_listed", "refusing", "left_to_the_editor", "got"),
    [
        (True, (), True, ""),
        pytest.param(False, ("hook",), True, "", marks=pytest.mark.exhaustive),
        (False, (), False, "hook all"),
        pytest.param(True, ("hook",), False, "runtime all", marks=pytest.mark.exhaustive),
        pytest.param(True, ("hook", "runtime"), False, "", marks=pytest.mark.exhaustive),
    ],
)
def test_the_editor_finds_the_gpus_only_where_it_can(docker, init, runtime_listed, refusing, left_to_the_editor, got):
    settings = init(set_up(docker, runtime_listed, refusing))
    command = ["docker", "run", "--rm", "--network=none", *settings["runArgs"], settings["image"], "sh", "-c"]
    env = docker.engine.endpoint.cli_environment()
    done = subprocess.run([*command, "cat /gpu-request; true"], env=env, capture_output=True, text=True, check=True)
    assert (settings.get("hostRequirements") == OPTIONAL, done.stdout) == (left_to_the_editor, got)


def test_the_user_is_the_one_that_the_base_has(docker, init, monkeypatch):
    engine = docker.engine
    made = engine.api.create_container(
        CELL.image, ["sh", "-c", "mkdir -p /etc; echo ubuntu:x:1000:1000::/: >/etc/passwd"]
    )
    monkeypatch.setattr("tfcert.run.editor_fit.os", SimpleNamespace(getuid=lambda: 1234))
    assert init(engine)["containerUser"] == "tfcert"
    engine.api.start(made)
    engine.api.wait(made)
    engine.api.commit(made, *CELL.image.split(":"))
    assert init(engine)["containerUser"] == "ubuntu"


@pytest.mark.exhaustive
def test_a_clone_on_another_kind_of_machine_is_told(docker, init, tmp_path, capsys):
    def warning(settings, engine):
        path, _ = write_devcontainer(tmp_path, json.dumps(settings))
        capsys.readouterr()
        warn_of_misfit(engine, tmp_path, CELL.image)
        path.unlink()
        return capsys.readouterr().err

    usual, by_hook = init(set_up(docker, True)), init(set_up(docker, False))
    assert warning(by_hook, docker.engine) == ""
    assert "lacks `--gpus all`" in warning(usual, docker.engine)
    assert "does not name the user" in warning(by_hook | {"containerUser": "other"}, docker.engine)
    assert "GPUs that the engine does not have" in warning(by_hook, set_up(docker, False, ["hook"]))


@pytest.mark.exhaustive
def test_podman_is_never_asked_in_the_editors_way(init):
    with own_podman() as podman:
        import_busybox(podman.engine, CELL.image)
        without = init(podman.engine)
        devices = [{"name": "all", "containerEdits": {"env": ["GPU=1"]}}]
        spec = {"cdiVersion": "0.5.0", "kind": "nvidia.com/gpu", "devices": devices}
        (podman.folder / "cdi" / "nvidia.json").write_text(json.dumps(spec))
        with_spec = init(podman.engine)
    assert "hostRequirements" not in {**without, **with_spec}
    assert with_spec["runArgs"] == ["--device", "nvidia.com/gpu=all", *without["runArgs"]]
