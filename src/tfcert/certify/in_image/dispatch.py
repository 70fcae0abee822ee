"""Runs a probe in this very process, since a restart would change what the loader sees.

    python dispatch.py [PROBE.py ARGUMENT...]

Behind an entrypoint there are no arguments, and `request.json` holds them.
"""

import importlib.util
import json
import os
import runpy
import sys
import traceback
from pathlib import Path
from types import ModuleType

HERE = Path(__file__).parent
MISTAKES = (AssertionError, AttributeError, LookupError, NameError, TypeError, ValueError)
"""Raised by a probe's own line, these are faults of tfcert. An image causes OSError or ImportError."""


def has_tensorflow() -> bool:
    spec = importlib.util.find_spec("tensorflow")
    return spec is not None and spec.origin not in (None, "namespace")


def code_folders() -> "list[str]":
    """In an image with code, those that the user's Python looks in before any other."""
    file = HERE / "code-folders.json"
    return list(json.loads(file.read_text())) if file.exists() else []


def has_run_code() -> bool:
    places = tuple(f"{folder}/" for folder in code_folders())
    return any(str(getattr(module, "__file__", "")).startswith(places) for module in list(sys.modules.values()))


if __name__ == "__main__":
    if sys.argv[1:] == ["--has-tensorflow"]:
        sys.exit(0 if has_tensorflow() else 3)
    if (HERE / "one-stream").exists():  # A pod's log mixes two streams, even within a long line.
        os.dup2(1, 2)
    sys.argv = sys.argv[1:] or json.loads((HERE / "request.json").read_text())
    sys.path[:] = json.loads(os.environ.pop("TFCERT_PATH", "null")) or sys.path
    if (HERE / "code-first").exists() and sys.path[:1] != code_folders()[:1]:
        sys.path[:0] = code_folders()
    package = sys.modules["tfcert_probes"] = ModuleType("tfcert_probes")
    package.__path__ = [str(HERE)]
    lookups = importlib.import_module("tfcert_probes.lookups") if (HERE / "record-lookups").exists() else None
    if lookups:
        lookups.watch()
    try:
        runpy.run_module("tfcert_probes." + Path(sys.argv[0]).stem, run_name="__main__", alter_sys=True)
    except MISTAKES as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        if Path(place.filename).parent == HERE and not has_run_code():
            print(f"\ntfcert-fault: {error!r} in {Path(place.filename).name}, line {place.lineno}")
        raise
    if lookups and lookups.is_first():
        print("\ntfcert-lookups: " + json.dumps({"names": lookups.recorded()}))
