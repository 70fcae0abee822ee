import pytest

from tfcert.certify.image.variables import process_problems, toolkit_problems

NVIDIAS_OWN = "cuda>=12.5 brand=tesla,driver>=470,driver<471 brand=unknown,driver>=535,driver<536"


def problems(name, value, tf="2.19.1"):
    return [*process_problems({name: value}), *toolkit_problems({name: value}, tf, "12.5")]


@pytest.mark.parametrize(
    ("name", "harmless", "fatal"),
    [
        ("CUDA_VISIBLE_DEVICES", ["0", "0,1", "0, -1"], ["", "-1", "1", "none", "all", "-1,0", "GPU-1234"]),
        ("NVIDIA_VISIBLE_DEVICES", ["all", "0"], ["", "void", "none"]),
        ("NVIDIA_DRIVER_CAPABILITIES", ["", "all", "compute", "video,compute"], ["utility", "compute,cuda"]),
        ("NVIDIA_REQUIRE_CUDA", ["", "cuda>=12.0", NVIDIAS_OWN], ["cuda>=99", "cuda<12.0", "12.5", "cuda>=12,cuda<11"]),
        ("NVIDIA_REQUIRE_ARCH", ["arch>=8.0", "arch=99 arch=7.5"], ["arch>=99"]),
        ("CUDA_FORCE_PTX_JIT", ["0"], ["1"]),
        ("CUDA_DEVICE_ORDER", ["PCI_BUS_ID"], ["pci"]),
    ],
)
def test_values(name, harmless, fatal):
    assert [value for value in (*harmless, *fatal) if problems(name, value)] == fatal


def test_nvml_is_needed_from_2_21():
    assert "libnvidia-ml.so.1" in problems("NVIDIA_DRIVER_CAPABILITIES", "compute", tf="2.21.0")[0]


def test_requirements_can_be_turned_off():
    assert not list(
        toolkit_problems({"NVIDIA_REQUIRE_CUDA": "cuda>=99", "NVIDIA_DISABLE_REQUIRE": "1"}, "2.19", "12.5")
    )
