"""Runs the workloads on real GPUs. It ends with results that are about the image, or with a MachineError."""

import json
from contextlib import suppress

from tfcert.certify.checklist import SHARED_WORKLOADS, WORKLOADS, not_applicable
from tfcert.certify.gpu.faults import BusyGpuError, ran_out_of_memory, require_no_xid, require_sound_machine
from tfcert.certify.gpu.fit import UnfitGpuError, row_for
from tfcert.certify.gpu.jit import JIT_SECONDS, compiling_gpus, jit_limit, jit_progress, still_compiling
from tfcert.certify.gpu.peers import NO_PEERS
from tfcert.certify.gpu.reservation import imitation, opened
from tfcert.certify.image.launcher import patience
from tfcert.certify.reports.workloads import GpuSurvey, StepReport
from tfcert.certify.standin.workloads import GROUP_SECONDS, Groups, Results, command, rehearsal_results, run_groups
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import CheckFailedError, once
from tfcert.errors import MachineError
from tfcert.runners.protocol import Job

STALL_SECONDS = 120
"""How long a step across GPUs may go on while the driver's cache stays as it is."""
JIT_STALL_SECONDS = 900
"""The same where the driver compiles. A module enters the cache only when it is done, and NCCL's is a large one."""
_TOLERANCES = {name: workload.tolerance for name, workload in WORKLOADS.items()} | SHARED_WORKLOADS


def all_of(survey: GpuSurvey) -> tuple[str, ...]:
    return tuple(gpu.uuid for gpu in survey.gpus)


def time_limit(gpus: int, compiling_kinds: int, together: bool) -> int:
    """The steps across GPUs may need two processes."""
    return GROUP_SECONDS * (gpus + 2 * together) + JIT_SECONDS * compiling_kinds


def shared_steps(subject: Subject) -> list[str]:
    return [step for step in SHARED_WORKLOADS if step in subject.planned and not not_applicable(step, subject)]


@once
def gpu_results(subject: Subject) -> Results:
    """Each GPU gets a process of its own, so that Keras too runs on every one. One job keeps one JIT cache."""
    survey = subject.real
    assert survey is not None
    alone, shared = [step for step in WORKLOADS if f"gpu-{step}" in subject.planned], shared_steps(subject)
    groups: Groups = {(gpu.uuid,): alone for gpu in survey.gpus} | ({all_of(survey): shared} if shared else {})
    slow = compiling_gpus(subject)
    together = {
        "stall_seconds": patience(JIT_STALL_SECONDS if slow else STALL_SECONDS),
        "tolerances": SHARED_WORKLOADS,
        "retry_with": NO_PEERS,
    }
    seconds, files = time_limit(len(survey.gpus), len(slow), bool(shared)), json.dumps(together).encode()
    with jit_progress(slow) as watch:
        job = Job(command("gpu", groups), seconds, files={"together.json": files}, gpu=True, jit=True, watch=watch)
        results = run_groups(subject, job, groups)
    if not imitation(survey):
        _blame_the_machine(subject, survey, results)
    subject.limits += [jit_limit(gpu, list(results.groups[(gpu.uuid,)].values())) for gpu in slow]
    return results


def went_wrong(report: StepReport) -> bool:
    return bool(report.error) or (report.step in _TOLERANCES and not report.deviation <= _TOLERANCES[report.step])


def failures(results: Results) -> list[StepReport]:
    """Before any retry."""
    return [one for reports in results.groups.values() for one in reports.values() if went_wrong(one)]


def _blame_the_machine(subject: Subject, survey: GpuSurvey, results: Results) -> None:
    """A bad link between GPUs that each work alone is left to `together`."""
    failed = [one for one in failures(results) if not _failed_in_rehearsal(subject, one.step)]
    if not failed:
        return
    links_too = any(one.step not in SHARED_WORKLOADS for one in failed)
    require_no_xid((xid for report in results.printed for xid in report.xids), links_too)
    by_uuid = {gpu.uuid: gpu for gpu in survey.gpus}
    for report in failed:
        require_sound_machine(report, " and ".join(by_uuid[uuid].name for uuid in report.gpus), links_too)
    if results.timed_out and still_compiling(results.printed):
        raise MachineError(
            "The driver was still compiling PTX when the time ran out. No certificate was written.",
            "Try again when the machine's processors are idle, or use a cell with native kernels: `tfcert recommend`.",
        )
    opened(subject, survey)
    for report in failed:
        for gpu in (by_uuid[uuid] for uuid in report.gpus):
            if ran_out_of_memory(report):
                raise BusyGpuError(gpu.name, f"it ran out of memory during {report.step}")
            if report.step not in SHARED_WORKLOADS and (row := row_for(subject, gpu)) and row.reported_broken:
                raise UnfitGpuError(subject, survey, gpu, f"{report.step} failed, as reported: {row.reported_broken}")


def _failed_in_rehearsal(subject: Subject, step: str) -> bool:
    """Then no GPU is needed to explain it."""
    with suppress(CheckFailedError):
        reports = rehearsal_results(subject)
        return any(reports[name].error for name in ("import", step) if name in reports)
    return True
