"""Projects are locked against a mirror with two tiny releases: 2.19.9 of January 2025, and 2.18.9 of 2024."""

import json
import shutil

import pytest
from pypi_simple import PYPI_SIMPLE_ENDPOINT
from support.project import CELL, CP311, MATRIX
from support.sources import commit, source_archive, write_files

from tfcert.errors import InputError, MachineError
from tfcert.fetch.downloads import cached_path, fetch_files
from tfcert.lock.locker import Locker
from tfcert.matrix.variants import project_name


def versions(lock, layer="user"):
    return {file.name: file.version for file in lock.layers[layer]}


def test_open_versions_are_of_the_era_and_pins_win(project, lock):
    for name in ("plots", "frames", "helper"):
        project.mirror.add_wheel(name, "1.0")
        project.mirror.add_wheel(name, "2.0", ["helper>=2"] * (name == "frames"), uploaded="2025-09-01")
    project.mirror.add_wheel("helper", "3.0", uploaded="2026-09-01")
    assert versions(lock("plots\nframes>=2\nnumpy<2")) == {
        "plots": "1.0",
        "frames": "2.0",
        "helper": "2.0",
        "numpy": "1.26.9",
    }
    assert lock.cell.tf == "2.19.9"


def test_a_dependency_picks_the_release_and_its_patch(project, lock):
    project.mirror.add_wheel("stems", "0.1", uploaded="2020-01-01")
    project.mirror.add_wheel("stems", "2.0", ["tensorflow==2.18.0"], uploaded="2024-06-02")
    assert versions(lock("stems")) == {"stems": "2.0"}
    assert lock.cell.tf == "2.18.0"


def test_a_release_candidate_is_never_chosen(project, lock):
    project.mirror.add_wheel("tensorflow", "2.19.0rc0", ["numpy"], "2024-12-01", tag=CP311)
    lock("tensorflow\nnumpy==1.0")
    assert lock.cell.tf == "2.18.9"


def test_companions_follow_the_release_and_keras_2_is_added(project, lock):
    for name, version in [("tensorflow-text", "2.19.0"), ("tensorflow-text", "2.20.0"), ("deepface", "1.0")]:
        project.mirror.add_wheel(name, version)
    project.mirror.add_wheel("tf-keras", "2.19.0", uploaded="2025-06-01")
    locked = lock("tensorflow==2.19.9\ntensorflow-text\ndeepface")
    assert versions(locked) == {"tensorflow-text": "2.19.0", "deepface": "1.0", "tf-keras": "2.19.0"}
    assert locked.added.named == ("deepface", "tensorflow-text")


def test_the_image_meets_other_tensorflows_and_cuda(project, lock, capsys):
    project.mirror.add_wheel("nvidia-cublas-cu12", "12.9.0")
    project.mirror.add_wheel("trees", "1.0", ["tensorflow-cpu>=2.19", "tensorflow[and-cuda]", "nvidia-cublas-cu12"])
    project.mirror.add_wheel("trees", "2.0", ["nvidia-cublas-cu12==12.9.0"])
    locked = lock("tensorflow-gpu==2.19.9\ntrees\nnvidia-cudnn-cu11==8.6\npywin32")
    assert versions(locked) == {"trees": "1.0"}
    assert locked.added.provided == {"nvidia-cublas-cu12": "12.7.1", "tensorflow-cpu": "2.19.9"}
    assert "CUDA 12.7: tensorflow-gpu, nvidia-cudnn-cu11.\n" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("numpy==1.0", ["numpy 2.1.9 for ==1.0", "--loosen"]),
        ("flames", ["flames 1.0 needs nvidia-cublas-cu12 12.9.0", "CPU build"]),
        ("no-such-package", ["no-such-package"]),
        ("protobuf==9.0.0 --hash=sha256:" + "0" * 64, ["does not list"]),
    ],
)
def test_what_cannot_work_is_refused_with_the_way_out(project, lock, line, words):
    project.mirror.add_wheel("nvidia-cublas-cu12", "12.9.0")
    project.mirror.add_wheel("flames", "1.0", ["nvidia-cublas-cu12==12.9.0"])
    with pytest.raises(InputError) as raised:
        lock(f"tensorflow==2.19.9\n{line}")
    assert [word for word in words if word not in str(raised.value)] == []


def test_flags_override_and_loosen(lock, capsys):
    assert versions(lock("tensorflow==1.12\nnumpy==1.0", tf=("2.19",), loosen=True)) == {}
    said = capsys.readouterr().err
    assert "asks for tensorflow==1.12, and the flags override it with 2.19.9" in said
    assert "numpy 2.1.9 for ==1.0" in said


