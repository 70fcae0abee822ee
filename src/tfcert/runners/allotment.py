"""Which of this machine's GPUs a process may use, and what else a scheduler decides for it."""

import os
import re
import shutil
import socket
from collections.abc import Mapping
from pathlib import Path

from tfcert.engine.gpu import parse_devices
from tfcert.engine.model import LacksGpuError, NoGpuError
from tfcert.errors import InputError
from tfcert.host.gpus import run_quietly

VISIBLE = "CUDA_VISIBLE_DEVICES"
DEVICES = "/dev/nvidiactl", "/dev/dxg"
"""Linux's and WSL's."""
_NAMES_A_GPU = re.compile(r"\d+|(GPU|MIG)-.+")


def allotted(environment: Mapping[str, str]) -> list[str]:
    """The GPUs that a scheduler or the user has named. The driver stops at the first entry that names none."""
    entries = [entry.strip() for entry in environment.get(VISIBLE, "").split(",")]
    return entries[: next((at for at, entry in enumerate(entries) if not _NAMES_A_GPU.fullmatch(entry)), None)]


def offered(environment: Mapping[str, str], gpus: str) -> dict[str, str]:
    """The `gpu_settings`, if this machine has a driver."""
    settings = gpu_settings(environment, gpus)
    if not any(Path(sign).exists() for sign in (*DEVICES, "/proc/driver/nvidia/version")):
        raise LacksGpuError(
            f"{socket.gethostname()} has no working NVIDIA driver: there is no {DEVICES[0]}.",
            "Run this where the GPU is. `tfcert doctor` examines that machine.",
        )
    return settings


def gpu_settings(environment: Mapping[str, str], gpus: str) -> dict[str, str]:
    """The variables that confine a program to `gpus`, whose indexes count within the allotment."""
    ours, wanted = allotted(environment), parse_devices(gpus)
    if not ours and "SLURM_JOB_ID" in environment:
        raise NoGpuError("Slurm allotted no GPU to this job.", "Ask for one, such as with --gres=gpu:1.")
    if not ours and VISIBLE in environment:
        raise NoGpuError(f"{VISIBLE}='{environment[VISIBLE]}' hides every GPU.", "Unset it, or name a GPU in it.")
    chosen = ours
    if wanted != ("all",):
        known = {str(index): gpu for index, gpu in enumerate(ours)} | {gpu: gpu for gpu in ours if not gpu.isdecimal()}
        if ours and not known.keys() >= set(wanted):
            raise InputError(
                f"--gpus '{gpus}' is outside the allotted GPUs ({VISIBLE}={','.join(ours)}).",
                "Indexes count from 0 within that list.",
            )
        chosen = [known.get(gpu, gpu) for gpu in wanted]
    settings = {VISIBLE: ",".join(chosen), "CUDA_DEVICE_ORDER": environment.get("CUDA_DEVICE_ORDER", "")}
    return {name: value for name, value in settings.items() if value}


def allotted_devices(gpus: str = "all") -> str:
    """For an engine on this machine, whose containers do not get the variable: the GPUs that it leaves."""
    return gpu_settings(os.environ, gpus).get(VISIBLE, "all")


def signals_every_process() -> bool:
    """Whether Slurm sends a signal to all that a task has started. With cgroups it signals only the task, as a rule."""
    if "SLURM_JOB_ID" not in os.environ or not (scontrol := shutil.which("scontrol")):
        return False
    settings = run_quietly([scontrol, "show", "config"])[1]
    return bool(re.search(r"(?im)^(ProctrackType *= proctrack/linuxproc|SignalChildrenProcesses *= yes)", settings))
