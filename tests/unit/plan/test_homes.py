"""A project finds its own home wherever it moves, and never another's."""

import shutil

import pytest
from support.folders import use_folders
from support.sources import write_files

from tfcert.errors import InputError
from tfcert.plan.homes import existing_home, home_of


@pytest.fixture
def project(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path / "cache")
    return write_files(tmp_path / "lab", {"requirements.txt": "tensorflow", "train.py": ""})


def test_renamed_and_edited(project):
    home = home_of(project)
    renamed = project.rename(project.with_name("lab-2"))
    write_files(renamed, {"requirements.txt": "tensorflow\nsix", "train.py": "pass"})
    assert home_of(renamed) == home


def test_a_new_project_in_a_renamed_ones_place_gets_its_own(project):
    home = home_of(project)
    renamed = project.rename(project.with_name("lab.old"))
    assert home_of(write_files(project, {"requirements.txt": "jax"})) != home == home_of(renamed)


def test_moved_to_another_disk(project, tmp_path):
    home, moved = home_of(project), shutil.copytree(project, tmp_path / "big/lab")
    shutil.rmtree(project)
    assert home_of(moved) == home


def test_a_copy_gets_its_own(project, tmp_path):
    home = home_of(project)
    assert home_of(shutil.copytree(project, tmp_path / "big/lab")) != home == home_of(project)


def test_a_fresh_clone_keeps_it_and_a_stranger_with_the_same_inode_does_not(project):
    home = home_of(project)
    shutil.rmtree(project)
    assert existing_home(project) == home
    assert home_of(write_files(project.with_name("strangers"), {"requirements.txt": "tensorflow"})) != home
    assert home_of(write_files(project, {"requirements.txt": "tensorflow"})) == home


def test_a_damaged_record_loses_nothing_and_a_later_one_is_refused(project):
    record = (home := home_of(project)).folder / "project.json"
    record.write_text("{")
    assert home_of(project) == home
    record.write_text(record.read_text().replace('"format":1', '"format":2'))
    with pytest.raises(InputError, match="Upgrade"):
        home_of(project)
