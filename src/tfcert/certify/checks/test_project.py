"""The user's own project: the packages that it names import, and its command runs."""

import bisect
import functools
import json
import os
import re
from pathlib import Path
from typing import NoReturn

from tfcert.advise.missing import Stock, as_a_fix, missing_in
from tfcert.certify.checks import Found
from tfcert.certify.gpu.jit import JIT_SECONDS, compiling_gpus, jit_progress
from tfcert.certify.gpu.together import settings_for_all_gpus
from tfcert.certify.image.variables import process_problems
from tfcert.certify.reports.project import Afterwards
from tfcert.certify.standin.imports import import_all, named_imports
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import BlockedError, CheckFailedError, fail, how_it_ended
from tfcert.console import say
from tfcert.engine.model import FileContent
from tfcert.evidence.masking import smoke_failed, smoke_passed
from tfcert.project.contents import contents_of
from tfcert.runners.protocol import Job, Mounting
from tfcert.runners.user_command import folder_within
from tfcert.text import printable

_SMOKE_SECONDS = 1800
_LINES_SHOWN = 30
_NEEDS_A_SCREEN = re.compile(r"\bDISPLAY\b|X connection|Xauthority|NoSuchDisplay|connect to display")


def test_imports(subject: Subject, found: Found) -> None:
    reports, afterwards = named_imports(subject)
    if screenless := [one for one in reports if _NEEDS_A_SCREEN.search(one.error)]:
        subject.limits.append(f"Not imported, for want of a display: {', '.join(one.package for one in screenless)}.")
    if failed := [one for one in reports if one.error and one not in screenless]:
        problems = "; ".join(f"`import {one.module or one.package}` fails: {one.error[-400:]}" for one in failed[:5])
        more = f"; and so do {', '.join(one.package for one in failed[5:])}" if failed[5:] else ""
        fail(
            problems + more,
            fix=_fix(subject, [one.error for one in failed])
            or "Pin another version of that package, or choose another release with --tf.",
        )
    imported = [one for one in reports if not one.error]
    packages = [one.package for one in imported]
    if _hiding(import_all(subject, packages)[1] if screenless else afterwards):
        _blame(subject, packages)
    modules = ", ".join(one.module for one in imported if one.module) or "nothing else is named"
    found(f"Imported beside TensorFlow, which still lists the stand-in's GPU afterwards: {modules}.")


def test_smoke(subject: Subject, found: Found) -> None:
    """The command and its variables travel in a file, where no listing of processes or containers shows them."""
    smoke = subject.smoke
    assert smoke is not None
    env, slow = {**settings_for_all_gpus(subject), **smoke.env}, compiling_gpus(subject)
    order = {"command": smoke.command, "env": env, "within": str(folder_within(smoke.project))}
    files: dict[str, FileContent] = {"smoke.json": json.dumps(order).encode()}
    mounts = not subject.code_folders and isinstance(subject.runner, Mounting) and subject.runner.can_mount()
    if not (mounts or subject.code_folders):  # An image with code is tried on that, as it will run elsewhere.
        files |= {f"project/{path}": file for path, file in _files_to_copy(smoke.project).items()}
    seconds, gpu = _SMOKE_SECONDS + JIT_SECONDS * len(slow), subject.real is not None
    job = Job(["smoke.py"], seconds, files=files, gpu=gpu, jit=gpu, project=smoke.project if mounts else None)
    with jit_progress(slow):
        result = subject.run(job)
    if result.exit_status != 0:
        last = "\n".join(smoke.hidden_in(result.output).splitlines()[-_LINES_SHOWN:])[-4000:]
        fix = _fix(subject, [last])
        say(printable(f"The end of the smoke command's output, which is not stored:\n{last}\n{fix}".strip()))
        raise CheckFailedError(smoke_failed(smoke.recorded, how_it_ended(result)))
    found(smoke_passed(smoke.recorded, job.gpu))


def _hiding(afterwards: Afterwards | None) -> str:
    """A variable that is set too late to matter here would still hide the GPU in another order of imports."""
    if afterwards is None:
        return "TensorFlow crashes or hangs as it lists the GPUs"
    return next(process_problems(afterwards.variables), "" if afterwards.gpus else "TensorFlow has no visible GPU")


def _blame(subject: Subject, packages: list[str]) -> NoReturn:
    """Looking after each import would start the driver, after which no variable hides anything."""
    after = functools.cache(lambda count: _hiding(import_all(subject, packages[:count])[1]))
    count = bisect.bisect_left(range(len(packages)), True, key=lambda count: bool(after(count)))
    if not count:
        raise BlockedError("TensorFlow lists no GPU even by itself")
    fail(
        f"Importing {packages[count - 1]} hides the GPU: {after(count) or 'TensorFlow has no visible GPU'}",
        fix="Pin a version of that package that leaves the GPU alone, or remove it from the project.",
    )


def _fix(subject: Subject, errors: list[str]) -> str:
    wants = subject.cell.wants if subject.cell else None
    stock = Stock(subject.lock.site_packages if subject.lock else (), wants.elsewhere if wants else {})
    lines = (line for error in errors for line in error.splitlines() if re.search(r"Error|not found", line))
    return as_a_fix(missing_in(lines, stock))


def _files_to_copy(top: Path) -> dict[str, Path]:
    """A link becomes its target, if that is copied too."""
    entries, top = contents_of(top, lambda path, _: "hidden" if "/." in f"/{path}" else None).entries, top.resolve()
    files = {path: top / path for path in entries if (top / path).is_file()}
    return {path: file for path, file in files.items() if os.path.relpath(file.resolve(), top) in entries}
