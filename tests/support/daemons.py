"""Engines of a test's own, which it may stop, fill or fit with a fake NVIDIA toolkit."""

import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from support.folders import own_folders

from tfcert.cache import cache_dir
from tfcert.engine.client import Engine
from tfcert.engine.connection.endpoint import Endpoint, UnreachableError
from tfcert.engine.model import OWNER_LABEL, ContainerSpec

AS_ROOT = [] if os.getuid() == 0 else ["sudo"]


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin:/sbin")
    assert found, f"These tests need `{name}` on this machine."
    return found


def wait_until(condition, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.2)
    return value


def is_a_process_with(word):
    for command_line in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if word.encode() in command_line.read_bytes():
                return True
    return False


def import_busybox(engine, ref):
    """A 2 MB image with a shell."""
    busybox = program("busybox")
    applets = subprocess.run([busybox, "--list"], capture_output=True, text=True, check=True).stdout.split()
    with tempfile.NamedTemporaryFile(suffix=".tar") as archive:
        with tarfile.open(archive.name, "w", dereference=True) as tar:
            for folder, mode in (("bin", 0o755), ("etc", 0o755), ("tmp", 0o1777)):
                tar.addfile(_entry(folder, type=tarfile.DIRTYPE, mode=mode))
            tar.add(busybox, "bin/busybox")
            linked = subprocess.run(["ldd", busybox], capture_output=True, text=True, check=False).stdout
            for library in re.findall(r"(/\S+) \(0x", linked):  # None for Debian's busybox-static.
                tar.add(library)
            for applet in set(applets) - {"busybox"}:
                tar.addfile(_entry(f"bin/{applet}", type=tarfile.SYMTYPE, linkname="busybox"))
            users = b"root:x:0:0::/:/bin/sh\n"
            tar.addfile(_entry("etc/passwd", size=len(users)), io.BytesIO(users))
        engine.import_rootfs(Path(archive.name), ref, {OWNER_LABEL: "test"})
    return ref


def _entry(name, **fields):
    entry = tarfile.TarInfo(name)
    for field, value in fields.items():
        setattr(entry, field, value)
    return entry


class Daemon:
    """An engine in mount and network namespaces of its own, so that it cannot disturb the machine's."""

    def __init__(self, folder):
        self.folder = folder
        self.host = f"unix://{folder}/api.sock"
        self.set_up = []
        self.command = []
        self.env = {}
        self.own_network = True
        self._process = None

    def start(self):
        steps = [f"echo $$ > {self.folder}/started.pid", *self.set_up, f"exec {shlex.join(self.command)}"]
        settings = [f"{name}={value}" for name, value in self.env.items()]
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                [
                    *AS_ROOT,
                    "unshare",
                    "--mount",
                    *["--net"] * self.own_network,
                    "env",
                    *settings,
                    "sh",
                    "-ec",
                    "\n".join(steps),
                ],
                cwd=self.folder,  # Podman's conmon leaves a file named `oom` there.
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.engine = wait_until(self._connect, "the daemon")

    def _connect(self):
        assert self._process.poll() is None, (self.folder / "log").read_text()
        subprocess.run([*AS_ROOT, "chown", "-f", str(os.getuid()), self.folder / "api.sock"], check=False)
        try:
            return Engine(Endpoint(self.host))
        except UnreachableError:
            return None

    def stop(self):
        if self._process and self._process.poll() is None:
            pid = int((self.folder / "started.pid").read_text())
            subprocess.run([*AS_ROOT, "sh", "-c", f"kill {pid}"], check=True)
            self._process.wait(120)

    @contextmanager
    def reaching(self, registry):
        """Serves the registry's files at the same address on the daemon's own loopback."""
        inside = [*AS_ROOT, "nsenter", "--net", f"--target={int((self.folder / 'started.pid').read_text())}"]
        subprocess.run([*inside, program("ip"), "link", "set", "lo", "up"], check=True)
        as_caller = f"--setuid={os.getuid()}", f"--setgid={os.getgid()}"
        with subprocess.Popen(
            [*inside, *as_caller, "docker-registry", "serve", registry.folder / "config.yml"]
        ) as twin:
            try:
                yield
            finally:
                twin.terminate()

    def containers(self):
        return self.engine.api.containers(all=True)


@contextmanager
def _daemon():
    daemon = Daemon(Path(tempfile.mkdtemp(prefix="tfcert-test-", dir="/var/tmp")))  # Short, for the sockets.
    try:
        yield daemon
    finally:
        daemon.stop()
        # Podman tidies up after a container in a process of its own, which can make a folder again meanwhile.
        remove = [*AS_ROOT, "rm", "-rf", "--one-file-system", daemon.folder]
        wait_until(lambda: subprocess.run(remove, check=False).returncode == 0, "the daemon's folder to go", 20)


def _docker_of_debian_13():
    """Docker 20.10 has no containerd image store. These programs also run on Debian 12."""
    folder = cache_dir("test-programs") / "docker"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            archive, include = f"{scratch}/all.tar", "--include=docker.io,containerd"
            subprocess.run([program("mmdebstrap"), "--variant=extract", include, "trixie", archive], check=True)
            names = ["./usr/sbin/dockerd", "./usr/bin/containerd", "./usr/bin/containerd-shim-runc-v2"]
            Path(scratch, "bin").mkdir()
            subprocess.run(["tar", "-C", f"{scratch}/bin", "--strip-components=3", "-xf", archive, *names], check=True)
            Path(scratch, "bin").rename(folder)
    return folder


