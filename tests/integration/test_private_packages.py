"""A project with a uv.lock and a private index, on the real TensorFlow."""

import os
import subprocess
import sys

import pytest
from support.mirror import PASSWORD, USER, Mirror

from tfcert.cache import cache_root
from tfcert.data import data_root
from tfcert.plan.choose import choose
from tfcert.plan.settings import Settings

PROJECT = """
[project]
name = "private"
version = "1"
requires-python = ">=3.11"
dependencies = ["tensorflow==2.19.1", "iniconfig", "mdurl"]
[tool.uv]
exclude-newer = "2025-09-12T23:59:59Z"
override-dependencies = ["six"]
sources = {iniconfig = {index = "corp"}, mdurl = {index = "corp"}}
index = [{name = "corp", url = "URL/simple", explicit = true, exclude-newer = false}]
"""
TRAIN = """
import iniconfig, mdurl, numpy, tensorflow as tf
model = tf.keras.Sequential([tf.keras.layers.Dense(1)])
model.compile(tf.keras.optimizers.SGD(iniconfig.RATE), "mse")
losses = model.fit(numpy.ones((8, 2)), numpy.full((8, 1), 9.0), epochs=3, verbose=0).history["loss"]
print(losses[-1] < losses[0], mdurl.MAKER)
"""


@pytest.mark.exhaustive
def test_it_trains_and_the_password_is_nowhere(run_tfcert, engine, new_project, tmp_path):
    """`mdurl` is another file of the image's own version, and `iniconfig` asks for a `six` that is overridden."""
    login = {"UV_INDEX_CORP_USERNAME": USER, "UV_INDEX_CORP_PASSWORD": PASSWORD}
    with Mirror(password=True) as private:
        private.add_wheel("iniconfig", "1.0.5", ["six<1"], files={"iniconfig.py": "RATE = 0.1"})
        private.add_wheel("mdurl", "0.1.2", files={"mdurl/__init__.py": "MAKER = 'corp'"})
        text = PROJECT.replace("URL", private.url.replace(f"{USER}:{PASSWORD}@", ""))
        folder = new_project({"pyproject.toml": text, "train.py": TRAIN})
        env = os.environ | login | {"UV_PYTHON": sys.executable, "UV_CACHE_DIR": str(tmp_path / "uv")}
        subprocess.run([sys.executable, "-m", "uv", "lock", "--quiet"], cwd=folder, env=env, check=True)
        private.add_wheel("iniconfig", "1.0.6")
        done = run_tfcert("run", "python", "train.py", cwd=folder, env=login)
    assert (done.returncode, done.stdout) == (0, "True corp\n"), done.stderr
    again = run_tfcert("run", "true", cwd=folder, offline=True)
    assert (again.returncode, "Resolving" in again.stderr) == (0, False), again.stderr

    (cell,) = choose(Settings(project=str(folder))).cells
    stored = [path for root in (data_root(), cache_root() / "resolver") for path in root.rglob("*") if path.is_file()]
    assert any("iniconfig-1.0.5" in path.read_text() for path in stored if path.name == "lock.json")
    assert [path for path in stored if PASSWORD.encode() in path.read_bytes()] == []
    assert PASSWORD not in done.stderr
    # Uncompressed, so this reads every layer and the configuration.
    with subprocess.Popen(["docker", "save", cell.image], stdout=subprocess.PIPE) as saved:
        found = subprocess.run(
            ["grep", "-aoF", "-e", PASSWORD, "-e", "RATE = 0.1"], stdin=saved.stdout, capture_output=True
        )
    assert set(found.stdout.splitlines()) == {b"RATE = 0.1"}
