"""What signals mean while the user's command runs on a cluster."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from tfcert.console import say
from tfcert.errors import MachineError

_ECHO_SECONDS, _PATIENCE = 1, 20


class LeftError(Exception):
    """tfcert stops following, and the job goes on."""

    def __init__(self, status: int) -> None:
        self.status = status


class Stopper:
    """The first Ctrl-C or SIGTERM asks the command to end, the second kills it, and the third waits no longer.

    Requests go in threads, so that the output is never cut between a write and its count.
    """

    def __init__(self, delete: Callable[[], bool], kill: Callable[[], object], grace: int) -> None:
        self._delete, self._kill, self._grace = delete, kill, grace
        self.signals: list[int] = []
        self._last, self._failed = 0.0, False

    @contextmanager
    def listening(self) -> Iterator[None]:
        """One that is ignored, as under nohup, stays so."""
        wanted = {signal.SIGINT: self._stop, signal.SIGTERM: self._stop, signal.SIGHUP: self._leave}
        before = {number: was for number in wanted if (was := signal.getsignal(number)) != signal.SIG_IGN}
        try:
            for number in before:
                signal.signal(number, wanted[number])
            yield
        finally:
            for number, was in before.items():
                signal.signal(number, was)

    def _leave(self, number: int, _frame: object) -> None:
        if not self.signals:  # Otherwise the job is about to be deleted.
            raise LeftError(128 + number)

    def _stop(self, number: int, _frame: object) -> None:
        if self._failed:
            raise LeftError(MachineError.exit_status)
        if time.monotonic() - self._last < _ECHO_SECONDS:  # `timeout` and `sudo` deliver one signal twice.
            return
        self._last = time.monotonic()
        self.signals.append(number)
        if len(self.signals) > 2:
            raise LeftError(128 + number)
        threading.Thread(target=self._force if self.signals[1:] else self._ask, daemon=True).start()

    def _ask(self) -> None:
        with suppress(OSError):
            say(f"Stopping the job. The command gets SIGTERM, and {self._grace} s to end. Ctrl-C again kills it.")
        deadline = time.monotonic() + _PATIENCE
        while not self._delete():
            if time.monotonic() > deadline:
                say("Error: The cluster did not take the request to stop the job.")
                self._failed = True
                signal.pthread_kill(threading.main_thread().ident or 0, self.signals[0])
                return
            time.sleep(1)

    def _force(self) -> None:
        with suppress(MachineError):
            self._kill()
