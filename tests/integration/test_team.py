"""A project that is saved, cloned, and tested by the CI action, on the real TensorFlow."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from support.sources import write_files
from support.workflows import ROOT

pytestmark = pytest.mark.exhaustive
FILES = {
    "pyproject.toml": '[project]\nname = "app"\ndependencies = ["tensorflow==2.19.1"]\n'
    '[dependency-groups]\ntest = ["pytest"]\n',
    "app.py": "import tabulate\n",
    "test_app.py": "import app, os\ndef test_it():\n    assert open('/data/x').read() == os.environ['WORD']\n",
    "data/x": "shared",
}


def content_id(engine, run_tfcert, folder, env):
    (built,) = json.loads(run_tfcert("build", "--project", ".", "--locked", "--json", cwd=folder, env=env).stdout)
    return engine.image(built["image"]).content_id, built["image"]


def action(folder, env, **inputs):
    """Its last step, as GitHub would run it."""
    path = ROOT / ".github/actions/certify"
    parsed = yaml.safe_load((path / "action.yml").read_text())
    given, step = {name: one["default"] for name, one in parsed["inputs"].items()} | inputs, parsed["runs"]["steps"][-1]
    env = os.environ | env | {name: given[text.split(".")[1].split()[0]] for name, text in step["env"].items()}
    env |= {"GITHUB_ACTION_PATH": str(path), "RUNNER_TEMP": str(folder.parent), "GITHUB_OUTPUT": os.devnull}
    return subprocess.run(["bash", "-e", "-c", step["run"]], cwd=folder, env=env, capture_output=True, text=True)


def test_a_clone_with_an_empty_cache_gets_the_same_image_and_runs_its_tests(
    engine, run_tfcert, new_project, own_cache, tmp_path
):
    mine = new_project(FILES)
    saved = run_tfcert("lock", "--project", ".", "--save", "--volume", "./data:/data:ro", "--env", "WORD", cwd=mine)
    assert saved.returncode == 0, saved.stderr
    first, image = content_id(engine, run_tfcert, mine, {})
    engine.api.remove_image(engine.image(image).id, force=True)
    clone, env = shutil.copytree(mine, tmp_path / "elsewhere"), own_cache | {"WORD": "shared"}
    assert content_id(engine, run_tfcert, clone, env) == (first, image)

    refused = run_tfcert("run", "true", cwd=clone, env=env)
    assert (refused.returncode, "pass your variable WORD" in refused.stderr) == (2, True)
    done = action(clone, env, extra="test", run="pytest -q", agree="true")
    assert (done.returncode, "1 passed" in done.stdout) == (0, True), done.stderr
    settings = json.loads(run_tfcert("init", "--print", cwd=clone, env=env).stdout)
    assert (settings["image"], "--variant" in settings["initializeCommand"]) == (image, False)
    assert {"--volume=${localWorkspaceFolder}/data:/data:ro", "--env=WORD"} <= set(settings["runArgs"])

    write_files(clone, {"app.py": "import tabulate, tqdm"})
    assert action(clone, env).returncode == 2


def test_each_gpu_of_the_team_finds_its_cell_with_no_network(run_tfcert, own_cache, tmp_path):
    folder = write_files(tmp_path / "app", {"requirements.txt": "tensorflow==2.19.1\ntqdm"})
    done = run_tfcert("lock", "--project", folder, "--save", "--for-gpu", "RTX 5090", "--for-gpu", "T4", "--json")
    blackwell, turing = (row["id"] for row in json.loads(done.stdout))
    assert ("retargeted" in blackwell, "retargeted" in turing) == (True, False)
    for flags, cell in ((["--for-gpu", "RTX 5090"], blackwell), (["--for-gpu", "T4"], turing), ([], blackwell)):
        listed = run_tfcert("list", "--project", folder, "--locked", *flags, "--json", env=own_cache, offline=True)
        assert [row["id"] for row in json.loads(listed.stdout)] == [cell]
    assert Path(folder, "tfcert.lock").read_text().count('"name": "tqdm"') == 2
