"""Two builds from one lock and base, sharing nothing else, give the same layers."""

import json

import pytest
from support.daemons import own_docker
from support.small_cell import small_matrix

from tfcert.build.base import BOOTSTRAP

pytestmark = pytest.mark.exhaustive


@pytest.mark.parametrize("tf", ["2.1", "2.4", "2.6", "2.10", "2.19"])
def test_tfcert_and_the_plain_dockerfile_agree(tf, base_image, run_tfcert, tmp_path):
    """2.1 has the hard parts: Python 3.7's bytecode, and dependencies that are built from source archives."""
    env = small_matrix(tmp_path, [tf], dependencies=None)
    with own_docker() as daemon:
        built = run_tfcert("build", "--all", "--json", env=env | {"DOCKER_HOST": daemon.host})
        assert built.returncode == 0, built.stderr
        context = tmp_path / "context"
        assert run_tfcert("build", "--all", "--context", context, env=env).returncode == 0
        engine = daemon.engine
        engine.build(context, context / "Dockerfile", tag="by-hand:1", build_args={"BASE": BOOTSTRAP}, no_cache=True)
        assert engine.image("by-hand:1").diff_ids == engine.image(json.loads(built.stdout)[0]["image"]).diff_ids


@pytest.mark.parametrize("tf", ["1.15", "2.4", "2.10", "2.14", "2.19", "2.22"])
def test_a_real_cell_of_each_era_on_two_engines(tf, base_image, run_tfcert):
    def content_id():
        with own_docker() as daemon:
            built = run_tfcert("build", "--tf", tf, "--json", env={"DOCKER_HOST": daemon.host})
            assert built.returncode == 0, built.stderr
            return json.loads(built.stdout)[0]["content_id"]

    assert content_id() == content_id()


def test_separate_engines_give_two_releases_the_same_cuda_and_python_layers(base_image, run_tfcert, tmp_path):
    env, layers = small_matrix(tmp_path, ["2.19", "2.18"]), []
    for tf in ("2.19", "2.18"):
        with own_docker() as daemon:
            built = run_tfcert("build", "--tf", tf, env=env | {"DOCKER_HOST": daemon.host})
            assert built.returncode == 0, built.stderr
            layers.append(daemon.engine.image(f"tfcert:{tf}").diff_ids)
    assert layers[0][:5] == layers[1][:5]  # The base's two, CUDA, cuDNN and Python.
    assert layers[0] != layers[1]
