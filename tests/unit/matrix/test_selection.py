import json

import pytest

from tfcert.errors import InputError
from tfcert.matrix.selection import Selection
from tfcert.plan.choose import choose
from tfcert.plan.settings import Settings


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        ({"tf": ("2.19",)}, ["2.19.1-cuda12.5-cudnn9.3-py3.12"]),
        ({"tf": ("2.1",)}, ["2.1.4-cuda10.1-cudnn7.6-py3.7"]),
        ({"tf": ("2.19.1", "2.19")}, ["2.19.1-cuda12.5-cudnn9.3-py3.12"]),
        ({"tf": ("LATEST",)}, ["2.22.1-cuda12.5-cudnn9.10-py3.12"]),
        ({"tf": ("2.19",), "cuda": "12.9"}, ["2.19.1-cuda12.9-cudnn9.24-py3.12"]),
        ({"tf": ("2.19",), "flavor": "Jupyter"}, ["2.19.1-cuda12.5-cudnn9.3-py3.12-jupyter"]),
        ({"tf": ("2.22",), "python": "3.13"}, ["2.22.1-cuda12.5-cudnn9.10-py3.13"]),
        ({"tf": ("2.2.0",)}, ["2.2.0-cuda10.1-cudnn7.6-py3.8"]),
        ({"tf": ("2.15.0.post1",)}, ["2.15.0.post1-cuda12.2-cudnn8.9-py3.11"]),
        ({"cell": ("2.19.0-cuda12.9-cudnn9.24-py3.12",)}, ["2.19.0-cuda12.9-cudnn9.24-py3.12"]),
        ({"cuda": "11.0"}, ["2.4.4-cuda11.0-cudnn8.0-py3.8"]),
        ({"tf": ("2.10",), "all": True}, ["2.10.1-cuda11.2-cudnn8.1-py3.10", "2.10.1-cuda11.8-cudnn8.9-py3.10"]),
        ({"tf": ("2.22.0",)}, ["2.22.0-cuda12.5-cudnn9.10-py3.12"]),
        ({"cell": ("2.20.0-cuda12.5-cudnn9.3-py3.13",)}, ["2.20.0-cuda12.5-cudnn9.3-py3.13"]),
    ],
)
def test_flags_select(flags, ids):
    assert [cell.id for cell in Selection(**flags).resolve()[1]] == ids


@pytest.mark.parametrize(
    "flags", [{}, {"tf": ("2.19", "9.9")}, {"tf": ("2",)}, {"tf": ("2.19",), "python": "3.1"}, {"cudnn": "9.1"}]
)
def test_an_empty_selection_lists_what_exists(flags):
    with pytest.raises(InputError, match=r"2\.19\.1"):
        Selection(**flags).resolve()


def test_another_patch_takes_no_tag_of_the_matrix():
    assert Selection(tf=("2.2.0",)).resolve()[1][0].aliases == ("2.2.0",)


def test_a_variant_takes_no_stock_tag(tmp_path):
    (tmp_path / "r.txt").write_text("six")
    (tmp_path / ".python-version").write_text("3.11")
    (cell,) = choose(Settings(tf=("2.19",), requirements=str(tmp_path / "r.txt"), variant="Lab")).cells
    assert cell.tags == ("2.19.1-cuda12.5-cudnn9.3-py3.12-lab", "2.19.1-lab", "2.19-lab")
    assert not cell.default


def test_list_prints_the_contract(run_tfcert):
    rows = json.loads(run_tfcert("list", "--tf", "2.20,2.10", "--tf", "2.2", "--json").stdout)
    assert [row["tf"] for row in rows] == ["2.20.0", "2.10.1", "2.2.3"]
    assert rows[1].items() >= {"cuda": "11.2", "cudnn": "8.1", "python": "3.10", "default": True}.items()


def test_every_minor_has_one_default():
    defaults = [tag for cell in Selection(all=True).resolve()[1] if cell.default for tag in cell.aliases[1:2]]
    assert defaults == [f"2.{minor}" for minor in range(22, -1, -1)] + ["1.15"]


@pytest.mark.parametrize("task", ["list", "lock", "generate", "build", "certify"])
def test_an_unknown_release_exits_2(run_tfcert, task):
    refused = run_tfcert(task, "--tf", "9.9", "--json")
    assert refused.returncode == 2
    assert "no TensorFlow 9.9" in json.loads(refused.stdout)["error"]


def test_a_note_that_the_terminal_cannot_encode(run_tfcert, tmp_path):
    (tmp_path / "m.yaml").write_text("version: 1\nreleases: [{tf: 2.19, note: café}, {tf: 2.18, note: }]", "utf-8")
    listed = run_tfcert("list", "--matrix", tmp_path / "m.yaml", env={"PYTHONIOENCODING": "ascii"})
    assert (listed.returncode, "caf" in listed.stdout) == (0, True)
