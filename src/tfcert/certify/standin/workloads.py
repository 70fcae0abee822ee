"""Runs TensorFlow's workloads and tools without a GPU: on the CPU, and as a rehearsal under the stand-in driver."""

import secrets
import signal
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tfcert.certify.checklist import WORKLOADS
from tfcert.certify.image.architectures import compile_targets
from tfcert.certify.reports import read_reports
from tfcert.certify.reports.workloads import Origin, StepReport
from tfcert.certify.standin import FIRST_UUID
from tfcert.certify.standin.runs import under_stand_in
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import ending, once
from tfcert.errors import MachineError
from tfcert.runners.protocol import Job

GROUP_SECONDS = 420
_LOOK = "Look at the machine's memory and logs, then try again."

Reports = dict[str, StepReport]
"""By step, with `import` among them. A step that a hang or a failed import kept from running is absent."""
Groups = Mapping[tuple[str, ...], Sequence[str]]
"""The steps for each process, by the UUIDs of the GPUs that it sees."""


@dataclass(frozen=True)
class Results:
    groups: dict[tuple[str, ...], Reports]
    retried: Reports
    """The second try of the steps across GPUs that did not pass."""
    printed: list[StepReport]
    """Every report in its order, signs of life included."""
    timed_out: bool


@once
def cpu_results(subject: Subject) -> Reports:
    groups: Groups = {(): [step for step in (*WORKLOADS, "tensorboard", "custom-op") if step in subject.planned]}
    return run_groups(subject, Job(command("cpu", groups), GROUP_SECONDS), groups).groups[()]


@once
def rehearsal_results(subject: Subject) -> Reports:
    groups: Groups = {(FIRST_UUID,): list(WORKLOADS)}
    job = under_stand_in(subject, GROUP_SECONDS, *command("rehearsal", groups))
    settings = {"TFCERT_STANDIN_CAPABILITY": compile_targets(subject.support())[0]}
    return run_groups(subject, replace(job, env=settings), groups).groups[(FIRST_UUID,)]


def command(mode: str, groups: Groups) -> list[str]:
    named = (f"{','.join(gpus)}:{','.join(steps)}" for gpus, steps in groups.items())
    return ["run_workloads.py", mode, str(secrets.randbits(32)), *named]


def run_groups(subject: Subject, job: Job, groups: Groups) -> Results:
    """If the job stopped early, the step that it had come to fails with how it stopped."""
    result = subject.run_recorded(job)
    printed = read_reports(StepReport, result.stdout)
    killed = any(report.killed for report in printed) or result.exit_status == 128 + signal.SIGTERM
    if result.out_of_memory and job.gpu:  # The same steps kept within the limit without a GPU, or failed there.
        raise MachineError("The workloads were killed for want of memory.", _LOOK)
    if killed and not result.out_of_memory:
        raise MachineError("Something killed the workloads.", _LOOK)
    ended = [one for one in printed if not one.running]
    done = {gpus: {one.step: one for one in ended if one.gpus == gpus and not one.retry} for gpus in groups}
    awaited = (
        (gpus, step)
        for gpus, steps in groups.items()
        for step in ("import", *steps)
        if step not in done[gpus] and not any(map(_ends_its_group, done[gpus].values()))
    )
    if stopped := next(awaited, None):
        gpus, step = stopped
        origin = Origin(kind="hang" if result.timed_out else "crash")
        done[gpus][step] = StepReport(step=step, gpus=gpus, error=ending(result), origin=origin)
    return Results(done, {one.step: one for one in ended if one.retry}, printed, result.timed_out)


def _ends_its_group(report: StepReport) -> bool:
    return bool(report.error) and (report.step == "import" or report.origin.kind == "hang")
