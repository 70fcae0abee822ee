"""Certifies a SIF, and finds out whether that counts for the image that it was made from."""

from multiprocessing.pool import ThreadPool
from pathlib import Path

from tfcert.build import labels
from tfcert.certify.certification import amended, certify_image
from tfcert.certify.image.launcher import patience, probe_scripts
from tfcert.certify.reports import read_report
from tfcert.certify.reports.files import Comparison
from tfcert.certify.request import Request
from tfcert.certify.smoke import Smoke
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import ending
from tfcert.console import say
from tfcert.engine.model import StartError
from tfcert.evidence.certificate import Certificate, Level, SifRecord
from tfcert.export.origin import LISTING
from tfcert.export.sif import Sif, read_sif
from tfcert.runners.apptainer import ApptainerRunner, apptainer_runner
from tfcert.runners.protocol import Job, Runner
from tfcert.runners.sif_container import NAMES_OF_THE_USER

_COMPARE_SECONDS = 900


def certify_sif(request: Request) -> Certificate:
    ref = str(request.image).strip()
    with apptainer_runner(read_sif(Path(ref).expanduser()), request.gpus) as runner:
        return certify_with_runner(runner, ref, request.level, request.smoke)


def subject_of(runner: ApptainerRunner, smoke: Smoke | None = None) -> Subject:
    """As the cell that the SIF says it is, if any."""
    if runner.sif.origin and (carried := runner.sif.origin.cell):
        return Subject(runner, carried.cell(), carried.lock, smoke=smoke)
    return Subject(runner, smoke=smoke)


def certify_with_runner(
    runner: ApptainerRunner, ref: str, level: Level | None, smoke: Smoke | None = None
) -> Certificate:
    sif = runner.sif
    origin = sif.origin.image if sif.origin else None
    # The checks leave a core idle, on which every byte is read meanwhile. Ctrl-C does not wait for this kind of pool.
    with ThreadPool(1) as pool:
        if level == "gpu":
            runner.get_gpus()  # So as not to start reading.
        limits = runner.limits()
        comparing, hashing = pool.apply_async(_doubt, (sif, runner)), pool.apply_async(sif.sha256)
        subject = subject_of(runner, smoke)
        certificate = certify_image(subject, ref, level)
        if doubt := comparing.get():
            limits.insert(0, f"This certificate counts for this SIF alone: {doubt}.")
            if subject.cell:
                say(f"{sif.path.name} is not shown to be its cell's image, so it is checked again as anyone's.")
                certificate = certify_image(Subject(runner, smoke=smoke), ref, level)
        elif not subject.cell and labels.CELL in subject.image.labels:
            limits.insert(
                0, "It was not exported as a cell, so it was checked as anyone's image and cannot publish one."
            )
        sha256 = hashing.get()
    sif.require_unchanged()
    record = SifRecord(sha256=sha256, made_from=origin.content_id if origin else None, files_match=not doubt)
    return amended(certificate, limits, format=2, runner="apptainer", sif=record, content_id=record.counts_for)


def _doubt(sif: Sif, runner: Runner) -> str:
    """Why its files are not shown to be those of its origin, or an empty string."""
    if sif.origin is None:
        return "`tfcert export` did not make it, so there is nothing to compare its files with"
    if sif.has_overlay:
        return "an overlay has been added to it"
    if sif.origin.python is None:
        return "it has no Python to compare its files with"
    variables = sif.config.get("Env") or ()
    probe = f"{runner.folder}/dispatch.py", "compare_files.py", LISTING, sif.origin.listing_sha256, *variables
    # Every other job gets the caller's name in place of these.
    env = {name: value for name, value in sif.variables.items() if name in NAMES_OF_THE_USER}
    try:
        result = runner.run(
            Job([sif.origin.python, "-BEsS", *probe], patience(_COMPARE_SECONDS), [], env, probe_scripts())
        )
    except StartError as error:
        return f"its files could not be compared ({error.message})"
    if (comparison := read_report(Comparison, result.stdout)) is None:
        return f"its files could not be compared: {ending(result)}"
    return (
        f"its files are not those of the image that it was made from ({comparison.summary})" if comparison.count else ""
    )
