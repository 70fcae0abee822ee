"""Runs the workloads on real GPUs. It ends with results that are about the image, or with a MachineError."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace

from tfcert.certify.checklist import SHARED_WORKLOADS, WORKLOADS
from tfcert.certify.gpu.faults import BusyGpuError, ran_out_of_memory, require_no_xid, require_sound_machine
from tfcert.certify.gpu.fit import UnfitGpuError, row_for
from tfcert.certify.gpu.reservation import imitation, opened
from tfcert.certify.reports import read_reports
from tfcert.certify.reports.workloads import GpuSurvey, StepReport, SurveyedGpu
from tfcert.certify.standin.workloads import GROUP_SECONDS, Groups, Results, command, rehearsal_results, run_groups
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import CheckFailedError, once
from tfcert.console import say
from tfcert.errors import MachineError
from tfcert.runners.protocol import Job
from tfcert.text import human_size, printable

JIT_SECONDS = 2 * 3600
"""For each kind of GPU that needs it. TensorFlow warns of "30 minutes or longer"."""
PROGRESS_SECONDS = 60.0
_STILL_COMPILING_SECONDS = 300
_TOLERANCES = {name: workload.tolerance for name, workload in WORKLOADS.items()} | SHARED_WORKLOADS


def all_of(survey: GpuSurvey) -> tuple[str, ...]:
    return tuple(gpu.uuid for gpu in survey.gpus)


@once
def gpu_results(subject: Subject) -> Results:
    """Each GPU gets a process of its own, so that Keras too runs on every one. One job keeps one JIT cache."""
    survey = subject.real
    assert survey is not None
    alone = [step for step in WORKLOADS if f"gpu-{step}" in subject.planned]
    shared = [step for step in SHARED_WORKLOADS if step in subject.planned and survey.gpus[1:]]
    groups: Groups = {(gpu.uuid,): alone for gpu in survey.gpus} | ({all_of(survey): shared} if shared else {})
    slow = {gpu.capability: gpu for gpu in reversed(survey.gpus) if _needs_jit(subject, gpu)}.values()
    job = Job(command("gpu", groups), GROUP_SECONDS * len(groups) + JIT_SECONDS * len(slow), gpu=True)
    with _jit_progress(" and the ".join(gpu.name for gpu in slow)) if slow else nullcontext() as watch:
        results = run_groups(subject, replace(job, watch=watch), groups)
    if not imitation(survey):
        _blame_the_machine(subject, survey, results)
    subject.limits += [_jit_limit(gpu, results) for gpu in slow]
    return results


def _needs_jit(subject: Subject, gpu: SurveyedGpu) -> bool:
    row = row_for(subject, gpu)
    return row is not None and row.support == "ptx-jit"


@contextmanager
def _jit_progress(names: str) -> Iterator[Callable[[str], None]]:
    """A line each minute. It names the step too, where the runner hands on the job's output as it comes."""
    began, ended, latest = time.monotonic(), threading.Event(), deque[StepReport](maxlen=1)

    def tell() -> None:
        while not ended.wait(PROGRESS_SECONDS):
            state = "".join(f": at {one.step}, with {human_size(one.jit_cache)} compiled" for one in latest.copy())
            say(f"Still running after {_duration(time.monotonic() - began)}{state}.")

    say(f"The driver has to compile PTX for the {printable(names)}. That can take half an hour or more.")
    threading.Thread(target=tell, daemon=True).start()
    try:
        yield lambda line: latest.extend(read_reports(StepReport, line))
    finally:
        ended.set()


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} min"


def _jit_limit(gpu: SurveyedGpu, results: Results) -> str:
    reports = results.groups[(gpu.uuid,)].values()
    seconds, cached = sum(one.seconds for one in reports), max((one.jit_cache for one in reports), default=0)
    return (
        f"On the {gpu.name} the driver compiles PTX at first use: the workloads took {_duration(seconds)} and left "
        f"{human_size(cached)} in its cache. Keep CUDA_CACHE_PATH on a volume, or each new container starts as slowly."
    )


def _went_wrong(report: StepReport) -> bool:
    return bool(report.error) or (report.step in _TOLERANCES and not report.deviation <= _TOLERANCES[report.step])


def _blame_the_machine(subject: Subject, survey: GpuSurvey, results: Results) -> None:
    failed = [one for reports in results.groups.values() for one in reports.values() if _went_wrong(one)]
    failed = [one for one in failed if not _failed_in_rehearsal(subject, one.step)]
    if not failed:
        return
    require_no_xid(xid for report in results.printed for xid in report.xids)
    by_uuid = {gpu.uuid: gpu for gpu in survey.gpus}
    for report in failed:
        require_sound_machine(report, " and ".join(by_uuid[uuid].name for uuid in report.gpus))
    if results.timed_out and _still_compiling(results.printed):
        raise MachineError(
            "The driver was still compiling PTX when the time ran out. No certificate was written.",
            "Try again when the machine's processors are idle, or use a cell with native kernels: `tfcert recommend`.",
        )
    opened(subject, survey)
    for report in failed:
        for gpu in (by_uuid[uuid] for uuid in report.gpus):
            if ran_out_of_memory(report):
                raise BusyGpuError(gpu.name, f"it ran out of memory during {report.step}")
            if (row := row_for(subject, gpu)) and row.reported_broken:
                raise UnfitGpuError(subject, survey, gpu, f"{report.step} failed, as reported: {row.reported_broken}")


def _still_compiling(printed: Sequence[StepReport]) -> bool:
    """Whether the JIT cache grew in the last minutes of the step that did not end."""
    if not printed or not (last := printed[-1]).running:
        return False
    own = (one for one in printed if one.running and (one.step, one.gpus) == (last.step, last.gpus))
    return any(one.jit_cache < last.jit_cache and last.seconds - one.seconds <= _STILL_COMPILING_SECONDS for one in own)


def _failed_in_rehearsal(subject: Subject, step: str) -> bool:
    """Then no GPU is needed to explain it."""
    with suppress(CheckFailedError):
        reports = rehearsal_results(subject)
        return any(reports[name].error for name in ("import", step) if name in reports)
    return True
