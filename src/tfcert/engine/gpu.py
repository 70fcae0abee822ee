"""Finds the way that an engine hands out NVIDIA GPUs, or what it lacks for that."""

import re
from pathlib import Path
from typing import Literal

from tfcert.engine.cdi import unused_spec
from tfcert.engine.client import Engine
from tfcert.engine.model import ContainerSpec, GpuRequest, LacksGpuError, NoGpuError, StartError
from tfcert.errors import InputError

Route = Literal["device-request", "runtime", "cdi"]
Obstacle = Literal["toolkit", "driver", "old-driver", "device", "cgroups", "hook"]

_DEVICE = re.compile(r"\d+(:\d+)?|(GPU|MIG)-[0-9A-Za-z/-]+")
_OBSTACLES: tuple[tuple[Obstacle, str], ...] = (
    ("cgroups", r"failed to add device rules.*not permitted|devices\.allow: permission denied"),
    ("old-driver", r"unsatisfied condition"),
    ("device", r"unknown device|device error|failed to get device handle"),
    (
        "driver",
        r"load library failed|driver not loaded|version mismatch|driver rpc error|no adapters were found"
        r"|nvml error|failed to initialize nvml|failed to stat cdi host device",
    ),
    (
        "toolkit",
        r"could not select device driver|failed to discover gpu vendor|unresolvable cdi devices"
        r"|unknown (or invalid )?runtime|stat nvidia\.com/gpu|nvidia-container-[\w-]+\W+ (executable file|no such)",
    ),
    ("hook", r"invoking the nvidia container runtime hook directly|error running (\w+ )?hook|nvidia-container"),
)
_IMAGE_FAULT = re.compile(r"file creation failed.*file exists")  # Driver files inside the image.
_DRIVER_SIGNS = Path("/proc/driver/nvidia/version"), Path("/usr/lib/wsl/lib/libcuda.so.1")


def parse_devices(gpus: str) -> tuple[str, ...]:
    """`all`, or indexes and UUIDs with commas. Docker's `device=` before them is allowed."""
    text = re.sub(r"(?i)^(device|nvidia\.com/gpu)=", "", gpus.strip().strip("\"'"))
    if text.lower() == "all":
        return ("all",)
    devices = tuple(dict.fromkeys(part.strip() for part in text.split(",")))
    if not all(map(_DEVICE.fullmatch, devices)):
        raise InputError(
            f"--gpus '{gpus}' names no GPU.",
            "Give `all`, or indexes or UUIDs from `nvidia-smi -L`, such as device=0,2.",
        )
    return devices


def obstacle(message: str) -> Obstacle | None:
    """What a failed start says is missing, if it speaks of GPUs at all."""
    return next((name for name, pattern in _OBSTACLES if re.search(pattern, message, re.IGNORECASE)), None)


def _routes(engine: Engine) -> list[Route]:
    if engine.kind == "podman":
        return ["cdi"]
    routes: list[Route] = ["device-request"]
    if "nvidia" in (engine.info.get("Runtimes") or {}):
        routes.append("runtime")
    if engine.info.get("CDISpecDirs"):
        routes.append("cdi")
    return routes


def _refusal(engine: Engine, image: str, request: GpuRequest | None) -> str:
    """Engines do not say whether a hook or a spec is installed, so start a container that does nothing."""
    try:
        with engine.container(ContainerSpec(image, entrypoint=["/bin/true"], user="0", gpu=request)) as container:
            container.start()
    except StartError as error:
        return error.message.partition(": ")[2]
    return ""


def find_request(engine: Engine, gpus: str, image: str) -> GpuRequest:
    """The first way of asking for these GPUs that the engine accepts for `image`, or NoGpuError."""
    devices = parse_devices(gpus)
    found: dict[Obstacle, str] = {}
    for route in _routes(engine):
        request = GpuRequest(route, devices)
        refusal = _refusal(engine, image, request)
        if not refusal or _IMAGE_FAULT.search(refusal):
            return request
        missing = obstacle(refusal)
        if missing is None and _refusal(engine, image, None):  # The image does not start without a GPU either.
            return request
        found.setdefault(missing or "hook", refusal.rpartition("stderr: ")[2].removesuffix(": unknown"))
    if devices != ("all",) and ("device" in found or found.keys() == {"toolkit"}):
        find_request(engine, "all", image)
        raise InputError(f"The engine has GPUs, but not '{gpus}'.", "Choose from `nvidia-smi -L` on its machine.")
    raise _no_gpu(engine, found)


def _no_gpu(engine: Engine, found: dict[Obstacle, str]) -> NoGpuError:
    if "old-driver" in found:
        return NoGpuError(
            f"The NVIDIA driver on the engine's machine is too old for this image: {found['old-driver']}",
            "Update the driver, or let `tfcert recommend` pick an image that fits it.",
        )
    if said := found.get("driver") or found.get("device"):
        return LacksGpuError(
            f"The NVIDIA container toolkit is there, but it found no working NVIDIA driver: {said}",
            "Install the driver, or reboot after an update, until `nvidia-smi` works on the engine's machine.",
        )
    if "cgroups" in found:
        return NoGpuError(
            "The NVIDIA container toolkit may not change the container's device rules, as under a rootless engine: "
            + found["cgroups"],
            "Use CDI, which needs no such right: run `sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml`, and "
            "turn on CDI in Docker 25 or newer. Or run `sudo nvidia-ctk config --set nvidia-container-cli.no-cgroups "
            "--in-place`, after which containers of an engine that runs as root need each GPU's --device.",
        )
    if "hook" in found:
        return NoGpuError(
            f"The NVIDIA container toolkit refused to start a container: {found['hook']}",
            "Run `tfcert doctor` on the engine's machine.",
        )
    if unused := unused_spec(engine):
        return unused
    setup = "run `sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml`"
    setup = setup if engine.kind == "podman" else "restart Docker"
    toolkit = "the NVIDIA container toolkit" + (" (a CDI spec for nvidia.com/gpu)" if engine.kind == "podman" else "")
    if engine.on_this_machine and not any(map(Path.exists, _DRIVER_SIGNS)):
        return LacksGpuError(
            f"This machine has no NVIDIA driver, and the engine lacks {toolkit}.",
            f"With an NVIDIA GPU here, install the driver and nvidia-container-toolkit, then {setup}. "
            "Otherwise point DOCKER_HOST at a machine that has them.",
        )
    return LacksGpuError(
        f"The engine lacks {toolkit}.",
        f"On its machine, check the driver with `nvidia-smi`, install nvidia-container-toolkit, then {setup}.",
    )
