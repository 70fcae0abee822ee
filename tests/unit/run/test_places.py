"""Which folder is the project, and what else is mounted."""

import os
from types import SimpleNamespace

import pytest
from support.folders import use_folders
from support.sources import write_files

from tfcert.engine.user_container import UserContainer
from tfcert.errors import InputError, MachineError
from tfcert.matrix.selection import Selection
from tfcert.matrix.variants import make_variant, with_variant
from tfcert.project.around import project_around
from tfcert.project.wants import OwnCode, Wants
from tfcert.run.mounts import read_mounts
from tfcert.run.options import Options
from tfcert.runners import user_command
from tfcert.runners.engine_work.links import link_advice
from tfcert.runners.site import Site

NEEDS = "tensorflow"


@pytest.mark.parametrize(
    ("files", "found"),
    [
        ({"a/Requirements.TXT": NEEDS}, "a"),
        ({"a/requirements.txt": NEEDS, "a/b/requirements-gpu.txt": NEEDS}, "a/b"),
        ({"a/setup.py": "compute()", "a/b/pyproject.toml": "[tool.ruff]"}, "a"),
        ({"a/requirements.txt": NEEDS, "a/b/.git/HEAD": ""}, "a/b/c"),
        ({"a/.git": "gitdir: x", "a/env/requirements.txt": NEEDS}, "a"),
        ({"a/other/requirements.txt": NEEDS}, "a/b/c"),
        ({"requirements.txt": NEEDS, ".git/HEAD": ""}, "a/b/c"),
    ],
)
def test_the_project_is_found_above_but_never_in_the_home(tmp_path, monkeypatch, files, found):
    monkeypatch.setenv("HOME", str(write_files(tmp_path, files | {"a/b/c/train.py": ""})))
    assert project_around(tmp_path / "a/b/c") == tmp_path / found


@pytest.mark.parametrize(
    ("code", "has_a_home", "found"),
    [("open('../data/x')", False, "a"), ("open('../data/x')", True, "a/src"), ("...", False, "a/src")],
)
def test_code_that_reaches_upwards_gets_its_whole_checkout(tmp_path, code, has_a_home, found):
    write_files(tmp_path, {"a/.git/HEAD": "", "a/src/train.py": code})
    assert project_around(tmp_path / "a/src", lambda _: has_a_home) == tmp_path / found


def test_nor_in_a_shared_folder(tmp_path):
    write_files(tmp_path, {"requirements.txt": "a-strangers-package", "mine/train.py": ""}).chmod(0o1777)
    assert project_around(tmp_path / "mine") == tmp_path / "mine"


@pytest.mark.parametrize("task", ["run --tf 2.19 true", "init --tf 2.19", "certify --tf 2.19 --smoke true"])
def test_no_task_takes_a_home_or_what_holds_it_unasked(run_tfcert, tmp_path, task):
    (home := tmp_path / "me").mkdir()
    for folder in (home, tmp_path):
        done = run_tfcert(*task.split(), cwd=folder, env={"HOME": home, "DOCKER_HOST": "unix:///nowhere"})
        assert (done.returncode, f"--project {folder}" in done.stderr) == (2, True)


@pytest.fixture
def mounts(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"results/a": "", "data/train/a": ""}))
    return lambda **flags: read_mounts(Options(**flags), tmp_path, lambda name: name == "result")


@pytest.mark.parametrize(
    ("flag", "typed", "meant"),
    [
        ("volume", "results:/out:ro", "-v ./results:/out:ro"),
        ("volume", "Results:/out", "-v ./results:/out"),
        ("volume", "data/train:/in", "-v ./data/train:/in"),
        ("volume", "./dta/trian:/in", "-v ./data/train:/in"),
        ("volume", "./new:/out", "mkdir -p"),
        ("volume", "results", "-v ./results:/results"),
        ("volume", "/out", "-v /out:/out"),
        ("volume", "./results:out", "-v ./results:/out"),
        ("mount", "source=results,target=/out", "--mount type=bind,source=./results,target=/out"),
        ("mount", "type=bind,src=reslts,dst=/out,ro", "--mount type=bind,source=./results,dst=/out,ro"),
        ("mount", "type=volume,target=/out", "nothing would be kept"),
    ],
)
def test_a_mount_that_would_lose_results_is_refused_with_what_was_meant(mounts, flag, typed, meant):
    with pytest.raises(InputError) as refused:
        mounts(**{flag: [typed]})
    assert meant in str(refused.value)


def test_volumes_that_are_meant_are_passed_on(mounts, tmp_path):
    given = mounts(volume=["weights:/w", "result:/r", "./data:/d:ro,z"], mount=["type=volume,src=results,dst=/o"])
    assert [one.flag for one in given] == [
        *("--volume=weights:/w", "--volume=result:/r", f"--volume={tmp_path}/data:/d:ro,z"),
        "--mount=type=volume,src=results,dst=/o",
    ]


def test_ports_are_published_or_refused():
    assert Options(publish=["127.0.0.1:9:8"]).ports(None) == ["127.0.0.1:9:8"]
    assert Options(publish=["8000:8000", "0.0.0.0:80:80/tcp"]).ports("host") == []
    for typed in ("127.0.0.1:8000:8000", "9000:8000", "8000", "[::1]:80:80"):
        with pytest.raises(MachineError, match="no bridge"):
            Options(publish=[typed]).ports("host")
    with pytest.raises(InputError, match="no port"):
        Options(jupyter=True, network="none").ports("none")


def test_a_data_set_of_links_needs_one_mount_and_environments_none(tmp_path):
    write_files(tmp_path, {f"set/{n}.png": "" for n in range(9)} | {"p/env/pyvenv.cfg": "", "p/train/x": ""})
    for number in range(9):
        (tmp_path / f"p/train/{number}.png").symlink_to(f"../../set/{number}.png")
    (tmp_path / "p/env/python").symlink_to(tmp_path)
    (tmp_path / "p/loop").symlink_to("loop")
    advice = link_advice(tmp_path / "p", UserContainer("0", (), {"/workspace": str(tmp_path / "p")}), [])
    assert advice.endswith(f"and 8 more lead out of what is mounted. To follow them, add -v {tmp_path}/set:/set")


@pytest.mark.parametrize(
    ("path", "places"),
    [
        ("/srv/lab", ["/workspace", "/srv/lab"]),
        ("/usr/src/app", ["/workspace", "/usr/src/app"]),
        ("/workspace", ["/workspace"]),
        ("/workspace/lab", ["/workspace/lab"]),
        *((one, ["/workspace"]) for one in ("/", "/home", "/opt", "/opt/python/lab", "/usr/local", "/var")),
    ],
)
def test_the_projects_own_path_hides_nothing_of_the_image(tmp_path, monkeypatch, path, places):
    use_folders(monkeypatch, tmp_path / "cache")
    monkeypatch.setattr(user_command, "paths_of", lambda _: [path])
    own = make_variant(Wants(own=(OwnCode("lab", "1", ("src",)),)))
    cell = with_variant(Selection(tf=("2.19",)).resolve()[1][0], own)
    container = user_command.container_for(SimpleNamespace(has_security_option=lambda _: False), Site(tmp_path), cell)
    assert [place for place, source in container.mounts.items() if source == os.fspath(tmp_path)] == places
    assert container.env.get("PYTHONPATH") == ("/workspace/lab/src" if path == "/workspace/lab" else None)
