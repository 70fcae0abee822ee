"""A local socket for an engine that has none here, such as a Podman with no service running."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from tfcert.engine import janitor


class Relay:
    """A socket in a private folder that goes away with tfcert."""

    def __init__(self) -> None:
        usual = tempfile.gettempdir()
        short = len(os.fsencode(usual)) < 40 and usual.isascii() and " " not in usual  # It goes into socket URLs.
        self.folder = Path(tempfile.mkdtemp(prefix="tfcert-", dir=usual if short else "/tmp"))
        janitor.watch("folder", str(self.folder))
        self.socket = self.folder / "api.sock"
        self.log = self.folder / "log"
        self.log.touch()

    @property
    def url(self) -> str:
        return f"unix://{self.socket}"

    def complaint(self) -> str:
        """The last lines that the program behind the socket wrote."""
        return " ".join(self.log.read_text(errors="replace").strip().splitlines()[-2:])


def podman_relay() -> Relay:
    """Serve Podman's Docker-compatible API for as long as tfcert runs."""
    relay = Relay()
    with relay.log.open("a") as log:
        service = subprocess.Popen(
            ["podman", "system", "service", "--time=0", relay.url],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    deadline = time.monotonic() + 60
    while service.poll() is None and not relay.socket.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    if service.returncode is None:
        janitor.watch("process", str(service.pid))
    return relay
