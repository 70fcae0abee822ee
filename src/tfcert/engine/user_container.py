"""The container in which a user's own command runs. `run`, `--smoke`, the dev container and printed commands share it.

Its root is read-only, so that a write either lands in a folder that is kept or fails at once.
"""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

WORKSPACE = "/workspace"
HOME = "/home/tfcert"
SHARED_MEMORY = "/dev/shm"
PIP = "/opt/pip"
"""Where pip installs. It is held in memory, so nothing in it can shadow the lock's packages in a later container."""
KEPT = {HOME: "home", "/tmp": "tmp", "/var/tmp": "tmp"}
"""The folders that outlive a container, each with its name on the host."""
JIT_CACHE = "/opt/jit"
"""Where the user's one cache of what the driver has compiled from PTX is mounted."""
KEEP_GROUPS = "run.oci.keep_original_groups=1"
"""What Podman's `--group-add keep-groups` stands for. Unlike that flag, the annotation also passes through a socket.

Only crun honours it. A rootless engine cannot add the user's groups by number, since they are not mapped.
"""
EXECUTABLE_STACK = "glibc.rtld.execstack=2"
"""Lets libraries load that ask for one. A build mends the image's own, but never sees what pip installs later."""
_OPEN = "exec,mode=1777"
_JIT_CACHE_BYTES = 4 << 30
"""The most that the driver takes. Its default is too small for the kernels that a newer GPU has it compile."""
_GPU_FLAGS = {
    "docker": "--gpus all",
    "podman": "--device nvidia.com/gpu=all --security-opt=label=disable --userns=keep-id",
}


@dataclass(frozen=True)
class UserContainer:
    """As it stands, it suits anyone's image, whose program may need its own home and a root that it can write."""

    user: str
    groups: Sequence[str]
    mounts: Mapping[str, str]
    """Sources, by their place in the container."""
    workspace: str = WORKSPACE
    in_memory: Mapping[str, str] = field(default_factory=lambda: {SHARED_MEMORY: "size=50%,mode=1777"})
    env: Mapping[str, str] = field(default_factory=lambda: {"PYTHONUNBUFFERED": "1"})
    read_only: bool = False

    def in_a_cell(self, kept: Mapping[str, str]) -> "UserContainer":
        """`kept` has a source for each name in KEPT."""
        return replace(
            self,
            mounts={**{place: kept[name] for place, name in KEPT.items()}, **self.mounts},
            in_memory={**self.in_memory, PIP: _OPEN},
            env={**self.env, "HOME": HOME, "PYTHONUSERBASE": PIP, "CUDA_CACHE_MAXSIZE": str(_JIT_CACHE_BYTES)},
            read_only=True,
        )

    def with_jit_cache(self, source: str) -> "UserContainer":
        return replace(self, mounts={**self.mounts, JIT_CACHE: source}, env={**self.env, "CUDA_CACHE_PATH": JIT_CACHE})

    def with_python(self, version: str, path: str) -> "UserContainer":
        """What pip installs is found at once: its commands, and its modules by a Python that is already running."""
        folders = f"{PIP}/lib", f"{PIP}/lib/python{version}/site-packages"
        return replace(
            self,
            in_memory={**self.in_memory, **dict.fromkeys(folders, _OPEN)},
            env={**self.env, "PATH": f"{PIP}/bin:{path}", "GLIBC_TUNABLES": EXECUTABLE_STACK},
        )

    @property
    def limits(self) -> list[str]:
        """The flags besides those for the user, the mounts and the variables."""
        return [
            *(f"--group-add={group}" for group in self.groups),
            *["--read-only"] * self.read_only,
            *(f"--tmpfs={place}:{options}" for place, options in self.in_memory.items()),
        ]

    @property
    def flags(self) -> list[str]:
        return [
            f"--user={self.user}",
            *self.limits,
            *(f"--mount={bind(source, place)}" for place, source in self.mounts.items()),
            *(f"--env={name}={value}" for name, value in self.env.items()),
        ]


def bind(source: str, target: str, *options: str) -> str:
    """Unlike --volume, --mount can carry a path with a colon; one with a comma is quoted."""
    return mount_text(["type=bind", f"source={source}", f"target={target}", *options])


def mount_text(fields: Sequence[str]) -> str:
    row = io.StringIO()
    csv.writer(row, lineterminator="").writerow(fields)
    return row.getvalue()


def shell_command(tool: str, ending: str, is_cell: bool = True, wrapped: bool = True) -> str:
    """For a shell on any machine, with or without tfcert, so the kept folders are a volume of the user's."""
    container = UserContainer("$(id -u):$(id -g)", (), {WORKSPACE: "$PWD"})
    if is_cell:  # The volume takes the mode of the image's /tmp, so any user can write it.
        container = replace(container, mounts={**container.mounts, "$PWD": "$PWD"})
        container = container.in_a_cell(dict.fromkeys(KEPT.values(), "tfcert-$(id -u)"))
    groups = "$(printf ' --group-add=%s' $(id -G))" if tool == "docker" else f"--annotation={KEEP_GROUPS}"
    lines = [
        [tool, "run --rm -it", _GPU_FLAGS[tool], f'--user "{container.user}"', groups],
        container.limits,
        [f'-v "{source}:{place}"' for place, source in container.mounts.items() if place in KEPT],
        [f"-e {name}={value}" for name, value in container.env.items()],
        [*(f'-v "{source}:{place}"' for place, source in container.mounts.items() if place not in KEPT), ending],
    ]
    return (" \\\n  " if wrapped else " ").join(" ".join(words) for words in lines if words)
