"""What the user asked of the container, in Docker's own spellings."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tfcert.engine.gpu import parse_devices
from tfcert.engine.model import NoGpuError
from tfcert.errors import InputError, MachineError
from tfcert.runners.allotment import VISIBLE, allotted_devices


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

    def __post_init__(self) -> None:
        if self._count == 0:
            raise InputError(
                f"--gpus {self.gpus} is a count, as in Docker, so it would pass no GPU.",
                "For the first GPU, pass --gpus device=0. For the CPU, pass --gpus none.",
            )
        if not (self._count or self._gpus in ("none", "all", "count=all")):
            parse_devices(self.gpus or "")
        if absent := next((name for name in self.env_file if not os.path.exists(name)), None):  # noqa: PTH110
            raise InputError(f"There is no file {absent} for --env-file.", "Check the path.")

    @property
    def _gpus(self) -> str:
        return ("all" if self.gpus is None else self.gpus).strip().strip("\"'").lower()

    @property
    def _count(self) -> int | None:
        return int(found[1]) if (found := re.fullmatch(r"(?:count=)?(\d{1,2})", self._gpus)) else None

    def devices(self) -> str | None:
        """As `certify` names GPUs, or None for none. `all` and a count keep to CUDA_VISIBLE_DEVICES."""
        if self._count:
            return allotted_devices(",".join(map(str, range(self._count))))
        if self._gpus in ("all", "count=all"):
            return allotted_devices()
        return None if self._gpus == "none" else ",".join(parse_devices(self.gpus or ""))

    @property
    def offered(self) -> str | None:
        """The same, for choosing the image. That there are none is reported later."""
        try:
            return self.devices()
        except NoGpuError:
            return None

    @property
    def variables(self) -> list[str]:
        """The host's choice of GPUs has been made already, and would name others among those that are passed."""
        made = (VISIBLE, f"{VISIBLE}={os.environ.get(VISIBLE)}") if self._gpus in ("all", "count=all") else ()
        named = [f"--env={one}" for one in self.env if one not in made]
        return [*(f"--env-file={Path(name).absolute()}" for name in self.env_file), *named]

    def ports(self, network: str | None) -> list[str]:
        """An engine drops these flags where the container has no network of its own."""
        if network == "none" and (self.publish or self.jupyter):
            raise InputError("With --network none, no port can be reached.", "Leave that flag out.")
        if network != "host":
            return [f"--publish={one}" for one in self.publish]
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
