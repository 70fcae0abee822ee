"""From a one-line edit to the command's start, on each kind of host. The hosts are those that the tests start."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "tests"))

from support import kubernetes_cluster, places, slurm_cluster
from support.daemons import own_docker
from support.folders import own_folders
from support.remote_engine import over_ssh
from support.sources import write_files
from support.training import SPROUT

from tfcert.errors import MachineError

Record = Callable[[str, float], None]
_TFCERT, _TRAIN = (sys.executable, "-m", "tfcert"), ("python", "train.py")
_EDITS = 5


def _to_start(project: Path, command: Sequence[str], env: dict[str, str] | None = None) -> float:
    """Until the line that the edit has changed is printed. The training then runs to its end, untimed."""
    line = f"edit {time.monotonic_ns()}"
    (project / "train.py").write_text(SPROUT["train.py"].replace("started", line))
    began = time.monotonic()
    with subprocess.Popen(
        command, cwd=project, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
    ) as run:
        assert run.stdout is not None
        first, seconds = run.stdout.readline(), time.monotonic() - began
        run.stdout.read()
    if (first, run.returncode) != (f"{line}\n", 0):
        raise MachineError(f"The edited project did not run: {first!r}, status {run.returncode}.")
    return seconds


def on_engines(scratch: Path, record: Record) -> None:
    """In pairs: the engine at hand, and a second daemon behind sshd. The first pair builds and certifies."""
    project, command = write_files(scratch / "sprout", SPROUT), [*_TFCERT, "run", *_TRAIN]
    (scratch / "ssh").mkdir()
    with own_docker() as daemon, over_ssh(daemon.host, scratch / "ssh") as remote:
        for edit in range(1 + _EDITS):
            here, there = (_to_start(project, command, os.environ | env) for env in ({}, remote))
            if edit:
                record("edit to start, local engine", here)
                record("edit to start, remote engine", there)
                record("a remote engine adds", there - here)


def on_kubernetes(scratch: Path, record: Record) -> None:
    project = write_files(scratch / "sprout", SPROUT)
    (scratch / "registry").mkdir()
    with kubernetes_cluster.laptop_and_cluster(scratch / "registry") as laptop:
        laptop.fetch(project)
        command = laptop.command(project, "--gpus", "none", *_TRAIN)
        for seconds in [_to_start(project, command) for _ in range(1 + 3)][1:]:
            record("edit to start, Kubernetes", seconds)


def under_slurm(scratch: Path, record: Record) -> None:
    """With the code beside the SIF."""
    with slurm_cluster.slurm() as cluster:
        project = cluster.users_folder(SPROUT)
        export = "export", "--project", str(write_files(scratch / "sprout", SPROUT)), "--out", str(project / "app.sif")
        subprocess.run([*_TFCERT, *export], check=True)
        words = "srun", "--gres=gpu:1", *slurm_cluster.TFCERT, "run", "--image", "app.sif", *_TRAIN
        command = cluster.users_command(*words, env=own_folders(places.open_cache(cluster.folder)), cwd=project)
        for seconds in [_to_start(project, command) for _ in range(1 + _EDITS)][1:]:
            record("edit to start, Slurm", seconds)
