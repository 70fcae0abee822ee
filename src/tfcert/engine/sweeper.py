"""The janitor's process: once tfcert's pipe closes, it ends whatever is still listed."""

import json
import os
import shutil
import signal
import sys
import time
from contextlib import suppress


def _remove_container(name: str, host: str) -> None:
    from tfcert.engine.connection.endpoint import Endpoint

    api = Endpoint.from_json(host).api
    for pause in (0, 2, 10):  # The engine may still be creating it.
        time.sleep(pause)
        with suppress(OSError):
            api.remove_container(name, v=True, force=True)
            return


def _serve() -> None:
    left: set[tuple[str, ...]] = set()
    for line in sys.stdin:
        action, *item = json.loads(line)
        (left.add if action == "add" else left.discard)(tuple(item))
    # Containers go first: the process may be the Podman service that removes them.
    for kind, name, host in sorted(left, key=lambda item: ("container", "process", "client", "folder").index(item[0])):
        with suppress(Exception):
            if kind == "container":
                _remove_container(name, host)
            elif kind in ("process", "client"):
                os.kill(int(name), signal.SIGTERM if kind == "process" else signal.SIGKILL)
            else:
                shutil.rmtree(name)


if __name__ == "__main__" and os.fork() == 0:  # The fork leaves tfcert no child to wait for.
    _serve()
