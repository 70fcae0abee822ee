"""Before anything runs on them: which GPUs TensorFlow will use, and whether the image suits those and their driver."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tfcert.certify.reports.workloads import GpuSurvey, SurveyedGpu
from tfcert.certify.standin.runs import architectures
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import CheckFailedError
from tfcert.errors import MachineError
from tfcert.facts.fit import table_fit
from tfcert.facts.gpus import OLDEST_CAPABILITY, GpuModel
from tfcert.facts.support import Support
from tfcert.matrix.load import bundled_matrix_path, load_matrix
from tfcert.matrix.recommend import recommend
from tfcert.versions import at_least, minor_of, numbers

_FEWEST_MULTIPROCESSORS = 8


class UnfitGpuError(MachineError):
    """A failure on such a GPU would say nothing new about the image."""

    def __init__(self, subject: Subject, survey: GpuSurvey, gpu: SurveyedGpu, why: str) -> None:
        others = "choose other GPUs with --gpus, " if survey.gpus[1:] else ""
        super().__init__(
            f"This image cannot be tested on the {gpu.name} (compute capability {gpu.capability}): "
            f"{why.rstrip('.')}. No certificate was written.",
            f"{_what_fits(subject, survey)} Or {others}{'or ' if others else ''}use --level simulated.",
        )


def used_by_tensorflow(subject: Subject, gpus: Sequence[SurveyedGpu]) -> list[SurveyedGpu]:
    """By the rule in TensorFlow's gpu_device.cc. The others become limits. If it would use none, the checks say so."""
    setting = subject.survey().environment.get("TF_MIN_GPU_MULTIPROCESSOR_COUNT", "").strip()
    usual = min(_FEWEST_MULTIPROCESSORS, max(gpu.multiprocessors for gpu in gpus))
    fewest = int(setting) if setting.isdecimal() else usual
    ignored = {}
    for gpu in gpus:
        if not at_least(gpu.capability, OLDEST_CAPABILITY):
            ignored[gpu] = f"its compute capability, {gpu.capability}, is below {OLDEST_CAPABILITY}"
        elif gpu.multiprocessors < fewest:
            ignored[gpu] = f"it has {gpu.multiprocessors} multiprocessors, and {fewest} are required"
    if all(gpu in ignored for gpu in gpus):
        return list(gpus)
    for gpu, why in ignored.items():
        subject.limits.append(f"The {gpu.name} was not tested: TensorFlow ignores it, as {why}.")
    return [gpu for gpu in gpus if gpu not in ignored]


def row_for(subject: Subject, gpu: SurveyedGpu) -> Support | None:
    """None also for an image too broken to have a table, which its other checks explain."""
    with suppress(CheckFailedError):
        return next((row for row in architectures(subject) if row.capability == gpu.capability), None)
    return None


def require_fit(subject: Subject, survey: GpuSurvey) -> None:
    """A report of breakage does not stop the run, since a pass would disprove it."""
    with suppress(CheckFailedError):
        table = [replace(row, reported_broken="") for row in architectures(subject)]
        if all(row.support == "unsupported" for row in table):  # That fails the check `architectures`.
            return
        for gpu in survey.gpus:
            if problem := table_fit(table, [gpu.capability], survey.wsl).problem(_driver(survey)):
                raise UnfitGpuError(subject, survey, gpu, problem)


def _driver(survey: GpuSurvey) -> str | None:
    return survey.driver if numbers(survey.driver) else None


def _what_fits(subject: Subject, survey: GpuSurvey) -> str:
    """Another cell of the same release if there is one, else the newest."""
    cells = load_matrix(bundled_matrix_path()).cells
    gpus = [GpuModel(gpu.name, gpu.capability) for gpu in survey.gpus]
    for offered in ([cell for cell in cells if minor_of(cell.tf) == minor_of(subject.wheel().version)], cells):
        answer = recommend(offered, gpus, _driver(survey), windows=survey.wsl)
        if answer.cell:
            return f"The cell {answer.cell.id} fits: `tfcert certify --cell {answer.cell.id} --level gpu`."
    return answer.reason
