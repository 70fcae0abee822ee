"""What the rehearsal catches that no other check does, and the workloads for several GPUs on CPUs."""

from dataclasses import replace

import pytest
from support.certifying import certify, examine, subject_of
from support.derived import Change, derived
from support.faults.rehearsal import ONLY_REHEARSED
from support.faults.workloads import spoil

from tfcert.certify.checklist import SHARED_WORKLOADS
from tfcert.certify.standin import FIRST_UUID
from tfcert.certify.standin.runs import under_stand_in
from tfcert.certify.standin.workloads import command, run_groups
from tfcert.runners.protocol import Job

TWO_CPUS = (
    "config.set_logical_device_configuration(config.list_physical_devices('CPU')[0], "
    "[config.LogicalDeviceConfiguration()] * 2)"
)
NO_ALL_REDUCE = """
from keras.src.backend.tensorflow.optimizer import TFOptimizer as _Optimizer
_Optimizer._all_reduce_sum_gradients = lambda self, pairs: pairs
"""


def test_each_kind_of_finding_fails_its_own_step(engine, real_image, tmp_path):
    changes = [ONLY_REHEARSED[name].change for name in ("function-missing", "pinned-to-the-cpu", "library-bypassed")]
    together = replace(changes[0], script="\n".join(change.script for change in changes))
    with derived(engine, real_image, together, tmp_path) as image:
        (check,) = examine(engine, image, ["gpu-rehearsal"])
    assert check.detail.startswith("The rehearsal failed at fft, solve, sparse. ")
    assert "lacks cufftDestroy, cufftMakePlanMany64" in check.detail


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ONLY_REHEARSED)
def test_only_the_rehearsal_catches(engine, real_image, tmp_path, name):
    with derived(engine, real_image, ONLY_REHEARSED[name].change, tmp_path) as image:
        certificate = certify(engine, image)
    assert [check.name for check in certificate.checks if check.status == "failed"] == ["gpu-rehearsal"]


@pytest.mark.exhaustive
@pytest.mark.parametrize(("change", "right"), [("", True), (NO_ALL_REDUCE, False)], ids=["whole", "no-all-reduce"])
def test_the_mirrored_answer_is_right_only_if_gradients_are_shared(engine, real_image, tmp_path, change, right):
    with derived(engine, real_image, Change(spoil(TWO_CPUS, change)), tmp_path) as image:
        groups = {(): ["mirrored"]}
        report = run_groups(subject_of(engine, image), Job(command("cpu", groups), 300), groups).groups[()]["mirrored"]
    assert (report.error, len(report.devices)) == ("", 2)
    assert (report.deviation < SHARED_WORKLOADS["mirrored"]) == right


@pytest.mark.exhaustive
@pytest.mark.parametrize("capability", ["6.0", "8.6", "9.0"])
def test_the_workloads_end_on_other_generations(engine, real_image, capability):
    subject, groups = (
        subject_of(engine, real_image),
        {(FIRST_UUID,): ["conv-float16", "lstm", "keras-fit", "dense-adam"]},
    )
    job = under_stand_in(subject, 300, *command("rehearsal", groups))
    reports = run_groups(subject, replace(job, env={"TFCERT_STANDIN_CAPABILITY": capability}), groups).groups
    assert [report.error for report in reports[(FIRST_UUID,)].values()] == [""] * 5
