"""A cache as 37de44b left it moves to the data folder whole, wherever that is interrupted."""

import errno
import itertools
import os
import shutil
from pathlib import Path

import pytest
from support.sources import write_files

from tfcert import migration
from tfcert.errors import MachineError
from tfcert.plan.homes import Home

RELEASED = Path(__file__).parents[1] / "data/formats/2/cache"
NAME = "leaves-35a8fd"


def released_cache(folder):
    cache = shutil.copytree(RELEASED, folder / "cache")
    write_files(cache / "homes" / NAME, {".keras/models/net.h5": "layers"})
    (cache / "homes" / NAME / "latest").symlink_to("/workspace/absent")
    return cache, folder / "data"


def contents(folder):
    files = (path for path in folder.rglob("*") if not path.is_dir() and path.suffix != ".lock")
    return {
        str(path.relative_to(folder)): path.readlink() if path.is_symlink() else path.read_bytes() for path in files
    }


def as_moved(cache):
    renamed = {"variants/": "locks/", f"homes/{NAME}/": f"projects/{NAME}/home/", "certificates/": "certificates/"}
    return {
        new + name[len(old) :]: one
        for name, one in contents(cache).items()
        for old, new in renamed.items()
        if name.startswith(old)
    }


@pytest.fixture
def two_disks(monkeypatch):
    def rename(source, target, real=os.rename):
        if ("cache" in Path(source).parts) != ("cache" in Path(target).parts):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        real(source, target)

    monkeypatch.setattr(os, "rename", rename)
    monkeypatch.setattr(os, "sync", lambda: None)


@pytest.mark.parametrize("apart", [False, True])
def test_an_interrupt_at_any_step_loses_nothing(tmp_path, monkeypatch, request, apart):
    if apart:
        request.getfixturevalue("two_disks")
    monkeypatch.setattr(os, "fsync", lambda _: None)
    for steps in itertools.count():
        cache, data = released_cache(tmp_path / str(steps))
        expected, taken = as_moved(cache), itertools.count()

        def counted(real, steps=steps, taken=taken):
            def step(*arguments, **options):
                if next(taken) == steps:
                    raise KeyboardInterrupt
                return real(*arguments, **options)

            return step

        with monkeypatch.context() as patch:
            for name in ("rename", "replace", "unlink", "rmdir", "symlink", "sendfile"):
                patch.setattr(os, name, counted(getattr(os, name)))
            try:
                migration.leave_the_cache(cache, data)
            except KeyboardInterrupt:
                patch.undo()
                migration.leave_the_cache(cache, data)
        assert (contents(data), contents(cache)) == (expected, {})
        if next(taken) <= steps:
            break
    assert steps > 20
    assert [name for name in ("certificates", "locks", "projects") if (data / name).stat().st_mode & 0o077] == []


def test_nothing_in_the_data_folder_is_overwritten(tmp_path):
    cache, data = released_cache(tmp_path)
    expected = as_moved(cache)
    newer = {name: "newer" for name in expected if name.endswith(("lock.json", "/w"))}
    migration.leave_the_cache(cache, write_files(data, newer))
    assert {name: (data / name).read_text() for name in newer} == newer
    assert set(expected.values()) <= set(contents(data).values())


@pytest.mark.parametrize("obstacle", ["is_mounted", "size_of"])
def test_a_home_that_is_in_use_or_too_big_stays_and_is_not_replaced(tmp_path, monkeypatch, two_disks, obstacle):
    cache, data = released_cache(tmp_path)
    before = contents(cache / "homes")
    monkeypatch.setattr(migration, obstacle, lambda _: 1 << 70)
    monkeypatch.setenv("TFCERT_CACHE", str(cache))
    monkeypatch.setenv("TFCERT_DATA", str(data))
    with pytest.raises(MachineError, match="could not be moved"):
        Home(NAME).make()
    assert contents(cache / "homes") == before and not (cache / "certificates").exists()


def test_clean_moves_it_first_and_removes_none_of_it(run_tfcert, tmp_path):
    cache, data = released_cache(tmp_path)
    expected = as_moved(cache)
    write_files(cache, {"downloads/a": "", "base/b": ""})
    env = {"TFCERT_CACHE": cache, "TFCERT_DATA": None, "XDG_DATA_HOME": data}
    for flags, left in (("--keep-downloads", {"base/b", "downloads/a"}), ("--json", set())):
        assert run_tfcert("clean", "--everything", "--keep-images", flags, env=env).returncode == 0
        assert (contents(data / "tfcert"), contents(cache).keys()) == (expected, left)


def test_the_data_folder_may_be_the_cache_itself(tmp_path, capsys):
    cache, _ = released_cache(tmp_path)
    expected = as_moved(cache)
    (tmp_path / "link").symlink_to(cache)
    for _ in range(2):
        migration.leave_the_cache(cache, tmp_path / "link")
    assert (contents(cache), capsys.readouterr().err.count("Moving")) == (expected, 1)
