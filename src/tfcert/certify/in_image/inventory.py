"""Loads each NVIDIA library as TensorFlow would, with no driver put in, and finds every copy of them in the image.

    python inventory.py TENSORFLOW_FOLDER SONAME...

Each library is reported as {"path", "version", "error"}. Judging them is the host's job.
"""

import ctypes
import hashlib
import mmap
import os
import re
import sys
import time
from functools import partial
from pathlib import Path
from typing import Dict, List, Optional

from .fatbins import LIBRARY
from .loader import Opener, opener_of, path_of, tensorflow_opener
from .probe_tools import Report, emit, isolated

NVIDIA_FILE = re.compile(
    r"lib(cu(da|dart|blas|blasLt|fft|rand|solver|sparse|pti|dnn\w*)|nvrtc(-builtins)?|nvJitLink|nccl|nvidia-ml)\.so|ptxas$|libdevice\.10\.bc$"
)
SYMBOLS = {
    "cudart": "cudaLaunchKernel",
    "cublas": "cublasSgemm_v2",
    "cublasLt": "cublasLtMatmul",
    "cufft": "cufftExecC2C",
    "curand": "curandCreateGenerator",
    "cusolver": "cusolverDnSgetrf",
    "cusparse": "cusparseCreate",
    "cudnn": "cudnnCreate",
    "cupti": "cuptiSubscribe",
    "nccl": "ncclAllReduce",
    "nvrtc": "nvrtcCompileProgram",
}
CUDNN_PARTS = {
    "8": ("ops_infer", "ops_train", "cnn_infer", "cnn_train", "adv_infer", "adv_train"),
    "9": ("graph", "ops", "cnn", "adv", "heuristic", "engines_precompiled", "engines_runtime_compiled"),
}
WALK_SECONDS = 30
X86_64 = b"\x3e\x00"


def cudnn_version(library: ctypes.CDLL) -> str:
    number = int(library.cudnnGetVersion())
    major, rest = divmod(number, 10000 if number >= 90000 else 1000)
    return "{}.{}.{}".format(major, *divmod(rest, 100))


def version_of(stem: str, library: ctypes.CDLL) -> Optional[str]:
    """What the library says of itself. A link-time stub says nothing."""
    if stem == "cudnn":
        return cudnn_version(library)
    if stem == "cudart":
        number = ctypes.c_int(0)
        library.cudaRuntimeGetVersion(ctypes.byref(number))
        return f"{number.value // 1000}.{number.value % 1000 // 10}" if number.value else None
    if not hasattr(library, stem + "GetProperty"):
        return None
    parts = [ctypes.c_int(-1) for _ in range(3)]
    for index, part in enumerate(parts):
        getattr(library, stem + "GetProperty")(index, ctypes.byref(part))
    return ".".join(str(part.value) for part in parts) if parts[0].value > 0 else "stub"


def examine(opener: Opener, soname: str) -> Report:
    try:
        library = opener(soname)
    except OSError as error:
        return {"error": str(error)}
    stem = soname[3:].split(".")[0]
    report: Report = {"path": os.path.realpath(path_of(library))}
    if stem in SYMBOLS and not hasattr(library, SYMBOLS[stem]):
        return dict(report, error="{} lacks {}, so it is not that library".format(report["path"], SYMBOLS[stem]))
    report["version"] = version_of(stem, library) if stem in SYMBOLS else None
    if report["version"] != "stub" and hasattr(library, "cublasGetCudartVersion"):
        number = library.cublasGetCudartVersion()
        report["cuda"] = f"{number // 1000}.{number % 1000 // 10}"
    return report


def named_parts(path: str) -> List[str]:
    with Path(path).open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return [name.decode() for name in re.findall(rb"libcudnn_([a-z_]+)\.so", content)]


def examine_part(opener: Opener, soname: str) -> Report:
    library = opener(soname)
    report: Report = {"path": os.path.realpath(path_of(library))}
    part = soname[len("libcudnn_") :].split(".")[0]
    if part not in CUDNN_PARTS.get(soname.split(".")[-1], ()):
        return report
    if not hasattr(library, "cudnnGetVersion"):
        return dict(report, error="{} is not a part of cuDNN".format(report["path"]))
    report["version"] = cudnn_version(library)
    own_check = "cudnn{}VersionCheck".format(part.title().replace("_", ""))
    if hasattr(library, own_check) and getattr(library, own_check)() != 0:
        report["error"] = "{} says that it is from another cuDNN release than its siblings".format(report["path"])
    return report


def examine_cudnn_parts(opener: Opener, soname: str) -> Report:
    """cuDNN opens its parts only at the first convolution. Their names come from its own files."""
    main = opener(soname)
    major = soname.split(".")[-1]
    from_cudnn = opener_of(main)
    parts: Dict[str, Report] = {}
    waiting = [*CUDNN_PARTS.get(major, ()), *named_parts(path_of(main))]
    while waiting:
        name = f"libcudnn_{waiting.pop(0)}.so.{major}"
        if name not in parts:
            parts[name] = isolated(partial(examine_part, from_cudnn, name))
            if name.startswith("libcudnn_graph") and "path" in parts[name]:
                waiting += named_parts(parts[name]["path"])
    graph = parts.get("libcudnn_graph.so." + major, {}).get("path")
    return {"parts": parts, "helpers": isolated(partial(examine_cudnn_helpers, main, graph))}