def test_conda_packages_come_from_pypi_or_are_system_packages(project, lock):
    project.mirror.add_conda("frames", "1.5", depends=["python >=3"])
    for name in ("ffmpeg", "libgl", "libglib", "libxcb", "xorg-libsm", "xorg-libxext", "xorg-libxrender", "sox"):
        project.mirror.add_conda(name, "1.0")
    for name in ("frames", "ffmpeg", "opencv-python", "opencv-contrib-python"):
        project.mirror.add_wheel(name, "1.0", ["opencv-contrib-python"] * (name == "frames"))
    locked = lock(
        "dependencies: [tensorflow=2.19, cudnn=8, frames=1.5, ffmpeg, opencv]", "environment.yml", system=("sox",)
    )
    assert versions(locked) == {"frames": "1.0", "opencv-python": "1.0"}
    assert {"ffmpeg", "libgl", "sox"} <= versions(locked, "system").keys()


def test_a_system_package_may_not_bring_cuda(project, lock):
    project.mirror.add_conda("cudatoolkit", "11.0")
    project.mirror.add_conda("fast", "1.0", depends=["cudatoolkit"])
    with pytest.raises(InputError, match="shadow"):
        lock("tensorflow", system=("fast",))


def test_a_source_archive_never_runs_here_and_its_build_requirements_are_locked(project, lock, tmp_path):
    touch = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    files = {
        "pyproject.toml": '[build-system]\nrequires = ["maker"]\nbuild-backend = "own"\nbackend-path = ["."]',
        "own.py": touch,
        "setup.py": touch + "setup(install_requires=compute())",
        "old.egg-info/PKG-INFO": "Name: old\nVersion: 1.0\n",
        "old.egg-info/requires.txt": "helper\nenum34\n\n[tests]\nnose\n",
    }
    project.mirror.add_file("old", *source_archive("old", "1.0", files))
    for name in ("maker", "helper"):
        project.mirror.add_wheel(name, "1.0")
    locked = lock("old")
    assert (versions(locked), versions(locked, "build")) == ({"helper": "1.0", "old": "1.0"}, {"maker": "1.0"})
    assert "maker" not in locked.site_packages
    assert not (tmp_path / "ran").exists()


def test_a_source_archive_with_no_metadata_is_read_too(project, lock):
    files = {"setup.py": "setup(name='Old_One', install_requires=['helper'])"}
    project.mirror.add_file("old-one", *source_archive("Old_One", "0.3.1.1", files, recorded=False))
    project.mirror.add_wheel("helper", "1.0")
    project.mirror.add_wheel("user", "1.0", requires=["old-one"])
    assert versions(lock("user")) == {"helper": "1.0", "old-one": "0.3.1.1", "user": "1.0"}


def test_a_source_archive_that_cannot_be_read_is_passed_over_only_on_request(project, lock, capsys):
    project.mirror.add_wheel("old", "1.0")
    project.mirror.add_file("old", *source_archive("old", "1.1", {"setup.py": "setup()", "setup.cfg": "[options"}))
    with pytest.raises(InputError, match=r"line 1 allows a later release than old 1\.0"):
        lock("old")
    assert versions(lock("old", loosen=True)) == {"old": "1.0"}
    assert "old 1.0 is locked in place of a newer one. old-1.1.tar.gz cannot be read" in capsys.readouterr().err


def test_a_wheel_that_came_later_than_its_release_is_taken(project, lock):
    for version in ("1.0", "1.1"):
        project.mirror.add_file("old", *source_archive("old", version, {"setup.py": "setup(name='old')"}))
    wheel = project.mirror.add_wheel("old", "1.1", uploaded="2026-06-01")
    assert [file.file for file in lock("old").layers["user"]] == [wheel]


def test_a_repository_is_locked_by_commit_and_without_its_address(project, lock, tmp_path):
    project.mirror.add_wheel("helper", "1.0")
    script = "setup(name='Tool', version='0.5', install_requires=['helper', 'tensorflow-gpu'])"
    first = commit(tmp_path / "tool", {"setup.py": script})
    line = f"git+{(tmp_path / 'tool').as_uri()}@main"
    assert versions(lock(line)) == {"helper": "1.0", "tool": "0.5"}
    commit(tmp_path / "tool", {"new.py": ""})
    locked = lock(f"{line}\nprotobuf")
    file = locked.layers["user"][1]
    assert file.commit == first
    assert str(tmp_path) not in locked.model_dump_json()
    cached_path(file).unlink()
    fetch_files([file], lock.cell.wants, lock.cell.python)
    assert cached_path(file).stat().st_size == file.size


