"""Runs the user's command in the project's folder, as smoke.json beside this script says.

Where the project could not be mounted, it lies beside this script and is copied to a place that can be written.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

WORKSPACE = Path(os.environ.pop("TFCERT_WORKSPACE", "/workspace"))
BESIDE = Path(__file__).with_name("project")


def main() -> None:
    order = json.loads(Path(__file__).with_name("smoke.json").read_text())
    folder = WORKSPACE
    if BESIDE.is_dir():
        if not os.access(WORKSPACE, os.W_OK) or any(WORKSPACE.iterdir()):
            folder = Path(tempfile.mkdtemp())
            os.environ["PYTHONPATH"] = os.pathsep.join(map(str, (folder, folder / "src")))
        for entry in BESIDE.iterdir():
            (shutil.copytree if entry.is_dir() else shutil.copy)(str(entry), str(folder / entry.name))
    os.chdir(next(filter(Path.is_dir, (folder / order["within"], folder)), None) or tempfile.mkdtemp())
    os.environ["PATH"] = os.pathsep.join([os.environ.get("PATH", os.defpath), str(Path(sys.executable).parent)])
    os.execve("/bin/sh", ["sh", "-c", order["command"]], {**os.environ, **order["env"]})


if __name__ == "__main__":
    main()
