"""Any image: TensorFlow's answers agree with NumPy's, on the CPU and, at level gpu, on each real GPU."""

import pytest

from tfcert.certify.checklist import SHARED_WORKLOADS, WORKLOADS
from tfcert.certify.checks import Found
from tfcert.certify.checks.step_failures import completed, require_placed
from tfcert.certify.gpu.peers import WITHOUT_PEERS
from tfcert.certify.gpu.reservation import imitation
from tfcert.certify.gpu.together import LOOK_AT_THE_HOST, deciding_reports
from tfcert.certify.gpu.workloads import gpu_results
from tfcert.certify.reports.workloads import StepReport
from tfcert.certify.standin.workloads import Reports, cpu_results
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import fail

_HANGS_ON_A_GPU = "Try a known good image on this GPU. If that hangs too, suspect the driver or the hardware."


def judge(report: StepReport, tolerance: float, kind: str, where: str) -> float:
    deviation = report.deviation
    if not deviation <= tolerance:  # Also true for NaN.
        fail(
            f"Wrong answer on {where}: it differs from NumPy's by {deviation:.2g}, and {tolerance:g} is allowed",
            fix="Do not use this image there. If a known good image fails too, suspect the driver or the hardware.",
        )
    require_placed(report, kind, where)
    return deviation


def judge_on_gpu(
    reports: Reports, step: str, tolerance: float, where: str, after_a_hang: str = _HANGS_ON_A_GPU
) -> float:
    completed(reports, "import", _HANGS_ON_A_GPU)
    return judge(completed(reports, step, after_a_hang), tolerance, "GPU", where)


def test_import(subject: Subject, found: Found) -> None:
    report = completed(cpu_results(subject), "import")
    found(f"TensorFlow {report.versions['tensorflow']} imports with NumPy {report.versions['numpy']}.")


@pytest.mark.parametrize("name", WORKLOADS)
def test_on_cpu(subject: Subject, found: Found, name: str) -> None:
    deviation = judge(completed(cpu_results(subject), name), WORKLOADS[name].tolerance, "CPU", "the CPU")
    found(f"On the CPU, within {deviation:.1e} of NumPy.")


def test_gpu_driver(subject: Subject, found: Found) -> None:
    assert subject.real is not None
    survey = subject.real
    if reason := imitation(survey):
        fail(
            f"The driver that came with {subject.real.request} is not a real one: {reason}",
            fix="Certify on a machine with an NVIDIA GPU and the NVIDIA container toolkit.",
        )
    found(f"Driver {survey.driver} with {', '.join(gpu.name for gpu in survey.gpus)}, by {subject.real.request}.")


@pytest.mark.parametrize("name", WORKLOADS, ids="gpu-{}".format)
def test_on_gpu(subject: Subject, found: Found, name: str) -> None:
    assert subject.real is not None
    groups = gpu_results(subject).groups
    deviations = [
        judge_on_gpu(groups[(gpu.uuid,)], name, WORKLOADS[name].tolerance, gpu.name) for gpu in subject.real.gpus
    ]
    found(f"On each GPU, within {max(deviations):.1e} of NumPy.")


@pytest.mark.parametrize("name", SHARED_WORKLOADS)
def test_on_all_gpus(subject: Subject, found: Found, name: str) -> None:
    assert subject.real is not None
    (reports, retried), count = deciding_reports(subject, name), len(subject.real.gpus)
    deviation = judge_on_gpu(reports, name, SHARED_WORKLOADS[name], f"{count} GPUs together", LOOK_AT_THE_HOST)
    if (reached := len(reports[name].devices)) != count:
        fail(
            f"The results lie on {reached} of {count} GPUs",
            fix="Remove whatever sets TensorFlow's devices when Python starts.",
        )
    found(f"On {count} GPUs together, within {deviation:.1e} of NumPy." + f" Only {WITHOUT_PEERS}." * retried)
