"""Runs workloads, with one report for each step. After a crash, the steps that are left get a new process.

    python run_workloads.py cpu|gpu|rehearsal SEED GROUP...

A group is `UUID,UUID:NAME,NAME`: steps for a process that sees only those GPUs. Besides the workloads, `tensorboard`
and `custom-op` are names. `reports.workloads.StepReport` has the fields.

For a group of several GPUs, together.json beside this script says when a step has stalled or is wrong, and with which
settings such steps are tried again.
"""

import json
import os
import select
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Dict, Iterator, List
from uuid import UUID

from . import restart
from . import standin_session as session
from .gpu_survey import survey
from .origins import crash_origin
from .probe_tools import Report, describe_end, emit, scratch_file
from .steps import OTHER_BACKEND

HEARTBEAT_SECONDS = 20
KILL_SECONDS = 20
JIT_CACHE_BYTES = (4 << 30) - 1  # The most that the driver takes. Its default is too small for TensorFlow's kernels.


class Run:
    def __init__(self, mode: str, seed: str, log: IO[bytes], xids: IO[bytes]) -> None:
        self.mode, self.seed, self.log, self.xids = mode, seed, log, xids
        self.settings = restart.environment(hooks=mode == "rehearsal")
        self.survey = {} if mode == "cpu" else survey()
        self.log_read = 0
        self.stall_seconds, self.retry = float("inf"), False
        self.deviations: Dict[str, float] = {}

    def keep_jit_cache(self, stack: ExitStack) -> None:
        """One cache for all processes, so that the driver compiles each piece of PTX once."""
        if not os.access(self.settings.get("CUDA_CACHE_PATH", ""), os.W_OK):
            with suppress(OSError):  # The check `temp-folder` explains that.
                self.settings["CUDA_CACHE_PATH"] = stack.enter_context(tempfile.TemporaryDirectory())
        self.settings.update(CUDA_CACHE_DISABLE="0", CUDA_CACHE_MAXSIZE=str(JIT_CACHE_BYTES))

    def jit_cache_size(self) -> int:
        size = 0
        for folder, _, names in os.walk(self.settings.get("CUDA_CACHE_PATH", "") if self.mode == "gpu" else ""):
            with suppress(OSError):
                size += sum(Path(folder, name).stat().st_size for name in names)
        return size

    def seeing_only(self, uuids: List[str]) -> Dict[str, str]:
        """TensorFlow leaves small GPUs out of its numbering, so the driver does the choosing."""
        gpus, given = self.survey.get("gpus", ()), os.environ.get("CUDA_VISIBLE_DEVICES")
        present = [gpu["uuid"] for gpu in gpus]
        own = [f"MIG-{UUID(gpu['uuid'])}" if gpu["mig"] else str(index) for index, gpu in enumerate(gpus)]
        names = given.split(",") if given else own
        return {"CUDA_VISIBLE_DEVICES": ",".join(names[present.index(uuid)] for uuid in uuids)} if uuids else {}

    def new_log(self) -> str:
        text = os.pread(self.log.fileno(), 1 << 26, self.log_read)
        self.log_read += len(text)
        sys.stderr.buffer.write(text)
        sys.stderr.flush()
        return text.decode(errors="replace")

    def tell(self, uuids: List[str], step: str, report: Report) -> None:
        lines = os.pread(self.xids.fileno(), 4096, 0).split(b"\n")[:-1]
        xids = [int(line) for line in lines if line.isdigit()]  # Where both streams are one, its errors are there too.
        self.deviations[step] = report.get("deviation", float("nan"))
        emit(dict(report, step=step, gpus=uuids, retry=self.retry, jit_cache=self.jit_cache_size(), xids=xids))

    def run_together(self, uuids: List[str], names: List[str]) -> None:
        """In the same job as the first try, which keeps what the driver has compiled."""
        order = json.loads(Path(__file__).with_name("together.json").read_text())
        self.stall_seconds, self.deviations = order["stall_seconds"], {}
        self.run_group(uuids, names, {})
        wrong = [name for name in names if not self.deviations.get(name, float("nan")) <= order["tolerances"][name]]
        if wrong and names[0] in self.deviations:  # Else TensorFlow did not even start.
            self.retry = True
            self.run_group(uuids, wrong, order["retry_with"])
        self.stall_seconds, self.retry = float("inf"), False

    def run_group(self, uuids: List[str], names: List[str], added: Dict[str, str]) -> None:
        try:
            settings = {**self.settings, **self.seeing_only(uuids), **added}
        except ValueError:
            why = self.survey.get("error", "the driver does not list it")
            self.tell(uuids, "import", {"error": f"The GPU is not there: {why}", "gpu_absent": True})
            return
        while True:
            left = self.run_process(uuids, ["import", *names], settings)
            if left[:1] == ["import"] and settings.get("KERAS_BACKEND") != "tensorflow":
                settings["KERAS_BACKEND"] = "tensorflow"
            elif not left or left[0] == "import":
                return
            else:
                names = left

    def ends_in_time(self, uuids: List[str], name: str, process: "subprocess.Popen[bytes]", reports: IO[bytes]) -> bool:
        """Waits for a step, with signs of life. While the driver's cache changes, the step is compiling, not hung."""
        began = changed = time.monotonic()
        cached = self.jit_cache_size()
        while not select.select([reports], [], [], HEARTBEAT_SECONDS)[0] and process.poll() is None:
            self.tell(uuids, name, {"running": True, "seconds": time.monotonic() - began})
            before, cached = cached, self.jit_cache_size()
            if cached != before:
                changed = time.monotonic()
            elif name != "import" and time.monotonic() - changed > self.stall_seconds:
                return False
        return True

    def give_up(self, uuids: List[str], name: str, process: "subprocess.Popen[bytes]") -> None:
        process.kill()
        with suppress(subprocess.TimeoutExpired):  # One that is stuck in the driver may not die.
            process.wait(KILL_SECONDS)
        error, log = f"it made no progress for {self.stall_seconds:.0f} s", self.new_log()[-session.LOG_LIMIT :]
        self.tell(uuids, name, {"error": error, "origin": {"kind": "hang"}, "log": log})

    def run_process(self, uuids: List[str], names: List[str], settings: Dict[str, str]) -> List[str]:
        """Returns the steps that need another process. None does after a hang, which the next would only repeat."""
        reader, writer = os.pipe()
        command = restart.command("steps.py", str(writer), self.mode, self.seed, str(len(uuids)), *names)
        process = subprocess.Popen(command, env=settings, stdout=self.log, stderr=self.log, pass_fds=[writer])
        os.close(writer)
        with os.fdopen(reader, "rb", buffering=0) as reports:
            for index, name in enumerate(names):
                if not self.ends_in_time(uuids, name, process, reports):
                    self.give_up(uuids, name, process)
                    return []
                line = reports.readline() if select.select([reports], [], [], 0)[0] else b""
                if not line.endswith(b"\n") and process.wait() == OTHER_BACKEND and name == "import":
                    return names
                log = self.new_log()
                report = json.loads(line) if line.endswith(b"\n") else ending(process.returncode, log)
                self.tell(uuids, name, dict(report, log=log[-session.LOG_LIMIT :] if "error" in report else ""))
                if not line.endswith(b"\n") or ("error" in report and name == "import"):
                    process.wait()
                    return [] if name == "import" else names[index + 1 :]
        process.wait()
        return []


