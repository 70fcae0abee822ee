"""Sums up every file of the image, part by part, and says which distribution installed which parts.

    python holdings.py TENSORFLOW_FOLDER

A part is an entry of site-packages, a program beside Python, another folder, or all of a project's code.
`reports.holdings` has the fields.
"""

import csv
import hashlib
import os
import re
import stat
import subprocess
import sys
from collections import defaultdict
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Dict, Iterable, Iterator, List, Set, Tuple

from .dispatch import code_folders
from .integrity import actual_hash
from .inventory import NVIDIA_FILE
from .lookups import ANYTHING, CODE, MODULE, RELATIVE
from .probe_tools import Report, emit

HERE = Path(__file__).parent
OF_THE_CONTAINER = {"/dev", "/proc", "/sys", "/etc/hostname", "/etc/hosts", "/etc/resolv.conf", str(HERE)}
LIBRARY = re.compile(r"lib.*\.so(\.|$)")
BYTECODE_HEADER = 16
WORKSPACE = "/workspace"
UNNAMED = re.compile(r".*\.(dist-info|egg-info|egg|egg-link)|libdevice.*|ptxas|fatbinary|cuobjdump|nv(cc|link|disasm)")
"""What is found by listing a folder, or by TensorFlow's native code, which also looks below the working folder."""


def walk(folder: str) -> Iterator[Tuple[str, os.stat_result]]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.path not in OF_THE_CONTAINER:
            state = entry.stat(follow_symlinks=False)
            yield entry.path, state
            if stat.S_ISDIR(state.st_mode) and os.access(entry.path, os.R_OK | os.X_OK):
                yield from walk(entry.path)


def content(path: str, state: os.stat_result, shared_until: int) -> str:
    """A file of the layers up to TensorFlow's is known by its inode and its time of change, which no program can set.

    The later layers are built anew for each image, so their files are read.
    """
    if stat.S_ISLNK(state.st_mode):
        return os.readlink(path)
    if stat.S_ISDIR(state.st_mode) and os.access(path, os.R_OK | os.X_OK):
        return ""
    if stat.S_ISREG(state.st_mode) and state.st_ctime_ns > shared_until and os.access(path, os.R_OK):
        if "/__pycache__/" not in path or not path.endswith(".pyc"):
            return actual_hash(Path(path))
        # The build compiles it from the source that its header names, to bytes that depend on the other packages.
        with Path(path).open("rb") as stream:
            return stream.read(BYTECODE_HEADER).hex()
    return f"{state.st_ino} {state.st_size} {state.st_ctime_ns}"


def part_of(path: str, site: str, programs: str) -> str:
    for folder in (site, programs):
        if path.startswith(folder + "/"):
            top, _, rest = path[len(folder) + 1 :].partition("/")
            return f"{folder}/{rest.partition('.')[0]}.py" if top == "__pycache__" and rest else f"{folder}/{top}"
    return "/".join(path.split("/", 4)[:4])


def is_lone_script(path: Path) -> bool:
    """Whether it is a Python script, and no other program on PATH has its name."""
    others = (Path(folder, path.name) for folder in os.environ.get("PATH", "").split(":"))
    if not (path.is_file() and os.access(str(path), os.R_OK)) or any(one != path and one.exists() for one in others):
        return False
    with path.open("rb") as stream:
        return bool(re.match(rb"#!\S*python", stream.read(200)))


def lines(path: Path) -> List[str]:
    return path.read_text(encoding="utf-8", errors="replace").splitlines() if path.is_file() else []


def distribution(info: Path, programs: str) -> Report:
    site = str(info.parent)
    paths = (os.path.normpath(f"{site}/{row[0]}") for row in csv.reader(lines(info / "RECORD")) if row)
    sections = (line.strip() for line in lines(info / "entry_points.txt"))
    return {
        "name": info.name.partition("-")[0],
        "parts": sorted({str(info), *(part_of(path, site, programs) for path in paths)}),
        "entry_points": [line.strip("[]") for line in sections if line.startswith("[")],
    }


def ways_into(code: Iterable[str]) -> List[str]:
    """The names by which a run can come upon the code, as `lookups` records them."""
    folders, names = {os.path.realpath(folder) for folder in [*sys.path, *code_folders()]}, set()
    for path in code:
        folder, _, name = path.rpartition("/")
        if UNNAMED.fullmatch(name) or NVIDIA_FILE.match(name) or LIBRARY.match(name):
            names.add(ANYTHING)
        if folder == WORKSPACE:
            names.add((RELATIVE + os.fsencode(name).decode(errors="replace")).split()[0])
        module = name.partition(".")[0]
        if folder in folders and module.isidentifier() and module != "__main__" and is_imported_from(folder, module):
            names.add(MODULE + module)
    return sorted(names)


def is_imported_from(folder: str, module: str) -> bool:
    """A folder with no __init__.py gives way to any module of its name."""
    spec = PathFinder.find_spec(module, [folder])
    other = PathFinder.find_spec(module, [one for one in sys.path if not one.startswith(WORKSPACE)])
    return spec is not None and (spec.has_location or not (other and other.has_location))


def main(tensorflow: Path) -> None:
    site, programs = str(tensorflow.parent), str(Path(sys.executable).parent)
    files = list(walk("/"))
    shared_until = max(state.st_ctime_ns for path, state in files if path.startswith(f"{tensorflow}/"))
    if not shared_until % 1_000_000_000:  # This file system's times tell nothing.
        return
    listed: Dict[str, List[str]] = defaultdict(list)
    exposed: Set[str] = {part_of(folder, site, programs) for folder in sys.path}
    code = [(path, state) for path, state in files if path.startswith(WORKSPACE + "/") and code_folders()]
    listed[WORKSPACE].append(str(os.access(WORKSPACE, os.R_OK | os.W_OK | os.X_OK)))
    for path, state in code:
        listed[CODE] += [f"{path}\0{state.st_mode} {content(path, state, shared_until)}", *code_folders()]
    for path, state in files:
        if (path == WORKSPACE and stat.S_ISDIR(state.st_mode)) or (code and path.startswith(WORKSPACE + "/")):
            continue
        part, name = part_of(path, site, programs), path.rpartition("/")[2]
        listed[part].append(
            f"{path}\0{state.st_mode} {state.st_uid} {state.st_gid} {content(path, state, shared_until)}"
        )
        if NVIDIA_FILE.match(name) or (LIBRARY.match(name) and not part.endswith(".libs")):
            exposed.add(part)
        if stat.S_ISLNK(state.st_mode):
            exposed.add(part_of(os.path.realpath(path), site, programs))
    at_start = subprocess.check_output([sys.executable, "-S", str(HERE / "lookups.py")])
    emit(
        {
            "site": site,
            "parts": {part: hashlib.sha256(os.fsencode("\0".join(own))).hexdigest() for part, own in listed.items()},
            "exposed": sorted(exposed.intersection(listed)),
            "scripts": [str(path) for path in sorted(Path(programs).iterdir()) if is_lone_script(path)],
            "distributions": [distribution(info, programs) for info in sorted(Path(site).glob("*.dist-info"))],
            "code_names": ways_into(path for path, _ in code),
            "at_start": at_start.decode(errors="replace").split(),
        }
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