def examine_cudnn_helpers(main: ctypes.CDLL, graph: Optional[str]) -> Report:
    """What cuDNN opens of the CUDA that it was built for, which need not be TensorFlow's."""
    cuda = main.cudnnGetCudartVersion() // 1000
    if cuda < 11:
        return {}
    opener = opener_of(ctypes.CDLL(graph) if graph else main)
    nvrtc = f"libnvrtc.so.{cuda}"
    names = [f"libcublasLt.so.{cuda}", *([nvrtc] if cuda >= 12 else [])]
    libraries = {name: isolated(partial(examine, opener, name)) for name in names}
    if "version" in libraries.get(nvrtc, {}):
        compiler, major, minor = opener(nvrtc), ctypes.c_int(), ctypes.c_int()
        compiler.nvrtcVersion(ctypes.byref(major), ctypes.byref(minor))
        builtins = f"libnvrtc-builtins.so.{major.value}.{minor.value}"
        libraries[builtins] = isolated(partial(examine, opener_of(compiler), builtins))
    return {"cuda": cuda, "libraries": libraries}


def describe_file(path: Path) -> Report:
    report: Report = {"path": str(path), "real": os.path.realpath(str(path))}
    try:
        with path.open("rb") as stream:
            head = stream.read(1 << 16)
            size = stream.seek(0, os.SEEK_END)
    except OSError as error:
        dangling = isinstance(error, FileNotFoundError)
        return dict(report, problem="is a link that leads nowhere" if dangling else f"cannot be read: {error.strerror}")
    if ".so" in path.name and head[:4] != b"\x7fELF":
        return dict(report, problem="is not a shared library")
    if ".so" in path.name and head[18:20] != X86_64:
        return dict(report, problem="is built for another processor than x86-64")
    if ".so" in path.name and int.from_bytes(head[40:48], "little") > size:  # Where the last table should start.
        return dict(report, problem="is truncated")
    return dict(report, fingerprint=f"{size}-{hashlib.sha256(head).hexdigest()[:16]}")


def roots() -> List[Path]:
    """Outside a container, the rest of the disk holds other environments and other people's files."""
    if "TFCERT_NO_CONTAINER" not in os.environ:
        return [Path("/")]
    named = [sys.prefix, *sys.path, *os.environ.get("LD_LIBRARY_PATH", "").split(":"), "/usr/lib64", "/opt/nvidia"]
    usual = [Path("/usr/lib/x86_64-linux-gnu"), *Path("/usr/local").glob("cuda*")]
    folders = {path.resolve() for path in (*map(Path, filter(None, named)), *usual) if os.access(str(path), os.R_OK)}
    return sorted(path for path in folders if not folders.intersection(path.parents))


def walk() -> Report:
    """Every NVIDIA file and every TensorFlow in the image, and the folders that this user cannot look into."""
    files: List[Report] = []
    closed: List[str] = []
    installs: List[str] = []
    deadline = time.monotonic() + WALK_SECONDS
    walks = (os.walk(str(root), onerror=lambda error: closed.append(str(error.filename))) for root in roots())
    for folder, folders, names in (step for one in walks for step in one):
        if folder == "/":
            folders[:] = sorted(
                set(folders) - {"proc", "sys", "dev", ".tfcert"}, key=lambda name: name not in ("usr", "opt")
            )
        if folder.endswith("-packages/tensorflow"):
            installs.append(folder)
            folders[:] = []
        files += [describe_file(Path(folder, name)) for name in names if NVIDIA_FILE.match(name)]
        if time.monotonic() > deadline:
            break
    return {"files": files[:1000], "closed": closed[:100], "tensorflows": installs[:20]}


def stamps(paths: List[str]) -> Dict[str, str]:
    """As in git's index. No program can set the time of a change, but a file system made in one piece has none."""
    found = {path: Path(path).stat() for path in paths if Path(path).is_file()}
    return {
        path: f"{one.st_size} {one.st_mtime_ns} {one.st_ctime_ns}"
        for path, one in found.items()
        if one.st_ctime_ns % 1_000_000_000
    }


def main(package: str, sonames: List[str]) -> None:
    report = walk()
    opener: Opener = ctypes.CDLL
    if sonames:
        # Tried in a fork first: TensorFlow's own files may be the damaged ones.
        report["tensorflow_error"] = isolated(lambda: {"opened": bool(tensorflow_opener(Path(package)))}).get(
            "error", ""
        )
        if not report["tensorflow_error"]:
            opener = tensorflow_opener(Path(package))
    names = ["libcuda.so.1", "libnvidia-ml.so.1", *sonames]
    report["libraries"] = {name: isolated(partial(examine, opener, name)) for name in names}
    cudnn = next((name for name in sonames if name.startswith("libcudnn")), "")
    if cudnn:
        report["cudnn"] = isolated(partial(examine_cudnn_parts, opener, cudnn), 240)
    own = (
        [str(path) for path in Path(package).rglob("*.so*") if LIBRARY.match(str(path)[len(package) :])]
        if package
        else []
    )
    loaded = [*report["libraries"].values(), *report.get("cudnn", {}).get("parts", {}).values()]
    report["own_libraries"] = sorted({os.path.realpath(path) for path in own})
    report["stamps"] = stamps([*report["own_libraries"], *(one["path"] for one in loaded if "path" in one)])
    emit(report)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