def ending(status: int, log: str) -> Report:
    """The report of a step that ended its process."""
    words, _, trace = log.partition("Fatal Python error")
    error = session.crash_message(describe_end(status), words)
    return {"error": error, "killed": -status in (signal.SIGKILL, signal.SIGTERM), "origin": crash_origin(error, trace)}


@contextmanager
def watching_for_xids(into: IO[bytes]) -> Iterator[None]:
    """In a process of its own, which a GPU that hangs cannot stop the reports with."""
    command, settings = restart.command("xid_watch.py"), restart.environment()
    watcher = subprocess.Popen(command, env=settings, stdin=subprocess.PIPE, stdout=into, stderr=subprocess.DEVNULL)
    yield
    with suppress(subprocess.TimeoutExpired):
        watcher.communicate(timeout=10)
    watcher.kill()


def main(mode: str, seed: str, groups: List[str]) -> None:
    with scratch_file() as log, scratch_file() as xids:
        run = Run(mode, seed, log, xids)
        with ExitStack() as stack:
            if mode == "gpu":
                run.keep_jit_cache(stack)
                stack.enter_context(watching_for_xids(xids))
            for group in groups:
                uuids, names = ([word for word in part.split(",") if word] for part in group.split(":"))
                if len(uuids) > 1:
                    run.run_together(uuids, names)
                else:
                    run.run_group(uuids, names, {})
        run.tell([], "end", {})


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], sys.argv[3:])
