"""What the user sees. Results go to stdout; messages and progress go to stderr."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING, Any, TextIO, cast

from tfcert.logins import masked

if TYPE_CHECKING:
    from rich.progress import Progress


class _Masking:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(masked(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def masking_logins() -> Iterator[None]:
    """Whatever prints meanwhile, no login that tfcert has read reaches stdout or stderr."""
    with redirect_stdout(cast(TextIO, _Masking(sys.stdout))), redirect_stderr(cast(TextIO, _Masking(sys.stderr))):
        yield


def say(message: str) -> None:
    """Print a line of progress or a warning."""
    print(message, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2), flush=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print plain-text cells as a table. Only a terminal gets wrapped lines."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, header_style="bold")
    for index, heading in enumerate(headings):
        table.add_column(heading, overflow="fold", no_wrap=index == 0)
    for row in rows:
        table.add_row(*map(Text, row))
    if sys.stdout.isatty():
        Console().print(table)
        return
    console = Console(width=10_000)
    with console.capture() as captured:
        console.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()), flush=True)


class Bar:
    """One progress bar, or plain lines at each quarter where there is no terminal."""

    def __init__(self, progress: "Progress | None", title: str, total: int) -> None:
        self._progress, self._title, self._total, self._done = progress, title, max(total, 1), 0
        self._has_notes = False
        if progress:
            self._task = progress.add_task(title, total=total)
        else:
            say(title)

    def advance(self, amount: int = 1, note: str = "") -> None:
        before, self._done = self._done, min(self._done + amount, self._total)  # A retry counts its bytes again.
        if self._progress:
            title = f"{self._title}: {note}" if note else self._title
            self._progress.update(self._task, completed=self._done, description=title)
        elif note:
            self._has_notes = True
            say(f"{self._title}: {note}")
        elif not self._has_notes and self._done * 4 // self._total > before * 4 // self._total:
            say(f"{self._title}: {self._done * 100 // self._total}%")


class Bars:
    """Progress bars that are shown together."""

    def __init__(self, progress: "Progress | None") -> None:
        self._progress = progress

    def add(self, title: str, total: int) -> Bar:
        return Bar(self._progress, title, total)


@contextmanager
def progress_bars() -> Iterator[Bars]:
    if os.environ.get("CI") or not sys.stderr.isatty():
        yield Bars(None)
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = BarColumn(20), TaskProgressColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        yield Bars(progress)
