"""No part of a password is ever printed, whatever it holds and wherever it stands."""

import json
import random
import string

import pytest
from support import mirror as mirrors
from support.mirror import Mirror
from support.sources import write_files

from tfcert.logins import admit, escape_logins
from tfcert.plan.choose import choose
from tfcert.plan.locking import plan_for
from tfcert.plan.settings import Settings
from tfcert.tasks.common import exit_status_of

PROJECT = '[project]\nname = "p"\nversion = "1"\ndependencies = ["lib"]\n'
PLACES = [
    ("requirements.txt", "lib\n--extra-index-url URL/simple"),
    ("requirements.txt", "lib\n-i URL/simple --find-links URL/flat/"),
    ("requirements.txt", "lib\n-i http://me:${WORD}@HOST/simple"),
    ("requirements.txt", "lib\n-i http://HOST/${TOKEN}/simple"),
    ("requirements.txt", "lib @ URL/lib-1-py3-none-any.whl"),
    ("requirements.txt", "-e git+URL/lib.git@v1.0#egg=lib"),
    ("requirements.txt", "a-name-that-is-so-long-that-the-cut-falls-in-the-login @@ URL/x"),
    ("requirements.txt", "lib @ URL/x.zip ; what"),
    ("requirements.txt", "--what URL/x"),
    ("pyproject.toml", PROJECT + '[[tool.uv.index]]\nurl = "URL/simple"'),
    ("pyproject.toml", PROJECT + '[tool.uv.sources]\nlib = {git = "URL/lib", tag = "v1"}'),
    ("pyproject.toml", PROJECT + '[dependency-groups]\na = ["lib @@ URL/x"]'),
    ("pyproject.toml", PROJECT + '[dependency-groups]\na = [{lib = "URL/x"}]'),
    ("pyproject.toml", '[tool.poetry.dependencies]\nlib = "URL/x"'),
    ("pyproject.toml", '[tool.poetry]\ndependencies.lib = "*"\nsource = [{name = "a", url = "URL/simple"}]'),
    ("Pipfile", '[[source]]\nname = "a"\nurl = "URL/simple"\n[packages]\nlib = "*"'),
    ("Pipfile", '[packages]\nlib = "URL/x"'),
    ("environment.yml", "dependencies:\n- URL/lab::lib"),
    ("environment.yml", "dependencies:\n- lib @ URL/x"),
    ("environment.yml", "channels:\n- URL/lab\ndependencies: [lib]"),
    ("environment.yml", "dependencies:\n- pip:\n  - git+URL/x\n - [ URL/x"),
    ("setup.cfg", "[options]\nURL/x\n["),
    ("setup.py", 'setup(install_requires=["lib @@ URL/x"])'),
]


def password(seed):
    """Words that stand nowhere else, between the characters that end or split an address."""
    chance = random.Random(seed)
    words = ["".join(chance.choices(string.ascii_uppercase + string.digits, k=7)) for _ in range(4)]
    words[0] = str(chance.randrange(10**6, 10**7)) if chance.random() < 0.3 else words[0]  # As if it were a port.
    marks = chance.choices([" ", "/", "#", "?", "\\", " #", "@", ":", "%", "&", ";", "["], k=3)
    return "".join(mark + word for mark, word in zip(["", *marks], words, strict=True)), words


def lock_as_the_task(project):
    def call():
        choice = choose(Settings(project=str(project.folder), tf=("2.19",)))
        plan_for(choice, choice.cells[0])

    return exit_status_of(call, as_json=True)


def test_no_part_of_a_password_is_shown(project, use_env, capfd):
    with Mirror(password=True) as refusing:
        host = refusing.url.rpartition("@")[2]
        for number, (name, text) in enumerate(PLACES * 2):
            secret, words = password(number)
            use_env(project.env | {"WORD": secret, "TOKEN": "".join(words)})
            secret = json.dumps(secret)[1:-1] if name[0] in "pP" or name == "setup.py" else secret
            write_files(project.folder, {name: text.replace("URL", f"http://me:{secret}@HOST").replace("HOST", host)})
            status, said = lock_as_the_task(project), "".join(capfd.readouterr())
            assert status in (2, 3) and "fault of its own" not in said, said
            assert not [word for word in words if word in said], (secret, said)
            (project.folder / name).unlink()


@pytest.mark.parametrize("ending", ["host.test/simple", "nexus:8081/a.git@v1", "10.0.0.1/a.git@feature/x"])
def test_a_login_ends_where_it_was_meant_to(ending):
    for secret, _ in map(password, range(500)):
        login, _, rest = escape_logins(f"https://me:{secret}@{ending}").removeprefix("https://").partition("@")
        assert rest == ending and not set(login) & set(" /#?\\"), secret


@pytest.mark.parametrize(
    "text",
    [
        "git+https://nexus:8081/a.git@v1.2",
        "git+ssh://git@host.test:team/a.git@main",
        "git+file:///srv/a@b.test/x",
        "https://host.test/@scope.name/x.whl  # ask me@host.test/x",
        "https://me:p%40ss@host.test/x",
        "https://${NAME}:${WORD}@${HOST}/simple",
    ],
)
def test_a_sound_address_stays_as_it_is(text):
    assert escape_logins(text) == text


def test_whatever_prints_a_login_that_was_read_is_masked(capsys):
    admit("https://me:pa55/word@host.test/")
    exit_status_of(lambda: print("at https://me:pa55%2Fword@host.test/ it said: wrong key pa55/word"), as_json=False)
    assert capsys.readouterr().out == "at https://host.test/ it said: wrong key ***\n"


def test_such_a_password_also_signs_in(project, lock, monkeypatch):
    monkeypatch.setattr(mirrors, "PASSWORD", "12/a b#c?d\\e")
    project.mirror.password = False
    with Mirror(password=True) as private:
        private.add_wheel("lib", "1.5")
        assert lock(f"-i {private.url}/simple\nlib").site_packages["lib"] == "1.5"
    stored = (path.read_bytes() for path in project.folder.parent.glob("cache/**/*") if path.is_file())
    assert not [content for content in stored if b"b%23c" in content or b"b#c" in content]
