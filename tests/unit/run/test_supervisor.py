"""The process between the user and the engine's program. A script stands for that program."""

import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from support.daemons import wait_until

ENGINE = """#!/bin/sh
echo "$1" >> calls
case $1 in
  run) shift; exec "$@" ;;
  logs) cat log ;;
  rm) test ! -e running ;;
  wait) while test -e running; do sleep 0.05; done ;;
esac
"""
START = """
import functools, json, os, pickle, sys
from tfcert.run.occasion import Occasion
from tfcert.run.working import explain
from tfcert.runners.engine_work.supervisor import Order, become_supervisor
*order, occasion = json.loads(sys.argv[1])
become_supervisor(Order(*order, pickle.dumps(functools.partial(explain, Occasion(*occasion)))), dict(os.environ))
"""
COUNTS = """
import os, signal
signal.pthread_sigmask(signal.SIG_BLOCK, wanted := {signal.SIGINT, signal.SIGTERM, signal.SIGRTMIN, signal.SIGRTMAX})
print(os.getpid(), flush=True)
while (got := signal.sigwaitinfo(wanted)).si_signo != signal.SIGRTMAX:
    print(got.si_signo, got.si_pid, flush=True)
raise SystemExit(9)
"""
TRY = b"tfcert: The image has no module `yaml`.\nTry: tfcert run --with pyyaml train\n"


@pytest.fixture
def start(tmp_path):
    (tmp_path / "engine").write_text(ENGINE)
    (tmp_path / "engine").chmod(0o755)
    (tmp_path / "log").write_text("x" * 300_000 + "\nModuleNotFoundError: No module named 'yaml'\n")

    @contextmanager
    def start(*command, **how):
        occasion = [[], ["train"], str(tmp_path), "2.19.1", [], {}, False, True]
        order = json.dumps([["./engine", "run", *command], ["./engine"], "name", occasion])
        how = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | how
        with subprocess.Popen([sys.executable, "-c", START, order], cwd=tmp_path, **how) as process:
            try:
                yield process
            finally:
                process.kill()

    return start


def calls(folder):
    return (folder / "calls").read_text().split()


def state_of(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


@pytest.mark.parametrize(
    ("ending", "status", "said", "asked"),
    [
        ("exit 0", 0, b"", ["run", "rm"]),
        ("exit 7", 7, TRY, ["run", "logs", "rm"]),
        ("exit 130", 130, b"", ["run", "rm"]),
        ("kill -TERM $$", -signal.SIGTERM, b"", ["run", "rm"]),
        ("kill -KILL $$", -signal.SIGKILL, b"", ["run", "rm"]),
        ("rm log; exit 7", 7, b"", ["run", "logs", "rm"]),
    ],
)
def test_the_streams_and_the_status_are_the_commands(start, tmp_path, ending, status, said, asked):
    with start("sh", "-c", f"cat; printf own >&2; {ending}") as process:
        assert process.communicate(bytes(range(256))) == (bytes(range(256)), b"own" + said)
    assert (process.returncode, calls(tmp_path)) == (status, asked)


def test_a_signal_for_the_process_or_its_group_arrives_once_and_leaves_no_advice(start):
    with start(sys.executable, "-c", COUNTS, start_new_session=True) as process:
        process.stdout.readline()
        process.terminate()
        assert process.stdout.readline().split()[0] == b"15"
        os.killpg(process.pid, signal.SIGRTMIN)  # These are queued, so a second would show.
        process.send_signal(signal.SIGRTMAX)
        assert process.communicate() == (f"{signal.SIGRTMIN.value} {process.pid}\n".encode(), b"")
    assert process.returncode == 9


def test_ctrl_c_comes_from_the_terminal_alone(start):
    ours, theirs = pty.openpty()
    with start(sys.executable, "-c", COUNTS, stdin=theirs, preexec_fn=lambda: take(theirs)) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGSTOP)  # A copy could otherwise merge with the first.
        wait_until(lambda: state_of(process.pid) == "T", "the stop")
        os.write(ours, b"\x03")
        assert process.stdout.readline() == b"2 0\n"
        process.send_signal(signal.SIGCONT)
        process.send_signal(signal.SIGRTMAX)
        assert process.communicate() == (b"", b"")
    os.close(ours), os.close(theirs)


def take(terminal):
    os.setsid()
    os.close(os.open(os.ttyname(terminal), os.O_RDWR))


def test_it_stops_and_goes_on_with_the_engines_program(start):
    with start("sh", "-c", "echo $$; exec cat") as process:
        child = int(process.stdout.readline())
        process.send_signal(signal.SIGTSTP)
        wait_until(lambda: state_of(child) == state_of(process.pid) == "T", "both to stop")
        process.send_signal(signal.SIGCONT)
        assert process.communicate(b"on") == (b"on", b"")


def test_a_container_that_outlives_a_killed_run_is_removed_once_it_ends(start, tmp_path):
    with start("sh", "-c", "touch running; echo $$; exec sleep 100") as process:
        child = int(process.stdout.readline())
        process.kill()
        process.communicate()
    wait_until(lambda: state_of(child) == "Z" and calls(tmp_path) == ["run", "wait"], "the wait")
    (tmp_path / "running").unlink()
    wait_until(lambda: calls(tmp_path) == ["run", "wait", "rm"], "the removal")
