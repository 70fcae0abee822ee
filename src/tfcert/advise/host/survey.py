"""Looks at this host without changing it. Nothing here judges; doctor.py does."""

import importlib.util
import os
import platform
import re
import shutil
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from tfcert.advise.host.packages import Installed, installed_in
from tfcert.advise.host.probes import PROBES
from tfcert.errors import InputError, TfcertError
from tfcert.host.gpus import HostGpus, ask_probe, host_gpus, run_quietly
from tfcert.host.target import system_kind

_IMPORT_SECONDS = 180
_NVIDIA_PCI_VENDOR = "0x10de"
_MARKERS = {
    "colab": ("COLAB_RELEASE_TAG",),
    "kaggle": ("KAGGLE_KERNEL_RUN_TYPE",),
    "pod": ("KUBERNETES_SERVICE_HOST",),
    "slurm": ("SLURM_JOB_ID", "PBS_JOBID", "LSB_JOBID"),
    "apptainer": ("APPTAINER_CONTAINER", "SINGULARITY_CONTAINER"),
}
"""Variables that each setting gives its processes."""
_TOOLKIT_PROGRAMS = (
    "nvidia-ctk",
    "nvidia-container-runtime-hook",
    "nvidia-container-runtime",
    "nvidia-container-toolkit",
)


@dataclass(frozen=True)
class Libcuda:
    path: str = ""
    target: str = ""
    """The path with its links followed."""
    status: int | None = None
    """What cuInit returned."""
    error: str = ""


@dataclass(frozen=True)
class EngineState:
    kind: str = ""
    version: str = ""
    error: str = ""
    local: bool = True
    desktop: bool = False
    nvidia_runtime: bool = False
    free_disk: int | None = None


@dataclass(frozen=True)
class TheirPython:
    path: str = ""
    output: str = ""
    installed: Installed = field(default_factory=Installed)


@dataclass(frozen=True)
class Host:
    system: str = "linux"
    """linux, wsl2, macos or windows."""
    machine: str = "x86_64"
    in_container: bool = False
    setting: tuple[str, ...] = ()
    """Which keys of data/settings.yaml hold here."""
    kernel_module: str | None = None
    nvidia_on_bus: bool | None = None
    """None where the PCI bus cannot be seen."""
    wsl_device: bool = False
    wsl_libcuda: bool = False
    nvidia: HostGpus = field(default_factory=HostGpus)
    libcuda: Libcuda = field(default_factory=Libcuda)
    cuda_folders: dict[str, tuple[tuple[str, str], ...]] = field(default_factory=dict)
    """For PATH and LD_LIBRARY_PATH, each folder with a part of CUDA, and that part, such as `libcudnn.so.9.3.0`."""
    visible_devices: str | None = None
    engine: EngineState = field(default_factory=EngineState)
    toolkit: tuple[str, ...] = ()
    cdi_specs: tuple[str, ...] = ()
    free_disk: int = 0
    python: TheirPython = field(default_factory=TheirPython)


def examine(interpreter: str | None = None, root: Path = Path("/")) -> Host:
    """`root` is where /proc, /sys, /dev and /etc are looked for."""
    python = _named_interpreter(interpreter) if interpreter else callers_python()
    module = re.search(r"\b\d{3}\.\d+(\.\d+)?", _read(root / "proc/driver/nvidia/version"))
    vendors = [_read(path).strip() for path in root.glob("sys/bus/pci/devices/*/vendor")]
    libcuda = ask_probe(PROBES / "libcuda.py")
    specs = [path for folder in ("etc/cdi", "var/run/cdi") for path in sorted((root / folder).glob("*"))]
    return Host(
        system=system_kind(root),
        machine=platform.machine(),
        in_container=(root / ".dockerenv").exists() or (root / "run/.containerenv").exists(),
        setting=_setting(root, python),
        kernel_module=module[0] if module else None,
        nvidia_on_bus=_NVIDIA_PCI_VENDOR in vendors if vendors else None,
        wsl_device=(root / "dev/dxg").exists(),
        wsl_libcuda=(root / "usr/lib/wsl/lib/libcuda.so.1").exists(),
        nvidia=host_gpus(),
        libcuda=Libcuda(
            libcuda.get("path", ""), libcuda.get("target", ""), libcuda.get("status"), libcuda.get("error", "")
        ),
        cuda_folders={variable: _cuda_folders(variable) for variable in ("PATH", "LD_LIBRARY_PATH")},
        visible_devices=os.environ.get("CUDA_VISIBLE_DEVICES"),
        engine=_engine(),
        toolkit=tuple(name for name in _TOOLKIT_PROGRAMS if shutil.which(name)),
        cdi_specs=tuple(str(path) for path in specs if "nvidia.com/gpu" in _read(path)),
        free_disk=_free_for_cache(),
        python=_try_tensorflow(python) if python else TheirPython(),
    )


