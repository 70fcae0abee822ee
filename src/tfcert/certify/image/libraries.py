"""Explains, from the inventory, why a library does not load or is the wrong one."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from tfcert.advise.causes import cause as known_cause
from tfcert.certify.image.wheel import Wheel, stem
from tfcert.certify.reports.contents import Inventory, Item, NvidiaFile
from tfcert.certify.verdicts import fail
from tfcert.versions import at_least, numbers


class Problem(NamedTuple):
    text: str
    cause: str
    indirect: bool = False
    """Whether the fault lies with a library that this one needs."""


_FIXES = {
    "off-path": "Add each folder to LD_LIBRARY_PATH, or list them in /etc/ld.so.conf.d and run `ldconfig`.",
    "damaged": "Reinstall the x86-64 package that provides it, and let the image's user read it (`chmod -R a+rX`).",
}
_NOT_FOUND = re.compile(r"([^\s:]+): cannot open shared object file: No such file")


def fail_on(problems: Iterable[Problem | None], lead: str = "") -> None:
    """Fail the running check if there is any problem, with each cause's fix."""
    if real := [problem for problem in problems if problem]:
        fixes = dict.fromkeys(_FIXES.get(one.cause) or known_cause(one.cause).fix for one in real)
        fail(lead + "; ".join(dict.fromkeys(one.text for one in real)), fix=" ".join(fixes))


def copies(inventory: Inventory, soname: str) -> list[NvidiaFile]:
    return [file for file in inventory.files if PurePosixPath(file.path).name == soname]


def is_absent(soname: str, report: Item) -> bool:
    """Whether the loader found no file of this name, as opposed to one that it could not use."""
    missing = _NOT_FOUND.search(report.error)
    return bool(missing and missing[1] == soname)


def load_problem(soname: str, report: Item, inventory: Inventory) -> Problem | None:
    """Why this library is unusable, or None if it is fine."""
    if error := report.error:
        if not (missing := _NOT_FOUND.search(error)):
            return _damaged(soname, error, inventory)
        if missing[1] == soname:
            return _missing(soname, inventory)
        needed = _missing(missing[1], inventory)
        cause = "missing-zlib" if missing[1] == "libz.so.1" else needed.cause
        return Problem(f"{soname} needs {missing[1]}, and {needed.text}", cause, True)
    version = report.version
    if version == "stub":
        return Problem(
            f"{soname} leads to {report.path}, a link-time stub that computes nothing", "conflicting-cuda-paths"
        )
    wanted = numbers(soname.partition(".so.")[2])[:1]
    known_to_work = (soname, numbers(version or "")[:1]) == ("libcusolver.so.10", (11,))
    if version and numbers(version)[:1] != wanted and not known_to_work:
        return Problem(f"{soname} leads to {report.path}, which is version {version}", _mismatch(soname))
    return None


def _mismatch(soname: str) -> str:
    return "cudnn-version-mismatch" if "cudnn" in soname else "cuda-version-mismatch"


def _damaged(soname: str, error: str, inventory: Inventory) -> Problem:
    found = copies(inventory, soname)
    unusable = "".join(f"; {file.path} {file.problem}" for file in found if file.problem)
    problem = f"{soname} cannot be loaded: {error.removeprefix('OSError: ')}{unusable}"
    if len({file.real for file in found}) > 1:
        return Problem(f"{problem} (copies: {', '.join(file.path for file in found)})", "conflicting-cuda-paths")
    return Problem(problem, "conflicting-cuda-paths" if re.search("undefined symbol|version `", error) else "damaged")


def _missing(soname: str, inventory: Inventory) -> Problem:
    found = [file for file in copies(inventory, soname) if "/stubs/" not in file.path]
    if usable := [file for file in found if not file.problem]:
        folder = PurePosixPath(usable[0].path).parent
        return Problem(f"{soname} is in {folder}, which is not on the loader's path", "off-path")
    if found:
        return Problem(f"{found[0].path} {found[0].problem}", "damaged")
    if closed := [folder for folder in inventory.closed if re.search("nvidia|cuda|cudnn", folder)]:
        return Problem(f"{soname} is not found, and the image's user may not look into {closed[0]}", "damaged")
    kin = (file.path for file in inventory.files if re.search(rf"/lib{re.escape(stem(soname))}\.so\.\d", file.path))
    if others := [path for path in kin if f"/{soname}." not in path]:
        return Problem(f"{soname} is missing; the image has {others[0]} instead", _mismatch(soname))
    return Problem(f"{soname} is missing", "missing-cuda-libraries")


def install_of(path: str) -> str:
    """The folder that holds one CUDA install. NVIDIA's wheels spread theirs over `nvidia/*/lib`."""
    wheels = re.fullmatch(r"(.*/nvidia)/[^/]+/lib/[^/]+", path)
    return wheels[1] if wheels else str(PurePosixPath(path).parent)


def conflicts(wheel: Wheel, inventory: Inventory, environment: Mapping[str, str]) -> Iterator[str]:
    """Where the loader picks a second copy over the one that belongs with the rest. Identical copies do no harm."""
    libraries = inventory.libraries
    picked = {name: libraries[name] for name in wheel.required if libraries[name].path and stem(name) != "cudnn"}
    installs = {install_of(report.path) for report in picked.values()}
    fingerprints = {file.real: file.fingerprint for file in inventory.files}
    early = environment.get("LD_LIBRARY_PATH", "").split(":")
    for soname, report in picked.items():
        found = copies(inventory, soname)
        if not (fingerprint := fingerprints.get(report.path)):
            continue
        others = [one for one in found if one.fingerprint not in ("", fingerprint) and "/stubs/" not in one.real]
        mixed = [one for one in others if install_of(one.real) in installs - {install_of(report.path)}]
        put_first = any(one.real == report.path and _in_folders(one.path, early) for one in found)
        too_old = stem(soname) == "cudart" and not at_least(report.version or wheel.cuda, wheel.cuda)
        how = " through LD_LIBRARY_PATH" if put_first else ""
        if mixed:
            yield f"the loader takes {report.path}{how}, not {mixed[0].path} of the same install as the rest"
        elif others and too_old and put_first:
            yield f"the loader takes CUDA {report.version} from {report.path}{how}, not {others[0].path}"
    blas = {stem(name): report.version for name, report in picked.items() if stem(name).startswith("cublas")}
    if len(set(blas.values()) - {None}) > 1:
        yield f"libcublas is version {blas['cublas']} and libcublasLt is version {blas['cublasLt']}"


def _in_folders(path: str, folders: list[str]) -> bool:
    return any(PurePosixPath(path).parent == PurePosixPath(folder) for folder in folders)
