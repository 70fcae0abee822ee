"""`run` reads its command line as Docker would, and `init` overwrites nothing."""

import json

import pytest

from tfcert.errors import InputError
from tfcert.run.options import Options
from tfcert.tasks.command_line import command_apart


@pytest.mark.parametrize(
    ("typed", "flags", "command"),
    [
        ("python -V --tf 1", "", "python -V --tf 1"),
        ("--tf 2.19 --print -- python -- -e", "--tf=2.19 --print", "python -- -e"),
        ("-it --rm -e A=1 -eB -v=a:b -p 80 sh -e", "--env=A=1 --env=B --volume=a:b --publish=80", "sh -e"),
        ("--jupyter", "--jupyter", ""),
    ],
)
def test_the_command_starts_at_the_first_word_that_is_no_flag(typed, flags, command):
    assert command_apart(typed.split(), ["--tf", "--env", "--publish"]) == (flags.split(), command.split())


@pytest.mark.parametrize(
    ("gpus", "visible", "devices"),
    [
        (None, None, "all"),
        ("2", None, "0,1"),
        ('"device=0,2"', None, "0,2"),
        ("Device=1", None, "1"),
        ("none", "", None),
        (None, "3,1", "3,1"),
        ("all", "GPU-8f2a", "GPU-8f2a"),
        ("1", "3,1", "3"),
        ("device=0", "3,1", "0"),
    ],
)
def test_gpus_as_in_docker_within_those_that_the_host_leaves(monkeypatch, gpus, visible, devices):
    if visible is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert Options(gpus=gpus).devices() == devices


@pytest.mark.parametrize("gpus", ["0", "00", "count=0", '"0"'])
def test_a_count_of_zero_is_refused(gpus):
    with pytest.raises(InputError, match=r"device=0.*none"):
        Options(gpus=gpus)


def test_the_hosts_choice_of_gpus_is_not_made_twice(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "1")
    passed_on = ["CUDA_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES=1", "CUDA_VISIBLE_DEVICES=0"]
    assert Options(env=passed_on).variables == ["CUDA_VISIBLE_DEVICES=0"]


def test_init_writes_once_and_overwrites_nothing(run_tfcert, tmp_path):
    no_engine = {"DOCKER_HOST": "unix:///nowhere"}
    written = run_tfcert("init", "--tf", "2.19", cwd=tmp_path, env=no_engine)
    assert "assumes Docker" in written.stderr
    path = tmp_path / ".devcontainer" / "devcontainer.json"
    settings = json.loads(path.read_text())
    assert (written.returncode, settings["image"]) == (0, "tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12")
    listed = run_tfcert("list", *settings["initializeCommand"][2:], "--json", cwd=tmp_path)
    assert f"tfcert:{json.loads(listed.stdout)[0]['id']}" == settings["image"]
    path.write_text("// mine")
    assert run_tfcert("init", "--tf", "2.19", cwd=tmp_path, env=no_engine).returncode == 2
    assert path.read_text() == "// mine"
