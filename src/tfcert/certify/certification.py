"""Certifies one image."""

from collections.abc import Sequence
from contextlib import ExitStack
from datetime import UTC, datetime
from importlib.metadata import version

from tfcert.build import labels
from tfcert.certify.checklist import planned_checks
from tfcert.certify.gpu.reservation import real_gpus, reserved
from tfcert.certify.image.architectures import architecture_rows
from tfcert.certify.pytest_run import run_checks
from tfcert.certify.reports.workloads import GpuSurvey
from tfcert.certify.standin.runs import compilation
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import CheckFailedError, plain
from tfcert.console import progress_bars, say
from tfcert.engine.model import NoGpuError
from tfcert.errors import InputError
from tfcert.evidence.certificate import CHECKS_VERSION, CellRecord, Certificate, Check, Level, Reused
from tfcert.facts.support import Support
from tfcert.text import printable

_CAN_HIDE_A_GPU = ("entrypoint", "tensorflow", "settings", "driver-stubs")


def certify_image(subject: Subject, ref: str, level: Level | None = None, done: Sequence[Check] = ()) -> Certificate:
    """Run every check, and write down what they and those `done` prove. With no `level`, any GPU is used."""
    if (platform := f"{subject.image.os}/{subject.image.architecture}") != "linux/amd64":
        raise InputError(
            f"{ref} is for {platform}, and TensorFlow's GPU builds are for linux/amd64.",
            "Build or pull it with --platform linux/amd64.",
        )
    with ExitStack() as held:
        if level != "simulated":
            subject.real = _take_gpus(subject, held, required=level == "gpu")
        checks = _run(subject, ref, planned_checks(subject))
    return _certificate(subject, ref, [*done, *checks])


def certify_with(subject: Subject, ref: str, source: Certificate, reused: Sequence[str]) -> Certificate:
    """Take these checks' results from `source`, which had the same inputs, and run the others."""
    planned = planned_checks(subject)
    checks = {check.name: check.model_copy(update={"seconds": 0.0}) for check in source.checks if check.name in reused}
    checks |= {check.name: check for check in _run(subject, ref, [name for name in planned if name not in checks])}
    return _certificate(subject, ref, [checks[name] for name in planned], source, reused)


def amended(certificate: Certificate, limits: Sequence[str] = (), **changes: object) -> Certificate:
    """With what only the place where it ran knows."""
    return Certificate.model_validate(
        {**dict(certificate), "limits": [*certificate.limits, *map(plain, limits)], **changes}
    )


def _run(subject: Subject, ref: str, names: Sequence[str]) -> list[Check]:
    with progress_bars() as bars:
        bar = bars.add(f"Checking {ref}", len(names))
        return run_checks(subject, names, lambda _: bar.advance())


def _take_gpus(subject: Subject, held: ExitStack, required: bool) -> GpuSurvey | None:
    request = None
    try:
        request = subject.runner.get_gpus()
        return held.enter_context(reserved(subject, request))
    except (NoGpuError, CheckFailedError) as error:
        if request and any(check.status == "failed" for check in run_checks(subject, _CAN_HIDE_A_GPU)):
            say("No GPU is used: one was offered, but the image itself keeps it from working.")
        elif required:
            raise
        else:
            say_no_gpu(error)
    return None


def say_no_gpu(why: Exception) -> None:
    say(printable(f"No GPU is used, so the best level is simulated. {why}"))


def _certificate(
    subject: Subject, ref: str, checks: list[Check], source: Certificate | None = None, reused: Sequence[str] = ()
) -> Certificate:
    gpus = real_gpus(subject.real) if subject.real else []
    failed = any(check.status == "failed" for check in checks)
    limits = [*(check.detail for check in checks if check.status == "not-applicable"), *subject.limits]
    record = None
    if subject.cell and subject.lock:
        named = {name: getattr(subject.cell, name) for name in ("id", "tf", "cuda", "cudnn", "python", "flavor")}
        record = CellRecord(**named, lock_sha256=subject.lock.sha256)
    return Certificate(
        format=3 if source else 1,
        checks_version=CHECKS_VERSION,
        tfcert_version=version("tfcert"),
        created=datetime.now(UTC),
        image=ref,
        content_id=subject.image.content_id,
        size=subject.image.size,
        base=subject.image.labels.get(labels.BASE) if record else None,
        recipe=subject.image.labels.get(labels.RECIPE) if record else None,
        cell=record,
        versions=source.versions if source else {name: plain(found) for name, found in subject.versions().items()},
        level="none" if failed else "gpu" if gpus else "simulated",
        gpus=gpus,
        smoke=subject.smoke.recorded if subject.smoke else None,
        checks=checks,
        limits=list(dict.fromkeys(map(plain, limits))),
        architectures=[] if failed else source.architectures if source else _table(subject, checks),
        reused=Reused.of(source, reused) if source else None,
    )


def _table(subject: Subject, checks: list[Check]) -> list[Support]:
    compiled = any(check.name == "compile" and check.status == "passed" for check in checks)
    return architecture_rows(subject.support(), compilation(subject).targets if compiled else ())
