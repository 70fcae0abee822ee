"""What a project and its copy on another machine looked like when they last agreed."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tfcert.cache import exclusive, write_atomic
from tfcert.errors import InputError

FOLDER = "folder"
"""The stamp of every folder. That of a file or link is `SIZE MTIME.FRACTION CTIME`, and "" stands for none."""


@dataclass
class Agreed:
    format: Literal[1] = 1
    here: dict[str, str] = field(default_factory=dict)
    there: dict[str, str] = field(default_factory=dict)
    sending: dict[str, str] = field(default_factory=dict)
    """The stamps here of what may have arrived since."""
    left_out: list[str] = field(default_factory=list)

    def note(self, path: str, here: str, there: str) -> None:
        self.here[path], self.there[path] = here, there

    def settle(self, now_there: Mapping[str, str]) -> None:
        """What has arrived is no result of a command. rsync keeps its size and its time, at least to the second."""
        for path, sent in self.sending.items():
            now = now_there.get(path, "")
            if now.partition(".")[0] == sent.partition(".")[0] and now != self.there.get(path):
                self.note(path, sent, now)
        self.sending = {}
        self.here = {path: stamp for path, stamp in self.here.items() if path in now_there}
        self.there = {path: self.there[path] for path in self.here}

    def save(self, path: Path) -> None:
        write_atomic(path, json.dumps(vars(self)))


@contextmanager
def agreed_in(path: Path) -> Iterator[Agreed]:
    """For one run at a time. Without a readable record, whatever differs is kept in both versions."""
    with exclusive(path.stem, "Waiting for another run that is carrying this project's files.", path.parent):
        try:
            stored = json.loads(path.read_bytes())
        except ValueError:
            stored = {}
        if stored.get("format", 1) != 1:
            raise InputError(f"{path} has a format that is unknown here.", "Upgrade tfcert.")
        agreed = Agreed(**stored)
        try:
            yield agreed
        finally:
            agreed.save(path)
