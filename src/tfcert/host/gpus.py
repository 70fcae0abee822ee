"""This host's NVIDIA driver and GPUs, from NVML or else from nvidia-smi."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tfcert.facts.gpus import GpuModel, find_gpu

_SECONDS = 20
_WSL_SMI = "/usr/lib/wsl/lib/nvidia-smi"


@dataclass(frozen=True)
class HostGpus:
    driver: str | None = None
    gpus: tuple[GpuModel, ...] = ()
    """A GPU's capability is empty if neither the driver nor its name tells."""
    source: str = ""
    complaint: str = ""
    """What NVML or nvidia-smi said instead of listing any."""


def run_quietly(
    command: Sequence[str], seconds: float = _SECONDS, env: Mapping[str, str] | None = None
) -> tuple[int | None, str]:
    """The exit status, None if it gave no answer, and all the output."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=seconds,
            env=env,
        )
    except subprocess.TimeoutExpired as late:
        return None, (late.output or b"").decode(errors="replace") + f"\nNo answer within {seconds:.0f} s."
    except OSError as error:
        return None, f"{command[0]}: {error.strerror}"
    return done.returncode, done.stdout.decode(errors="replace")


def ask_probe(script: Path, python: str = sys.executable) -> dict[str, Any]:
    """The probe's answer is its last line; a library may print before it."""
    status, output = run_quietly([python, "-B", str(script)])
    last = output.strip().rpartition("\n")[2]
    try:
        return dict(json.loads(last))
    except (ValueError, TypeError):
        return {"error": last or f"the probe ended with status {status}"}


def host_gpus() -> HostGpus:
    """Never raises: a host without a driver has no GPUs."""
    nvml = ask_probe(Path(__file__).with_name("nvml_gpus.py"))
    if nvml.get("gpus"):
        return HostGpus(nvml["driver"], tuple(GpuModel(*gpu) for gpu in nvml["gpus"]), "NVML")
    smi = shutil.which("nvidia-smi") or shutil.which(_WSL_SMI)
    if smi is None:
        return HostGpus(nvml.get("driver"), complaint=nvml.get("error", "No devices were found"))
    return ask_smi(lambda arguments: run_quietly([smi, *arguments]))


def ask_smi(run: Callable[[list[str]], tuple[int | None, str]]) -> HostGpus:
    """`run` starts nvidia-smi somewhere. Drivers up to 470 do not know compute_cap."""
    for fields in (
        "index,uuid,name,driver_version,compute_cap,memory.total",
        "index,uuid,name,driver_version,memory.total",
    ):
        status, output = run([f"--query-gpu={fields}", "--format=csv,noheader"])
        if status == 0 and (rows := [row for row in map(_smi_row, output.splitlines()) if row]):
            return HostGpus(rows[0][0], tuple(gpu for _, gpu in rows), "nvidia-smi")
        if status is None:
            break
    return HostGpus(complaint=" ".join(output.split())[:300] or f"nvidia-smi ended with status {status}")


def _smi_row(line: str) -> tuple[str, GpuModel] | None:
    """Fields are told by their shape, since some drivers print `[N/A]` or warnings among them."""
    fields = [field.strip() for field in line.split(",")]

    def first(pattern: str) -> str:
        return next((field for field in fields if re.fullmatch(pattern, field)), "")

    driver, name = first(r"\d{3}(\.\d+){1,2}"), first(r"(?!GPU-|MIG-)[A-Za-z].*")
    if not driver or not name:
        return None
    named = find_gpu(name)
    return driver, GpuModel(name, first(r"\d\d?\.\d") or (named.capability if named else ""))
