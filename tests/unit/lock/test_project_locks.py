"""A project's own lock file holds, follows its changes, and is never passed over in silence."""

import os
import subprocess
import sys

import pytest
from support.project import MATRIX
from support.sources import commit, write_files

from tfcert.errors import InputError

PROJECT = '[project]\nname = "p"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = ["tensorflow", {}]\n'
POETRY = '[tool.poetry.dependencies]\ntensorflow = "*"\n{}'


@pytest.fixture
def uv_lock(project, lock, private):
    def uv_lock(needs, *flags):
        write_files(project.folder, {"pyproject.toml": PROJECT.format(needs)})
        env = os.environ | {"UV_DEFAULT_INDEX": f"{project.mirror.url}/simple", "UV_PYTHON": sys.executable}
        subprocess.run([sys.executable, "-m", "uv", "lock", *flags], cwd=project.folder, env=env, check=True)
        return PROJECT.format(needs)

    return uv_lock


def poetry_lock(project, *packages):
    entries = (f'[[package]]\nname = "{name}"\nversion = "{version}"\n{more}\n' for name, version, more in packages)
    write_files(project.folder, {"poetry.lock": "".join(entries)})


def test_a_changed_version_is_followed_without_a_warning(uv_lock, lock, capsys):
    for version in ("1.0", "3.0", "2.0"):
        text = uv_lock('"lib"', f"--upgrade-package=lib=={version}")
        versions = lock(text, "pyproject.toml").site_packages
        assert (versions["lib"], versions["protobuf"]) == (version, "9.0.0")
    assert "Warning" not in capsys.readouterr().err


def test_each_python_gets_its_own_versions(project, uv_lock, lock):
    project.matrix.write_text(MATRIX.replace("python: 3.11", "python: [3.11, 3.12]"))
    project.mirror.add_wheel("tensorflow", "2.19.9", ["numpy"], tag="cp312-cp312-manylinux2014_x86_64")
    project.mirror.add_conda("python", "3.12.9", "h0_cpython")
    project.mirror.projects["lib"][-1]["requires-python"] = ">=3.12"
    text = uv_lock('"lib"')
    assert [lock(text, "pyproject.toml", python=one).site_packages["lib"] for one in ("3.11", "3.12")] == ["2.0", "3.0"]


def test_it_goes_before_a_requirements_file_however_it_is_saved(project, uv_lock, lock):
    uv_lock('"lib"', "--upgrade-package=lib==1.0")
    text = (project.folder / "uv.lock").read_text()
    (project.folder / "uv.lock").unlink()
    (project.folder / "UV.LOCK").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert lock("tensorflow\nlib").site_packages["lib"] == "1.0"


def test_a_file_that_is_not_the_locked_one_is_refused(project, uv_lock, lock):
    text = uv_lock('"lib"')
    project.mirror.projects["lib"].pop()
    project.mirror.add_wheel("lib", "3.0", files={"other.py": ""})
    with pytest.raises(InputError, match=r"hash which uv\.lock does not list"):
        lock(text, "pyproject.toml")


def test_one_that_is_behind_is_kept_where_it_fits_as_uv_would(project, uv_lock, lock, capsys):
    project.mirror.add_wheel("more", "1.0")
    uv_lock('"lib"', "--upgrade-package=lib==1.0")
    versions = lock(PROJECT.format('"lib", "more"'), "pyproject.toml").site_packages
    assert (versions["lib"], versions["more"]) == ("1.0", "1.0")
    assert "uv.lock does not have more as asked for" in capsys.readouterr().err
    assert lock(PROJECT.format('"lib>1"'), "pyproject.toml").site_packages["lib"] != "1.0"


def test_another_branch_is_not_held_to_the_locked_commit(project, uv_lock, lock, tmp_path):
    first = commit(tmp_path / "tool", {"pyproject.toml": '[project]\nname = "tool"\nversion = "1"'})
    needs = f'"tool @ git+{(tmp_path / "tool").as_uri()}@main"'
    text = uv_lock(needs)
    second = commit(tmp_path / "tool", {"new.py": ""})
    subprocess.run(["git", "-C", tmp_path / "tool", "branch", "next"], check=True)
    locks = [lock(text.replace("@main", f"@{branch}"), "pyproject.toml") for branch in ("main", "next")]
    assert [next(file.commit for file in one.layers["user"] if file.commit) for one in locks] == [first, second]


def test_poetrys_is_refused_if_it_is_behind_as_poetry_would(project, lock, private):
    poetry_lock(project, ("tensorflow", "2.19.9", ""), ("lib", "1.0", ""))
    with pytest.raises(InputError, match=r"line 3: poetry\.lock does not have lib"):
        lock(POETRY.format('lib = "^2"'), "pyproject.toml")
    assert lock(POETRY.format('lib = "^2"'), "pyproject.toml", loosen=True).site_packages["lib"] == "2.0"


def test_an_older_poetrys_has_no_markers_and_is_followed_from_the_project(project, lock, private):
    project.mirror.add_wheel("app", "1.0", ["lib"])
    needs = """dependencies = {mac = {version = "*", markers = "sys_platform == 'darwin'"}, lib = [
               {version = "<2", markers = "python_version >= '3.11'"},
               {version = "3", markers = "python_version < '3.11'"}]}"""
    others = [("lib", "1.0", ""), ("lib", "3.0", ""), ("mac", "1", ""), ("pytest", "7", 'category = "dev"')]
    poetry_lock(project, ("tensorflow", "2.18.0", ""), ("app", "1.0", needs), *others)
    locked = lock(POETRY.format('app = "*"'), "pyproject.toml")
    assert ({file.name: file.version for file in locked.layers["user"]}, lock.cell.tf) == (
        {"app": "1.0", "lib": "1.0"},
        "2.18.0",
    )


def test_versions_that_cannot_hold_stop_it_unless_a_flag_overrides_them(project, lock, private, capsys):
    needs = 'dependencies.numpy = "*"'
    poetry_lock(project, ("tensorflow", "2.18.0", needs), ("numpy", "1.0", ""), ("lib", "1.0", ""))
    assert lock(POETRY.format('lib = "*"'), "pyproject.toml", tf=("2.19",)).site_packages["lib"] == "1.0"
    assert "numpy 2.1.9 for ==1.0" in capsys.readouterr().err
    poetry_lock(project, ("tensorflow", "2.19.9", needs), ("numpy", "1.0", ""))
    with pytest.raises(InputError, match="--loosen"):
        lock(POETRY.format(""), "pyproject.toml")


def test_a_pylock_alone_is_a_project(project, uv_lock, lock):
    uv_lock('"lib"', "--upgrade-package=lib==1.0")
    export = [sys.executable, "-m", "uv", "export", "--frozen", "--format=pylock.toml"]
    text = subprocess.run(export, cwd=project.folder, check=True, capture_output=True, text=True).stdout
    for name in ("uv.lock", "pyproject.toml"):
        (project.folder / name).unlink()
    locked = lock(text, "pylock.toml")
    assert (locked.site_packages["lib"], "lib" in locked.added.named, lock.cell.tf) == ("1.0", True, "2.19.9")
