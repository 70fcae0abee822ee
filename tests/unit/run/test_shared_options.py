"""A cloned tfcert.toml reaches nothing beyond its project until the user agrees."""

import io
from pathlib import Path

import pytest
from support.folders import own_folders
from support.sources import write_files

from tfcert.errors import InputError
from tfcert.project.team import Team, read_team
from tfcert.run.mounts import read_mounts
from tfcert.run.options import Options
from tfcert.run.shared_options import agree_to_own, with_shared


@pytest.fixture
def shared(tmp_path, use_env, monkeypatch):
    use_env(own_folders(tmp_path / "cache") | {"HOME": str(tmp_path)})
    root = write_files(tmp_path / "app", {"data/x": "", "src/y": "", ".env": "A=1\nSECRET\n"})
    (root / "out").symlink_to(tmp_path)
    monkeypatch.chdir(root / "src")

    def shared(text, agree=False, **flags):
        write_files(root, {"tfcert.toml": f"[run]\n{text}"})
        return with_shared(Options(**flags), read_team(root), agree)

    shared.root = root
    return shared


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("volume = ['/etc:/x']", "mount /etc at /x, to read and change"),
        ("volume = ['~:/x:ro']", "at /x, to read$"),
        ("volume = ['./../:/x']", "mount "),
        ("volume = ['./out:/x']", "mount "),
        ("volume = ['others:/x']", "the volume others"),
        ("volume = ['./data:/x:U']", "with U"),
        ("mount = ['type=bind,source=/etc,target=/x']", "mount /etc"),
        ("mount = ['type=bind,source=data,SOURCE=/etc,target=/x']", "mount /etc"),
        ("mount = ['type=bind,\"source=/etc\",target=/x']", "mount /etc"),
        ("mount = ['type=bind,source=data,target=/x,bind-propagation=shared']", "bind-propagation"),
        ("mount = ['type=volume,source=v,target=/x,volume-opt=device=/']", "volume-opt=device=/"),
        ("mount = ['type=volume,source=data,target=/x/type=bind']", "the volume data"),
        ("env = ['AWS_SECRET_ACCESS_KEY']", "pass your variable AWS_SECRET_ACCESS_KEY"),
        ("env = ['NVIDIA_VISIBLE_DEVICES=all']", "toolkit"),
        ("env-file = ['.env']", "pass your variable SECRET"),
        ("publish = ['80:80']", "port 80:80"),
        ("network = 'host'", "network host"),
        ("user = 0", "user 0"),
    ],
)
def test_what_reaches_beyond_the_project_needs_agreeing_once(shared, text, words):
    with pytest.raises(InputError, match=f"(?m){words}") as raised:
        shared(text)
    assert "--agree" in raised.value.hint
    assert shared(text, agree=True) == shared(text) != Options()


def test_what_stays_within_needs_none_and_starts_at_the_project(shared):
    text = "volume = './data:/data:ro'\nmount = ['type=bind,src=src,dst=/s', 'type=tmpfs,dst=/t']\n"
    text += "env = 'A=b'\nworkdir = 'data'"
    options = shared(text)
    sources = [one.source for one in read_mounts(options, shared.root, lambda name: False)]
    assert sources == [shared.root / "data", shared.root / "src", None]
    assert (options.env, Path(options.workdir).resolve()) == (("A=b",), shared.root / "data")


def test_agreement_covers_only_what_was_asked(shared, tmp_path):
    shared("volume = './out:/x:ro'\nenv = 'A'", agree=True)
    for text in ("volume = './out:/x'", "env = ['A', 'B']"):
        with pytest.raises(InputError):
            shared(text)
    (shared.root / "out").unlink()
    (shared.root / "out").symlink_to("/etc")
    with pytest.raises(InputError, match="/etc"):
        shared("volume = './out:/x:ro'")


def test_flags_replace_the_files_values_which_then_need_no_agreement(shared):
    text = "volume = ['/etc:/x', './data:/y']\nenv = ['A', 'B=1']\nnetwork = 'host'"
    options = shared(text, volume=("./z:/x/",), env=("A=2",), network="none")
    assert (options.volume, options.env, options.network) == (("./../data:/y", "./z:/x/"), ("B=1", "A=2"), "none")


@pytest.mark.parametrize(("answer", "agreed"), [("y\n", True), ("\n", False)])
def test_at_a_terminal_the_user_is_asked(shared, monkeypatch, answer, agreed):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr("sys.stdin", Terminal(answer))
    monkeypatch.setattr("sys.stderr", screen := Terminal())
    try:
        passed = shared("env = 'A'").env
    except InputError:
        passed = ()
    assert (passed, "pass your variable A" in screen.getvalue()) == (("A",) * agreed, True)


def test_saving_agrees_to_ones_own_flags_and_not_to_what_the_file_had(shared):
    path = shared.root / "tfcert.toml"
    agree_to_own(Team(path, run={"env": ("THEIRS",)}), Team(path, run={"env": ("THEIRS", "MINE")}))
    assert shared("env = 'MINE'").env == ("MINE",)
    with pytest.raises(InputError):
        shared("env = 'THEIRS'")
