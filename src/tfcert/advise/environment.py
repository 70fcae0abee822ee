"""A cell's locked versions as a file for pip or conda, for people who cannot use containers."""

from dataclasses import dataclass
from typing import Literal

from tfcert.errors import InputError
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell
from tfcert.text import did_you_mean
from tfcert.versions import major_of

Format = Literal["pip", "conda"]
_FORMATS: tuple[Format, ...] = ("pip", "conda")
_WHEELS = """export NVIDIA_WHEELS="$(python -c 'import sysconfig; print(sysconfig.get_path("platlib"))')/nvidia\""""
_EARLIER = "${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"


@dataclass(frozen=True)
class Environment:
    format: Format
    cell: Cell
    conda: tuple[str, ...]
    pip: tuple[str, ...]
    shell: tuple[str, ...]
    """What to run in the activated environment, before Python starts."""


def format_from_flag(flag: str) -> Format:
    for known in _FORMATS:
        if flag.strip().lower() == known:
            return known
    raise InputError(f"'{flag[:40]}' is not a format that recommend writes.", did_you_mean(flag, _FORMATS))


def installable(cells: list[Cell], kind: Format) -> list[Cell]:
    """NVIDIA has no pip packages of CUDA before 11.8. A changed TensorFlow is in no index."""
    if not (cells := [cell for cell in cells if not cell.change]):
        raise InputError(
            f"{kind} would install the official TensorFlow, and not the changed one.", "Leave out --format."
        )
    possible = [cell for cell in cells if kind == "conda" or not cell.stack.from_conda]
    if not possible:
        raise InputError(
            f"TensorFlow {cells[0].tf} needs CUDA {cells[0].cuda}, which pip cannot install.", "Use --format conda."
        )
    return possible


def environment(cell: Cell, lock: Lock, kind: Format) -> Environment:
    pythons_own = {file.name for file in lock.layers["python"]} - {"python"}
    conda = [file for file in lock.installed if file.is_conda and file.name not in pythons_own]
    if kind == "pip" and (others := [file.name for file in conda if file.name != "python"]):
        raise InputError(
            f"{cell.id} has {others[0]} from conda-forge, which pip cannot install.", "Use --format conda."
        )
    if elsewhere := [file.name for file in lock.installed if file.source in ("git", "url")]:
        raise InputError(
            (
                f"{elsewhere[0]} comes from a repository or an address, so its name and version could install "
                f"another package."
            ),
            "Leave out the project's flags, and add the project's packages to the file yourself.",
        )
    wheels = sorted((file for file in lock.installed if not file.is_conda), key=lambda file: file.name)
    return Environment(
        kind,
        cell,
        tuple(f"{file.name}={file.version}" for file in conda),
        tuple(f"{file.name}=={file.version}" for file in wheels),
        tuple(_shell(cell)),
    )


def _shell(cell: Cell) -> list[str]:
    """What the image does with its loader's cache and /usr/local/cuda."""
    stack = cell.stack
    lines = [_WHEELS] if stack.ptxas or not stack.from_conda else []
    if stack.from_conda:
        lines.append(f'export LD_LIBRARY_PATH="$CONDA_PREFIX/lib{_EARLIER}"')
    else:
        lines.append(
            f'export LD_LIBRARY_PATH="$(find "$NVIDIA_WHEELS" -maxdepth 2 -name lib | paste -sd: -){_EARLIER}"'
        )
    if not stack.from_conda and major_of(stack.cudnn) == 8:  # It asks for NVRTC without a version.
        lines.append('(cd "$NVIDIA_WHEELS/cuda_nvrtc/lib" && ln -sf libnvrtc.so.[0-9]* libnvrtc.so)')
    if stack.ptxas:
        lines.append('export PATH="$NVIDIA_WHEELS/cuda_nvcc/bin:$PATH"')
        return [*lines, 'export XLA_FLAGS="--xla_gpu_cuda_data_dir=$NVIDIA_WHEELS/cuda_nvcc"']
    lines.append('mkdir -p "$CONDA_PREFIX/nvvm" && ln -sfn ../lib "$CONDA_PREFIX/nvvm/libdevice"')
    return [*lines, 'export XLA_FLAGS="--xla_gpu_cuda_data_dir=$CONDA_PREFIX"']
