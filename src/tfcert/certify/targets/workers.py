"""Does several pieces of work at once, each in a process of its own that tidies up if this one dies.

pytest cannot run twice at once in a process, and keeps memory from each run.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from tfcert.errors import MachineError, OwnFaultError, TfcertError

_Item = TypeVar("_Item")
_Value = TypeVar("_Value")
_TIDY_SECONDS = 30


def as_they_end(
    items: Mapping[str, _Item], work: Callable[[_Item], _Value], at_once: int
) -> Generator[tuple[str, _Value | TfcertError], None, None]:
    context, left = multiprocessing.get_context("spawn"), list(items)
    running: dict[Any, tuple[str, BaseProcess]] = {}
    try:
        while left or running:
            while left and len(running) < at_once:
                reader, writer = context.Pipe(duplex=False)
                worker = context.Process(target=_serve, args=(work, items[left[0]], writer, at_once > 1))
                worker.start()
                writer.close()
                running[reader] = left.pop(0), worker
            for ready in wait(running):
                outcome = _receive(ready)
                name, ended = running.pop(ready)
                ended.join()
                ended.close()
                yield name, outcome
    finally:
        for _, process in running.values():
            process.terminate()
        for _, process in running.values():
            process.join(_TIDY_SECONDS)


def _receive(reader: Any) -> Any:
    with reader:
        try:
            value, failure = reader.recv()
        except EOFError:
            return MachineError("A process of tfcert's ended without a result.", "Look at this machine's memory.")
    if failure is None:
        return value
    error = TfcertError(*failure[1:])
    error.exit_status = failure[0]
    return error


def _serve(work: Callable[[_Item], object], item: _Item, writer: Connection, shares_the_terminal: bool) -> None:
    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        raise KeyboardInterrupt

    def outlive_no_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    for passed_on in (signal.SIGINT, signal.SIGHUP):
        signal.signal(passed_on, lambda *_: None)
    signal.signal(signal.SIGTERM, stop)
    if shares_the_terminal:
        os.environ["CI"] = "1"  # Lines in place of progress bars.
    with suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=outlive_no_parent, daemon=True).start()
        try:
            writer.send((work(item), None))
        except Exception as error:
            failure = error if isinstance(error, TfcertError) else OwnFaultError.of(error)
            if isinstance(error, OSError):
                failure = MachineError(f"The system refused an operation: {error}", "Check the cache's disk.")
            writer.send((None, (failure.exit_status, failure.message, failure.hint)))
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
