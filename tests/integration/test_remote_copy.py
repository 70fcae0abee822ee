"""A project and its copy, over a real sshd with the real rsync. The test plays the command that writes there."""

import os
import shutil
from pathlib import Path

import pytest
from support.folders import use_folders
from support.remote_engine import over_ssh
from support.sources import write_files

from tfcert.engine.connection.ssh import Ssh
from tfcert.errors import InputError, MachineError
from tfcert.run.mounts import read_mounts
from tfcert.run.options import Options
from tfcert.runners.engine_work.copy import Copy
from tfcert.runners.engine_work.remote_site import RemoteSite

ODD = ["# a", ";b", "-c", "d\ne", "f $(g) 'h'*", os.fsdecode(b"\xff")]


@pytest.fixture(scope="module")
def ssh(tmp_path_factory):
    with over_ssh("unix:///nowhere", tmp_path_factory.mktemp("ssh")) as env, pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", env["PATH"])
        yield Ssh(env["DOCKER_HOST"])


@pytest.fixture
def sides(ssh, tmp_path, monkeypatch, capsys):
    use_folders(monkeypatch, tmp_path / "cache")
    site = RemoteSite(ssh, write_files(tmp_path / "my: project", {"train.py": "one", "data/a": "a", "log": "old"}))
    Copy(site).send()
    capsys.readouterr()
    return Copy(site), site.project, Path(site.source)


def files_in(folder):
    return {str(one.relative_to(folder)): one.read_text() for one in folder.rglob("*") if one.is_file()}


def test_only_changes_are_sent_and_nothing_private(sides, capsys):
    copy, here, there = sides
    copy.send()
    assert (capsys.readouterr().err, files_in(there)) == ("", files_in(here))

    before = (here / "train.py").stat()
    (here / "train.py").write_text("two")
    os.utime(here / "train.py", ns=(before.st_atime_ns, before.st_mtime_ns))  # rsync alone would miss this.
    shutil.rmtree(here / "data")
    write_files(here, {".env": "KEY=1", ".git/HEAD": "", "venv/pyvenv.cfg": "", "data": "now a file", "big/x": ""})
    copy.send(covered={"big"})
    said = capsys.readouterr().err
    assert files_in(there) == {"train.py": "two", "log": "old", "data": "now a file"}
    assert "Sending 2 files" in said and ".env (secret)" in said

    copy.send(covered={"big"}, asked=[".env"])
    assert (files_in(there)[".env"], "Not sent" in capsys.readouterr().err) == ("KEY=1", False)
    (here / ".env").write_text("KEY=2")
    copy.send(covered={"big"})
    assert ".env" not in files_in(there)


def test_results_come_back_and_no_edit_is_overwritten(sides, capsys):
    copy, here, there = sides
    write_files(there, {"log": "theirs", "train.py": "theirs", "out/model": "new", "both": "same", "clash": "theirs"})
    write_files(there, {"__pycache__/a.pyc": "", "env/pyvenv.cfg": "", ".git/hooks/x": ""})
    (there / "data/a").unlink()
    write_files(here, {"train.py": "mine", "both": "same", "clash": "mine"})
    copy.bring_back()
    kept = {"log": "theirs", "out/model": "new", "both": "same", "data/a": "a", "train.py": "mine", "clash": "mine"}
    assert files_in(here) == kept | {"train.remote-1.py": "theirs", "clash.remote-1": "theirs"}
    assert "train.py was changed here meanwhile" in capsys.readouterr().err
    copy.send()
    assert files_in(here).items() <= files_in(there).items() and (there / "env/pyvenv.cfg").exists()


def test_results_that_were_never_fetched_survive_the_next_run_and_a_lost_record(sides, ssh):
    copy, here, there = sides
    write_files(there, {"out/model": "trained", "log": "appended"})
    (here / "log").unlink()
    copy.send()
    assert files_in(here) == files_in(there) and {"trained", "appended"} < {*files_in(here).values()}
    RemoteSite(ssh, here).record.write_text("{damaged")
    write_files(here, {"train.py": "two"})
    copy.send()
    assert (files_in(there)["train.py"], files_in(here)["train.remote-1.py"]) == ("two", "one")


def test_nothing_is_written_or_read_through_a_link(sides, tmp_path):
    copy, here, there = sides
    outside = write_files(tmp_path / "outside", {"own": "private"})
    shutil.rmtree(here / "data")
    (here / "data").symlink_to(outside)
    (here / "log").unlink()
    (here / "log").symlink_to(outside / "own")
    write_files(there, {"data/own": "theirs", "log": "theirs"})
    copy.send()
    assert files_in(outside) == {"own": "private"} and (there / "data").is_symlink() and (there / "log").is_symlink()
    assert (here / "data.remote-1/own").read_text() == (here / "log.remote-1").read_text() == "theirs"


def test_awkward_names_modes_and_empty_folders_go_both_ways(sides):
    copy, here, there = sides
    for source, target, move, top in ((here, there, copy.send, "up"), (there, here, copy.bring_back, "down")):
        write_files(source, {f"{name}{top}": top for name in ODD})
        (source / top / "empty").mkdir(parents=True)
        (source / f"-c{top}").chmod(0o750)
        move()
        assert files_in(target) == files_in(source) and (target / top / "empty").is_dir()
        assert (target / f"-c{top}").stat().st_mode & 0o777 == 0o750
    for name in ODD:
        (here / f"{name}up").unlink()
    copy.send()
    assert files_in(there) == files_in(here)


def test_an_interrupted_send_is_not_taken_for_results(sides, monkeypatch):
    copy, here, there = sides
    write_files(here, {"train.py": "two", "new": ""})

    def then_lost(*words):
        Copy._rsync(copy, *words)
        raise MachineError("lost")

    with monkeypatch.context() as patch, pytest.raises(MachineError):
        patch.setattr(copy, "_rsync", then_lost)
        copy.send()
    write_files(here, {"train.py": "three"})
    (here / "new").unlink()
    copy.send()
    assert files_in(here) == files_in(there) == {"train.py": "three", "data/a": "a", "log": "old"}


def test_another_laptop_shares_the_home_and_not_the_copy(sides, ssh, tmp_path, monkeypatch):
    _, here, there = sides
    ours = RemoteSite(ssh, here)
    use_folders(monkeypatch, tmp_path / "other")
    other = RemoteSite(ssh, here)
    assert ours.source == str(there) != other.source and ours.kept() == other.kept()


def test_a_mount_is_a_part_of_the_copy_or_that_machines_own(sides, ssh, tmp_path, monkeypatch):
    _, here, there = sides
    monkeypatch.chdir(here)
    site = RemoteSite(ssh, here)
    site.home = str(write_files(tmp_path / "their home", {"sets/x": ""}))
    monkeypatch.setenv("HOME", str(tmp_path / "my home"))

    def sources(*volumes):
        return [one.source for one in read_mounts(Options(volume=volumes), here, lambda _: False, site)]

    assert sources("./data:/a", "/etc:/b", "~/sets:/c") == [there / "data", Path("/etc"), Path(site.home, "sets")]
    with pytest.raises(InputError, match=r"no .*their home/absent on 127\.0\.0\.1"):
        sources("~/absent:/d")
