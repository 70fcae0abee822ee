"""Prints what NVML says of the driver and the GPUs, as JSON."""

import json
from typing import Any

import pynvml


def describe() -> dict[str, Any]:
    try:
        pynvml.nvmlInit()
        handles = [pynvml.nvmlDeviceGetHandleByIndex(index) for index in range(pynvml.nvmlDeviceGetCount())]
        gpus = [
            [pynvml.nvmlDeviceGetName(gpu), "{}.{}".format(*pynvml.nvmlDeviceGetCudaComputeCapability(gpu))]
            for gpu in handles
        ]
        return {"driver": pynvml.nvmlSystemGetDriverVersion(), "gpus": gpus}
    except pynvml.NVMLError as error:
        return {"error": f"Failed to initialize NVML: {error}"}


if __name__ == "__main__":
    print(json.dumps(describe()))
