"""A small process that outlives tfcert and clears up after a `kill -9`.

tfcert tells it, over a pipe, what it has started and what it has ended. The pipe closes when tfcert exits in any
way, and the janitor then ends whatever is still listed.
"""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

Kind = Literal["container", "process", "client", "folder"]
"""A client is a process that has nothing to tidy, and may ignore a request to end."""

_lock = threading.Lock()
_pipe: int | None = None


def watch(kind: Kind, name: str, host: str = "") -> Callable[[], None]:
    """Have a process, a container on `host` or a folder ended when tfcert exits. Call the result to withdraw that."""
    _tell(["add", kind, name, host])
    return lambda: _tell(["drop", kind, name, host])


def _tell(message: list[str]) -> None:
    global _pipe
    with _lock, suppress(OSError):  # Without a janitor, the next run removes stray containers.
        if _pipe is None:
            source, _pipe = os.pipe()
            # Its own session keeps it clear of signals sent to tfcert's process group.
            subprocess.run(
                [sys.executable, "-P", "-m", "tfcert.engine.sweeper"],
                stdin=source,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                check=False,
            )
            os.close(source)
        os.write(_pipe, json.dumps(message).encode() + b"\n")