def test_a_wheel_at_an_address(project, lock):
    file = project.mirror.add_wheel("weights", "3.0", ["protobuf>=9"])
    assert versions(lock(f"{project.mirror.url}/files/{file}")) == {"protobuf": "9.0.0", "weights": "3.0"}


def test_a_choice_is_remembered_and_a_matrix_row_takes_system_packages(project):
    project.mirror.add_conda("sox", "1.0")
    project.matrix.write_text(MATRIX.replace("3.11}\n", "3.11}\n  - {tf: 2.19.9, system: sox, variant: audio}\n"))
    assert project.run("lock").returncode == 0
    assert project.versions("system", f"{CELL}-audio") == {"sox": "1.0"}
    write_files(project.folder, {"requirements.txt": "tensorflow"})
    (made,) = json.loads(project.run("lock", "--project", ".", "--json").stdout)
    project.mirror.requests.clear()
    again = project.run("lock", "--project", ".", "--cell", made["id"], "--json"), project.run("list", "--project", ".")
    assert (made["status"], json.loads(again[0].stdout)[0]["status"]) == ("created", "unchanged")
    project.mirror.requests.clear()
    assert made["id"] in project.run("list", "--project", ".").stdout
    assert "requirements.txt: TensorFlow 2.19.9" in again[1].stderr
    assert not project.mirror.requests


EXTRAS = '[project]\nname = "p"\nversion = "1"\ndependencies = ["tensorflow", "helper"]\n'
EXTRAS += 'optional-dependencies = {a = ["plots"], b = ["frames"]}'


def test_each_selection_keeps_its_own_lock_with_the_projects_pins(project, lock):
    for name in ("helper", "plots", "frames"):
        project.mirror.add_wheel(name, "1.0")
    selections = {}, {"extra": ("a",)}, {"extra": ("b",)}
    first = [lock(EXTRAS, "pyproject.toml", **selections[0])]
    project.mirror.add_wheel("helper", "1.1")
    first += [lock(EXTRAS, "pyproject.toml", **flags) for flags in selections[1:]]
    assert len({one.cell for one in first}) == 3
    assert versions(first[1]) == {"helper": "1.0", "plots": "1.0"}
    project.mirror.requests.clear()
    assert [lock(EXTRAS, "pyproject.toml", **flags) for flags in selections] == first
    assert not project.mirror.requests


def test_a_selection_that_is_locked_under_the_projects_name_keeps_that_lock(project, lock):
    for name in ("helper", "plots"):
        project.mirror.add_wheel(name, "1.0")
    stored = lock(EXTRAS, "pyproject.toml", extra=("a",), variant=project_name(project.folder))
    assert lock(EXTRAS, "pyproject.toml", extra=("a",)) == stored


def test_a_flavor_keeps_the_versions_of_the_plain_project(project, lock):
    for version, day in (("1.0", "2025-01-01"), ("2.0", "2026-06-01")):
        project.mirror.add_wheel("helper", version, uploaded=day)
        project.mirror.add_wheel("jupyterlab", version, [f"helper>={version}", f"protobuf>={version[0]}"], day)
    project.mirror.add_wheel("jupyterlab", "3.0", ["helper", "protobuf>=9"], "2026-07-01")
    flavored, plain = (lock("tensorflow\nhelper", flavor=flavor).site_packages for flavor in ("jupyter", None))
    assert plain["helper"] == "1.0" and flavored == plain | {"jupyterlab": "1.0"}

    pinned = "tensorflow\nhelper==2.0"
    assert lock(pinned).site_packages.items() < lock(pinned, flavor="jupyter").site_packages.items()
    (project.folder / "requirements.txt").unlink()
    assert lock("", "notes.txt", tf=("2.19",), flavor="jupyter").site_packages["protobuf"] == "5.0.9"


def test_a_locked_project_needs_no_index_under_other_flags_or_another_install(project, lock, monkeypatch):
    first = lock("tensorflow==2.19.9")
    shutil.rmtree(project.cache / "data/locks/choices")

    def unreachable(*_, **__):
        raise MachineError("The index cannot be reached.")

    monkeypatch.setattr(Locker, "choose", unreachable)
    assert lock("tensorflow==2.19.9") == lock("tensorflow==2.19.9", cell=(first.cell,)) == first
    with pytest.raises(MachineError):
        lock("tensorflow==2.18.9")


