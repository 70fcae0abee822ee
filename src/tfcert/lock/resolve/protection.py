"""What an image's TensorFlow and CUDA libraries stand in for, and what they rule out."""

from collections.abc import Mapping

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tfcert.facts.distributions import CUDA_MAJORS, TENSORFLOW_NAMES, cuda_library
from tfcert.lock.inputs import cuda_wheels, cudnn_wheels, tensorflow_package
from tfcert.lock.resolve.problem import Metadata, Pin
from tfcert.matrix.cell import Cell
from tfcert.versions import minor_of

_LOADED = ("cuda-runtime", "cublas", "cudnn", "cufft", "curand", "cusolver", "cusparse")


def stood_in_for(cell: Cell) -> list[Metadata]:
    """Packages that would overwrite the image's. A dependency on one is checked against the image's version."""
    others = [
        Metadata(name, cell.tf, (), ("and-cuda",)) for name in TENSORFLOW_NAMES if name != tensorflow_package(cell)
    ]
    return others + [Metadata("keras", "2.5.0")] * (minor_of(cell.tf) == "2.5")  # That release has it as keras-nightly.


def own_tensorflow(cell: Cell) -> list[Metadata]:
    """A cell's own wheel, under its release's number. The stack meets what it asks of NVIDIA's libraries."""
    if not cell.wheel:
        return []
    requires = [text for text in cell.wheel.requires if not cuda_library(canonicalize_name(Requirement(text).name))]
    return [Metadata(tensorflow_package(cell), cell.tf, requires, ("and-cuda",))]


def stack_wheels(cell: Cell) -> dict[str, str]:
    return {**cuda_wheels(cell.stack), **cudnn_wheels(cell.stack)}


def cuda_limits(cell: Cell) -> list[str]:
    """NVIDIA's libraries serve what was built against an earlier version of their major, and nothing else."""
    own = stack_wheels(cell)
    others = [f"nvidia-{library}{major}" for library in _LOADED for major in ("", *(f"-cu{n}" for n in CUDA_MAJORS))]
    return [*(f"{name}<={version}" for name, version in own.items()), *(f"{one}<0" for one in others if one not in own)]


def unwanted_extras(cell: Cell) -> list[str]:
    """What `tensorflow[and-cuda]` would bring besides CUDA."""
    return ["tensorrt", "tensorrt-bindings", "tensorrt-libs"] if minor_of(cell.tf) in ("2.14", "2.15") else []


def met_by_image(cell: Cell, pins: Mapping[str, Pin]) -> dict[str, str]:
    """Of the resolved packages, those that are not installed, because the image has the same thing."""
    libraries = {cuda_library(name) for name in stack_wheels(cell)} - {None}
    others = {one.name for one in stood_in_for(cell)}
    return {name: pin.version for name, pin in pins.items() if name in others or cuda_library(name) in libraries}
