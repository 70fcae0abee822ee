"""Runs a job as a process on this machine, and leaves neither a process nor a file behind."""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from tfcert.engine import janitor
from tfcert.engine.containers.streams import BoundedOutput
from tfcert.engine.model import ContainerSpec, FileContent, RunResult, Symlink
from tfcert.errors import MachineError
from tfcert.runners.jobs import flattened

_DRAIN_SECONDS = 5


def require_programs_in_temp() -> None:
    if os.statvfs(tempfile.gettempdir()).f_flag & os.ST_NOEXEC:
        raise MachineError(
            f"No program may run from {tempfile.gettempdir()}, where tfcert puts its own.",
            "Set TMPDIR to a folder that is not mounted noexec.",
        )


@contextmanager
def scratch_folder() -> Iterator[Path]:
    require_programs_in_temp()
    with tempfile.TemporaryDirectory(prefix="tfcert-", ignore_cleanup_errors=True) as folder:
        withdraw = janitor.watch("folder", folder)
        yield Path(folder)
    withdraw()


def fill(folder: Path, files: Mapping[str, FileContent]) -> None:
    """Make these the only files in the folder."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in flattened(files):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Symlink):
            path.symlink_to(content.target)
            continue
        if isinstance(content, Path):
            shutil.copyfile(content, path)
        else:
            path.write_bytes(content)
        path.chmod(0o755)


def run_process(
    command: Sequence[str], env: Mapping[str, str], seconds: float, watch: Callable[[str], None] | None = None
) -> RunResult:
    """OSError if it does not start. What it started ends with it."""
    process = subprocess.Popen(
        command,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    withdraw = janitor.watch("process", str(-process.pid))
    outputs = BoundedOutput(ContainerSpec.max_output), BoundedOutput(ContainerSpec.max_output)
    readers = [
        threading.Thread(target=_drain, args=arguments, daemon=True)
        for arguments in ((process.stdout, outputs[0], watch), (process.stderr, outputs[1], None))
    ]
    status = None
    try:
        for reader in readers:
            reader.start()
        with suppress(subprocess.TimeoutExpired):
            status = process.wait(seconds)
    finally:
        process.terminate()  # Only so does Apptainer end the helper that mounts the SIF.
        with suppress(subprocess.TimeoutExpired):
            process.wait(_DRAIN_SECONDS)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        withdraw()
    for reader in readers:
        reader.join(_DRAIN_SECONDS)
    if status is not None and status < 0:
        status = 128 - status
    if status == 128 + signal.SIGKILL:
        raise MachineError(
            "The system killed a check, as it does when memory runs out. No certificate was written.",
            "Give it 8 GB of memory (under Slurm, --mem=8G), then run the same command again.",
        )
    return RunResult(status, outputs[0].text(), outputs[1].text())


def _drain(stream: IO[bytes], output: BoundedOutput, watch: Callable[[str], None] | None) -> None:
    with stream:
        while line := stream.readline(1 << 16):
            output.add(line)
            if watch:
                watch(line.decode(errors="replace").rstrip("\n"))
