"""Asks the driver's own compiler whether it takes PTX. Its answers are kept by the hash of what it was given."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from tfcert.cache import write_atomic
from tfcert.certify.kernels import compile_ptx
from tfcert.certify.kernels.contents import ImageKernels, kernels_cache
from tfcert.certify.reports.kernels import Sample
from tfcert.console import say
from tfcert.errors import MachineError
from tfcert.facts.drivers import driver_meets
from tfcert.facts.kernels import loading
from tfcert.fetch.ptx_compiler import OLDEST_TARGET, PACKAGE, ptx_compiler
from tfcert.keys import key_of
from tfcert.text import printable
from tfcert.versions import at_least


@dataclass(frozen=True)
class Compiled:
    complaints: Mapping[str, str] = field(default_factory=dict)
    """By capability: the first, or nothing if all compiled."""
    limit: str = ""


def compile_samples(kernels: ImageKernels, capabilities: Sequence[str]) -> Compiled:
    """A machine with no way to the compiler can still certify, and the certificate says what was left out."""
    wanted = {one: samples for one in capabilities if (samples := kernels.samples(one))}
    beyond = [
        one
        for one in wanted
        if not (at_least(one, OLDEST_TARGET) and driver_meets(PACKAGE.version, loading("", kernels.own, one).driver))
    ]
    asked = {one: samples for one, samples in wanted.items() if one not in beyond}
    try:
        found = complaints(asked)
    except MachineError as error:
        say(printable(f"Warning: {error.message}"))  # It may name a mirror, and a certificate may be published.
        return Compiled(limit="PTX was judged by its headers alone: the driver's compiler could not be fetched or run.")
    limit = f"PTX for {', '.join(beyond)} was judged by its headers alone: driver {PACKAGE.version} cannot compile it."
    first = {one: next(filter(None, said), "") for one, said in found.items()}
    return Compiled(first, limit * bool(beyond))


def complaints(samples: Mapping[str, Sequence[Sample]]) -> dict[str, list[str]]:
    """By capability, one for each sample."""
    lines = {one: "".join(f"{json.dumps([one, dict(sample)])}\n" for sample in own) for one, own in samples.items()}
    asker = Path(compile_ptx.__file__).read_text()
    kept = {one: kernels_cache(key_of(PACKAGE.sha256, asker, text)) for one, text in lines.items()}
    if new := [one for one in kept if not kept[one].exists()]:
        compiler = ptx_compiler()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for one, said in zip(new, pool.map(lambda one: _ask(compiler, lines[one]), new), strict=True):
                write_atomic(kept[one], said)
    return {one: path.read_text().splitlines() for one, path in kept.items()}


def _ask(compiler: Path, lines: str) -> str:
    command = [sys.executable, "-P", "-m", compile_ptx.__name__, str(compiler)]
    done = subprocess.run(command, input=lines, capture_output=True, text=True, check=False)
    if done.returncode:
        why = "stopped" if done.stdout else "does not run on this machine, which takes Linux on x86-64"
        raise MachineError(f"The driver's compiler {why} (status {done.returncode}).", f"Delete {compiler}.")
    return done.stdout.removeprefix("ready\n")
