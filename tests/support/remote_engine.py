"""Puts an engine's socket behind TCP or a real sshd, on loopback."""

import getpass
import os
import signal
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from support.daemons import AS_ROOT, program, wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _pump(source, sink):
    with suppress(OSError):
        while data := source.recv(1 << 16):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


def _carry(near, path):
    with near, socket.socket(socket.AF_UNIX) as far:
        far.connect(path)
        back = threading.Thread(target=_pump, args=(far, near), daemon=True)
        back.start()
        _pump(near, far)
        back.join()


@contextmanager
def over_tcp(unix_host):
    def accept():
        with suppress(OSError):
            while True:
                ends = server.accept()[0], unix_host.removeprefix("unix://")
                threading.Thread(target=_carry, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=accept, daemon=True).start()
        yield {"DOCKER_HOST": f"tcp://127.0.0.1:{server.getsockname()[1]}"}
        server.shutdown(socket.SHUT_RDWR)


@contextmanager
def over_ssh(unix_host, folder):
    """Yields the client's environment. Its `ssh` reads a configuration of the test's own, never the user's.

    The far side has data and cache folders of its own, and finds programs in `bin` first.
    """
    port = free_port()
    for key in ("host", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key], check=True)
    (folder / "sshd_config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host\nAuthorizedKeysFile {folder}/user.pub\n"
        f"PidFile {folder}/pid\n"
        "StrictModes no\nUsePAM yes\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n"
        f'SetEnv DOCKER_HOST={unix_host} "TFCERT_DATA={folder}/their data" TFCERT_CACHE={folder}/cache '
        f"PATH={folder}/bin:{os.environ['PATH']}\n"
    )
    (folder / "known_hosts").write_text(f"[127.0.0.1]:{port} {(folder / 'host.pub').read_text()}")
    (folder / "ssh_config").write_text(
        f"IdentityFile {folder}/user\nIdentitiesOnly yes\nUserKnownHostsFile {folder}/known_hosts\nBatchMode yes\n"
    )
    (folder / "ssh").write_text(f'#!/bin/sh\nexec {program("ssh")} -F {folder}/ssh_config "$@"\n')
    (folder / "ssh").chmod(0o755)
    subprocess.run([*AS_ROOT, "mkdir", "-p", "/run/sshd"], check=True)
    server = subprocess.Popen([program("sshd"), "-D", "-f", folder / "sshd_config", "-E", folder / "log"])
    try:
        wait_until(lambda: listening(port), "sshd")
        yield {"DOCKER_HOST": f"ssh://{getpass.getuser()}@127.0.0.1:{port}", "PATH": f"{folder}:{os.environ['PATH']}"}
    finally:
        server.terminate()
        server.wait()


@contextmanager
def cut_off(folder):
    """Ends the connections to the sshd of `over_ssh`, and lets no new one in meanwhile."""
    server = int((folder / "pid").read_text())
    (folder / "user.pub").rename(folder / "away")
    for child in Path(f"/proc/{server}/task/{server}/children").read_text().split():
        for pid in (*Path(f"/proc/{child}/task/{child}/children").read_text().split(), child):
            with suppress(ProcessLookupError):
                os.kill(int(pid), signal.SIGKILL)
    try:
        yield
    finally:
        (folder / "away").rename(folder / "user.pub")
