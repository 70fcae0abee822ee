"""Reports the driver and the GPUs that a job is given. It opens those whose UUIDs are given."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path
from typing import Sequence

from .probe_tools import Report, describe, emit

MULTIPROCESSOR_COUNT, CAPABILITY_MAJOR, CAPABILITY_MINOR = 16, 75, 76
WSL_DEVICE = "/dev/dxg"


def driver_version() -> str:
    with suppress(OSError, AttributeError):
        nvml, text = ctypes.CDLL("libnvidia-ml.so.1"), ctypes.create_string_buffer(96)
        if nvml.nvmlInit_v2() == 0 and nvml.nvmlSystemGetDriverVersion(text, len(text)) == 0:
            return text.value.decode()
    return "unknown"


def free_memory(cuda: ctypes.CDLL, device: ctypes.c_int) -> Report:
    context, free, total = ctypes.c_void_p(), ctypes.c_size_t(), ctypes.c_size_t()
    code = cuda.cuDevicePrimaryCtxRetain(ctypes.byref(context), device)
    code = code or cuda.cuCtxSetCurrent(context) or cuda.cuMemGetInfo_v2(ctypes.byref(free), ctypes.byref(total))
    return {"open_error": code, "free": free.value}


def uuid_by(function: str, cuda: ctypes.CDLL, device: ctypes.c_int) -> str:
    uuid = ctypes.create_string_buffer(16)
    return uuid.raw.hex() if hasattr(cuda, function) and getattr(cuda, function)(uuid, device) == 0 else ""


def describe_gpu(cuda: ctypes.CDLL, index: int, to_open: Sequence[str]) -> Report:
    device, name = ctypes.c_int(), ctypes.create_string_buffer(256)

    def attribute(number: int) -> int:
        value = ctypes.c_int()
        cuda.cuDeviceGetAttribute(ctypes.byref(value), number, device)
        return value.value

    cuda.cuDeviceGet(ctypes.byref(device), index)
    cuda.cuDeviceGetName(name, len(name), device)
    # All MIG slices of a GPU get its UUID from the first function. The second came with CUDA 11.4.
    whole = uuid_by("cuDeviceGetUuid", cuda, device)
    uuid = uuid_by("cuDeviceGetUuid_v2", cuda, device) or whole
    return {
        "name": name.value.decode(),
        "uuid": uuid,
        "mig": whole not in ("", uuid),
        "capability": f"{attribute(CAPABILITY_MAJOR)}.{attribute(CAPABILITY_MINOR)}",
        "multiprocessors": attribute(MULTIPROCESSOR_COUNT),
        **(free_memory(cuda, device) if uuid in to_open else {}),
    }


def survey(to_open: Sequence[str] = ()) -> Report:
    """The GPUs are in CUDA's order."""
    try:
        cuda, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int()
        code = cuda.cuInit(0) or cuda.cuDeviceGetCount(ctypes.byref(count))
    except (OSError, AttributeError) as error:
        return {"error": describe(error)}
    if code:
        return {"error": f"the driver failed to start, with CUDA error {code}"}
    return {
        "stand_in": hasattr(cuda, "tfcert_standin"),
        "device_node": any(Path(path).is_char_device() for path in ("/dev/nvidiactl", WSL_DEVICE)),
        "wsl": Path(WSL_DEVICE).is_char_device(),
        "driver": driver_version(),
        "gpus": [describe_gpu(cuda, index, to_open) for index in range(count.value)],
    }


if __name__ == "__main__":
    emit(survey(sys.argv[1:]))
