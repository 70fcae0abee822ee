"""The stand-in on real TensorFlow, for what the catalogue of faults does not show."""

from dataclasses import replace

import pytest
from support.certifying import subject_of

from tfcert.certify.reports import read_report
from tfcert.certify.reports.standin import Compilation
from tfcert.certify.standin.runs import under_stand_in


def run_under_stand_in(engine, image, command, files=(), **settings):
    subject = subject_of(engine, image)
    job = under_stand_in(subject, 300, *command)
    return subject.run(replace(job, env=settings, files={**job.files, **dict(files)}))


def test_one_start_compiles_for_each_capability_under_the_images_settings(engine, real_image):
    result = run_under_stand_in(
        engine,
        real_image,
        ["compile_check.py", "6.0", "8.9", "12.0", "3.0"],
        TF_GPU_ALLOCATOR="cuda_malloc_async",
        XLA_FLAGS="--xla_gpu_graph_min_graph_size=1",
        CUDA_VISIBLE_DEVICES="0,1",
    )
    *supported, too_old = read_report(Compilation, result.stdout).model_dump()["targets"]
    made = [(target["ok"], target["code"], target["compiled_for"], target["warnings"]) for target in supported]
    assert made == [(True, "cubin", capability, []) for capability in ("6.0", "8.9", "12.0")]
    assert "minimum required Cuda capability" in too_old["device"]["error"]


@pytest.mark.exhaustive
def test_without_the_hooks_work_on_the_gpu_fails_and_does_not_hang(engine, real_image):
    program = "import tensorflow as tf\nwith tf.device('GPU:0'): print('sum', tf.reduce_sum(tf.ones(4)).numpy())"
    result = run_under_stand_in(engine, real_image, ["sum.py"], {"sum.py": program.encode()})
    assert result.exit_status == 1
    assert "cudaGetDevice() failed" in result.stderr
