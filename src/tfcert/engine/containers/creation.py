"""Spells a ContainerSpec in the words of Docker's and Podman's create calls."""

from collections.abc import Sequence
from typing import Any

from docker.types import DeviceRequest

from tfcert.engine.containers.strays import run_labels
from tfcert.engine.model import ContainerSpec
from tfcert.engine.user_container import KEEP_GROUPS

_TMPFS_OPTIONS = ("rw", "exec", "nosuid", "nodev", "mode=1777")
_SHARED_MEMORY = 1 << 30  # NCCL fails with Docker's 64 MB.
_LOG_BYTES = 32 << 20


def _entrypoint(spec: ContainerSpec) -> Sequence[str] | None:
    return spec.entrypoint if spec.entrypoint is None else list(spec.entrypoint) or [""]


def docker_body(spec: ContainerSpec, default_runtime: str) -> dict[str, Any]:
    env = dict(spec.env)
    host: dict[str, Any] = {
        "NetworkMode": spec.network,
        "Memory": spec.memory,
        "MemorySwap": spec.memory,
        "PidsLimit": spec.pids,
        "ShmSize": _SHARED_MEMORY,
        "Ulimits": [{"Name": "core", "Soft": 0, "Hard": 0}],
        "ReadonlyRootfs": spec.read_only,
        "Tmpfs": dict.fromkeys(spec.tmpfs, ",".join(_TMPFS_OPTIONS)),
        "Mounts": [{"Type": "bind", "Source": str(source), "Target": place} for place, source in spec.folders.items()],
        "LogConfig": {"Type": "json-file", "Config": {"max-size": str(_LOG_BYTES), "max-file": "2"}},
    }
    if spec.gpu is None:
        if "nvidia" in default_runtime:  # That runtime would put the real driver where the stand-in goes.
            env["NVIDIA_VISIBLE_DEVICES"] = "void"
    elif spec.gpu.route == "runtime":
        host["Runtime"] = "nvidia"
        env["NVIDIA_VISIBLE_DEVICES"] = ",".join(spec.gpu.devices)
    elif spec.gpu.route == "cdi":
        host["DeviceRequests"] = [DeviceRequest(driver="cdi", device_ids=spec.gpu.cdi_names)]
    elif spec.gpu.devices == ("all",):
        host["DeviceRequests"] = [DeviceRequest(count=-1, capabilities=[["gpu"]])]
    else:
        host["DeviceRequests"] = [DeviceRequest(device_ids=list(spec.gpu.devices), capabilities=[["gpu"]])]
    return {
        "Image": spec.image,
        "Cmd": spec.command,
        "Entrypoint": _entrypoint(spec),
        "User": spec.user,
        "WorkingDir": spec.workdir,
        "Env": [f"{name}={value}" for name, value in env.items()],
        "Labels": run_labels(),
        "Healthcheck": {"Test": ["NONE"]},
        "HostConfig": host,
    }


def podman_body(spec: ContainerSpec, keep_groups: bool = False) -> dict[str, Any]:
    """For Podman's own API: before 5.4 its Docker-compatible one silently drops requests for CDI devices."""
    return {
        "image": spec.image,
        "command": spec.command,
        "entrypoint": spec.entrypoint,
        "user": spec.user,
        "work_dir": spec.workdir,
        "create_working_dir": True,
        "env": dict(spec.env),
        "httpproxy": False,
        "labels": run_labels(),
        "netns": {"nsmode": spec.network},
        "resource_limits": {"memory": {"limit": spec.memory, "swap": spec.memory}, "pids": {"limit": spec.pids}},
        "shm_size": _SHARED_MEMORY,
        "read_only_filesystem": spec.read_only,
        "mounts": [
            *({"destination": path, "type": "tmpfs", "options": _TMPFS_OPTIONS} for path in spec.tmpfs),
            *({"destination": place, "type": "bind", "source": str(source)} for place, source in spec.folders.items()),
        ],
        "annotations": dict([KEEP_GROUPS.split("=")]) if keep_groups else {},
        "log_configuration": {"driver": "k8s-file", "size": _LOG_BYTES},
        "healthconfig": {"Test": ["NONE"]},
        "stop_timeout": 0,
        "devices": [{"path": name} for name in spec.gpu.cdi_names] if spec.gpu else [],
        "selinux_opts": ["disable"] if spec.gpu else [],
    }
