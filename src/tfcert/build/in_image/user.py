"""Installs the user's packages into /opt/python, as plan.json says. Source archives are built first, each apart."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from bytecode import PYTHON, compile_new
from conda import install_conda
from layer import EPOCH, FILES, SCRATCH, TOOLS, begin, changed_since, finish, remove, run, uv_install
from stacks import mend_stacks
from sysroot import free_from_sysroot

COMPILER = SCRATCH / "compiler"


def make_wheel(name: str, members: "dict[str, str]") -> Path:
    with zipfile.ZipFile(SCRATCH / name, "w") as archive:
        for path, text in members.items():
            archive.writestr(path, text)
    return Path(SCRATCH, name)


def build_wheel(source: "dict[str, Any]") -> Path:
    """In an environment that adds the locked build requirements to the image's packages."""
    work = Path(SCRATCH, "builds", source["file"])
    shutil.unpack_archive(FILES / source["file"], work / "source")
    inside = list((work / "source").iterdir())
    folder = (inside[0] if len(inside) == 1 and inside[0].is_dir() else work / "source") / source["subdirectory"]
    run(PYTHON, "-m", "venv", "--system-site-packages", "--without-pip", work / "env")
    if source["tools"]:
        uv_install("--python", work / "env/bin/python", *(FILES / name for name in source["tools"]))
    path = [work / "env/bin", "/opt/python/bin", COMPILER / "bin", "/opt/compiler/bin", "/usr/local/bin:/usr/bin:/bin"]
    env = {
        **{"PATH": ":".join(map(str, path)), "HOME": str(work), "TMPDIR": str(SCRATCH), "LANG": "C.UTF-8"},
        **{"PYTHONDONTWRITEBYTECODE": "1", "SOURCE_DATE_EPOCH": str(EPOCH), "PIP_NO_INDEX": "1"},
        **{"CPATH": "/opt/system/include", "LIBRARY_PATH": "/opt/system/lib", "MAKEFLAGS": f"-j{os.cpu_count()}"},
        **dict.fromkeys(("SETUPTOOLS_SCM_PRETEND_VERSION", "PBR_VERSION"), source["version"]),
    }
    command = [TOOLS / "uv", "build", "--wheel", "--offline", "--no-config", "--no-build-isolation", "--no-sources"]
    if subprocess.call([*command, "--python", work / "env/bin/python", "--out-dir", work / "wheel", folder], env=env):
        sys.exit(
            f"{source['file']} could not be built. If it needs a library or a program, add that with --system; "
            "or choose a version that has a wheel."
        )
    return with_valid_requirements(next((work / "wheel").glob("*.whl")), work, env)


def with_valid_requirements(wheel: Path, work: Path, env: "dict[str, str]") -> Path:
    """Old tools took `opencv-python>=3.`, as gym 0.21 has it. No installer does now."""
    with zipfile.ZipFile(wheel) as archive:
        name = next(name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
        text = archive.read(name)
    mended = re.sub(rb"(?m)^Requires-Dist:.*", lambda line: re.sub(rb"(\d)\.(?=[),; ]|$)", rb"\1", line[0]), text)
    if mended != text:
        subprocess.check_call([PYTHON, "-m", "wheel", "unpack", "--dest", work / "open", wheel], env=env)
        (folder,) = (work / "open").iterdir()
        (folder / name).write_bytes(mended)
        wheel.unlink()
        subprocess.check_call([PYTHON, "-m", "wheel", "pack", "--dest-dir", work / "wheel", folder], env=env)
    return next((work / "wheel").glob("*.whl"))


def main() -> None:
    start = begin()
    plan = json.loads((FILES / "plan.json").read_text())
    wheels = [*(FILES / name for name in plan["wheels"]), *(make_wheel(*one) for one in plan["made"].items())]
    if wheels:
        uv_install("--python", PYTHON, *wheels)
    if plan["compiler"]:
        install_conda(COMPILER)
        free_from_sysroot(COMPILER)
    if plan["sources"]:
        uv_install("--python", PYTHON, *[build_wheel(source) for source in plan["sources"]])
    remove(Path("/opt/python/.lock"))
    mend_stacks(entry.path for entry in changed_since(start, "/opt/python"))
    compile_new(start)
    finish(start)


if __name__ == "__main__":
    main()
