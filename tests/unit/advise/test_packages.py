"""`doctor` on environments whose metadata is written to disk and read by the real probe."""

import sys
from dataclasses import replace

import pytest

from tfcert.advise.doctor import judge, survey
from tfcert.advise.host.packages import installed_in
from tfcert.advise.host.survey import EngineState, Host, Libcuda, TheirPython
from tfcert.facts.gpus import GpuModel
from tfcert.host.gpus import HostGpus

TF_219 = (
    "tensorflow 2.19.0",
    "numpy<2.2.0,>=1.26.0",
    "protobuf<6.0.0dev,>=3.20.3",
    "keras>=3.5.0",
    'nvidia-cudnn-cu12==9.3.0.75; extra == "and-cuda"',
    'nvidia-nccl-cu12==2.23.4; extra == "and-cuda"',
    'numpy<1; python_version < "3"',
    "an old line (>=1.*) that is no requirement",
)
SOUND = [TF_219, ("numpy 2.1.3",), ("protobuf 5.29.4",), ("keras 3.9.0",), ("nvidia-cudnn-cu12 9.3.0.75",)]
TORCH = ("torch 2.5.1", "nvidia-cudnn-cu12==9.1.0.70", "nvidia-nccl-cu12==2.21.5")
HOST = Host(
    nvidia=HostGpus("550.54.14", (GpuModel("Tesla T4", "7.5"),)),
    libcuda=Libcuda("/lib/libcuda.so.1", "/lib/libcuda.so.550.54.14", 0),
    engine=EngineState("docker", "27.0"),
    toolkit=("nvidia-ctk",),
    free_disk=10**11,
)


@pytest.fixture
def host_with(tmp_path, monkeypatch):
    def make(packages, output="GPUs available: 1"):
        for title, *requires in {package[0].split()[0]: package for package in packages}.values():
            name, version = title.split()
            folder = tmp_path / f"{name}-{version}.dist-info"
            folder.mkdir()
            lines = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {line}" for line in requires)]
            (folder / "METADATA").write_text("\n".join(lines) + "\n")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        return replace(HOST, python=TheirPython("python", output, installed_in(sys.executable)))

    return make


@pytest.mark.parametrize(
    ("packages", "cause", "step"),
    [
        (SOUND, "none", "Nothing"),
        ([*SOUND, ("nvidia-cudnn-cu12 9.10.2.21",)], "none", "Nothing"),
        ([*SOUND, ("tensorflow-text 2.19.0", "tensorflow<2.20,>=2.19.0")], "none", "Nothing"),
        (
            [("tensorflow 2.15.0", "tensorflow-intel==2.15.0"), ("tensorflow-intel 2.15.0",), ("numpy 1.26.4",)],
            "none",
            "Nothing",
        ),
        ([*SOUND, ("numpy 2.3.0",)], "numpy-abi-mismatch", 'pip install "numpy<2.2.0,>=1.26.0"'),
        ([("tensorflow 2.10.1", "numpy>=1.20"), ("numpy 2.0.2",)], "numpy-abi-mismatch", '"numpy<2,>=1.20"'),
        ([*SOUND, ("protobuf 6.31.0",)], "protobuf-mismatch", "protobuf<6"),
        ([("tensorflow 2.8.0",), ("numpy 1.23.0",), ("protobuf 4.21.0",)], "protobuf-mismatch", "protobuf<3.21"),
        ([*SOUND, ("keras 2.15.0",)], "companion-mismatch", "keras>=3.5.0"),
        ([*SOUND, ("tf_keras 2.16.0",)], "keras-3-mismatch", "tf-keras==2.19.*"),
        ([*SOUND, ("transformers 4.48.0",)], "keras-3-mismatch", "tf-keras==2.19.*"),
        ([*SOUND, ("tensorflow-text 2.18.1",)], "companion-mismatch", "tensorflow-text==2.19.*"),
        ([*SOUND, ("tensorflow-addons 0.23.0",)], "companion-mismatch", "No release of tensorflow-addons"),
        ([*SOUND, ("tensorflow_cpu 2.19.0",)], "companion-mismatch", "Uninstall tensorflow and tensorflow-cpu"),
        ([*SOUND, ("nvidia-cudnn-cu13 9.13.0.50",)], "nvidia-wheels-conflict", "nvidia-cudnn-cu13"),
        ([*SOUND, ("nvidia-cudnn-cu12 9.1.0.70",)], "nvidia-wheels-conflict", "tensorflow[and-cuda]==2.19.0"),
        ([*SOUND, TORCH, ("nvidia-cudnn-cu12 9.1.0.70",)], "nvidia-wheels-conflict", "separate environments"),
    ],
)
def test_packages_against_each_other(host_with, packages, cause, step):
    diagnosis = judge(host_with(packages))
    assert diagnosis.cause == cause
    assert step in diagnosis.next_steps[0]


def test_a_failed_import_gets_the_exact_range(host_with):
    host = host_with([("tensorflow 2.10.1", "numpy>=1.20"), ("numpy 2.0.2",)], "AttributeError: _ARRAY_API not found")
    assert judge(host).next_steps == ('Run `pip install "numpy<2,>=1.20"`.',)
    assert "numpy 2.0.2" in survey(host)["Packages"]
