"""Choosing cells by the GPU."""

import json
from dataclasses import replace

import pytest
from support.folders import use_folders
from support.sources import write_files

from tfcert.errors import InputError, MachineError
from tfcert.facts.gpus import GpuModel
from tfcert.host.gpus import HostGpus
from tfcert.lock.locker import Locker
from tfcert.plan.choose import choose
from tfcert.plan.settings import Settings

BLACKWELL = "2.19.1-cuda12.9-cudnn9.24-retargeted-py3.12"
STOCK = "2.19.1-cuda12.5-cudnn9.3-py3.12"
RTX_5090, GTX_1080, H100 = GpuModel("RTX 5090", "12.0"), GpuModel("GTX 1080", "6.1"), GpuModel("H100", "9.0")


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The first candidate resolves, so no index is asked."""
    use_folders(monkeypatch, tmp_path / "cache")
    monkeypatch.setattr(Locker, "choose", lambda _, cells, fixed: cells[0])
    return lambda text, **flags: Settings(
        project=str(write_files(tmp_path / "app", {"requirements.txt": text})), **flags
    )


@pytest.fixture
def host(monkeypatch):
    def has(driver, *gpus):
        monkeypatch.setattr("tfcert.plan.engine_gpus.connect", lambda: type("Local", (), {"shares_files": True}))
        monkeypatch.setattr("tfcert.plan.engine_gpus.host_gpus", lambda: HostGpus(driver, gpus))

    return has


def ids(settings, **how):
    return [replace(cell, variant=None).id for cell in choose(settings, **how).cells]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ({"tf": ("2.19",), "for_gpu": ("RTX 5090",)}, BLACKWELL),
        ({"tf": ("2.19",), "for_gpu": ("H100",)}, STOCK),
        (
            {"tf": ("2.19",), "for_gpu": ("H100",), "for_driver": "535.104"},
            "2.19.1-cuda12.5-cudnn9.3-retargeted-py3.12",
        ),
        ({"tf": ("2.19",), "for_gpu": ("H100",), "for_driver": "560"}, STOCK),
        ({"tf": ("2.19.0",), "for_gpu": ("B200",)}, BLACKWELL.replace("2.19.1", "2.19.0")),
        ({"tf": ("2.19",), "flavor": "jupyter", "for_gpu": ("12.0",)}, f"{BLACKWELL}-jupyter"),
        ({"tf": ("2.20",), "python": "3.13", "for_gpu": ("12.0",)}, "2.20.0-cuda12.9-cudnn9.24-retargeted-py3.13"),
        ({"tf": ("2.10",), "for_gpu": ("RTX 4090",)}, "2.10.1-cuda11.8-cudnn8.9-py3.10"),
        ({"tf": ("2.10",), "for_gpu": ("A100",)}, "2.10.1-cuda11.2-cudnn8.1-py3.10"),
        ({"for_gpu": ("B200", "T4")}, "2.21.0-cuda12.9-cudnn9.24-py3.12"),
        ({"for_driver": "470"}, "2.14.1-cuda11.8-cudnn8.7-py3.11"),
    ],
)
def test_flags_choose_for_another_machine(flags, expected):
    assert ids(Settings(**flags)) == [expected]


def test_a_changed_tensorflow_is_never_a_default():
    cells = choose(Settings(all=True)).cells
    assert [cell for cell in cells if cell.retargeted and (cell.aliases or cell.default)] == []
    assert ids(Settings(tf=("2.19",), cuda="12.9")) == ["2.19.1-cuda12.9-cudnn9.24-py3.12"]
    assert {"2.22.0", "2.22.0-jupyter", "2.22", "2.22-devel", "latest-jupyter"} <= {
        tag for one in cells for tag in one.tags
    }


def test_a_listing_keeps_to_what_fits(run_tfcert):
    listed = json.loads(run_tfcert("list", "--json", "--for-gpu", "RTX 5080", "--for-gpu", "T4").stdout)
    assert {one["cuda"] for one in listed} == {"12.9"}
    assert BLACKWELL in {one["id"] for one in listed}
    assert "2.19.1-cuda12.9-cudnn9.24-py3.12" not in {one["id"] for one in listed}


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--for-gpu", "banana"), "banana"),
        (("--for-gpu", ""), "--for-gpu is empty"),
        (("--for-driver", "12.4"), "not an NVIDIA driver"),
        (("--for-gpu", "GH200"), "arm64"),
        (("--cell", STOCK, "--for-gpu", "RTX 5090"), BLACKWELL),
        (("--tf", "2.22", "--for-gpu", "B200"), "XLA aborts"),
        (("--tf", "2.15", "--for-gpu", "RTX 5090"), "--tf 2.18"),
        (("--tf", "2.19", "--for-gpu", "RTX 5090", "--for-driver", "535"), "install driver 570.26"),
    ],
)
def test_what_cannot_be_had_is_wrong_input(run_tfcert, flags, words):
    done = run_tfcert("list", *flags)
    assert (done.returncode, words in done.stderr) == (2, True), done.stderr


@pytest.mark.parametrize(
    ("text", "driver", "gpus", "expected"),
    [
        ("tensorflow<2.20", "575.57", [RTX_5090], BLACKWELL),
        ("tensorflow", "535.104", [H100], "2.22.1-cuda12.5-cudnn9.10-retargeted-py3.12"),
        ("tensorflow<2.22", "550", [GTX_1080], "2.20.0-cuda12.5-cudnn9.3-py3.12"),
        ("tensorflow<2.20", "535.104", [H100, GTX_1080], "2.16.2-cuda12.3-cudnn8.9-py3.12"),
        ("tensorflow==2.22.0", "580", [H100, GpuModel("GT 640", "3.0")], "2.22.0-cuda12.5-cudnn9.10-py3.12"),
    ],
)
def test_a_project_takes_the_newest_release_that_fits(project, host, capsys, text, driver, gpus, expected):
    host(driver, *gpus)
    assert ids(project(text), gpus="all") == [expected]
    assert f"fits the {gpus[0].name}" in capsys.readouterr().err


def test_only_the_gpus_that_are_passed_count_and_each_choice_is_remembered(project, host):
    host("575.57", GTX_1080, RTX_5090)
    for _ in range(2):
        assert [ids(project("tensorflow==2.19.1"), gpus=one) for one in ("0", "1")] == [[STOCK], [BLACKWELL]]
    with pytest.raises(MachineError, match="--gpus device=N"):
        choose(project("tensorflow==2.19.1"), gpus="all")
    assert ids(project("tensorflow==2.19.1", for_gpu=("T4",)), gpus="all") == [STOCK]


def test_nothing_fits_names_both_sides_and_the_ways_out(project, host, monkeypatch):
    host("575.57", RTX_5090)
    monkeypatch.delattr(Locker, "choose")
    with pytest.raises(MachineError) as raised:
        choose(project("tensorflow==2.10.1"), gpus="all")
    for words in (
        "tensorflow==2.10.1",
        "RTX 5090 with driver 575.57",
        "--tf 2.18",
        "own TensorFlow wheel",
        "--gpus none",
    ):
        assert words in str(raised.value)
    with pytest.raises(InputError, match="RTX 5080"):
        choose(project("tensorflow==2.10.1", for_gpu=("RTX 5080",)))


def test_a_cell_that_the_flags_settle_stays_and_the_one_that_fits_is_named(project, host, capsys):
    host("575.57", RTX_5090)
    assert ids(Settings(tf=("2.19",)), gpus="all") == ids(project("tensorflow", cell=(STOCK,)), gpus="all") == [STOCK]
    assert capsys.readouterr().err.count(f"{BLACKWELL} does") == 2
    assert ids(project("tensorflow", cell=(BLACKWELL,)), gpus="all", to_run=True) == [BLACKWELL]
    with pytest.raises(MachineError, match="sm_90a"):
        choose(project("tensorflow", cell=("2.19.1-cuda12.9-cudnn9.24-py3.12",)), gpus="all", to_run=True)
