"""Whose the user's container is, and where the folders that it mounts are, on the engine's machine."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tfcert.plan.homes import home_of
from tfcert.runners.jit_cache import jit_cache


def own_groups() -> list[str]:
    return [str(group) for group in sorted(set(os.getgroups()) - {os.getgid()})]


class Site:
    """This machine."""

    def __init__(self, project: Path) -> None:
        self.project, self.source = project, str(project.resolve())
        self.user, self.groups = f"{os.getuid()}:{os.getgid()}", own_groups()

    def kept(self) -> dict[str, str]:
        return {name: str(path) for name, path in home_of(self.project).make().items()}

    def jit_cache(self) -> str:
        return str(jit_cache())

    def make_mount_points(self, sources: Mapping[str, str]) -> None:
        """Each folder, unless what will be mounted on it is a file."""
        for folder, source in sources.items():
            with suppress(OSError):
                if not Path(source).is_file():
                    Path(folder).mkdir(parents=True, exist_ok=True)
