"""One connection to an engine's machine through the user's own `ssh`, so that their keys and settings apply."""

import functools
import shlex
import socket
import subprocess
import threading
from urllib.parse import unquote, urlsplit

from tfcert.engine.connection.relay import Relay

_ITS_OWN_FAULT = 255


class Ssh(Relay):
    """Its socket leads to the engine, as the docker CLI's would. Other commands share the connection."""

    def __init__(self, address: str) -> None:
        super().__init__()
        url, self._control = urlsplit(address), self.folder / "ssh"
        self.host = url.hostname or ""
        self.login = [
            *["-l", unquote(url.username or "")] * bool(url.username),
            *["-p", str(url.port)] * bool(url.port),
        ]
        self._docker = ["docker", *(["--host", shlex.quote(f"unix://{url.path}")] if url.path.strip("/") else [])]
        self._logging_in = threading.Lock()
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(self.socket))
        self._listener.listen()
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def program(self) -> list[str]:
        """The words before the host."""
        settings = "ConnectTimeout=20", "ServerAliveInterval=30", "ControlMaster=auto", "ControlPersist=20"
        options = (word for one in (*settings, f"ControlPath={self._control}") for word in ("-o", one))
        return ["ssh", "-T", *options, *self.login]

    def command(self, *words: str) -> list[str]:
        """A shell there reads the words."""
        return [*self.program, "--", self.host, *words]

    def _accept(self) -> None:
        while True:
            threading.Thread(target=self._carry, args=(self._listener.accept()[0],), daemon=True).start()

    def _carry(self, connection: socket.socket) -> None:
        """Logging in may need the terminal. What then carries the data stays clear of its Ctrl-C."""
        command, end = self.command(*self._docker, "system", "dial-stdio"), connection.fileno()
        with connection, self.log.open("a") as log:
            try:
                with self._logging_in:
                    quiet = subprocess.DEVNULL
                    if (
                        not self._control.exists()
                        and subprocess.call(self.command("true"), stdin=quiet, stdout=quiet, stderr=log)
                        == _ITS_OWN_FAULT
                    ):
                        return
                subprocess.call(command, stdin=end, stdout=end, stderr=log, start_new_session=self._control.exists())
            except OSError as error:
                print(f"Cannot run ssh: {error.strerror}", file=log, flush=True)


ssh_to = functools.cache(Ssh)
