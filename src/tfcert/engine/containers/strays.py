"""Tells the containers that a dead run left behind from those of a live one."""

import hashlib
import os
import socket
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from tfcert.engine.model import OWNER_LABEL

RUN_LABEL = "io.tfcert.run"
COMMAND_LABEL = "io.tfcert.command"
KEPT_LABEL = "io.tfcert.kept"
"""On a command's container that stays until its user has seen it end. It holds the project's folder on that machine."""
NAME_PREFIX = "tfcert-run-"
_LONGEST_RUN_SECONDS = 24 * 3600


@cache
def _process_table() -> str:
    """Names the set of processes that this one can see: the machine, its boot and the PID namespace."""
    parts = [socket.gethostname()]
    with suppress(OSError):
        parts += [Path("/proc/sys/kernel/random/boot_id").read_text(), str(Path("/proc/self/ns/pid").readlink())]
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]


def run_labels() -> dict[str, str]:
    return {OWNER_LABEL: "tfcert", RUN_LABEL: f"{_process_table()} {os.getpid()} {int(time.time())}"}


def command_labels(name: str) -> dict[str, str]:
    """For the user's own command, which may outlive its run. Its container is removed only once it has ended."""
    return {**run_labels(), COMMAND_LABEL: name}


def is_stray(name: str, labels: Mapping[str, str]) -> bool:
    """Whether its run is dead. A run on another machine cannot be seen, so it is given a day."""
    fields = labels.get(RUN_LABEL, "").split()
    # Labels pass into an image made from a container; the name does not.
    is_ours = name.lstrip("/").startswith(NAME_PREFIX) or name.lstrip("/") == labels.get(COMMAND_LABEL)
    if not is_ours or len(fields) != 3 or not "".join(fields[1:]).isdecimal():
        return False
    table, pid, started = fields[0], int(fields[1]), int(fields[2])
    if table == _process_table():
        return not _alive(pid)
    return time.time() - started > _LONGEST_RUN_SECONDS


def _alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except PermissionError:
        return True
    except (ProcessLookupError, OverflowError):
        return False
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()[0] != b"Z"
    return True
