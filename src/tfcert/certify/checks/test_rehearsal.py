"""Any image: under the stand-in driver, each workload of level gpu ends, on the GPU, and reaches its library."""

import re

from tfcert.certify.checklist import WORKLOADS, out_of_reach
from tfcert.certify.checks import Found
from tfcert.certify.checks.step_failures import completed, require_placed
from tfcert.certify.reports.workloads import StepReport
from tfcert.certify.standin.runs import discovery
from tfcert.certify.standin.workloads import Reports, rehearsal_results
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import BlockedError, CheckFailedError, fail
from tfcert.errors import OwnFaultError

_DRIVER_FUNCTION = re.compile(r"cu[A-Z]\w+")
_LIBRARY = re.compile(r"cublasLt|cublas|cudnn|cufft|curand|cusolver|cusparse|nccl")


def explain_absent(subject: Subject, report: StepReport) -> None:
    """For a step that failed after it looked for a function in vain."""
    lacking = [function for function in report.absent if not _DRIVER_FUNCTION.fullmatch(function)]
    if lacking:
        name = match[0] if (match := _LIBRARY.match(lacking[0])) else "cudart"
        fail(
            f"{report.step} failed: {subject.library(name).path or name} lacks {', '.join(lacking[:5])}, "
            "which TensorFlow calls",
            fix=f"Install the whole {name} of CUDA {subject.wheel().cuda} or newer in its place.",
        )
    if report.absent:
        raise OwnFaultError(f"its stand-in driver lacks {', '.join(report.absent)}, which this TensorFlow calls.")


def judge(subject: Subject, reports: Reports, step: str) -> None:
    if step in reports and reports[step].error:
        explain_absent(subject, reports[step])
    report, purpose = completed(reports, step), WORKLOADS[step].purpose
    require_placed(report, "GPU", "the GPU")
    if any(re.fullmatch(purpose.functions, name) for name in report.calls) or (purpose.xla and report.compiled):
        return
    if limit := out_of_reach(step, subject.wheel().version):
        subject.limits.append(limit)
        return
    explain_absent(subject, report)
    fail(
        f"{step} ends without calling {purpose.name}",
        fix=f"Remove the variable, patch or start-up code that turns TensorFlow or Keras away from {purpose.name}.",
    )


def test_gpu_rehearsal(subject: Subject, found: Found) -> None:
    if not discovery(subject).ok:
        raise BlockedError("TensorFlow lists no GPU under the stand-in driver")
    reports, failures = rehearsal_results(subject), {}
    completed(reports, "import")
    for step in WORKLOADS:
        try:
            judge(subject, reports, step)
        except CheckFailedError as failure:
            failures[step] = failure
    if failures:
        first = next(iter(failures.values()))
        raise CheckFailedError(f"The rehearsal failed at {', '.join(failures)}. {first}")
    found(
        f"Under the stand-in driver, {len(WORKLOADS)} workloads ended on the GPU and called their libraries. "
        "No kernel ran, and no answer was judged."
    )
