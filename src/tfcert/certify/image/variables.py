"""Environment variables that keep a GPU from working, whatever the files are."""

import operator
import re
from collections.abc import Iterator, Mapping

from tfcert.facts.drivers import cuda_releases, driver_floor, toolkit_driver
from tfcert.versions import at_least, minor_of, numbers

_CAPABILITIES = {"compute", "utility", "graphics", "video", "display", "compat32", "ngx", "all"}
_CONSTRAINT = re.compile(r"(cuda|driver|arch|brand)(>=|<=|!=|=|>|<)([\w.-]+)")
_COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
_ARCHITECTURES = ("3.5", "5.0", "5.2", "6.0", "6.1", "7.0", "7.5", "8.0", "8.6", "8.9", "9.0", "10.0", "10.3", "12.0")


def process_problems(environment: Mapping[str, str]) -> Iterator[str]:
    """About the variables that Python sees, after the entrypoint. The driver and cuDNN read these."""
    visible = environment.get("CUDA_VISIBLE_DEVICES")
    if visible is not None and not _shows_first_gpu(visible):
        yield f"CUDA_VISIBLE_DEVICES='{visible}' hides the first GPU, and so every GPU of a container that gets one"
    order = environment.get("CUDA_DEVICE_ORDER")
    if order and order not in ("FASTEST_FIRST", "PCI_BUS_ID"):
        yield f"CUDA_DEVICE_ORDER='{order}' is neither FASTEST_FIRST nor PCI_BUS_ID"
    if environment.get("CUDA_FORCE_PTX_JIT") == "1":
        yield "CUDA_FORCE_PTX_JIT=1 makes the driver ignore machine code, and most kernels come with no PTX"
    if environment.get("CUDNN_LIB_CONFIG") == "GRAPH_JIT_ONLY":
        yield "CUDNN_LIB_CONFIG=GRAPH_JIT_ONLY turns off the parts of cuDNN that TensorFlow calls"


def _shows_first_gpu(visible: str) -> bool:
    """The driver stops at the first entry that names no GPU, and with one GPU only 0 names one."""
    return bool(re.fullmatch(r"\s*0+\s*", visible.split(",")[0]))


def toolkit_problems(environment: Mapping[str, str], tf: str, cuda: str) -> Iterator[str]:
    """About the variables in the image's configuration. The container toolkit reads these before anything starts."""
    devices = environment.get("NVIDIA_VISIBLE_DEVICES")
    if devices in ("", "void", "none"):
        yield f"NVIDIA_VISIBLE_DEVICES='{devices}' tells the NVIDIA runtime to hand over no GPU"
    if value := environment.get("NVIDIA_DRIVER_CAPABILITIES"):
        asked = {part.strip() for part in value.split(",")} - {""}
        needed = {"compute": "libcuda.so.1"} | ({"utility": "libnvidia-ml.so.1"} if at_least(tf, "2.21") else {})
        if unknown := asked - _CAPABILITIES:
            yield f"NVIDIA_DRIVER_CAPABILITIES='{value}' names '{min(unknown)}', which the container toolkit refuses"
        for capability, library in needed.items():
            if not asked & {capability, "all"}:
                yield f"NVIDIA_DRIVER_CAPABILITIES='{value}' lacks '{capability}', so the container gets no {library}"
    if environment.get("NVIDIA_DISABLE_REQUIRE", "").lower() not in ("1", "t", "true"):
        yield from _requirement_problems(environment, cuda)


def requirements(environment: Mapping[str, str]) -> dict[str, str]:
    names = (name for name in environment if name.startswith("NVIDIA_REQUIRE_") and "JETPACK" not in name)
    stated = {name: environment[name] for name in names if environment[name].strip()}
    if "NVIDIA_REQUIRE_CUDA" not in stated and numbers(legacy := environment.get("CUDA_VERSION", "")):
        stated["the requirement that CUDA_VERSION implies"] = f"cuda>={minor_of(legacy)}"
    return stated


def _requirement_problems(environment: Mapping[str, str], cuda: str) -> Iterator[str]:
    for name, value in requirements(environment).items():
        if not all(map(_CONSTRAINT.fullmatch, re.split(r"[ ,]+", value.strip(" ,")))):
            yield f"{name}='{value}' is not an expression that the container toolkit can read"
        elif not any(_met(value, machine) for machine in _machines(cuda)):
            yield f"{name} ({value}) is met by no known driver that runs CUDA {cuda}, so the container will not start"


def _machines(cuda: str) -> Iterator[dict[str, str]]:
    for level in cuda_releases():
        first = toolkit_driver(level)
        for driver in (first, f"{numbers(first)[0]}.999"):
            if at_least(driver, driver_floor(cuda)):
                yield from ({"cuda": level, "driver": driver, "arch": arch} for arch in _ARCHITECTURES)


def _met(expression: str, machine: Mapping[str, str]) -> bool:
    """A space means or, and a comma means and. Any brand is taken to exist."""
    return any(
        all(
            key == "brand" or _COMPARISONS[sign]((*numbers(machine[key]), 0, 0)[:3], (*numbers(value), 0, 0, 0)[:3])
            for key, sign, value in _CONSTRAINT.findall(alternative)
        )
        for alternative in expression.split()
    )
