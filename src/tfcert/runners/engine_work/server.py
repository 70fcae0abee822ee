"""A server that the user's command starts, which the browser on this machine has to reach on loopback."""

import secrets
import shlex
import socket
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from tfcert.console import say
from tfcert.engine.connection.ssh import Ssh
from tfcert.text import printable

_REMOTE_PORTS = range(20_000, 32_000)
"""Below those that Linux hands out itself."""


@dataclass(frozen=True)
class Server:
    path: str
    port: int
    """On the engine's machine."""
    port_here: int

    @classmethod
    def near(cls, port: int, path: str, is_remote: bool) -> Self:
        """At that port of this machine, if it is free."""
        here = _free(port) or _free(0)
        return cls(path, secrets.choice(_REMOTE_PORTS) if is_remote else here, here)

    def announce(self, ssh: Ssh | None, outlives_tfcert: bool) -> None:
        if ssh:
            forward = "-L", f"127.0.0.1:{self.port_here}:127.0.0.1:{self.port}", "--", ssh.host
            if (
                outlives_tfcert
                or subprocess.run([*ssh.program, "-O", "forward", *forward], capture_output=True).returncode
            ):
                say(printable(f"To reach it from here, run: {shlex.join(['ssh', '-N', *ssh.login, *forward])}"))
        print(f"http://127.0.0.1:{self.port_here}{self.path}", flush=True)


def _free(port: int) -> int:
    with suppress(OSError), socket.create_server(("127.0.0.1", port)) as probe:
        return int(probe.getsockname()[1])
    return 0
