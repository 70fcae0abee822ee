"""`recommend --format`. tests/integration/test_recommend_installs.py installs what it prints."""

import json
import os
import subprocess
import sys

import pytest
import yaml
from packaging.requirements import Requirement

from tfcert.advise.environment import environment
from tfcert.errors import InputError
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.load import load_matrix
from tfcert.report.environment import environment_file

MATRIX = load_matrix()
T4 = "--gpu", "T4", "--driver", "550.54"


def test_every_cell_gives_a_file_with_its_locked_versions():
    for cell in MATRIX.cells:
        lock = stored_lock(MATRIX, cell)
        *conda, wheels = yaml.safe_load(environment_file(environment(cell, lock, "conda"), ""))["dependencies"]
        pins = {pin.name: str(pin.specifier) for pin in map(Requirement, wheels["pip"])}
        assert pins == {file.name: f"=={file.version}" for file in lock.installed if not file.is_conda}
        assert any(spec.startswith(f"python={cell.python}.") for spec in conda)
        assert (f"cudnn={cell.stack.cudnn}" in conda) == cell.stack.from_conda


def test_the_shell_lines_add_to_the_loaders_path(run_tfcert, tmp_path):
    answer = json.loads(run_tfcert("recommend", *T4, "--tf", "2.21", "--format", "PIP", "--json").stdout)
    assert "tensorflow==2.21.0\n" in answer["text"]
    assert all(f"#   {line}\n" in answer["text"] for line in answer["shell"])
    venv = tmp_path / "my venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    folder = next(venv.glob("lib/*/site-packages")) / "nvidia/cusolver/lib"
    folder.mkdir(parents=True)
    script = "\n".join([*answer["shell"], 'echo "$LD_LIBRARY_PATH"'])
    for earlier, expected in (("", f"{folder}"), ("/driver", f"{folder}:/driver")):
        env = {"PATH": f"{venv}/bin:{os.defpath}", "LD_LIBRARY_PATH": earlier}
        assert subprocess.check_output(["sh", "-ec", script], env=env, text=True) == expected + "\n"


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ((*T4, "--tf", "2.4", "--format", "pip"), 2, "Use --format conda"),
        (("--gpu", "RTX 5090", "--driver", "580", "--tf", "2.19", "--format", "pip"), 1, "sm_90a"),
        ((*T4, "--tf", "2.18", "--cuda", "12.9", "--format", "conda"), 2, "not the changed one"),
        ((*T4, "--format", "poetry"), 2, "Choose from: pip, conda"),
        (("--gpu", "GH200", "--driver", "570", "--format", "pip"), 1, "arm64"),
    ],
)
def test_nothing_is_printed_that_would_not_work(run_tfcert, flags, status, words):
    done = run_tfcert("recommend", *flags)
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr


def test_a_package_from_a_repository_is_not_pinned_by_its_name():
    cell = MATRIX.cells[0]
    lock = stored_lock(MATRIX, cell)
    own = lock.layers["tensorflow"][0].model_copy(update={"name": "our-models", "source": "git"})
    with pytest.raises(InputError, match="our-models comes from a repository"):
        environment(cell, lock.model_copy(update={"layers": lock.layers | {"user": (own,)}}), "conda")
