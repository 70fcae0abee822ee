"""Wrong input to the runners and to `export` is named before any work."""

import sys

import pytest

from tfcert.engine.model import NoGpuError
from tfcert.errors import InputError
from tfcert.runners.allotment import gpu_settings
from tfcert.runners.kube.settings import read_settings
from tfcert.tasks import main

KUBERNETES = "certify --runner kubernetes --image 127.0.0.1:9/a"


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("certify --runner kubernets --tf 2.19", 2, "Did you mean 'kubernetes'?"),
        ("certify --tf 2.19 --jobs 2", 2, "--runner kubernetes"),
        ("certify --here --image a", 2, "--image does not go with"),
        ("certify --here --interpreter /bin/true", 2, "does not start as Python 3"),
        ("certify --here --tf 2.19", 2, "not inside one of tfcert's images"),
        ("certify --runner kubernetes --tf 2.19", 2, "No registry is named"),
        (f"{KUBERNETES} --jobs 0", 2, "from 1 up"),
        (f"{KUBERNETES} --namespace ../x", 2, "not a namespace's name"),
        ("certify --image absent.sif", 2, "Cannot read the SIF"),
        ("certify --image text.sif", 2, "is not a SIF"),
        ("export --tf 2.19 --out tf.img", 2, "FILE.sif"),
        ("export --tf 2.19,2.18 --out tf.tar", 2, "one image"),
        ("export --tf 2.19 --out tf.sif", 3, "conda install -c conda-forge apptainer"),
    ],
)
def test_a_clear_error(tmp_path, monkeypatch, capsys, command, status, said):
    (tmp_path / "text.sif").write_text("text")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DOCKER_HOST", "unix:///nowhere")
    monkeypatch.setattr(sys, "argv", ["tfcert", *command.split()])
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == status and said in capsys.readouterr().err


@pytest.mark.parametrize(
    ("environment", "gpus", "visible"),
    [
        ({}, "all", None),
        ({}, "1", "1"),
        ({"CUDA_VISIBLE_DEVICES": "2,3"}, "all", "2,3"),
        ({"CUDA_VISIBLE_DEVICES": "2,3"}, "1", "3"),
        ({"CUDA_VISIBLE_DEVICES": "MIG-1a,-1,0"}, "all", "MIG-1a"),
        ({"CUDA_VISIBLE_DEVICES": "2,3"}, "2", InputError),
        ({"CUDA_VISIBLE_DEVICES": ""}, "all", NoGpuError),
        ({"SLURM_JOB_ID": "1"}, "0", NoGpuError),
        ({"SLURM_JOB_ID": "1", "CUDA_VISIBLE_DEVICES": "NoDevFiles"}, "all", NoGpuError),
    ],
)
def test_only_allotted_gpus_are_used(environment, gpus, visible):
    if isinstance(visible, type):
        with pytest.raises(visible):
            gpu_settings(environment, gpus)
    else:
        assert gpu_settings(environment, gpus).get("CUDA_VISIBLE_DEVICES") == visible


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("- a", "not a mapping"),
        ("a: [", "not valid YAML"),
        ("kind: Job\nspec: {}", "describes a Job"),
        ("metadata: {}\ntolerations: []", "outside its `spec`"),
        ("containers: [{env: []}]", "env is not for you to set"),
        ("volumes: []", "volumes is not for you to set"),
        ("nodeSelector: {gpu: true}", "nodeSelector.gpu is wrong"),
    ],
)
def test_a_wrong_pod_spec(tmp_path, text, said):
    (tmp_path / "pod.yaml").write_text(text)
    with pytest.raises(InputError, match=said):
        read_settings(None, str(tmp_path / "pod.yaml"), None)