def test_a_conda_version_holds_and_only_an_exports_gives_way(project, lock, capsys):
    for name in ("xz", "ffmpeg"):
        for version in ("5.2.6", "5.8.3"):
            project.mirror.add_conda(name, version)
    assert versions(lock("dependencies: [tensorflow, xz=5.2.6]", "environment.yml"), "system") == {"xz": "5.2.6"}
    with pytest.raises(InputError, match=r"xz 5\.1"):
        lock("dependencies: [tensorflow, xz=5.1]", "environment.yml")
    export = "dependencies: [tensorflow, ca-certificates=1, openssl=1, ffmpeg={}=h0]"
    found = [versions(lock(export.format(one), "environment.yml"), "system")["ffmpeg"] for one in ("4.2", "5.2.6")]
    assert found == ["5.8.3", "5.2.6"]
    assert capsys.readouterr().err.count("not every version of a system package") == 1


def test_a_channel_that_has_one_of_the_packages_is_refused(project, lock, private):
    private.add_conda("lib", "1.5")
    text = f"channels: [{private.url}/lab, conda-forge]\ndependencies:\n- tensorflow\n- "
    assert versions(lock(text + "protobuf", "environment.yml")) == {}
    with pytest.raises(InputError, match="line 4: conda may take lib from the channel"):
        lock(text + "lib", "environment.yml")


def test_no_public_package_stands_in_for_one_that_a_dependency_names_by_address(project, lock, private, tmp_path):
    address = f"lib @ {private.url}/files/lib-1.5-py3-none-any.whl"
    commit(tmp_path / "tool", {"setup.py": f"setup(name='tool', version='1', install_requires=[{address!r}])"})
    line = f"tool @ git+{(tmp_path / 'tool').as_uri()}\n"
    with pytest.raises(InputError, match="line 1: tool takes lib from a place of its own"):
        lock(line)
    assert versions(lock(line + address)) == {"lib": "1.5", "tool": "1"}


def test_a_private_package_is_taken_whatever_its_name(lock, private):
    for name in ("logging", "yaml"):
        private.add_wheel(name, "1.0")
    assert versions(lock(f"--extra-index-url {private.url}/simple\nlogging\nyaml")) == {"logging": "1.0", "yaml": "1.0"}


@pytest.mark.parametrize(("priority", "version"), [("primary", "1.5"), ("supplemental", "2.0"), ("explicit", "2.0")])
def test_a_poetry_source_beside_pypi(lock, private, priority, version):
    source = f'source = [{{name = "corp", url = "{private.url}/simple", priority = "{priority}"}}]'
    assert versions(lock(f'[tool.poetry]\n{source}\ndependencies.lib = "*"', "pyproject.toml")) == {"lib": version}


def test_a_pipfiles_source_is_not_pypi_for_being_called_so(lock, private):
    text = '[[source]]\nname = "pypi"\nurl = "{}"\n[packages]\nlib = "*"'
    assert versions(lock(text.format(f"{private.url}/simple"), "Pipfile")) == {"lib": "1.5"}
    assert versions(lock(text.format(PYPI_SIMPLE_ENDPOINT), "Pipfile")) == {"lib": "2.0"}


def test_a_build_of_tensorflow_at_an_address_is_not_dropped(lock):
    with pytest.raises(InputError, match="line 2: TensorFlow comes only as one wheel"):
        lock("protobuf\ntensorflow @ git+file:///fork")


def test_an_exports_package_is_not_dropped_because_pip_is_kept_from_pypi(project, lock, private):
    project.mirror.add_conda("lib", "2.0", depends=["python"])
    text = "dependencies: [tensorflow, ca-certificates=1, openssl=1, lib=2.0=h0, pip: [--no-index]]"
    with pytest.raises(InputError, match="asks for conda's lib"):
        lock(text, "environment.yml")


def test_a_project_keeps_its_pins_when_its_gpu_takes_it_to_another_cell(project, lock):
    project.matrix.write_text(
        project.matrix.read_text().replace("stacks:", "  - {tf: 2.19.9, retarget: true}\nstacks:")
    )
    project.mirror.add_conda("lz4", "4.4")
    project.mirror.add_wheel("lib", "1.0")
    first = lock("lib", newest=True, for_gpu=("T4",))
    project.mirror.add_wheel("lib", "2.0")
    moved = lock("lib", newest=True, for_gpu=("H100",), for_driver="535")
    assert ("retargeted" in moved.cell, "retargeted" in first.cell) == (True, False)
    assert moved.site_packages == first.site_packages
