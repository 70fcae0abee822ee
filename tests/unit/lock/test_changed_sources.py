"""Whatever can change a project's packages makes its lock stale, and nothing else changes the lock."""

import json
import shutil
from pathlib import Path

import pytest
from support.mirror import Mirror, wheel
from support.project import CELL, MATRIX
from support.sources import write_files

from tfcert.errors import MachineError
from tfcert.fetch.downloads import fetch_files

TF = "tensorflow==2.19.9\n"
OF_37DE44B = Path(__file__).parents[2] / "data" / "formats" / "2" / "extra-index"


def lib(lock):
    return next(file for file in lock.layers["user"] if file.name == "lib")


def put_wheel(folder, version, text=""):
    file, content = wheel("lib", version, files={"lib.py": text})
    folder.mkdir(exist_ok=True)
    (folder / file).write_bytes(content)


def test_an_index_that_is_added_changed_and_removed(lock, private, capsys):
    private.add_wheel("lib", "9.0")
    assert lib(lock(TF + "lib")).version == "2.0"
    assert lib(lock(TF + f"lib\n--extra-index-url {private.url}/simple")).version == "9.0"
    assert "which now has lib 9.0 for 2.0" in capsys.readouterr().err
    with Mirror() as third:
        third.add_wheel("lib", "8.0")
        assert lib(lock(TF + f"lib\n--extra-index-url {third.url}/simple")).version == "8.0"
    assert lib(lock(TF + "lib")).version == "2.0"


def test_an_index_that_the_machine_gains(lock, private, monkeypatch):
    assert lib(lock(TF + "lib")).version == "2.0"
    monkeypatch.setenv("UV_INDEX", f"{private.url}/simple")
    assert lib(lock(TF + "lib")).version == "1.5"


def test_a_folder_whose_wheel_is_built_again_or_gets_a_later_one(project, lock, private):
    text, folder = TF + "lib\n--no-index\n-f wheels", project.folder / "wheels"
    put_wheel(folder, "0.1")
    first = lock(text)
    put_wheel(folder, "0.1", "mended = True")
    second = lock(text)
    assert lib(second).sha256 != lib(first).sha256
    put_wheel(folder, "0.2")
    third = lock(text)
    assert (lib(second).version, lib(third).version) == ("0.1", "0.2")
    shutil.rmtree(project.cache / "downloads")
    fetch_files(third.files, lock.cell.wants, lock.cell.python)  # The image's own are not in that folder.


def test_a_mirror_of_the_same_files_changes_nothing(project, lock, private):
    first = lock(TF + "lib\nnumpy")
    project.mirror.add_wheel("lib", "2.1")
    for html in (False, True):
        with Mirror() as copy:
            copy.files, copy.projects, copy.html = project.mirror.files, project.mirror.projects, html
            assert lock(TF + f"lib\nnumpy\n-i {copy.url}/simple") == first
    assert "127.0.0.1" not in first.model_dump_json()


def test_a_later_private_release_does_not_move_a_pin(lock, private):
    text = TF + f"lib\n-i {private.url}/simple\n"
    first = lock(text)
    private.add_wheel("lib", "1.6")
    assert lib(lock(text + "protobuf")) == lib(first)


def test_other_rules_for_choosing_drop_the_pins(project, lock, private):
    project.mirror.add_wheel("lib", "2.1rc1")
    assert [lib(lock(TF + "lib\n" + option)).version for option in ("", "--pre", "")] == ["2.0", "2.1rc1", "2.0"]


def test_a_signature_may_change_but_not_what_it_fetches(lock, private):
    private.files["/get?file=lib-1.5-py3-none-any.whl&key=a"] = private.files["/files/lib-1.5-py3-none-any.whl"]
    private.files["/get?file=lib-1.5-py3-none-any.whl&key=b"] = private.files["/files/lib-1.5-py3-none-any.whl"]
    private.files["/get?file=lib-1.6-py3-none-any.whl&key=b"] = wheel("lib", "1.6")[1]
    locks = [lock(TF + f"lib @ {private.url}{path}") for path in private.files if "?" in path]
    assert locks[0] == locks[1] and lib(locks[2]).version == "1.6"


def test_a_changed_index_that_does_not_answer_is_not_passed_over(project, lock, private):
    lock(TF + "lib")
    private.faults["/simple/"] = [401] * 100
    with pytest.raises(MachineError, match="401"):
        lock(TF + f"lib\n--extra-index-url {private.url}/simple")


def test_a_rows_lock_is_refused_once_its_file_names_another_source(project, private):
    project.matrix.write_text(MATRIX.replace("3.11}", "3.11, requirements: r.txt, variant: lab}"))
    write_files(project.folder, {"r.txt": "lib"})
    assert project.run("lock").returncode == 0
    write_files(project.folder, {"r.txt": f"lib\n-i {private.url}/simple"})
    assert "its sources now give lib 1.5 for 2.0" in project.run("generate").stderr
    assert json.loads(project.run("lock", "--json").stdout)[0]["status"] == "updated"
    assert project.run("generate", "--check").returncode == 0


@pytest.mark.parametrize("has_its_own", [True, False])
def test_a_lock_of_37de44b_is_relocked_only_if_a_package_has_another_source(project, has_its_own):
    """That release took PyPI's `lib` for `app`, though the extra index had a later one."""
    project.mirror.add_wheel("lib", "2.0")
    shutil.copytree(OF_37DE44B, project.folder / "images" / f"{CELL}-lab")
    with Mirror() as private:
        private.html = True
        private.add_wheel("app", "1.0", ["lib"])
        if has_its_own:
            private.add_wheel("lib", "9.0")
        write_files(project.folder, {"r.txt": f"--extra-index-url {private.url}/simple\napp"})
        done = project.run("lock", "--tf", "2.19", "--requirements", "r.txt", "--variant", "lab", "--json")
    assert json.loads(done.stdout)[0]["status"] == ("updated" if has_its_own else "unchanged")
    assert ("which now has lib 9.0 for 2.0" in done.stderr) == has_its_own


def test_a_rows_lock_serves_a_new_machine_that_cannot_reach_the_index(project, private):
    project.matrix.write_text(MATRIX.replace("3.11}", "3.11, requirements: r.txt, variant: lab}"))
    write_files(project.folder, {"r.txt": f"lib\n-i {private.url}/simple"})
    assert project.run("lock").returncode == 0
    shutil.rmtree(project.cache)
    private.faults["/simple/"] = [401] * 100
    done = project.run("generate", "--check")
    assert (done.returncode, "cannot be checked" in done.stderr) == (0, True)


def test_a_copy_of_the_project_and_its_data_needs_no_index(project, private, run_tfcert, tmp_path):
    put_wheel(project.folder / "wheels", "9.0")
    write_files(project.folder, {"r.txt": f"lib\n-f wheels\n--extra-index-url {private.url}/simple"})
    flags = "lock", "--tf", "2.19", "--requirements", "r.txt", "--json"
    assert project.run(*flags).returncode == 0
    copy = shutil.copytree(project.folder, tmp_path / "copy", copy_function=shutil.copy)
    done = run_tfcert(*flags, cwd=copy, env=project.env | {"PIP_INDEX_URL": None, "PIP_NO_INDEX": "1"}, offline=True)
    assert json.loads(done.stdout)[0]["status"] == "unchanged", done.stderr
