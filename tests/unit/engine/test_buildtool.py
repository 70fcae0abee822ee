import pytest
from support.folders import use_folders

from tfcert.engine.connection.endpoint import Endpoint
from tfcert.engine.images.buildtool import docker_tool
from tfcert.errors import MachineError

NEW_WITHOUT_BUILDX = '[ "$1" = --version ] && echo "Docker version 28.2.2, build e6534b4"'
NEW_WITH_BUILDX = '[ "$1" = --version ] && echo "Docker version 28.2.2" || echo "buildx v0.24.0"'
OLD = '[ "$1" = --version ] && echo "Docker version 20.10.24+dfsg1"'
PODMAN_SHIM = 'echo "podman version 4.3.1"'


@pytest.fixture
def on_path(tmp_path, monkeypatch):
    def install(*scripts):
        programs = [tmp_path / str(index) / "docker" for index in range(len(scripts))]
        for program, script in zip(programs, scripts, strict=True):
            program.parent.mkdir()
            program.write_text(f"#!/bin/sh\n{script}\n")
            program.chmod(0o755)
        monkeypatch.setenv("PATH", ":".join(str(program.parent) for program in programs))
        use_folders(monkeypatch, tmp_path)
        return list(map(str, programs))

    return install


@pytest.mark.parametrize("able", [NEW_WITH_BUILDX, OLD])
def test_the_first_docker_with_buildkit_is_used(on_path, monkeypatch, able):
    programs = on_path(PODMAN_SHIM, NEW_WITHOUT_BUILDX, able)
    monkeypatch.setenv("DOCKER_CONTEXT", "another")
    tool = docker_tool(Endpoint("unix:///chosen.sock"), "28.2.2")
    assert tool.command[0] == programs[2]
    assert tool.env["DOCKER_HOST"] == "unix:///chosen.sock"
    assert "DOCKER_CONTEXT" not in tool.env


def test_a_missing_buildx_is_named(on_path):
    on_path(NEW_WITHOUT_BUILDX)
    with pytest.raises(MachineError, match="docker-buildx"):
        docker_tool(Endpoint("unix:///chosen.sock"), "28.2.2")


@pytest.mark.parametrize(
    ("program", "engine", "output"),
    [(OLD, "20.10.24+dfsg1", "cacheonly"), (OLD, "26.1.5+dfsg1", "tar"), (NEW_WITH_BUILDX, "29.0.0-rc.1", "cacheonly")],
)
def test_an_old_program_does_not_ask_a_new_engine_for_cacheonly(on_path, program, engine, output):
    on_path(program)
    (flag,) = docker_tool(Endpoint("unix:///chosen.sock"), engine).cache_only
    assert flag.startswith(f"--output=type={output}")
