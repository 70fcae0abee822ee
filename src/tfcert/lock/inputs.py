"""What a cell asks for, as package names and versions. A lock records this, and is stale when it changes."""

from collections.abc import Mapping

from tfcert.facts.distributions import CUDA_MAJORS, SHARED_FOLDERS
from tfcert.matrix.cell import Cell, Stack
from tfcert.versions import major_of

INSTALLER = ("micromamba",)
TOOLS = ("python 3.13.*", "uv", "binutils_impl_linux-64")
NOT_TOOLS = ("sysroot_linux-64", "kernel-headers_linux-64", "tk")
"""Dependencies of the tools that no build step uses."""
COMPILER = ("gxx 13.*", "make", "sysroot_linux-64 2.28.*")
JUPYTER = ("jupyterlab",)
PACKAGING = ("pip", "setuptools", "wheel")
LEAVES = ("certifi", "idna", "urllib3")
"""Today's in every cell, for their roots and security fixes. The era's requests holds them to what it works with."""


def tensorflow_package(cell: Cell) -> str:
    return cell.build.package


def tensorflow_version(cell: Cell) -> str:
    """As it is installed."""
    return cell.wheel.version if cell.wheel else cell.tf


def tool_specs(cell: Cell) -> tuple[str, ...]:
    return (*TOOLS, "lz4") if cell.retargeted else TOOLS


def python_specs(cell: Cell) -> tuple[str, ...]:
    """libgomp is for conda's cuSOLVER."""
    return f"python {cell.python}.* *_cp*", "libstdcxx", "libgomp"


def cuda_wheels(stack: Stack) -> dict[str, str]:
    wanted = {} if stack.from_conda else dict(stack.libraries)
    return _wheels(stack.cuda, wanted) | _wheels(stack.driver_cuda, {"cuda-nvcc": stack.ptxas})


def cudnn_wheels(stack: Stack) -> dict[str, str]:
    return _wheels(
        stack.cuda, {"cudnn": None if stack.from_conda else stack.cudnn, "nccl": stack.nccl, **dict(stack.extras)}
    )


def rival_cuda_wheels(stack: Stack) -> list[str]:
    """Wheels of other CUDA majors that TensorFlow would take in place of the stack's own."""
    own = {**cuda_wheels(stack), **cudnn_wheels(stack)}
    families = [[f"nvidia-{library}-cu{major}" for major in CUDA_MAJORS] for library in SHARED_FOLDERS]
    return [name for family in families if own.keys() & family for name in family if name not in own]


def conda_cuda_specs(stack: Stack) -> tuple[str, ...]:
    if not stack.from_conda:
        return ()
    return f"cudatoolkit =={dict(stack.libraries)['cudatoolkit']}", f"cudnn =={stack.cudnn}"


NOT_PACKAGES = ("flavor", "wheel", "kernels", "as_of", "base", "requirements")


def cell_inputs(cell: Cell) -> dict[str, str]:
    nvidia = {**cuda_wheels(cell.stack), **cudnn_wheels(cell.stack)}
    inputs = {
        tensorflow_package(cell): tensorflow_version(cell),
        "python": cell.python,
        **dict(sorted(nvidia.items())),
        **dict(spec.split(" ==") for spec in conda_cuda_specs(cell.stack)),
        "flavor": cell.flavor,
        "wheel": cell.wheel.sha256 if cell.wheel else "",
        "kernels": "retargeted" * cell.retargeted,
        "as_of": str(cell.as_of or ""),
        "base": cell.base or "",
        "requirements": cell.variant.digest if cell.variant else "",
    }
    return {name: value for name, value in inputs.items() if value}


def _wheels(cuda: str, versions: Mapping[str, str | None]) -> dict[str, str]:
    return {f"nvidia-{name}-cu{major_of(cuda)}": version for name, version in versions.items() if version}
