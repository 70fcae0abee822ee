"""Certifies the environment that tfcert runs in."""

import socket
import time
from collections.abc import Iterator

from packaging.utils import canonicalize_name, canonicalize_version

from tfcert.certify.certification import amended, certify_image
from tfcert.certify.image.launcher import patience, probe_scripts
from tfcert.certify.reports import AnyReport, read_report
from tfcert.certify.reports.files import Comparison, Installed, Wheel
from tfcert.certify.request import Request
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import plain
from tfcert.errors import InputError
from tfcert.evidence.certificate import Certificate, Check
from tfcert.keys import key_of
from tfcert.lock.lockfile import lock_if_current
from tfcert.lock.model import Lock
from tfcert.plan.choose import Choice
from tfcert.runners.here import HereRunner, here_runner
from tfcert.runners.protocol import Job

CHECK = "installed-files"
OWN_WORD = (
    "This is the environment's own word: no engine vouches for its content, so it proves nothing about an image or "
    "a digest, and `publish` does not take it."
)
_PROBE_SECONDS = 600


def certify_here(request: Request, choice: Choice) -> Certificate:
    with here_runner(request.interpreter, request.gpus) as runner:
        installed = _probe(runner, Installed)
        subject = Subject(runner, smoke=request.smoke, limits=[OWN_WORD])
        if installed and installed.ours:
            own = [_against_the_lock(runner, choice, request.settings.selects, installed, subject.limits)]
        elif request.settings.selects:
            raise InputError(
                f"{runner.python} is not inside one of tfcert's images, so there is no cell to select.",
                "Leave out the selection flags.",
            )
        else:
            own = []
        certificate = certify_image(subject, runner.python, request.level, own)
    content_id = f"environment:{key_of(socket.gethostname(), runner.python, installed and installed.model_dump())}"
    return amended(certificate, format=2, runner="here", content_id=content_id)


def _probe(runner: HereRunner, kind: type[AnyReport], *arguments: str) -> AnyReport | None:
    command = f"{runner.folder}/dispatch.py", "installed.py", *arguments
    return read_report(kind, runner.run(Job(command, patience(_PROBE_SECONDS), files=probe_scripts())).stdout)


def _against_the_lock(
    runner: HereRunner, choice: Choice, selects: bool, installed: Installed, limits: list[str]
) -> Check:
    """An image does not name its cell from within, so it is taken for the one that it differs from least."""
    began = time.monotonic()
    matrix, cells = choice.matrix, choice.cells
    wheels: dict[str, Wheel] = {canonicalize_name(one.name): one for one in reversed(installed.wheels)}
    locks = list(filter(None, (lock_if_current(matrix, cell) for cell in cells)))
    if not locks:
        raise InputError(f"{cells[0].id} has no current lock to compare with.", "Run `tfcert lock` where it was built.")

    def unlocked(lock: Lock) -> list[str]:
        return sorted(wheels.keys() - {canonicalize_name(file.name) for file in lock.installed})

    lock = min(locks, key=lambda one: len([*_differences(one, wheels, installed), *unlocked(one)]))
    found = list(_differences(lock, wheels, installed))
    problems = [text for text, by_a_build in found if selects or not by_a_build]
    if others := [text for text, _ in found if text not in problems]:
        limits.append(
            f"The image was built from another lock than that of {lock.cell}, which is the nearest ({_some(others)}). "
            "Pass the --project, --requirements or --matrix that it was built with."
        )
    if added := unlocked(lock):
        limits.append(f"Packages that the lock of {lock.cell} does not name are installed: {_some(added, ', ')}.")
    of_conda = {canonicalize_name(one.name) for one in installed.conda} - {
        canonicalize_name(file.name) for file in lock.installed if not file.is_conda
    }
    folders = [
        wheel.folder for name, wheel in wheels.items() if name not in of_conda and (wheel.built or name not in added)
    ]
    files = _probe(runner, Comparison, "--verify", *folders)
    if files is None or files.count:
        problems.append(files.summary if files else "its files could not be compared")
    if problems or files is None:
        detail = (
            f"This environment differs from the lock of {lock.cell}: {_some(problems)}. Fix: Start a new container of "
            "the image, and install tfcert and your own packages in a virtual environment."
        )
    else:
        detail = (
            f"The packages are those of {'the image' if others else f'the lock of {lock.cell}'}, and the "
            f"{files.compared} files that came with a hash have it."
        )
    seconds = round(time.monotonic() - began, 2)
    return Check(name=CHECK, status="failed" if problems else "passed", detail=plain(detail), seconds=seconds)


def _differences(lock: Lock, wheels: dict[str, Wheel], installed: Installed) -> Iterator[tuple[str, bool]]:
    """Each with whether a build made it so, as opposed to someone afterwards."""
    conda = {one.name: one for one in installed.conda}
    for file in (file for file in lock.installed if not file.is_conda):
        wheel = wheels.get(canonicalize_name(file.name))
        if wheel is None:
            yield f"{file.name} is missing", False
        elif canonicalize_version(wheel.version) != canonicalize_version(file.version):
            yield f"{file.name} is {wheel.version}, not {file.version}", wheel.built
    for file in lock.layers["python"]:
        if file.is_conda and (package := conda.get(file.name)) is None:
            yield f"{file.name} is missing", True
        elif file.is_conda and package and package.sha256 != file.sha256:
            yield f"{file.name} {package.version} is not from {file.file}", True


def _some(items: list[str], between: str = "; ") -> str:
    return between.join([*items[:6], *([f"and {len(items) - 6} more"] if items[6:] else [])])
