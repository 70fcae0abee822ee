import pytest
from support.fatbins import parts

from tfcert.facts import builds, tables
from tfcert.facts.breakages import known_breakages
from tfcert.facts.builds import pairing_problem, tf_build, tf_builds
from tfcert.facts.drivers import driver_floor, driver_meets, max_cuda, require_cuda, stack_driver, toolkit_driver
from tfcert.facts.gpus import architecture, find_gpu
from tfcert.facts.support import support_for


def test_releases_are_told_apart_by_their_numbers():
    assert [tf_build(version).cuda for version in ("2.1", "2.10.1", "2.19.0rc0")] == ["10.1", "11.2", "12.5"]
    assert tf_build("2.99") is None
    assert len({build.version for build in tf_builds()}) == len(tf_builds())


def test_a_new_release_needs_only_a_row(monkeypatch):
    row = tables.table("builds")[-1] | {"versions": ["3.0"], "cuda": "13.0", "cudnn": "9.12"}
    monkeypatch.setattr(builds, "table", lambda name: [row] if name == "builds" else tables.table(name))
    (build,) = tf_builds.__wrapped__()
    assert {"libcudart.so.13", "libcufft.so.12", "libcudnn.so.9"} <= set(build.sonames)
    assert pairing_problem(build, "13.1", "9.24", "3.12") is None


@pytest.mark.parametrize(
    ("tf", "cuda", "cudnn", "python", "problem"),
    [
        ("2.19", "12.9", "9.24", "3.12", None),
        ("2.10", "11.8", "8.6", "3.10", None),
        ("2.19", "11.8", "9.3", "3.12", "libcudart.so.12"),
        ("2.4", "11.2", "8.1", "3.8", "libcusolver.so.10"),
        ("2.3", "10.2", "7.6", "3.8", "libcudart.so.10.1"),
        ("2.19", "12.5", "8.9", "3.12", "cuDNN 9.3"),
        ("2.22", "12.5", "9.3", "3.12", "cuDNN 9.10"),
        ("2.19", "12.5", "9.3", "3.13", "Python 3.9 to 3.12"),
    ],
)
def test_pairing(tf, cuda, cudnn, python, problem):
    found = pairing_problem(tf_build(tf), cuda, cudnn, python)
    assert problem in found if problem else found is None


def test_drivers():
    assert [driver_floor(cuda) for cuda in ("10.1", "11.8", "12.9")] == ["418.39", "450.80.02", "525.60.13"]
    assert toolkit_driver("12.5.1") == "555.42.02"
    assert stack_driver("10.1", "11.8.89") == "450.80.02"
    assert [max_cuda(driver) for driver in ("535.104.05", "570.124.06", "300")] == ["12.2", "12.8", None]
    assert [require_cuda(cuda) for cuda in ("12.5", "10.1")] == ["12.0", "10.1"]
    assert driver_meets("570.124.06", "570.26")
    assert driver_meets("525", "525.60.13")
    assert not driver_meets("525.53", "525.60.13")


def test_breakages():
    assert known_breakages("2.21.0", "12.5", "9.5.1")
    assert not known_breakages("2.21.0", "12.5", "9.24.0.43")
    assert known_breakages("2.10.1", "11.2", "8.1", "8.9")
    assert not known_breakages("2.10.1", "11.2", "8.1")
    assert not known_breakages("2.10.1", "11.8", "8.9", "8.9")
    assert not known_breakages("2.19.1", "12.9", "9.24", "12.0")  # Its kernels tell that.
    assert not known_breakages("2.2.0", "10.1", "7.6", "12.0")


@pytest.mark.parametrize(
    ("capability", "names"),
    {
        "12.0": ["RTX 5090", "rtx5060ti", "RTX PRO 6000 Blackwell", "sm_120", "NVIDIA GeForce RTX 5070 Laptop GPU"],
        "10.0": ["B200", "GB200"],
        "9.0": ["H100 80GB HBM3", "h200", "Hopper"],
        "8.9": ["4090", "L4", "L40S", "RTX 6000 Ada Generation", "RTX 4000 SFF Ada", "RTX 4070 Ti SUPER"],
        "8.6": ["RTX 3070", "rtx3070ti", "RTX A6000", "A10G", "8.6", "sm_86", "compute capability 8.6", "RTX 2050"],
        "8.0": ["NVIDIA A100-SXM4-40GB", "a100 80gb", "A30"],
        "7.5": ["Tesla T4", "Quadro RTX 6000", "GTX 1660 Super", "RTX 2080 Ti", "TITAN RTX"],
        "7.0": ["Tesla V100-SXM2-16GB", "TITAN V"],
        "6.1": ["GTX 1080 Ti", "1050ti", "TITAN Xp", "TITAN X (Pascal)", "Tesla P40", "Quadro P2000", "MX150"],
        "6.0": ["P100"],
        "5.2": ["GTX 970", "GTX TITAN X", "Tesla M60"],
        "5.0": ["GTX 960M", "940MX", "Quadro K2200", "GTX 750 Ti"],
        "3.7": ["Tesla K80"],
        "3.5": ["K40c", "GT 710"],
        "3.0": ["GTX 760", "GT 750M"],
    }.items(),
)
def test_gpus_as_people_type_them(capability, names):
    assert architecture(capability)
    assert {name: find_gpu(name).capability for name in names} == dict.fromkeys(names, capability)


@pytest.mark.parametrize("name", ["", "banana", "Radeon RX 580", "Intel Arc A770", "9.9", "RTX 9999"])
def test_what_is_no_known_gpu(name):
    assert find_gpu(name) is None


@pytest.mark.parametrize(
    ("capability", "stack", "support", "limit", "driver"),
    [
        ("8.6", ("2.19", "12.5", "9.3", "12.9"), "native", "", "525.60.13"),
        ("5.2", ("2.19", "12.5", "9.3", "12.9"), "unsupported", "no kernels", None),
        ("6.1", ("2.21", "12.5", "9.24", "12.9"), "unsupported", "cuDNN 9.24", None),
        ("6.1", ("2.22", "12.5", "9.10.2.21", "12.9"), "native", "", "525.60.13"),
        ("9.0", ("2.15", "12.2", "8.9", "12.9"), "ptx-jit", "only PTX 8.1", "530.30.02"),
        ("9.0", ("2.19", "12.5", "9.3", "12.9"), "ptx-jit", "only PTX 8.5 for it in 1,149 of", "555.42.02"),
        ("9.0", ("2.18", "12.5", "9.3", "12.9"), "ptx-jit", "only PTX 8.3", "545.23.06"),
        ("12.0", ("2.19", "12.9", "9.24", "12.9"), "unsupported", "sm_90a alone", None),
        ("9.0", ("2.4", "11.8", "8.9", "11.8"), "unsupported", "no kernels for it in 8 of", None),
        ("12.0", ("2.22", "12.5", "9.10", "12.9"), "unsupported", "CUDA 12.5", None),
        ("12.0", ("2.22", "12.9", "9.24", "12.5"), "unsupported", "ptxas 12.5", None),
        ("12.0", ("2.22", "12.9", "9.24", "12.9"), "ptx-jit", "only PTX", "570.26"),
        ("8.0", ("1.15", "10.0", "7.6", None), "unsupported", "CUDA 10.0", None),
        ("7.5", ("2.3", "10.1", "7.6", "11.8"), "native", "", "450.80.02"),
    ],
)
def test_support(capability, stack, support, limit, driver):
    row = support_for(capability, parts(*stack))
    assert (row.support, row.min_driver) == (support, driver)
    assert limit in row.limited_by
