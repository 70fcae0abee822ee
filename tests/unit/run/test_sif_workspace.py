"""The folder in which a SIF's code runs: code is replaced, and nothing of the user's or the code's own making is."""

import os
import py_compile
import shutil
from types import SimpleNamespace

import pytest
from support.folders import use_folders
from support.sources import write_files

from tfcert.build.code.selection import select_code
from tfcert.errors import InputError
from tfcert.keys import key_of
from tfcert.project.code.files import list_files
from tfcert.run.sif import code
from tfcert.run.sif.folders import Folders
from tfcert.run.sif.workspace import make_workspace


@pytest.fixture
def here(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path / "cache")
    (tmp_path / "job").mkdir()
    monkeypatch.chdir(tmp_path / "job")
    return tmp_path / "job"


@pytest.fixture
def start(here, tmp_path):
    def start(files, folder=tmp_path):
        sif = SimpleNamespace(path=folder / "app.sif", mark=key_of(files), require_unchanged=lambda: None)
        sif.path.touch()
        runner = SimpleNamespace(sif=sif, copy_out=lambda _, folder: start.copies.append(write_files(folder, files)))
        return make_workspace(runner, Folders(here))

    start.copies = []
    return start


def texts(top):
    files = (path for path in top.rglob("*") if path.is_file() and ".tfcert" not in path.parts)
    return {str(path.relative_to(top)): path.read_text() for path in files if path.name != ".gitignore"}


def test_old_code_and_its_bytecode_go_and_outputs_stay(start):
    top = start({"a.py": "1", "old/b.py": "", "kept/c.py": ""})
    for name in ("a.py", "old/b.py"):
        py_compile.compile(top / name)
    write_files(top, {"kept/weights": "w"})
    assert texts(start({"a.py": "2", "old.py": ""})) == {"a.py": "2", "old.py": "", "kept/weights": "w"}
    assert not (top / "old").exists()


def test_it_is_copied_once_and_again_for_a_file_that_was_purged(start):
    top = start({"a.py": "1"})
    start({"a.py": "1"})
    assert len(start.copies) == 1
    (top / "a.py").unlink()
    assert texts(start({"a.py": "1"})) == {"a.py": "1"}


def test_a_changed_file_is_never_lost(start, capsys):
    top = start({"same": "1", "both": "1", "gone": "1"})
    write_files(top, {"same": "mine", "both": "mine", "gone": "mine", "new": "output", "folder": "output"})
    start({"same": "1", "both": "2", "new": "2", "folder/x": "2"})
    assert texts(top) == {
        **{"same": "mine", "both": "2", "new": "2", "folder/x": "2", "gone": "mine"},
        **{"both.kept-1": "mine", "new.kept-1": "output", "folder.kept-1": "output"},
    }
    assert "used as it is: same." in capsys.readouterr().err


def test_an_interrupted_update_leaves_no_other_sifs_code(start, monkeypatch):
    top = start({"a.py": "1"})
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(code, "_forget_bytecode", lambda _: 1 / 0)
        start({"a.py": "2"})
    assert (top / "a.py").read_text() == "2" and (start({"a.py": "1"}) / "a.py").read_text() == "1"


def test_the_users_files_are_linked_and_new_code_is_not_written_through_a_link(start, here):
    mine = {"table.csv": "t", "data/rows": "r", "lib/mine.py": "m", "config": "mine", "results/r": "r"}
    write_files(here, mine)
    top = start({"data/README": "", "results/.gitkeep": "", "empty/.gitkeep": ""})
    assert [(top / name).read_text() for name in mine] == [*mine.values()]
    assert (top / "results").is_symlink() and (top / "empty").is_dir()
    (here / "table.csv").unlink()
    start({"lib/mine.py": "theirs", "config": "theirs"})
    assert not os.path.lexists(top / "table.csv") and (top / "config").read_text() == "theirs"
    assert [(here / name).read_text() for name in ("lib/mine.py", "config")] == ["m", "mine"]


def test_a_sif_of_the_same_name_gets_a_folder_of_its_own_and_keeps_it(start, tmp_path):
    first, second = start({"a.py": "1"}), start({"a.py": "2"}, tmp_path / "job")
    (tmp_path / "app.sif").unlink()
    assert first != second == start({"a.py": "3"}, tmp_path / "job")


def test_it_is_no_part_of_the_project_that_it_lies_in(start, here):
    write_files(here, {"a.py": "1"})
    write_files(start({"a.py": "1"}), {"weights": ""})
    assert list_files(here).is_ignored("app.workspace/a.py")
    assert [name for name in select_code(here).contents.entries if (here / name).is_file()] == ["a.py"]


def test_a_folder_of_the_users_with_that_name_is_left_alone_and_a_later_format_is_refused(start, here):
    write_files(here, {"app.workspace/a.py": "mine"})
    top = start({"a.py": "1"})
    assert top.parent == here and texts(here / "app.workspace") == {"a.py": "mine"}
    shutil.rmtree(top / ".tfcert")
    write_files(top, {".tfcert/code.json": '{"format": 2}'})
    with pytest.raises(InputError, match="Upgrade"):
        start({"a.py": "1"})
