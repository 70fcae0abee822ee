"""The GPU and driver that `recommend` is asked about: as typed, else this host's."""

import re
from dataclasses import dataclass

from tfcert.advise.host.survey import system_kind
from tfcert.errors import InputError
from tfcert.facts.gpus import GpuModel, find_gpu, gpu_names
from tfcert.host.gpus import HostGpus, host_gpus


@dataclass(frozen=True)
class Target:
    gpus: tuple[GpuModel, ...]
    driver: str | None
    windows: bool


def find_target(gpu: str | None, driver: str | None) -> Target:
    gpus: tuple[GpuModel, ...] = tuple(map(_typed_gpu, gpu_names(gpu) or [gpu])) if gpu is not None else ()
    version = _typed_driver(driver) if driver is not None else None
    host = HostGpus() if gpus and version else host_gpus()
    if not gpus:
        gpus = tuple(found if found.capability else _typed_gpu(found.name) for found in host.gpus)
    return Target(gpus, version or host.driver, windows=not version and system_kind() in ("wsl2", "windows"))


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
