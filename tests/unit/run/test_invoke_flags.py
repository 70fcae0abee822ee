"""Every flag of Invoke's is honoured or refused, under `tfcert` and under `invoke`."""

import json
import re
import subprocess
import sys

import pytest
from invoke.program import Program

from tfcert.tasks import main

SHOWS_ONLY = {"help", "list", "complete"}
BEFORE_A_TASK = {"debug", "write-pyc", "version", "print-completion-script"}
VALUES = {"command-timeout": "5", "list-depth": "1", "print-completion-script": "bash"}
TASKS = """
from invoke import task
from tfcert.tasks import namespace
namespace.add_task(task(lambda c, what: c.run(f"echo {what}"), name="own", help={"what": "The word."}))
"""


# Invoke itself acts on those of BEFORE_A_TASK there.
CASES = [
    (one, late) for one in Program().core_args() for late in (False, True) if late or one.names[0] not in BEFORE_A_TASK
]


@pytest.mark.parametrize(("flag", "late"), CASES, ids=[f"{one.names[0]}-{late}" for one, late in CASES])
def test_none_is_ignored(flag, late, tmp_path, monkeypatch, capsys):
    name = flag.names[0]
    words = [f"--{name}", *[VALUES.get(name, "x")] * (flag.takes_value and not flag.optional)]
    task = ["init", "--tf", "2.19"]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["tfcert", *(task + words if late else words + task)])
    with pytest.raises(SystemExit) as ended:
        main()
    assert not list(tmp_path.iterdir())
    if name not in SHOWS_ONLY:
        assert (ended.value.code, f"--{name} would have no effect" in capsys.readouterr().err) == (2, True)


@pytest.mark.parametrize(
    ("typed", "env", "said"),
    [
        ("run -T 5 true", {}, "timeout SECONDS"),
        ("--dry clean", {}, "--dry"),
        ("clean", {"INVOKE_RUN_DRY": "1"}, "--dry"),
        ("clean -- --keep-downloads", {}, "after `--`"),
    ],
)
def test_nothing_is_started_or_deleted(run_tfcert, tmp_path, typed, env, said):
    (tmp_path / "downloads").mkdir()
    nowhere = {"DOCKER_HOST": "unix:///nowhere", "TFCERT_CACHE": tmp_path}
    done = run_tfcert(*typed.split(), env=env | nowhere, cwd=tmp_path)
    assert (done.returncode, said in done.stderr, (tmp_path / "downloads").exists()) == (2, True, True)


def test_a_users_own_tasks_keep_their_flags_and_words(tmp_path):
    (tmp_path / "tasks.py").write_text(TASKS)

    def invoke(typed):
        command = [sys.executable, "-m", "invoke", *typed.split()]
        return subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True)

    chained = invoke("--echo own run list --tf 2.19")
    assert (chained.returncode, "echo run" in chained.stdout, "2.19.1" in chained.stdout) == (0, True, True)
    assert "The word." in invoke("--help own").stdout
    assert invoke("--dry own x").returncode == 0
    assert "--dry" in json.loads(invoke("--dry own x list --json").stdout)["error"]
    assert "is a count" in invoke("list --tf 2.19 run --gpus 0 python x.py --lr 1").stderr


@pytest.mark.parametrize("task", ["run", "certify"])
def test_help_describes_every_flag(run_tfcert, task):
    flags = re.split(r"\n  (?=--)", run_tfcert(task, "--help").stdout)[1:]
    assert len(flags) > 20 and [flag for flag in flags if len(flag.split()) < 4] == []
