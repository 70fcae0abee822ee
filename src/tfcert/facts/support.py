"""Whether a TensorFlow build on a CUDA stack can run on a kind of GPU, and what limits it."""

from dataclasses import dataclass

from tfcert.facts.breakages import known_breakages
from tfcert.facts.drivers import stack_driver
from tfcert.facts.gpus import GpuArchitecture, architecture, architectures
from tfcert.facts.kernels import Kernels, Kind, Loading, loading
from tfcert.versions import at_least, at_most, minor_of, numbers


@dataclass(frozen=True)
class Parts:
    """What decides which GPUs an image runs on."""

    tf: str
    cuda: str
    cudnn: str
    ptxas: str | None
    kernels: Kernels
    source: str
    """Where TensorFlow's kernels were read."""
    libraries: tuple[tuple[str, Kernels], ...] = ()
    """The general kernels of NVIDIA's libraries, by file name. Only an image shows them."""

    @property
    def name(self) -> str:
        return f"TensorFlow {minor_of(self.tf)}"

    def loading(self, capability: str) -> Loading:
        """That of the library that asks most."""
        each = (loading(name, kernels, capability) for name, kernels in ((self.name, self.kernels), *self.libraries))
        return max(each, key=lambda one: (one.support == "unsupported", one.support == "ptx-jit", numbers(one.driver)))


@dataclass(frozen=True)
class Support:
    """Whether an image can run on one kind of GPU. Certificates store these."""

    name: str
    capability: str
    support: Kind
    limited_by: str = ""
    min_driver: str | None = None
    reported_broken: str = ""
    """A known report of failure that no simulation can see, with its source."""
    source: str = ""
    """What the row rests on: the image's files, the compile check or cited data."""

    @property
    def usable(self) -> bool:
        return self.support != "unsupported" and not self.reported_broken


def support_table(parts: Parts) -> list[Support]:
    """One row for each capability of the GPUs in amd64 machines, from 3.5 on."""
    return [support_for(gpu.capability, parts) for gpu in architectures() if gpu.listed]


def support_for(capability: str, parts: Parts) -> Support:
    if (gpu := architecture(capability)) is None:
        return Support("unknown", capability, "unsupported", f"tfcert has no data on compute capability {capability}")
    source = f"kernels from {parts.source}; CUDA, cuDNN and driver limits from NVIDIA's support matrices"
    broken = "; ".join(map(str, known_breakages(parts.tf, parts.cuda, parts.cudnn, capability)))
    loads = parts.loading(capability)
    limits = [loads.why] * (loads.support == "unsupported") + _stack_limits(gpu, parts.cuda, parts.cudnn, parts.ptxas)
    if limits:
        return Support(gpu.name, capability, "unsupported", "; ".join(limits), None, broken, source)

    kind, limits = loads.support, [loads.why] * bool(loads.why)
    if parts.ptxas and not at_least(parts.ptxas, gpu.first_ptxas):
        kind = "ptx-jit"
        limits.append(f"ptxas {minor_of(parts.ptxas)} does not know it, so the driver compiles XLA's kernels")
    driver = max(gpu.first_driver, stack_driver(parts.cuda, parts.ptxas), loads.driver, key=numbers)
    return Support(gpu.name, capability, kind, "; ".join(limits), driver, broken, source)


def _stack_limits(gpu: GpuArchitecture, cuda: str, cudnn: str, ptxas: str | None) -> list[str]:
    parts = [
        ("CUDA", cuda, gpu.first_cuda, gpu.last_cuda),
        ("cuDNN", cudnn, gpu.first_cudnn, gpu.last_cudnn),
        ("ptxas", ptxas, gpu.first_cuda, gpu.last_cuda),
    ]
    limits = []
    for name, version, first, last in parts:
        if version and not at_least(version, first):
            limits.append(f"{name} {minor_of(version)} is too old for it (needs {first})")
        elif version and last and not at_most(version, last):
            limits.append(f"{name} {minor_of(version)} no longer supports it (the last is {last})")
    return limits
