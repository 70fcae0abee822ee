"""tfcert's own images, with testinfra: they hold what the cell and its lock name, and keep the project's promises."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

import pytest
from packaging.utils import canonicalize_name, canonicalize_version
from testinfra.host import Host

from tfcert.certify.checks import Found
from tfcert.certify.checks.testinfra_host import host_for
from tfcert.certify.image.launcher import patience
from tfcert.certify.image.libraries import load_problem
from tfcert.certify.image.wheel import stem
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import fail
from tfcert.facts.distributions import cuda_library
from tfcert.versions import numbers

_REBUILD = "Rebuild the image from its lock. If the cell has packages of your own, look there for the cause."
_NVIDIA_LAYERS = ("tools", "cuda", "nccl", "cudnn")
_OF_NVCC = "/opt/system/bin/ptxas"
"""Only nvcc looks there. The check `versions` sees to it that XLA takes the cell's."""
_FIND = r"find / -xdev -type f \( -name 'libcu*.so*' -o -name 'libnv*.so*' -o -name 'libnccl*.so*' -o -name ptxas \)"


@pytest.fixture(scope="module")
def host(subject: Subject) -> Iterator[Host]:
    with subject.runner.shell(patience(120)) as execute:
        yield host_for(execute)


@pytest.fixture(scope="module")
def nvidia_files(host: Host) -> list[str]:
    """Folders that the image's user cannot enter make `find` fail, so go by what it prints."""
    paths: list[str] = host.run(_FIND).stdout.splitlines()
    if not paths:
        fail("The image has no NVIDIA library at all", fix=_REBUILD)
    return paths


def test_versions(subject: Subject, found: Found) -> None:
    assert subject.cell is not None
    cell, versions = subject.cell, subject.versions()
    named = {"tensorflow": cell.tf, "python": cell.python, "cuda": cell.cuda, "cudnn": cell.stack.cudnn}
    named |= {"ptxas": cell.stack.ptxas} if cell.stack.ptxas else {}
    wrong = [
        f"{name} is {versions.get(name, 'missing')}, not {version}"
        for name, version in named.items()
        if numbers(versions.get(name, ""))[: len(numbers(version)[:3])] != numbers(version)[:3]
    ]
    if wrong:
        fail(f"The image is not what {cell.id} names: {'; '.join(wrong)}", fix=_REBUILD)
    found(", ".join(f"{name} {versions[name]}" for name in named) + ", as the cell names.")


def test_locked_packages(subject: Subject, host: Host, found: Found) -> None:
    assert subject.lock is not None
    listed = host.run("pip list --format=freeze --disable-pip-version-check")
    if listed.rc != 0:
        fail(f"`pip list` fails: {listed.stderr[-300:]}", fix=_REBUILD)
    pairs = (line.partition("==") for line in listed.stdout.splitlines())
    installed = {canonicalize_name(name): version for name, _, version in pairs}
    apart = {file for layer, files in subject.lock.layers.items() if layer in _NVIDIA_LAYERS for file in files}
    locked = [file for file in subject.lock.installed if not file.is_conda and file not in apart]
    wrong = [
        f"{file.name} is {version}, not {file.version}"
        for file in locked
        if canonicalize_version(version := installed.get(canonicalize_name(file.name), "missing"))
        != canonicalize_version(file.version)
        and not (file.commit and version != "missing")  # A repository is locked by commit; its build names the version.
    ]
    if wrong:
        fail(f"The image differs from its lock: {'; '.join(wrong)}", fix=_REBUILD)
    found(f"All {len(locked)} Python packages have the locked version.")


def test_optional_libraries(subject: Subject, host: Host, found: Found) -> None:
    assert subject.cell is not None
    inventory = subject.inventory()
    shipped = [name for name in subject.cuda_wheel().optional if stem(name) != "nccl" or subject.cell.stack.nccl]
    if problems := [one.text for name in shipped if (one := load_problem(name, inventory.libraries[name], inventory))]:
        fail("; ".join(problems), fix=_REBUILD)
    tools = ["nvvm/libdevice/libdevice.10.bc", *(["bin/ptxas"] if subject.cell.stack.ptxas else [])]
    if absent := [tool for tool in tools if not host.file(f"/usr/local/cuda/{tool}").exists]:
        fail(f"/usr/local/cuda/{absent[0]} is missing", fix=_REBUILD)
    found(f"{', '.join([*shipped, *(f'/usr/local/cuda/{tool}' for tool in tools)])}: all in place.")


def test_one_copy(subject: Subject, nvidia_files: list[str], found: Found) -> None:
    wheel = subject.cuda_wheel()
    used = {"ptxas", *map(stem, (*wheel.required, *wheel.optional))}
    places = defaultdict(list)
    for path in (path for path in nvidia_files if path != _OF_NVCC):
        name = PurePosixPath(path).name.removeprefix("lib").partition(".so")[0]
        if name.partition("_")[0] in used:
            places[name].append(path)
    if doubled := [" and ".join(paths) for paths in places.values() if len(paths) > 1]:
        fail(f"The image has more than one copy: {'; '.join(doubled)}", fix=_REBUILD)
    found(f"One copy of each of {len(places)} NVIDIA files.")


def test_no_driver_files(nvidia_files: list[str], found: Found) -> None:
    names = {path: PurePosixPath(path).name for path in nvidia_files}
    if drivers := [
        path for path, name in names.items() if name.startswith(("libcuda.", "libnvidia-")) or "/stubs/" in path
    ]:
        fail(f"The image holds a driver library or a stub: {', '.join(drivers)}", cause="driver-files-in-image")
    found("No driver library and no stub.")


def test_non_root(subject: Subject, host: Host, found: Found) -> None:
    """The image's own user counts, since Apptainer and a cluster's policy choose another for the process."""
    user = str(subject.image.config.get("User") or "0").partition(":")[0]
    if (uid := int(user) if user.isdigit() else host.user(user).uid) == 0:
        fail("The image runs as root", fix="End the Dockerfile with a USER that is not root.")
    found(f"Runs as uid {uid}.")


def test_pip_check(host: Host, subject: Subject, found: Found) -> None:
    result, added = host.pip.check(pip_path="pip"), subject.lock.added if subject.lock else None
    overridden = (added and added.overridden) or ()
    own = subject.cell.wheel if subject.cell else None

    def is_excused(line: str, name: str) -> bool:
        """A wheel of one's own may ask for NVIDIA's libraries, which the image has apart from Python's packages."""
        is_its_own = own is not None and canonicalize_name(line.split()[0]) == own.build.package
        return name in overridden or (is_its_own and cuda_library(name) is not None)

    lines = result.stdout.splitlines() if result.rc else []
    asked = [re.match(r"\S+ \S+ (?:has requirement|requires) ([\w.-]+)", line) for line in lines]
    faults = [
        line
        for line, one in zip(lines, asked, strict=True)
        if not (one and is_excused(line, canonicalize_name(one[1])))
    ]
    if result.rc != 0 and (faults or not lines):
        fail(
            f"`pip check` says: {' '.join(faults) or result.stderr}",
            fix="Change the conflicting requirement and lock again.",
        )
    whose = "the project overrides or the stack has" if own else "the project overrides"
    but = f", but for what {whose}: {' '.join(lines)}" if lines else "."
    found(f"Every package has the dependencies that it asks for{but}")
