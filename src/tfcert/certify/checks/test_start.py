"""Any image: a program starts in it, finds a CUDA build of TensorFlow, and meets no setting that stops a GPU."""

import shlex
from contextlib import suppress

from tfcert.certify.checks import Found
from tfcert.certify.image import variables
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import BlockedError, CheckFailedError, fail
from tfcert.runners.here import without_allotment


def test_entrypoint(subject: Subject, found: Found) -> None:
    start, command = subject.start(), subject.launcher.start_command
    entrypoint = shlex.join(subject.launcher.entrypoint)
    if start.route is None:
        fail(
            f"No program starts in the image: {start.entrypoint_problem or start.absent}",
            fix="Check that `docker run IMAGE python -V` works, and that USER and WORKDIR exist.",
        )
    if start.absent:
        fail(
            f"The start command `{command}` names a program that is not there, or may not be run: {start.absent}",
            fix="Install or COPY that program, make it executable and put it on PATH; or correct ENTRYPOINT or CMD.",
        )
    if start.entrypoint_problem:
        fail(
            f"The entrypoint `{entrypoint}` starts neither Python nor the given command: {start.entrypoint_problem}",
            fix='End the entrypoint with `exec "$@"` or your program, and let it need neither the network nor input.',
        )
    subject.limits.extend(filter(None, [start.limit]))
    if subject.code_folders and not subject.smoke:
        subject.limits.append("The project's own code was not run. --smoke runs a command of yours in the image.")
    if program := start.route.program:
        found(f"`{command}` starts `{program.started.name}`, and the checks run in its place.")
    elif entrypoint and start.route.entrypoint is None:
        found(f"Commands run through `{entrypoint}`.")
    else:
        found("Commands run directly.")


def test_tensorflow(subject: Subject, found: Found) -> None:
    if problem := subject.start().python_problem:
        fail(
            f"The image has no working Python, and so no TensorFlow: {problem}",
            fix='Put Python 3 on PATH and run `python -m pip install "tensorflow[and-cuda]"`.',
        )
    survey = subject.survey()
    for name, path in survey.shadows.items():
        fail(f"`import {name}` finds {path}, which hides the installed package", fix=f"Rename or remove {path}.")
    if error := survey.tensorflow.error:
        fail(
            f"The TensorFlow of {survey.python} is incomplete or unreadable: {error}",
            fix="Reinstall it (`pip install --force-reinstall`), readable by the image's user.",
        )
    if not survey.tensorflow.folder:
        if elsewhere := subject.inventory().tensorflows:
            fail(
                f"{survey.python} cannot import TensorFlow, though there is a folder {elsewhere[0]}",
                fix="Start that environment's Python, by CMD or PATH, and make it readable; or install it here.",
            )
        fail(f"TensorFlow is not installed for {survey.python}", cause="missing-tensorflow")
    found(f"TensorFlow {subject.wheel().version} on Python {survey.python_version}, as uid {survey.uid}.")


def test_cuda_build(subject: Subject, found: Found) -> None:
    wheel = subject.wheel()
    if not wheel.is_cuda_build:
        fail(
            f"{subject.survey().python} imports TensorFlow {wheel.version} from {wheel.folder}, a CPU-only build",
            cause="cpu-only-build",
        )
    found(f"Built for CUDA {wheel.cuda} and cuDNN {wheel.cudnn}.")


def test_settings(subject: Subject, found: Found) -> None:
    configured = dict(entry.partition("=")[::2] for entry in subject.image.config.get("Env") or ())
    running, tf, cuda = configured, "0", "10.0"
    with suppress(CheckFailedError):
        running = without_allotment(subject.runner, subject.survey().environment)
        tf, cuda = subject.cuda_wheel().version, subject.cuda_wheel().cuda
    problems = [*variables.process_problems(running), *variables.toolkit_problems(configured, tf, cuda)]
    if problems:
        fail(
            "; ".join(problems),
            fix="Change that variable where it is set: in ENV, the entrypoint, CMD, your program or a .pth file.",
        )
    if subject.start().survey is None:
        raise BlockedError("no Python starts in the image")
    if running.get("CUDA_DISABLE_PTX_JIT") == "1":
        subject.limits.append("CUDA_DISABLE_PTX_JIT=1 rules out every GPU that is listed as ptx-jit.")
    if not subject.cell:
        for name, value in variables.requirements(configured).items():
            subject.limits.append(f"The container toolkit starts this image only where {name} holds: {value[:80]}")
    found("No variable hides the GPU or keeps the driver out.")


def test_temp_folder(subject: Subject, found: Found) -> None:
    folder = subject.survey().temporary_folder
    if folder.error:
        fail(
            f"The image's user cannot write to {folder.path} ({folder.error}), where XLA hands its code to ptxas",
            fix=f"Run `chmod 1777 {folder.path}`, or set TMPDIR to a writable folder.",
        )
    found(f"{folder.path} is writable.")
