"""Tells, from what an image's start command was seen to do, which of its Pythons is the program."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from tfcert.certify.reports import Report, read_reports


class Event(Report):
    prefix: ClassVar[str] = "tfcert-event: "
    event: Literal["process", "python", "import", "end", "limit"]
    pid: int = 0
    is_python: bool = False
    name: str = ""
    inline: bool = False
    has_tensorflow: bool = False
    absent: str = ""
    """The module that `python -m` was to run, if it is not installed."""


@dataclass
class Python:
    started: Event
    imports: bool = False
    ended: bool = False
    is_last: bool = True
    """No process started after it."""
    prepares: bool = False
    """The command went on after it had ended."""


@dataclass(frozen=True)
class Trace:
    program: Python | None
    cut_short: bool
    unfollowed: bool
    """The last process was a Python that cannot be entered: Python 2, or one started with -S."""


def read_trace(output: str) -> Trace:
    events = read_reports(Event, output)
    pythons: list[Python] = []
    by_pid: dict[int, Python] = {}
    for event in events:
        own = by_pid.get(event.pid)
        if event.event == "python":
            pythons.append(Python(event))
            by_pid[event.pid] = pythons[-1]
        elif own and event.event == "import":
            own.imports = True
        elif own:  # It ended, or became another program.
            by_pid.pop(event.pid).ended = True
        for python in pythons if event.event == "process" else ():
            python.is_last, python.prepares = False, python.ended
    cut_short = any(event.event == "limit" for event in events)

    def claims(python: Python) -> tuple[bool, ...]:
        """From the surest sign of being the program to the weakest."""
        able = python.started.has_tensorflow and not (python.prepares or python.started.inline)
        is_main = python.started.pid == events[0].pid or (cut_short and not python.ended)
        return (
            python.imports and not python.prepares,
            able and is_main,
            python.imports and not python.started.inline,
            able,
            python.is_last,
        )

    program = max((python for python in reversed(pythons) if any(claims(python))), key=claims, default=None)
    last = next((event for event in reversed(events) if event.event in ("process", "python")), None)
    return Trace(program, cut_short, unfollowed=bool(last and last.is_python))
