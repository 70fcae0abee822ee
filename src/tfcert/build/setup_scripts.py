"""Runs a setup.py in a container with no network, to learn what it passes to `setup()`."""

import hashlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tfcert.cache import write_atomic
from tfcert.console import say
from tfcert.data import data_root
from tfcert.errors import InputError
from tfcert.text import printable, redact

TOLERANT_PYTHON = "3.10"
"""For a project whose Python is not chosen yet: it reads nearly all of today's syntax, and still has distutils."""
_SCRIPT = Path(__file__).parent / "in_image" / "read_setup.py"
_SMALL, _MOST_FILES = 1 << 20, 4000
_TEXT = {
    "",
    ".py",
    ".txt",
    ".in",
    ".pip",
    ".cfg",
    ".toml",
    ".ini",
    ".md",
    ".rst",
    ".json",
    ".yml",
    ".yaml",
    ".h",
    ".pyx",
}


def run_setup(script: Path, python: str = TOLERANT_PYTHON) -> dict[str, Any]:
    """The answer is kept for as long as the files that the script read stay as they are."""
    key = hashlib.sha256(python.encode() + _SCRIPT.read_bytes() + script.read_bytes()).hexdigest()
    kept = data_root() / "locks" / "setups" / f"{key}.json"
    if kept.exists():
        answer = json.loads(kept.read_text())
        if all(_digest(script.parent / name) == digest for name, digest in answer["read"].items()):
            return dict(answer["arguments"])
    answer = _ask(script, python)
    answer["read"] = {
        name: _digest(script.parent / name) for name in answer["read"] if ".." not in name and name[0] != "/"
    }
    write_atomic(kept, json.dumps(answer))
    return dict(answer["arguments"])


def _ask(script: Path, python: str) -> dict[str, Any]:
    from tfcert.build.python_image import python_image
    from tfcert.engine import connect
    from tfcert.engine.model import ContainerSpec

    say(printable(f"Running {script.parent.name}/{script.name} in a container, since it computes its dependencies"))
    engine = connect()
    files = {f"/source/{path.relative_to(script.parent)}": path for path in _small_files(script.parent)}
    command = ["/opt/python/bin/python", "-B", "/read_setup.py", script.name, "/tmp/answer.json"]
    spec = ContainerSpec(
        python_image(engine, python),
        command,
        workdir="/source",
        env={"LANG": "C.UTF-8"},
        files={**files, "/read_setup.py": _SCRIPT},
        timeout=120,
    )
    with engine.container(spec) as container:
        result = container.run()
        answer = container.read_file("/tmp/answer.json")
    if not answer:
        said = redact("\n".join(result.stderr.strip().splitlines()[-4:])) or "It did not call setup()."
        raise InputError(
            f"{script} does not run on Python {python} with no network:\n{said}",
            "List its dependencies in a file, and name that with --requirements.",
        )
    return dict(json.loads(answer))


def _small_files(top: Path) -> Iterator[Path]:
    """Nearest first, and no data sets, environments or hidden folders."""
    folders, left = [top], _MOST_FILES
    for folder in folders:
        for path in sorted(folder.iterdir()) if os.access(folder, os.R_OK | os.X_OK) else ():
            if path.is_dir():
                own = not (path.is_symlink() or path.name.startswith(".") or os.path.exists(path / "pyvenv.cfg"))  # noqa: PTH110
                folders += [path] * (own and len(path.parts) - len(top.parts) < 4)
            elif _is_small_text(path) and path.resolve().is_relative_to(top.resolve()):
                yield path
                left -= 1
            if not left:
                return


def _is_small_text(path: Path) -> bool:
    return path.suffix.lower() in _TEXT and path.is_file() and path.stat().st_size < _SMALL and os.access(path, os.R_OK)


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
