"""Lets testinfra examine an image through a runner.

testinfra's own backends call the `docker` or `podman` on PATH, which may reach another engine, and set no limits.
"""

from typing import Any

from testinfra.backend.base import BaseBackend, CommandResult
from testinfra.host import Host

from tfcert.runners.protocol import Execute

TIMED_OUT = 124


class _Backend(BaseBackend):  # type: ignore[misc]
    NAME = "tfcert"

    def __init__(self, execute: Execute) -> None:
        super().__init__("image")
        self._execute = execute

    def get_encoding(self) -> str:
        return "utf-8"

    def run(self, command: str, *args: str, **kwargs: Any) -> CommandResult:
        line = self.get_command(command, *args)
        done = self._execute(["/bin/sh", "-c", line])
        status = TIMED_OUT if done.exit_status is None else done.exit_status
        return self.result(status, line.encode(), done.stdout, done.stderr)


def host_for(execute: Execute) -> Host:
    backend = _Backend(execute)
    host = Host(backend)
    backend.set_host(host)
    return host