@contextmanager
def own_docker(*, disk=None, toolkit=False, containerd_store=False):
    """`disk` is the size of its whole store, such as "32m". With `toolkit`, see fake_toolkit.py.

    With `containerd_store`, it keeps images as Docker 29 does by default.
    """
    with _daemon() as daemon:
        folder = daemon.folder
        for name in ("data", "bin", "driver"):
            (folder / name).mkdir()
        settings = {
            "data-root": f"{folder}/data",
            "exec-root": f"{folder}/exec",
            "pidfile": f"{folder}/pid",
            "hosts": [daemon.host],
            "containerd-namespace": folder.name.replace("_", "0"),
            "containerd-plugins-namespace": f"{folder.name.replace('_', '0')}-plugins",
            "bridge": "none",
            "iptables": False,
            "shutdown-timeout": 1,
        }
        if toolkit:
            script = Path(__file__).with_name("fake_toolkit.py")
            for name, role in (("nvidia-container-runtime-hook", "hook"), ("nvidia-container-runtime", "runtime")):
                command = shlex.join([sys.executable, "-IS", str(script), role, str(folder)])
                (folder / "bin" / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
                (folder / "bin" / name).chmod(0o755)
            settings["runtimes"] = {"nvidia": {"path": f"{folder}/bin/nvidia-container-runtime"}}
        if containerd_store:
            settings["features"] = {"containerd-snapshotter": True}
            for one in _docker_of_debian_13().iterdir():
                (folder / "bin" / one.name).symlink_to(one)
        (folder / "daemon.json").write_text(json.dumps(settings))
        daemon.env["PATH"] = f"{folder}/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
        daemon.set_up = [f"mount -t tmpfs -o size={disk} tmpfs {folder}/data"] if disk else []
        daemon.command = ["dockerd", f"--config-file={folder}/daemon.json"]
        daemon.start()
        yield daemon


def _podman_settings(folder):
    """The environment for a Podman with a store of its own, that works without systemd."""
    (folder / "containers.conf").write_text(
        '[containers]\ndefault_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]\n'
        f'[engine]\nruntime = "runc"\ncgroup_manager = "cgroupfs"\nevents_logger = "file"\ntmp_dir = "{folder}/tmp"\n'
        f'[network]\nnetwork_config_dir = "{folder}/networks"\n'
    )
    (folder / "storage.conf").write_text(
        f'[storage]\ndriver = "overlay"\ngraphroot = "{folder}/data"\nrunroot = "{folder}/run"\n'
    )
    return {
        "CONTAINERS_CONF": f"{folder}/containers.conf",
        "CONTAINERS_STORAGE_CONF": f"{folder}/storage.conf",
        "TMPDIR": str(folder),  # Podman leaves a copy of each imported archive there.
    }


@contextmanager
def own_podman(registry=None):
    """A Podman service that reads CDI specs from its folder's `cdi`. It can reach `registry`, on loopback."""
    with _daemon() as daemon:
        (daemon.folder / "cdi").mkdir()
        daemon.env = _podman_settings(daemon.folder)
        if registry:
            daemon.own_network, settings = False, daemon.folder / "registries.conf"
            settings.write_text(f'[[registry]]\nlocation = "{registry}"\ninsecure = true\n')
            daemon.env["CONTAINERS_REGISTRIES_CONF"] = settings
        daemon.set_up = ["mkdir -p /run/cdi", f"mount --bind {daemon.folder}/cdi /run/cdi"]
        daemon.command = [program("podman"), "system", "service", "--time=0", daemon.host]
        daemon.start()
        yield daemon


@contextmanager
def own_podman_store():
    """A command prefix under which tfcert uses the local `podman`, with a store of its own."""
    with _daemon() as unstarted:
        env = _podman_settings(unstarted.folder) | {"TFCERT_ENGINE": "podman", "TFCERT_BASE": "bootstrap"}
        if AS_ROOT:  # Root's files stay out of the user's cache.
            env |= {**own_folders(f"{unstarted.folder}/cache"), "PYTHONDONTWRITEBYTECODE": "1"}
        yield [*AS_ROOT, "unshare", "--mount", "env", *(f"{name}={value}" for name, value in env.items())]


def lend(engine, ref, daemon):
    """Give the test's daemon the image's files. On overlay2 they are mounted in place of a tiny layer, not copied."""
    image = engine.api.inspect_image(ref)
    config = image["Config"]
    settings = ['ENV {}="{}"'.format(*entry.split("=", 1)) for entry in config["Env"]] + [f"USER {config['User']}"]
    if engine.on_this_machine and engine.info["Driver"] == daemon.engine.info["Driver"] == "overlay2":
        tiny = daemon.engine.api.inspect_image(import_busybox(daemon.engine, "tiny:1"))
        with daemon.engine.container(ContainerSpec("tiny:1", ["true"])) as container:
            daemon.engine.api.commit(container.name, "lent", "1", changes=settings)
        layers = "{UpperDir}:{LowerDir}".format(**image["GraphDriver"]["Data"])
        daemon.stop()
        store = daemon.engine.info["DockerRootDir"]  # dockerd would bind this itself, and hide the mount beneath.
        daemon.set_up.append(f"mount --bind {store} {store}")
        daemon.set_up.append(
            f"mount -t overlay -o ro,lowerdir={layers} overlay {tiny['GraphDriver']['Data']['UpperDir']}"
        )
        daemon.start()
        return "lent:1"
    daemon.engine.api.load_image(engine.api.get_image(ref))
    return ref
