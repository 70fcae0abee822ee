"""Weighs the steps that take all GPUs at once. These also depend on the host's links between the GPUs."""

from contextlib import suppress

from tfcert.certify.checklist import SHARED_WORKLOADS
from tfcert.certify.gpu.peers import ACROSS, NO_PEERS, WITHOUT_PEERS
from tfcert.certify.gpu.workloads import all_of, failures, gpu_results, shared_steps, went_wrong
from tfcert.certify.reports.workloads import StepReport
from tfcert.certify.standin.workloads import Reports
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import CheckFailedError, NotApplicableError

LOOK_AT_THE_HOST = (
    "The usual cause is PCI ACS or an IOMMU, which the host's administrator can turn off: "
    "`sudo lspci -vvv | grep ACSCtl` shows SrcValid+ where ACS is on."
)
_AT_RUN_TIME = ("", "hang", "crash", "InternalError", "UnknownError", "AbortedError", "CancelledError")
"""How a bad link shows; the first is a wrong answer. Any other error comes from the image's own code."""


def deciding_reports(subject: Subject, step: str) -> tuple[Reports, bool]:
    """Those to judge the step by, and whether only the retry passed. NotApplicableError if the host is the cause."""
    assert subject.real is not None
    results = gpu_results(subject)
    first = results.groups[all_of(subject.real)]
    if _is_right(first, step):
        return first, False
    if _is_right(results.retried, step):
        subject.limits.append(
            f"{ACROSS} passed only {WITHOUT_PEERS}, which may be slower: peer-to-peer transfers fail on this host. "
            f"`tfcert run` sets that variable; set it yourself elsewhere. {LOOK_AT_THE_HOST}"
        )
        return results.retried, True
    last = results.retried if step in results.retried else first
    if all(map(_may_be_the_link, [*failures(results), *filter(went_wrong, last.values())])):
        raise NotApplicableError(
            f"{ACROSS} is not certified: `{step}` {_what_happened(last.get(step))}"
            f"{'' if last is first else f', even {WITHOUT_PEERS}'}. Each GPU passed alone, so this is put down to the "
            f"host; use one GPU at a time there. {LOOK_AT_THE_HOST}"
        )
    return last, False


def settings_for_all_gpus(subject: Subject) -> dict[str, str]:
    """What the user's own command needs, as `peers.needed_settings` will read it from the certificate."""
    for step in shared_steps(subject):
        with suppress(CheckFailedError, NotApplicableError):
            if deciding_reports(subject, step)[1]:
                return dict(NO_PEERS)
    return {}


def _is_right(reports: Reports, step: str) -> bool:
    return step in reports and not went_wrong(reports[step])


def _may_be_the_link(report: StepReport) -> bool:
    return report.step in SHARED_WORKLOADS and report.origin.kind in _AT_RUN_TIME and not report.origin.settings


def _what_happened(report: StepReport | None) -> str:
    if report is None:
        return "was not reached, as the step before it hung"
    if report.origin.kind == "hang":
        return "hung"
    return f"failed ({report.error[:300]})" if report.error else "gave a wrong answer"
