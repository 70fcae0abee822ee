"""Drives one runner from wherever that runner lives, and prints JSON: runner_worker.py RUNNER IMAGE ACTION WORD..."""

import json
import os
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path

from tfcert.certify.pytest_run import run_checks
from tfcert.certify.subject import Subject
from tfcert.engine.model import StartError, Symlink
from tfcert.errors import TfcertError
from tfcert.runners.protocol import Job

ODD = "$(PATH) $$ $HOME `id` 'a', \"b\"\nc"


def opened(kind, ref):
    if kind == "kubernetes":
        from tfcert.registry.pinning import pin
        from tfcert.runners.kube.api import Api
        from tfcert.runners.kube.runner import KubernetesRunner
        from tfcert.runners.kube.settings import Settings

        return nullcontext(KubernetesRunner(Api(None), pin(ref), Settings()))
    if kind == "apptainer":
        from tfcert.export.sif import read_sif
        from tfcert.runners.apptainer import apptainer_runner

        return apptainer_runner(read_sif(Path(ref)))
    if kind == "here":
        from tfcert.runners.here import here_runner

        return here_runner(None)
    from tfcert.engine import connect
    from tfcert.runners.engine import EngineRunner

    return nullcontext(EngineRunner(connect(), ref))


def outcome(work, *arguments):
    try:
        return asdict(work(*arguments))
    except StartError as error:
        return {"start_error": error.message}


def script(text, *words, seconds=120, **more):
    return Job(["sh", "-c", text, *words], seconds, entrypoint=[], **more)


def contract(runner, at_once):
    driver = {"libcuda.so.1": Path("/bin/sh").read_bytes()[:10], "libcuda.so": Symlink("libcuda.so.1")}
    load = "import ctypes, socket; print(socket.gethostbyname('localhost')); ctypes.CDLL('libcuda.so')"
    jobs = {
        "own": Job(None, 120),
        "command": Job(["echo", "given"], 120),
        "entrypoint": Job(None, 120, entrypoint=["echo", "other"]),
        "text": script('printf "%s|%s" "$0" "$ODD"; exit 7', ODD, env={"ODD": ODD}),
        "files": script('"$0/bin/say"; touch "$HOME/mark"', runner.folder, files={"bin/say": b"#!/bin/sh\necho said"}),
        "driver": Job(["python", "-c", load], 120, [], driver=driver, driver_folder="/usr/lib/x86_64-linux-gnu"),
        "slow": script("echo begun; sleep 600", seconds=2),
        "missing": Job(["/no/such/program"], 120, entrypoint=[]),
    }
    if "SLURM_JOB_ID" in os.environ:
        jobs["gpu"] = script('echo "$CUDA_VISIBLE_DEVICES"', gpu=True)
    with ThreadPoolExecutor(int(at_once)) as pool:
        results = dict(zip(jobs, pool.map(lambda job: outcome(runner.run, job), jobs.values()), strict=True))
    with runner.shell(120) as execute:
        results["shell"] = outcome(execute, ["sh", "-c", 'ls "$HOME"; echo "$0"; echo err >&2; exit 5', ODD])
    return results


def examine(runner, *names):
    return [check.model_dump() for check in run_checks(Subject(runner), names)]


def many(runner, count, at_once):
    """Each job prints its own number, which it was sent as a file. Also gives the peak memory after each, in KB."""

    def one(number):
        printed = runner.run(script('cat "$0/n"', runner.folder, files={"n": str(number).encode()})).stdout
        return printed, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    with ThreadPoolExecutor(int(at_once)) as pool:
        return list(pool.map(one, range(int(count))))


def mounts(runner, then=""):
    """How many of this process's children serve a SIF between two jobs. `then` may be `kill`."""
    assert runner.run(script("true")).exit_status == 0
    children = subprocess.run(["pgrep", "-P", str(os.getpid()), "squashfuse"], capture_output=True, check=False).stdout
    for child in children.split() if then == "kill" else ():
        os.kill(int(child), signal.SIGKILL)
    assert runner.run(script("true")).exit_status == 0
    return len(children.split())


def shell_script(runner, text):
    return outcome(runner.run, script(text, seconds=600))


if __name__ == "__main__":
    kind, ref, action, *words = sys.argv[1:]
    try:
        with opened(kind, ref) as runner:
            print(json.dumps(globals()[action](runner, *words)))
    except TfcertError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
