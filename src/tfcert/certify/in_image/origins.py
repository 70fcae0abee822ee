"""Where an error comes from, as far as that decides the fix. `reports.workloads.Origin` has the fields."""

import importlib.util
import json
import os
import re
import sys
import traceback
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Dict, Iterator, List, Optional

from .probe_tools import Report

_PROBES = str(Path(__file__).parent)


def chain(error: Optional[BaseException]) -> Iterator[BaseException]:
    """The error, then what caused it."""
    while error is not None:
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def location(module: str) -> str:
    with suppress(ImportError, ValueError):
        spec = importlib.util.find_spec(module)
        return (spec and spec.origin) or ""
    return ""


def hidden_modules(message: str) -> Dict[str, str]:
    """The modules that an error quotes and that Python's path holds more than once, with the file that wins."""
    hidden = {}
    for module in re.findall(r"'(\w+)[.']", message):
        specs = (PathFinder.find_spec(module, [folder]) for folder in sys.path)
        files = [spec.origin for spec in specs if spec and spec.origin and spec.has_location]
        if len({os.path.realpath(file) for file in files}) > 1:
            hidden[module] = files[0]
    return hidden


def keras_backend() -> Report:
    """The backend that Keras 3 is told to use, and by what."""
    if os.environ.get("KERAS_BACKEND"):
        return {"keras_backend": os.environ["KERAS_BACKEND"]}
    with suppress(OSError, ValueError, LookupError, TypeError, RuntimeError):
        file = Path(os.environ.get("KERAS_HOME") or Path.home() / ".keras", "keras.json")
        return {"keras_backend": str(json.loads(file.read_bytes())["backend"]), "keras_file": str(file)}
    return {}


def settings_named(message: str) -> List[str]:
    """The variables for TensorFlow and CUDA that are set, and that an error names."""
    named = (name for name in re.findall(r"\b(?:TF|XLA|CUDA|CUDNN|CUBLAS|NCCL)_\w+", message) if name in os.environ)
    return sorted({f"{name}={os.environ[name]}" for name in named})


def origin_of(error: BaseException) -> Report:
    errors = list(chain(error))
    files = [frame.filename for one in reversed(errors) for frame in reversed(traceback.extract_tb(one.__traceback__))]
    files = [file for file in files if not file.startswith(("<", _PROBES))]
    missing = next((one.name or "" for one in errors if isinstance(one, ModuleNotFoundError)), "")
    return {
        "kind": type(error).__name__,
        "file": files[0] if files else "",
        "settings": settings_named(str(error)),
        "missing": missing,
        "package": location(missing.partition(".")[0]) if missing else "",
        "hidden": hidden_modules(" ".join(map(str, errors))),
        "lacks_tf_keras": os.environ.get("TF_USE_LEGACY_KERAS") in ("1", "true", "True") and not location("tf_keras"),
        **(keras_backend() if any("/keras/src/backend/" in file for file in files) else {}),
    }


def crash_origin(message: str, trace: str) -> Report:
    """`trace` is faulthandler's stack."""
    files = re.findall(r'^  File "([^<"][^"]*)"', trace, re.MULTILINE)
    theirs = (file for file in files if "/ctypes/" not in file and not file.startswith(_PROBES))
    return {"kind": "crash", "file": next(theirs, ""), "settings": settings_named(message)}
