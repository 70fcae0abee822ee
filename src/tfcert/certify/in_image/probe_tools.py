"""What the probes share. Like them, it suits Python 3.6 and needs only the standard library."""

import ctypes
import json
import os
import signal
import sys
import traceback
from contextlib import suppress
from typing import IO, Any, Callable, Dict, NamedTuple

Report = Dict[str, Any]
Save = Callable[[Report], None]

_FINISHED = 86  # not 0, so that code which ends the process early cannot pass for work done


class Outcome(NamedTuple):
    report: Report
    log: str
    status: int
    """As `subprocess` gives it: a signal's number is negative."""

    @property
    def crash(self) -> str:
        return "" if self.status == _FINISHED else describe_end(self.status)


def emit(report: Report, kind: str = "report") -> None:
    sys.stdout.write(f"\ntfcert-{kind}: {json.dumps(report)}\n")
    sys.stdout.flush()


def describe(error: BaseException) -> str:
    """TensorFlow puts a stack trace in the middle of its messages, and the cause at either end."""
    text = str(error)
    return type(error).__name__ + ": " + (text if len(text) < 1200 else f"{text[:400]} ... {text[-800:]}")


def describe_end(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"was killed by {names.get(-status, f'signal {-status}')} (status {128 - status})"


def forked(work: Callable[[Save], None]) -> Outcome:
    """Run `work` in a fork, and return the last report that it saved, its output and how it ended."""
    with scratch_file() as reports, scratch_file() as log:

        def save(report: Report) -> None:
            os.write(reports.fileno(), json.dumps(report).encode() + b"\n")

        sys.stdout.flush()
        sys.stderr.flush()
        child = os.fork()
        if child == 0:
            _run_child(work, save, log)
        _, ended = os.waitpid(child, 0)
        saved = _read_all(reports).splitlines()
        status = -os.WTERMSIG(ended) if os.WIFSIGNALED(ended) else os.WEXITSTATUS(ended)
        return Outcome(json.loads(saved[-1]) if saved else {}, _read_all(log), status)


def isolated(work: Callable[[], Report], seconds: int = 60) -> Report:
    """The report of `work`, or an error, since loading a damaged library can kill or hang the process."""

    def guarded(save: Save) -> None:
        signal.alarm(seconds)
        try:
            save(work())
        except Exception as error:
            save({"error": describe(error)})

    outcome = forked(guarded)
    if not outcome.crash:
        return outcome.report
    reasons = {-signal.SIGALRM: "it hung", -signal.SIGBUS: "it crashed the process (SIGBUS), as a truncated file does"}
    return {"error": reasons.get(outcome.status, f"the process {outcome.crash}")}


def _run_child(work: Callable[[Save], None], save: Save, log: IO[bytes]) -> None:
    status = 1
    try:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
        work(save)
        status = _FINISHED
    except BaseException:
        traceback.print_exc()
    finally:
        with suppress(Exception):
            sys.stderr.flush()
        os._exit(status)  # TensorFlow's own shutdown is slow, and no part of the question


def scratch_file() -> IO[bytes]:
    """A nameless file, also in an image with no writable temporary folder.

    Importing tempfile would load Python's own zlib, and cuDNN would then load in an image that has none.
    """
    memfd_create = 319  # the system call's number on x86-64; old Pythons have no wrapper
    return os.fdopen(ctypes.CDLL(None).syscall(memfd_create, b"tfcert", 0), "w+b")


def _read_all(stream: IO[bytes]) -> str:
    stream.seek(0)
    return stream.read().decode(errors="replace")
