"""What the user asked of the container, in Docker's own spellings."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from tfcert.engine import connect
from tfcert.engine.gpu import parse_devices
from tfcert.engine.model import NoGpuError
from tfcert.errors import InputError, MachineError
from tfcert.runners.allotment import VISIBLE, allotted_devices
from tfcert.text import quoted

_LEAST_MEMORY = 6 << 20


@dataclass(frozen=True)
class Options:
    volume: Sequence[str] = ()
    mount: Sequence[str] = ()
    env: Sequence[str] = ()
    env_file: Sequence[str] = ()
    publish: Sequence[str] = ()
    gpus: str | None = None
    network: str | None = None
    shm_size: str | None = None
    user: str | None = None
    workdir: str | None = None
    jupyter: bool = False
    name: str | None = None
    memory: str | None = None
    cpus: str | None = None
    detach: bool = False

    def __post_init__(self) -> None:
        _ = self.bytes_of("shm_size"), self.bytes_of("memory"), self.cores
        if self.name is not None:
            container_name(self.name, "--name")
        if self.count == 0:
            raise InputError(
                f"--gpus {self.gpus} is a count, as in Docker, so it would pass no GPU.",
                "For the first GPU, pass --gpus device=0. For the CPU, pass --gpus none.",
            )
        if not (self.count or self._gpus in ("none", "all", "count=all")):
            parse_devices(self.gpus or "")
        if absent := next((name for name in self.env_file if not os.path.exists(name)), None):  # noqa: PTH110
            raise InputError(f"There is no file {absent} for --env-file.", "Check the path.")

    @property
    def _gpus(self) -> str:
        return ("all" if self.gpus is None else self.gpus).strip().strip("\"'").lower()

    @property
    def count(self) -> int | None:
        return int(found[1]) if (found := re.fullmatch(r"(?:count=)?(\d{1,2})", self._gpus)) else None

    @property
    def wants_no_gpu(self) -> bool:
        return self._gpus == "none"

    def devices(self, is_here: bool = True) -> str | None:
        """As `certify` names GPUs, or None for none. Here, `all` and a count keep to CUDA_VISIBLE_DEVICES."""
        if self.count or self._gpus in ("all", "count=all"):
            wanted = ",".join(map(str, range(self.count))) if self.count else "all"
            return allotted_devices(wanted) if is_here else wanted
        return None if self.wants_no_gpu else ",".join(parse_devices(self.gpus or ""))

    @property
    def offered(self) -> str | None:
        """The same, for choosing the image. That there are none is reported later."""
        try:
            return self.devices(_engine_is_here())
        except NoGpuError:
            return None

    @property
    def variables(self) -> list[str]:
        """The host's choice of GPUs has been made already, and would name others among those that are passed."""
        made = (VISIBLE, f"{VISIBLE}={os.environ.get(VISIBLE)}") if self._gpus in ("all", "count=all") else ()
        return [one for one in self.env if one not in made]

    def bytes_of(self, flag: Literal["shm_size", "memory"]) -> int | None:
        """As in Docker, every unit is a power of 1,024, and 0 sets no limit."""
        if (typed := getattr(self, flag)) is None:
            return None
        found = re.fullmatch(r"(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?)?b?", typed.strip().lower())
        size = int(float(found[1]) * 1024 ** " kmgt".index(found[2] or " ")) if found else -1
        if size and size < (_LEAST_MEMORY if flag == "memory" else 0):
            name = f"--{flag.replace('_', '-')}"
            problem = "is less than 6 MB" if found else "is not a size"
            raise InputError(f"{name} {quoted(typed)} {problem}.", f"Give a number and a unit, such as {name} 16g.")
        return size or None

    @property
    def cores(self) -> float | None:
        if self.cpus is not None and not re.fullmatch(r"\d{1,4}(\.\d{0,3})?|\.\d{1,3}", self.cpus.strip()):
            raise InputError(f"--cpus {quoted(self.cpus)} is not a number of CPUs.", "Pass, say, --cpus 4 or 0.5.")
        return float(self.cpus or 0) or None

    def ports(self, network: str | None) -> list[str]:
        """An engine drops these flags where the container has no network of its own."""
        if network == "none" and (self.publish or self.jupyter):
            raise InputError("With --network none, no port can be reached.", "Leave that flag out.")
        if network != "host":
            return list(self.publish)
        for one in self.publish:
            if not re.fullmatch(r"(0\.0\.0\.0:)?([\d-]+):\2(/\w+)?", one):  # That is what the host's network does.
                outside = one.rpartition(":")[0] or one
                address = outside if ":" in outside else f"127.0.0.1:{outside}"
                why = "with --network host" if self.network else "this engine has no bridge network, so"
                raise (InputError if self.network else MachineError)(
                    f"-p {one} cannot be honoured: {why} a server would be open wherever it listens on this machine.",
                    f"Leave out -p, and have the server itself listen on {address}; or use a bridge network.",
                )
        return []


def _engine_is_here() -> bool:
    """It matters only where this machine's GPUs are allotted."""
    with suppress(MachineError):
        return not os.environ.keys() & {VISIBLE, "SLURM_JOB_ID"} or connect().shares_files
    return True


def container_name(typed: str, flag: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]{1,127}", typed, re.ASCII):
        raise InputError(
            f"{flag} {quoted(typed)} cannot name a container.",
            "Use two or more letters, digits, dashes, dots and underscores, and start with a letter or a digit.",
        )
    return typed
