"""Reports what a program started in this image meets, and what its TensorFlow was built for. Imports no TensorFlow."""

import importlib.util
import os
import platform
import re
import runpy
import subprocess
import sys
import tempfile
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Dict, Optional

from .dispatch import code_folders
from .probe_tools import Report, describe, emit

SETTINGS = re.compile(r"(CUDA|CUDNN|NVIDIA|XLA|TF|LD)_|(PATH|TMPDIR|TMP|TEST_TMPDIR)$")
DISTRIBUTIONS = re.compile(
    r"(?i)((?:nvidia[_-])?tensorflow(?:[_-](?:gpu|cpu|rocm))?|tf[_-]nightly(?:[_-][gc]pu)?|numpy)"
    r"-(\d[^-]*?)(?:-|\.dist-info|\.egg-info)"
)


def package_folder() -> Optional[Path]:
    spec = importlib.util.find_spec("tensorflow")
    if spec is None or spec.origin is None or spec.origin == "namespace":
        return None
    folder = Path(spec.origin).parent
    core = folder.with_name("tensorflow_core")  # Where 1.15 to 2.1 keep everything.
    return core if core.is_dir() else folder


def in_the_code(name: str) -> Optional[ModuleSpec]:
    spec = PathFinder.find_spec(name, code_folders())
    return spec if spec and spec.has_location else None


def hidden_by_code() -> Dict[str, str]:
    """Python's own modules that a probe loads before the code is on its path. TensorFlow imports them too."""
    loaded = [name for name, one in list(sys.modules.items()) if getattr(one, "__file__", None) and "." not in name]
    found = {spec.name: str(spec.origin) for spec in map(in_the_code, set(loaded) - {"__main__"}) if spec}
    if not found:
        return {}
    script = "import sys, _imp; print(*sys.modules, *filter(_imp.is_frozen, sys.argv))"
    safe = subprocess.check_output([sys.executable, "-I", "-c", script, *found]).decode(errors="replace").split()
    return {name: found[name] for name in sorted(found) if name not in safe}


def shadows() -> Dict[str, str]:
    """A package is hidden by a single file of its name, or by a folder that lacks what every release of it has."""
    found = hidden_by_code()
    for name, parts in (("tensorflow", "python ../tensorflow_core"), ("keras", "src layers"), ("numpy", "linalg")):
        spec = in_the_code(name) or importlib.util.find_spec(name)
        if spec and spec.has_location and spec.origin and "-packages/" not in spec.origin:
            path = Path(spec.origin)
            if not spec.submodule_search_locations:
                found[name] = str(path.absolute())
            elif not any((path.parent / part).exists() for part in parts.split()):
                found[name] = str(path.parent.absolute())
    return found


def defines(folder: Path, *patterns: str) -> Dict[str, str]:
    """The macros of the first header that matches."""
    for pattern in patterns:
        for header in sorted(folder.glob(pattern)):
            if os.access(str(header), os.R_OK):
                found = re.findall(r"(?m)^#define (\w+) +(.+)$", header.read_text(encoding="latin-1"))
                return {name: value.strip().strip('"') for name, value in found}
    return {}


def build_info(folder: Path) -> Report:
    names = runpy.run_path(str(folder / "python/platform/build_info.py"))
    info = dict(names.get("build_info") or names)
    info.setdefault("cuda_version", info.get("cuda_version_number"))
    info.setdefault("cudnn_version", info.get("cudnn_version_number"))
    return {key: info.get(key) for key in ("is_cuda_build", "cuda_version", "cudnn_version")}


def tensorflow() -> Report:
    folder = package_folder()
    if folder is None:
        return {}
    matches = filter(None, (DISTRIBUTIONS.match(entry.name) for entry in sorted(folder.parent.iterdir())))
    cudnn = defines(
        folder, "include/third_party/gpus/cudnn/**/cudnn_version.h", "include/external/*cud*/**/cudnn_version.h"
    )
    return {
        "folder": str(folder),
        "distributions": {match.group(1).lower().replace("_", "-"): match.group(2) for match in matches},
        "build_info": build_info(folder),
        "cuda_config": defines(
            folder, "include/third_party/gpus/cuda/cuda_config.h", "include/external/local_config_cuda/**/cuda_config.h"
        ),
        "cudnn_header": {name: cudnn[name] for name in ("CUDNN_MAJOR", "CUDNN_MINOR") if name in cudnn},
    }


def temporary_folder() -> Report:
    """XLA writes its PTX to the first of these folders that exists, and does not look further."""
    named = [os.environ.get(name) for name in ("TEST_TMPDIR", "TMPDIR", "TMP")]
    folder = next((path for path in named if path and Path(path).is_dir()), "/tmp")
    try:
        with tempfile.NamedTemporaryFile(dir=folder) as stream:
            stream.write(b"tfcert")
            stream.flush()
    except OSError as error:
        return {"path": folder, "error": error.strerror}
    return {"path": folder, "error": ""}


def main() -> None:
    try:
        found = tensorflow()
    except Exception as error:
        found = {"error": describe(error)}
    emit(
        {
            "python": sys.executable,
            "python_version": platform.python_version(),
            "uid": os.getuid(),
            "environment": {name: value for name, value in os.environ.items() if SETTINGS.match(name)},
            "temporary_folder": temporary_folder(),
            "driver_folder": "/usr/lib/x86_64-linux-gnu"
            if Path("/usr/lib/x86_64-linux-gnu/libc.so.6").exists() or Path("/etc/debian_version").exists()
            else "/usr/lib64",
            "tensorflow": found,
            "shadows": shadows(),
        }
    )


if __name__ == "__main__":
    main()
