"""Tells the faults of a machine from those of an image, once a workload has failed on a real GPU."""

import re
from collections.abc import Iterable

from tfcert.certify.reports.workloads import StepReport
from tfcert.errors import MachineError

_PROGRAM_XIDS = {13, 31, 43, 45, 68, 109}
"""Those that a program causes on a healthy GPU, as NVIDIA's device plugin for Kubernetes lists them."""
_LINK_XID, _LINK_ERROR = 74, "an uncorrectable NVLink error"

# TensorFlow hands on CUDA's errors only as text: by their names from the driver, by their messages from the runtime.
_MACHINE_ERRORS = {
    "an uncorrectable memory error": r"CUDA_ERROR_ECC_UNCORRECTABLE|uncorrectable ECC error",
    _LINK_ERROR: r"CUDA_ERROR_NVLINK_UNCORRECTABLE|uncorrectable NVLink error",
    "a driver whose parts differ in version": r"CUDA_ERROR_SYSTEM_DRIVER_MISMATCH"
    r"|CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE|forward compatibility was attempted"
    r"|unsupported display driver / cuda driver|[Dd]river/library version mismatch|does not match DSO version",
    "a driver that is too old": r"CUDA_ERROR_UNSUPPORTED_PTX_VERSION|CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER"
    r"|driver version is insufficient|compiled with an unsupported toolchain",
    "a driver that lacks its PTX compiler": r"CUDA_ERROR_JIT_COMPILER_NOT_FOUND|PTX JIT compiler library not found",
    "a driver that does not start": r"CUDA_ERROR_SYSTEM_NOT_READY|system not yet initialized|failed call to cuInit",
    "a lost or unavailable GPU": r"CUDA_ERROR_DEVICE_UNAVAILABLE|busy or unavailable|GPU is lost|fallen off the bus",
    "a kernel that the display's watchdog stopped": r"CUDA_ERROR_LAUNCH_TIMEOUT|launch timed out",
}
_OUT_OF_MEMORY = re.compile(r"CUDA_ERROR_OUT_OF_MEMORY|_ALLOC_FAILED|cudaErrorMemoryAllocation|Status: out of memory")


class GpuFaultError(MachineError):
    def __init__(self, what: str) -> None:
        super().__init__(
            f"{what.rstrip('.')}. That is a fault of the machine, so no certificate was written.",
            "Look at `nvidia-smi -q` and the kernel's log there, run `tfcert doctor`, then try again.",
        )


class BusyGpuError(MachineError):
    def __init__(self, name: str, why: str) -> None:
        super().__init__(
            f"The GPU {name} is too busy to test: {why}. No certificate was written.",
            "Try again when it is free (`nvidia-smi` lists its processes), or choose another with --gpus.",
        )


def require_no_xid(xids: Iterable[int], links_too: bool) -> None:
    if serious := sorted(xid for xid in set(xids) - _PROGRAM_XIDS if links_too or xid != _LINK_XID):
        raise GpuFaultError(f"The driver raised Xid {', '.join(map(str, serious))} during the workloads")


def require_sound_machine(report: StepReport, gpu: str, links_too: bool) -> None:
    """TensorFlow never carries on after these errors, so the failed step's log counts too."""
    if report.gpu_absent:
        raise GpuFaultError(f"The GPU {gpu} was lost before the workloads. {report.error}")
    for what, pattern in _MACHINE_ERRORS.items():
        if (links_too or what != _LINK_ERROR) and (seen := re.search(pattern, f"{report.error}\n{report.log}")):
            raise GpuFaultError(f"{report.step} on the {gpu} met {what} ({seen[0]})")


def ran_out_of_memory(report: StepReport) -> bool:
    """By the error alone: TensorFlow logs failed allocations and carries on."""
    return report.origin.kind == "ResourceExhaustedError" or bool(_OUT_OF_MEMORY.search(report.error))
