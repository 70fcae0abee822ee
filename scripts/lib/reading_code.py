"""The benchmark's part for reading a project's code. It needs no engine."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from tfcert.console import say
from tfcert.fetch.downloads import cached_path, fetch_files
from tfcert.lock.model import Lock

FILES = 5000
_MEASURE = """
import json, resource, sys, time
from tfcert.plan.project_wants import project_wants
from tfcert.plan.settings import Settings
start = time.monotonic()
project_wants(Settings(project=sys.argv[1]))
most = max(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
print(json.dumps([time.monotonic() - start, most / 1000]))
"""


def measure_reading(lock: Lock, scratch: Path) -> Iterator[tuple[str, float]]:
    """The project is made of real code: the Python files of the cell's wheels."""
    project, cache, texts = scratch / "code", scratch / "code-cache", _sources(lock)
    say(f"{FILES} files hold {sum(map(len, texts)) / 1e6:.0f} MB")

    def read() -> list[float]:
        env = os.environ | {"TFCERT_CACHE": str(cache)}
        command = [sys.executable, "-c", _MEASURE, project]
        return list(json.loads(subprocess.run(command, env=env, check=True, capture_output=True).stdout))

    smaller = sorted(texts, key=len)[: FILES // 2]
    say(f"The smaller half, twice, holds {2 * sum(map(len, smaller)) / 1e6:.0f} MB")
    for own, times, label in ((smaller, 1, " of small files"), (texts, 1, ""), (texts, 10, ", ten times the files")):
        for number, text in enumerate(islice(cycle(own), FILES * times)):
            path = project / f"part{number // 500}/folder{number // 20}/file{number}.py"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
        (project / "requirements.txt").write_text("tensorflow\n")
        os.sync()
        for _ in range(3 if times == 1 else 1):
            shutil.rmtree(cache, ignore_errors=True)
            seconds, memory = read()
            yield from ((f"first reading{label}", seconds), (f"memory of reading{label}", memory))
            path.write_bytes(text + b"\n")
            yield f"reading after an edit{label}", read()[0]
    shutil.rmtree(project)


def _sources(lock: Lock) -> list[bytes]:
    wheels = [file for name in ("tensorflow", "dependencies") for file in lock.layers[name] if not file.is_source]
    fetch_files(wheels)
    texts = []
    for file in wheels:
        with zipfile.ZipFile(cached_path(file)) as wheel:
            texts += [wheel.read(name) for name in wheel.namelist() if name.endswith(".py")]
    return list(islice(cycle(texts), FILES))
