"""Reading fatbins, and which GPU loads them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.fatbins import fatbin

from tfcert.facts.builds import tf_builds
from tfcert.facts.gpus import find_gpu
from tfcert.facts.in_image.fatbins import MAGIC, modules, retargeted
from tfcert.facts.kernels import general_kernels, loading
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.load import load_matrix
from tfcert.matrix.recommend import recommend
from tfcert.versions import at_least, minor_of

ELEMENTWISE = "sm_60 sm_70 sm_80 sm_89 compute_90a/8.5"
GPUS = ("GTX 1080", "V100", "T4", "A100", "RTX 3090", "RTX 4090", "H100", "B200", "RTX 5090")


def test_modules_are_found_anywhere_and_ptx_is_taken_at_its_own_word():
    data = b"constants" + MAGIC + b"\xff" * 90 + fatbin(ELEMENTWISE) + b"\0" * 3 + fatbin("sm_90a sm_100f") + MAGIC
    assert [one.forms for one in modules(data)] == [ELEMENTWISE, "sm_90a sm_100f"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, 700), st.binary(max_size=24))
def test_a_damaged_library_is_read_as_far_as_it_goes(at, noise):
    whole = fatbin("sm_80 compute_80/7.0")
    assert modules(whole[:at] + noise + whole[at + len(noise) :] + bytes(4096) + whole)[-1:] == modules(
        bytes(len(whole[:at] + noise + whole[at + len(noise) :]) + 4096) + whole
    )


@pytest.mark.parametrize(
    ("forms", "capability", "support", "driver"),
    [
        ("sm_80", "8.9", "native", "0"),
        ("sm_86", "8.0", "unsupported", "0"),
        ("sm_80", "9.0", "unsupported", "0"),
        ("sm_75 compute_80/7.0", "8.6", "ptx-jit", "450.51.05"),
        ("compute_90/8.5", "8.9", "unsupported", "0"),
        (ELEMENTWISE, "9.0", "ptx-jit", "555.42.02"),
        (ELEMENTWISE, "10.0", "unsupported", "0"),
        ("compute_80/7.8 compute_90a/8.5", "12.0", "ptx-jit", "520.61.05"),
        ("sm_100a", "10.3", "unsupported", "0"),
        ("sm_100f", "10.3", "native", "0"),
        ("compute_100f/8.8", "12.0", "unsupported", "0"),
        ("compute_90/99.0", "9.0", "unsupported", "0"),
    ],
)
def test_what_a_gpu_takes(forms, capability, support, driver):
    found = loading("It", ((forms, 1),), capability)
    assert (found.support, found.driver) == (support, driver)


def test_one_module_among_many_is_enough_to_rule_a_gpu_out():
    found = loading("It", (("sm_80 sm_90", 2000), ("sm_80", 1)), "9.0")
    assert (found.support, found.why) == ("unsupported", "It has no kernels for it in 1 of its 2,001 modules")
    assert loading("It", (), "9.0").support == "unsupported"


def test_nvidias_libraries_are_judged_by_their_general_kernels():
    tuned = (("sm_90", 1177), ("sm_80 sm_90", 90), ("sm_60 sm_70 sm_80 sm_90", 40))
    assert [loading("It", general_kernels(tuned), one).support for one in ("5.0", "6.1")] == ["unsupported", "native"]
    apart = general_kernels((("sm_70", 300), ("sm_80", 400), ("compute_80/7.0", 9)))
    assert [loading("It", apart, one).support for one in ("7.5", "9.0")] == ["native", "ptx-jit"]


def test_retargeting_changes_only_modules_that_lack_hoppers_machine_code():
    assert retargeted(ELEMENTWISE) == "sm_70 sm_80 sm_90 compute_90/8.5"
    for forms in ("sm_60 sm_80 sm_90 compute_90/8.3", "sm_60 sm_80 compute_80/7.0"):
        assert retargeted(forms) == forms


def test_every_release_with_a_wheel_is_read_from_the_one_that_the_matrix_locks():
    assert [one.version for one in tf_builds() if at_least(one.version, "0.12") != one.source.endswith(".whl")] == []
    matrix = load_matrix()
    for cell in (cell for cell in matrix.cells if minor_of(cell.tf) in cell.aliases):
        assert cell.build.source == stored_lock(matrix, cell).layers["tensorflow"][0].file


def test_the_matrix_serves_150_of_the_216_pairs():
    cells = load_matrix().cells
    releases = [[cell for cell in cells if minor_of(cell.tf) == minor] for minor in {minor_of(one.tf) for one in cells}]
    assert sum(bool(recommend(own, [find_gpu(gpu)], None).cell) for own in releases for gpu in GPUS) >= 150