def _setting(root: Path, python: str | None) -> tuple[str, ...]:
    holds = {name: any(variable in os.environ for variable in variables) for name, variables in _MARKERS.items()}
    holds["conda"] = bool(python and (Path(python).parents[1] / "conda-meta").is_dir())
    holds["slurm"] |= bool(shutil.which("sbatch")) and not shutil.which("nvidia-smi")  # A login node.
    holds["jetson"] = (root / "etc/nv_tegra_release").exists()
    return tuple(name for name, value in holds.items() if value)


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""


def _cuda_folders(variable: str) -> tuple[tuple[str, str], ...]:
    found = []
    for folder in dict.fromkeys(filter(None, os.environ.get(variable, "").split(os.pathsep))):
        real = os.path.realpath(folder)
        toolkit = re.search(r"/cuda-?(\d+\.\d+)/", f"{real}/")
        patterns = ("nvcc", "ptxas") if variable == "PATH" else ("libcudart.so.*", "libcudnn.so.*")
        parts = [max(names, key=len) for pattern in patterns if (names := [p.name for p in Path(folder).glob(pattern)])]
        if toolkit and Path(folder).is_dir():
            parts = [f"CUDA {toolkit[1]}", *(part for part in parts if part.startswith("libcudnn"))]
        found += [(folder, part) for part in parts]
    return tuple(found)


def _engine() -> EngineState:
    from tfcert.engine import connect

    try:
        engine = connect()
        return EngineState(
            kind=engine.kind,
            version=engine.info.get("ServerVersion", ""),
            local=engine.on_this_machine,
            desktop="Docker Desktop" in engine.info.get("OperatingSystem", ""),
            nvidia_runtime="nvidia" in (engine.info.get("Runtimes") or {}),
            free_disk=engine.free_disk(),
        )
    except TfcertError as error:
        return EngineState(error=f"{error.message} {error.hint}".strip())


def _free_for_cache() -> int:
    from tfcert.cache import cache_root

    cache = cache_root().absolute()
    return shutil.disk_usage(next(path for path in (cache, *cache.parents) if os.access(path, os.F_OK))).free


def _named_interpreter(name: str) -> str:
    path = Path(name).expanduser()
    if found := shutil.which(path / "bin" / "python" if path.is_dir() else path if os.sep in name else name):
        return str(found)
    raise InputError(
        f"--interpreter {name} is not a program that can be run.",
        "Give the path of a Python, such as .venv/bin/python.",
    )


def callers_python() -> str | None:
    """The first Python on PATH, passing over tfcert's own virtual environment unless TensorFlow lives there too."""
    only_ours = sys.prefix != sys.base_prefix and importlib.util.find_spec("tensorflow") is None
    for folder in filter(None, os.environ.get("PATH", "").split(os.pathsep)):
        if only_ours and Path(folder).parent.resolve() == Path(sys.prefix).resolve():
            continue
        if found := shutil.which("python", path=folder) or shutil.which("python3", path=folder):
            return found
    return None


def _try_tensorflow(python: str) -> TheirPython:
    with tempfile.TemporaryDirectory(prefix="tfcert-doctor-") as scratch:
        verbose = {"TF_CPP_MIN_LOG_LEVEL": "0", "TF_CPP_VMODULE": "dso_loader=1"}
        traceless = {"PYTHONDONTWRITEBYTECODE": "1", "KERAS_HOME": scratch, "CUDA_CACHE_DISABLE": "1"}
        command = [python, str(PROBES / "their_tensorflow.py")]
        status, output = run_quietly(command, _IMPORT_SECONDS, {**os.environ, **verbose, **traceless})
    if status is not None and status < 0:
        output += f"\nError: Python was killed by signal {-status}."
    return TheirPython(python, output, installed_in(python))
