"""Many tasks on one file system, whose flock may be missing, or may not reach the other nodes."""

import errno
import fcntl
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.folders import use_folders
from support.sources import write_files

from tfcert import cache
from tfcert.plan import homes


def without_flock(*_):
    raise OSError(errno.ENOLCK, "No locks available")


@pytest.mark.parametrize("flock", [without_flock, lambda *_: None], ids=["refused", "granted to each node"])
def test_a_lock_holds_without_a_working_flock(tmp_path, monkeypatch, flock):
    monkeypatch.setattr(fcntl, "flock", flock)
    if flock is not without_flock:
        monkeypatch.setattr(cache, "_LOCAL", ("none of this machine's",))
    monkeypatch.setattr(cache.random, "uniform", lambda *_: 0.01)
    events = []

    def task(_):
        with cache.exclusive("work", folder=tmp_path):
            events.append("in")
            time.sleep(0.03)
            events.append("out")

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(task, range(3)))
    assert events == ["in", "out"] * 3


@pytest.mark.exhaustive
def test_a_holder_on_another_node_keeps_the_lock_until_it_is_killed(tmp_path, monkeypatch):
    holder = """
import fcntl, os, pathlib, socket, sys, time
from tfcert import cache
socket.sethostname("another-node")
fcntl.flock, cache._LOCAL, cache.LEASE_SECONDS = lambda *_: None, ("none",), 1
with cache.exclusive("work", folder=pathlib.Path(sys.argv[1])):
    print(flush=True)
    time.sleep(4)
    pathlib.Path(sys.argv[1], "done").touch()
    os.kill(os.getpid(), 9)
"""
    monkeypatch.setattr(cache, "_LOCAL", ("none",))
    monkeypatch.setattr(cache, "LEASE_SECONDS", 1)
    command = ["unshare", "--uts", "--map-root-user", sys.executable, "-c", holder, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        with cache.exclusive("work", folder=tmp_path):
            assert (tmp_path / "done").exists()


def test_a_project_keeps_its_home_on_a_node_that_numbers_its_files_differently(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path / "cache")
    project, other = (write_files(tmp_path / name, {"train.py": name}) for name in ("lab", "other"))
    home = homes.home_of(project)
    for birth in ("7 1.5", ""):
        monkeypatch.setattr(homes, "_birth", lambda folder, birth=birth: birth and f"{birth}{folder == other:d}")
        assert homes.home_of(project) == home != homes.home_of(other)


def test_a_file_that_vanishes_meanwhile_does_not_hide_a_renamed_project(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path / "cache")
    project = write_files(tmp_path / "lab", {"train.py": ""})
    home, renamed = homes.home_of(project), project.rename(tmp_path / "lab-2")
    monkeypatch.setattr(Path, "iterdir", lambda folder: [folder / name for name in ("gone", *os.listdir(folder))])  # noqa: PTH208
    assert homes.home_of(renamed) == home
