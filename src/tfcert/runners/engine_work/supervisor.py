"""The small process that tfcert becomes while the engine's program runs the user's command.

That program has tfcert's own stdin, stdout and stderr, so nothing is copied. The container is kept just long enough to
ask the engine for the end of its log. This file starts before every command, so it imports little.
"""

import ctypes
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from typing import NamedTuple, NoReturn

_ENDING = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
_SENT_BY_A_TERMINAL = {signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU, signal.SIGWINCH}
_SI_KERNEL, _PR_SET_PDEATHSIG = 0x80, 1
_LOG_BYTES, _PATIENCE = 200_000, 10
LOG_LINES = 1000
OUT_OF_MEMORY = "tfcert: The command ran out of memory, and the system killed it. Raise --memory, or hold less at once."


class Order(NamedTuple):
    words: list[str]
    """They start a container that has a name, and no `--rm`."""
    program: list[str]
    container: str
    explain: bytes
    """A pickled `Explain`, so that its modules are imported only after a failure."""


def become_supervisor(order: Order, env: dict[str, str]) -> NoReturn:
    """A fresh process holds none of tfcert's memory, threads or locks."""
    with os.fdopen(os.memfd_create("tfcert-order", 0), "w+b") as stream:
        pickle.dump(tuple(order), stream)
        stream.seek(0)
        os.execve(sys.executable, [sys.executable, "-P", "-m", __name__, str(stream.fileno())], env)


def _supervise(order: Order) -> NoReturn:
    signals = signal.valid_signals()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, signals)
    removed = _remove_once_alone(order)
    # Signals for the whole process group would arrive twice. But only its members can use the terminal.
    is_apart = not any(map(os.isatty, (0, 1, 2)))
    if not (child := os.fork()):
        _become_engine(order, mask, is_apart)
    status, was_told_to_end = _wait_for(child, signals, is_apart)
    has_failed = status > 0 and not was_told_to_end and status - 128 not in _ENDING
    output = _answer(order, "logs", f"--tail={LOG_LINES}") if has_failed else None
    if status == 128 + signal.SIGKILL and _answer(order, "inspect", "--format={{.State.OOMKilled}}") == "true\n":
        os.write(2, f"{OUT_OF_MEMORY}\n".encode())
    if _engine(order, "rm", "--volumes"):
        with suppress(OSError):
            os.write(removed, b".")
    if output is not None:
        with suppress(Exception):  # Nothing that goes wrong here may change the status.
            lines = pickle.loads(order.explain)(output, status)
            os.write(2, "".join(f"{line}\n" for line in lines).encode(errors="replace"))
    if status < 0:
        with suppress(OSError):  # SIGKILL has no handler to reset.
            signal.signal(-status, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [-status])
        signal.raise_signal(-status)
    os._exit(status)


def _become_engine(order: Order, mask: set[int], is_apart: bool) -> NoReturn:
    try:
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        if is_apart:
            os.setpgid(0, 0)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        os.execvp(order.words[0], order.words)
    except OSError as error:
        os.write(2, f"Error: {order.words[0]} cannot be started: {error.strerror}.\n".encode())
    finally:
        os._exit(3)


def _wait_for(child: int, signals: set[signal.Signals], is_apart: bool) -> tuple[int, bool]:
    """Passes on each signal that the child did not get by itself, and stops when it does."""
    was_told_to_end = False
    while True:
        got = signal.sigwaitinfo(signals)
        was_told_to_end |= got.si_signo in _ENDING
        if got.si_signo != signal.SIGCHLD:
            if is_apart or got.si_code != _SI_KERNEL or got.si_signo not in _SENT_BY_A_TERMINAL:
                os.kill(child, got.si_signo)
            continue
        changed, how = os.waitpid(child, os.WNOHANG | os.WUNTRACED)
        if changed and os.WIFSTOPPED(how):
            signal.raise_signal(signal.SIGSTOP)
        elif changed:
            return os.waitstatus_to_exitcode(how), was_told_to_end


def _remove_once_alone(order: Order) -> int:
    """Does what `--rm` would if the container outlives this process. A byte in the pipe says that it is gone."""
    source, sink = os.pipe()
    if first := os.fork():
        os.close(source)
        os.waitpid(first, 0)
        return sink
    try:
        os.setsid()
        os.dup2(source, 0)
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        os.closerange(3, os.sysconf("SC_OPEN_MAX"))
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        if not os.fork() and not os.read(0, 1):
            _engine(order, "wait", seconds=None)
            _engine(order, "rm", "--volumes", seconds=None)
    finally:
        os._exit(0)


def _engine(order: Order, *words: str, seconds: float | None = _PATIENCE, output: int = subprocess.DEVNULL) -> bool:
    command = [*order.program, *words, order.container]
    with suppress(OSError, subprocess.TimeoutExpired):
        return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, timeout=seconds)
    return False


def _answer(order: Order, *words: str) -> str | None:
    """The end of it. None if the engine made no container, or keeps no log."""
    with suppress(OSError), os.fdopen(os.memfd_create("tfcert-log"), "rb") as log:
        if _engine(order, *words, output=log.fileno()):
            log.seek(max(log.seek(0, os.SEEK_END) - _LOG_BYTES, 0))
            return log.read().decode(errors="replace")
    return None


if __name__ == "__main__":
    with os.fdopen(int(sys.argv[1]), "rb") as _stream:
        _order = Order(*pickle.load(_stream))
    _supervise(_order)
