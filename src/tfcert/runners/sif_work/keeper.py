"""The parent of Apptainer. It sees that the command gets each signal once, and that nothing outlives it or tfcert.

It stands where the command does: below tfcert, and in the same process group. So a signal that reaches tfcert and not
this process has missed the command too. It is run as a script, and imports nothing of tfcert.
"""

import ctypes
import json
import os
import select
import signal
import sys
import time
from contextlib import suppress
from typing import Any

_PR_SET_CHILD_SUBREAPER = 36
_SPREAD_SECONDS = 0.5
"""Within which a sender that goes through all of a job's processes has reached both."""


class Keeper:
    def __init__(self, order: dict[str, Any]) -> None:
        self._channel, self._harmless = order["channel"], order["harmless"]
        self._command: int | None = None
        self._told: list[tuple[float, int]] = []
        self._seen: list[tuple[float, int]] = []
        os.close(order["script"])
        os.set_inheritable(self._channel, False)
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)
        self._own, sink = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(sink, warn_on_full_buffer=False)
        for number in (*order["passed"], signal.SIGCHLD):
            signal.signal(number, lambda *_: None)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        self._report, sink = os.pipe()
        os.set_inheritable(sink, True)
        moves = [(os.POSIX_SPAWN_DUP2, sink, order["report"]), (os.POSIX_SPAWN_CLOSE, sink)]
        self._apptainer = os.posix_spawnp(
            order["words"][0],
            order["words"],
            os.environ,
            file_actions=moves if sink != order["report"] else [],
            setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),
        )
        os.close(sink)

    def wait(self) -> int:
        """The exit status."""
        sources = [self._report, self._own, self._channel]
        while True:
            ready = select.select(sources, [], [], _SPREAD_SECONDS / 5 if self._told else None)[0]
            if self._report in ready:
                sources.remove(self._report)
                self._note_start()
            if self._own in ready:
                self._seen += [(time.monotonic(), one) for one in os.read(self._own, 256) if one != signal.SIGCHLD]
                if (status := self._reap()) is not None:
                    return status
            if self._channel in ready:
                if not (numbers := self._news()):
                    return 128 + signal.SIGKILL
                if self._command is None and (early := [one for one in numbers if one not in self._harmless]):
                    return 128 + early[0]
                self._told += [(time.monotonic(), one) for one in numbers]
            self._pass_on()

    def _note_start(self) -> None:
        if pid := os.read(self._report, 32).strip():
            self._command = int(pid)
            with suppress(OSError):
                os.write(self._channel, b".")

    def _news(self) -> bytes:
        """The signals that tfcert got, or none if it was killed."""
        with suppress(ConnectionError):
            return os.read(self._channel, 256)
        return b""

    def _reap(self) -> int | None:
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == self._apptainer:
                status = os.waitstatus_to_exitcode(ended[1])
                return status if status >= 0 else 128 - status
        return None

    def _pass_on(self) -> None:
        for when, number in list(self._told):
            twin = next((one for one in self._seen if one[1] == number and one[0] > when - _SPREAD_SECONDS), None)
            if twin:
                self._seen.remove(twin)
            elif time.monotonic() < when + _SPREAD_SECONDS:
                continue
            elif self._command:
                with suppress(ProcessLookupError):
                    os.kill(self._command, number)
            self._told.remove((when, number))
        del self._seen[:-100]


def _children() -> list[int]:
    found = []
    for name in filter(str.isdecimal, os.listdir("/proc")):  # noqa: PTH208
        with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as stream:  # noqa: PTH123
            if int(stream.read().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(name))
    return found


def _end_the_rest() -> None:
    """Each one that ends hands its own children to this process."""
    with suppress(ChildProcessError):
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                for child in _children():
                    with suppress(ProcessLookupError, PermissionError):
                        os.kill(child, signal.SIGKILL)
                time.sleep(0.01)


if __name__ == "__main__":
    with os.fdopen(int(sys.argv[1])) as _stream:
        _order = json.load(_stream)
    try:
        _status = Keeper(_order).wait()
    finally:
        _end_the_rest()
    os._exit(_status)
