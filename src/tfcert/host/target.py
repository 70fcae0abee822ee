"""The GPUs and the driver that an image has to fit."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tfcert.errors import InputError
from tfcert.facts.gpus import GpuModel, find_gpu, gpu_names
from tfcert.host.gpus import HostGpus, host_gpus


@dataclass(frozen=True)
class Target:
    gpus: tuple[GpuModel, ...]
    driver: str | None
    windows: bool = False

    def __str__(self) -> str:
        names = " and ".join(
            dict.fromkeys(
                f"the {gpu.name}" if gpu.name != gpu.capability else f"compute capability {gpu.name}"
                for gpu in self.gpus
            )
        )
        return " with ".join(filter(None, [names, self.driver and f"driver {self.driver}"]))


def system_kind(root: Path = Path("/")) -> str:
    release = root / "proc/sys/kernel/osrelease"
    if (root / "dev/dxg").exists() or (release.is_file() and b"microsoft" in release.read_bytes().lower()):
        return "wsl2"
    return {"darwin": "macos", "win32": "windows"}.get(sys.platform, "linux")


def named_target(gpus: Sequence[str], driver: str | None) -> Target:
    """Another machine, of which nothing else is known."""
    models = tuple(_typed_gpu(name) for text in gpus for name in gpu_names(text) or [text])
    return Target(models, None if driver is None else _typed_driver(driver))


def shown_target(shown: HostGpus) -> Target:
    gpus = tuple(found if found.capability else _typed_gpu(found.name) for found in shown.gpus)
    return Target(gpus, shown.driver, windows=system_kind() in ("wsl2", "windows"))


def find_target(gpus: Sequence[str], driver: str | None) -> Target:
    """As typed, else this host's."""
    named = named_target(gpus, driver)
    if named.gpus and named.driver:
        return named
    shown = host_gpus()
    host = shown_target(replace(shown, gpus=()) if named.gpus else shown)
    return Target(named.gpus or host.gpus, named.driver or host.driver, host.windows and not named.driver)


def _typed_gpu(text: str) -> GpuModel:
    if found := find_gpu(text):
        return found
    raise InputError(
        f"'{text[:80]}' is not an NVIDIA GPU or compute capability that tfcert knows.",
        'Give a name such as "RTX 3070", or the capability from `nvidia-smi --query-gpu=compute_cap`, such as 8.6.',
    )


def _typed_driver(text: str) -> str:
    if found := re.fullmatch(r"(?:nvidia-driver-|[rv])?([1-9]\d\d(?:\.\d{1,3}){0,2})(?:\.x+)?", text.strip().lower()):
        return found[1]
    raise InputError(
        f"'{text[:80]}' is not an NVIDIA driver version.",
        'Give the "Driver Version" that nvidia-smi shows, such as 535.104.05, not its "CUDA Version".',
    )
