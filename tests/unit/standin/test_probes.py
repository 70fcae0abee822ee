"""How the probes report a TensorFlow that misbehaves. tests/integration runs them on the real one."""

import ast
import os
import shutil
import subprocess
import sys

import pytest

from tfcert.certify.reports import read_report
from tfcert.certify.reports.standin import Compilation, Discovery, Step
from tfcert.errors import OwnFaultError

TENSORFLOW = """
import os, sys
from types import SimpleNamespace as Names
__version__ = "2.19.1"
config = Names(experimental=Names(list_physical_devices=lambda kind: devices()))
test = Names(is_built_with_cuda=lambda: True)
def log(text):
    os.write(2, text.encode() + b"\\n")
def devices():
    {devices}
"""
ONE_GPU = "return [Names(name='/physical_device:GPU:0')]"
DISCOVER, COMPILE = PROBES = ["discover.py", "7.5"], ["compile_check.py", "7.5"]


@pytest.fixture
def probe(standin_files, tmp_path):
    for name, path in standin_files.items():
        shutil.copy(path, tmp_path / name)
    (tmp_path / "site").mkdir()

    def run(arguments, tensorflow, **settings):
        (tmp_path / "site/tensorflow.py").write_text(tensorflow)
        environment = os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "PYTHONPATH": str(tmp_path / "site")} | settings
        command = [sys.executable, "-P", "dispatch.py", *arguments]
        done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=60)
        report = read_report(Discovery if arguments == DISCOVER else Compilation, done.stdout)
        assert report is not None, done.stderr
        return report.model_dump()

    return run


def listing(devices):
    return TENSORFLOW.format(devices=devices)


@pytest.mark.parametrize("arguments", PROBES)
@pytest.mark.parametrize(
    ("tensorflow", "said"),
    [
        ("raise ImportError('numpy.core.multiarray failed')", "ImportError: numpy.core.multiarray failed"),
        ("import os; os.kill(os.getpid(), 9)", "killed by SIGKILL"),
        ("import os; os.write(2, b'no AVX \\xff\\n'); os._exit(3)", "exited with status 3: no AVX"),
        ("import sys; sys.exit(0)", "exited"),
        ("import os; os._exit(0)", "exited"),
    ],
)
def test_an_import_that_ends_badly_is_a_failed_report(probe, arguments, tensorflow, said):
    report = probe(arguments, tensorflow)
    assert not report["ok"]
    assert said in report["error"]


def test_discovery_names_the_missing_library_but_not_tensorrt(probe):
    line = "2026-01-01 00:00:00.1: I dso_loader.cc:59] Could not load dynamic library '{0}'; dlerror: {1}: no file"
    lines = [line.format("libnvinfer.so.8", "libnvinfer.so.8"), line.format("libcudnn.so.9", "libz.so.1")]
    report = probe(DISCOVER, listing(f"list(map(log, {lines!r})); return []"))
    assert report["missing"] == [{"library": "libcudnn.so.9", "reason": "libz.so.1: no file"}]
    assert "libcudnn.so.9: libz.so.1" in report["error"]


def test_discovery_names_the_setting_that_hides_the_gpu(probe):
    report = probe(DISCOVER, listing("return []"), CUDA_VISIBLE_DEVICES="-1")
    assert "CUDA_VISIBLE_DEVICES='-1'" in report["error"]


def test_a_gpu_listed_under_another_driver_does_not_count(probe, tmp_path):
    assert probe(DISCOVER, listing(ONE_GPU))["ok"]
    other = (tmp_path / "libcuda.so.1").read_bytes().replace(b"tfcert_standin", b"another_driver")
    (tmp_path / "libcuda.so.1").write_bytes(other)
    report = probe(DISCOVER, listing(ONE_GPU))
    assert (report["ok"], report["stage"]) == (False, "driver")
    assert str(tmp_path / "libcuda.so.1") in report["error"]


def test_a_crash_for_one_capability_leaves_the_others_their_turn(probe):
    devices = "log('F0000 00:00:1.0 1 a.cc:1] no ' + os.environ['TFCERT_STANDIN_CAPABILITY']); os.kill(os.getpid(), 9)"
    report = probe([*COMPILE, "12.0"], listing(devices))
    errors = [target["device"]["error"] for target in report["targets"]]
    assert errors == [f"The process was killed by SIGKILL (status 137): no {one}" for one in ("7.5", "12.0")]


def test_the_images_own_settings_are_kept(probe, tmp_path):
    own = str(tmp_path / "libnvidia-ml.so.1")
    seen = "'libnvidia-ml' in open('/proc/self/maps').read(), os.environ['LD_PRELOAD'], os.environ['XLA_FLAGS']"
    report = probe(COMPILE, listing(f"log(repr([{seen}]))"), LD_PRELOAD=own, XLA_FLAGS="--own")
    assert repr([True, own, "--own"]) in report["targets"][0]["log"]


def test_the_probes_suit_python_3_6(standin_files):
    for path in standin_files.values():
        if path.suffix == ".py":
            assert ast.parse(path.read_text(), feature_version=(3, 6)).body
            assert "from __future__" not in path.read_text()


@pytest.mark.parametrize(
    ("output", "report"),
    [
        ('banner\ntfcert-report: {"ok": true}\r\ngoodbye', Step(ok=True)),
        (
            'tfcert-report: {"ok": false, "error": "\\udc80 tfcert-report: {}"}',
            Step(ok=False, error="\udc80 tfcert-report: {}"),
        ),
        ('tfcert-report: {"ok": tr', None),
        ("", None),
    ],
)
def test_reads_the_report_among_other_output(output, report):
    assert read_report(Step, output) == report


def test_a_report_of_another_shape_is_tfcerts_own_fault():
    with pytest.raises(OwnFaultError):
        read_report(Step, 'tfcert-report: {"okay": true}')
