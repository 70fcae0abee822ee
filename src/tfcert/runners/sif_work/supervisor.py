"""What tfcert does while the command runs: it tells the keeper of each signal that it gets, and waits.

Whoever signals a job may reach tfcert alone (`exec` in a batch script, Slurm with cgroups, `kill`), or the command as
well (a terminal, a process group, Slurm without cgroups). keeper.py tells the two apart. Apptainer would pass on every
signal that it gets, so its child is a shell that drops them.
"""

import json
import os
import select
import signal
import socket
import stat
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

_NOT_PASSED_ON = {
    *(signal.SIGKILL, signal.SIGSTOP, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU, signal.SIGCHLD, signal.SIGPIPE),
    *(signal.SIGXFSZ, signal.SIGSEGV, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGTRAP, signal.SIGSYS),
}
_HARMLESS = {signal.SIGCONT, signal.SIGWINCH, signal.SIGURG}
_ENDING = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
_TAIL_BYTES = 200_000
_SHELL = """\
trap : {passed}; {ignore}
/bin/sh -c 'echo $$ >&{report}; exec "$@" {report}>&-' sh "$@"; exit $?"""


class Ending(NamedTuple):
    status: int
    started: bool
    was_told_to_end: bool
    errors: str
    """The end of stderr, where that can be had."""


class Supervisor:
    def __init__(self, command: Sequence[str]) -> None:
        numbers = {int(one) for one in signal.valid_signals()} - _NOT_PASSED_ON
        self._ignored = {one for one in numbers if signal.getsignal(one) == signal.SIG_IGN}  # As under nohup.
        self._command, self._passed, self._got = command, sorted(numbers - self._ignored), set[int]()
        self._report = next((number for number in range(9, 2, -1) if not _is_inherited(number)), 9)

    @property
    def inner(self) -> list[str]:
        """The container's own command. A shell can write only to the first ten descriptors."""
        ignore = "".join(f"trap '' {number}; " for number in self._ignored)
        script = _SHELL.format(passed=" ".join(map(str, self._passed)), ignore=ignore, report=self._report)
        return ["/bin/sh", "-c", script, "sh", *self._command]

    def run(self, words: Sequence[str], env: Mapping[str, str]) -> Ending:
        """Signals have no effect on this process afterwards, so that it clears up and ends with the status."""
        ours, theirs = socket.socketpair()
        before, copies = os.fstat(2), _can_copy_errors()
        with ours:
            ours.setblocking(False)
            signal.set_wakeup_fd(ours.fileno(), warn_on_full_buffer=False)
            for number in self._passed:
                signal.signal(number, lambda number, _: self._got.add(number))
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            with theirs:
                keeper = self._keeper(words, env, theirs.fileno(), copies)
            with keeper:
                errors = _copied(keeper.stderr.fileno()) if keeper.stderr else b""
            signal.set_wakeup_fd(-1)
            started = False
            with suppress(OSError):
                started = bool(ours.recv(1))
        status = keeper.returncode if keeper.returncode >= 0 else 128 - keeper.returncode
        if status and stat.S_ISREG(before.st_mode):
            errors = _end_of_file(before.st_size)
        told = bool(self._got & _ENDING) or status - 128 in self._got - _HARMLESS
        return Ending(status, started, told, errors.decode(errors="replace"))

    def _keeper(
        self, words: Sequence[str], env: Mapping[str, str], channel: int, copies: bool
    ) -> "subprocess.Popen[bytes]":
        """Its command line ends with the command and names no tfcert, so `pkill -f` finds it if it finds that."""
        with ExitStack() as stack:
            script = stack.enter_context(Path(__file__).with_name("keeper.py").open("rb")).fileno()
            order = stack.enter_context(os.fdopen(os.memfd_create("order"), "w+"))
            own = {"script": script, "channel": channel, "report": self._report}
            json.dump({"words": list(words), "passed": self._passed, "harmless": list(_HARMLESS), **own}, order)
            order.seek(0)
            for number in (script, order.fileno(), channel):
                os.set_inheritable(number, True)
            stack.enter_context(_held_back(self._passed))
            python = os.path.realpath(sys.executable)
            return subprocess.Popen(  # The descriptors that tfcert was given go on: Slurm's PMI_FD is one.
                [python, "-I", "-S", f"/proc/self/fd/{script}", str(order.fileno()), *self._command],
                env=env,
                stderr=subprocess.PIPE if copies else None,
                close_fds=False,
            )


@contextmanager
def _held_back(numbers: Sequence[int]) -> Iterator[None]:
    """A child inherits this, until it is ready for them."""
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _is_inherited(descriptor: int) -> bool:
    with suppress(OSError):
        return os.get_inheritable(descriptor)
    return False


def _can_copy_errors() -> bool:
    """Only where the command cannot tell, and no line changes its place: stderr is a pipe that stdout does not use."""
    errors = os.fstat(2)
    return stat.S_ISFIFO(errors.st_mode) and not os.path.sameopenfile(1, 2)


def _copied(source: int) -> bytes:
    """If the reader leaves, the command finds its own pipe closed."""
    tail = bytearray()
    with suppress(OSError):
        while block := os.read(source, 1 << 16):
            tail += block
            del tail[:-_TAIL_BYTES]
            while block:
                select.select([], [2], [])  # Another process may have made it non-blocking.
                with suppress(BlockingIOError):
                    block = block[os.write(2, block) :]
    return bytes(tail)


def _end_of_file(since: int) -> bytes:
    """A batch job's output is a file, which the command writes by itself."""
    with suppress(OSError), Path("/proc/self/fd/2").open("rb") as stream:
        stream.seek(max(stream.seek(0, os.SEEK_END) - _TAIL_BYTES, since))
        return stream.read(_TAIL_BYTES)
    return b""
