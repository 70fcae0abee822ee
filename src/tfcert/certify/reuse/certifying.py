"""Certifies a cell on an engine: in full, keeping what the pass depended on, or with the results of such a pass."""

from contextlib import suppress
from pathlib import PurePosixPath

from tfcert.certify.certification import certify_image, certify_with, say_no_gpu
from tfcert.certify.checklist import REUSABLE, not_applicable, planned_checks
from tfcert.certify.gpu.reservation import real_gpus, usable
from tfcert.certify.reports.holdings import Holdings
from tfcert.certify.reuse.inputs import Inputs, conditions, keep_inputs, kept_inputs
from tfcert.certify.reuse.reach import differing, within_reach
from tfcert.certify.standin.imports import named_imports
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import CheckFailedError, begin_early, once
from tfcert.console import say
from tfcert.engine.model import NoGpuError
from tfcert.evidence.certificate import Certificate, Level
from tfcert.evidence.store import stored_history
from tfcert.text import printable

_NAMED = 3


def certify_in_full(subject: Subject, engine: str, ref: str, level: Level | None) -> Certificate:
    """`engine` is its identity. Results are only ever taken from such a run, so reuse never builds on reuse."""
    subject.looked_for = set()
    certificate = certify_image(subject, ref, level)
    if certificate.level != "none":
        with suppress(CheckFailedError):
            names = sorted({*subject.looked_for, *_holdings(subject).at_start})
            limits = [limit for name, own in subject.limits_of.items() if name in REUSABLE for limit in own]
            parts = within_reach(_holdings(subject), names)
            inputs = Inputs(certificate=certificate.sha256, looked_for=names, parts=parts, limits=limits)
            keep_inputs(conditions(subject, engine), certificate.content_id, inputs)
    return certificate


def certify_what_changed(subject: Subject, engine: str, ref: str, level: Level | None) -> Certificate:
    """Whatever goes wrong in looking for an earlier pass, the full run explains."""
    with suppress(CheckFailedError, NoGpuError):
        request, lack = None, None
        try:
            request = None if level == "simulated" else subject.runner.get_gpus()
        except NoGpuError as error:
            if level == "gpu":
                raise
            lack = error
        subject.real = None if request is None else usable(subject, request)
        if "imports" in (planned := planned_checks(subject)):
            begin_early(named_imports, subject)
        names = [name for name in planned if name in REUSABLE and not not_applicable(name, subject)]
        if earlier := _earlier_pass(subject, engine, names):
            source, inputs = earlier
            subject.limits += inputs.limits
            if lack:
                say_no_gpu(lack)
            return certify_with(subject, ref, source, names)
    subject.real = None
    return certify_in_full(subject, engine, ref, level)


def _earlier_pass(subject: Subject, engine: str, names: list[str]) -> tuple[Certificate, Inputs] | None:
    gpus = real_gpus(subject.real) if subject.real else []
    sources = {run.sha256: run for run in stored_history().reusable(subject.image.content_id, names, gpus)}
    changes = []
    for inputs in kept_inputs(conditions(subject, engine)):
        if inputs.certificate in sources:
            if not (parts := differing(inputs.parts, within_reach(_holdings(subject), inputs.looked_for))):
                return sources[inputs.certificate], inputs
            changes.append(parts)
    if changes:
        say(printable(f"Every check runs, since what changed can affect TensorFlow: {_named(min(changes, key=len))}."))
    return None


@once
def _holdings(subject: Subject) -> Holdings:
    return subject.probe(Holdings, "holdings.py", subject.wheel().folder)


def _named(parts: list[str]) -> str:
    """Metadata is named only where nothing else changed."""
    paths = [*map(PurePosixPath, [part for part in parts if not part.endswith(".dist-info")] or parts)]
    names = [path.name if path.parent.name == "site-packages" else str(path) for path in paths]
    names.sort(key=lambda name: name.startswith("/"))
    return ", ".join(names[:_NAMED]) + f" and {len(names) - _NAMED} more" * (len(names) > _NAMED)
