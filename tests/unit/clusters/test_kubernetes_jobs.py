"""How a pod spec, the flags and a cluster's refusals add up to a Job."""

import sys
from dataclasses import replace

import pytest
import yaml

from tfcert.runners.kube.api import RefusedError
from tfcert.runners.kube.manifests import Task, job_manifest
from tfcert.runners.kube.nodes import gpus_there
from tfcert.runners.kube.placement import Placement
from tfcert.runners.kube.resources import OF_A_COMMAND
from tfcert.runners.kube.settings import read_settings
from tfcert.tasks import main

CLAIMS = "resourceClaims: [{name: gpu, resourceClaimTemplateName: one}]"
OF_A_TRAINING = """
activeDeadlineSeconds: 5
initContainers: [{name: fetch}]
volumes:
  - {name: out, persistentVolumeClaim: {claimName: out}}
  - {name: data, persistentVolumeClaim: {claimName: data, readOnly: true}}
  - {name: share, nfs: {server: a, path: /}}
  - {name: scratch, emptyDir: {medium: Memory}}
containers:
  - env: [{name: OWN, value: a}]
    envFrom: [{secretRef: {name: login}}]
    resources: {limits: {memory: 2Gi}}
    volumeMounts:
      - {name: out, mountPath: /out}
      - {name: data, mountPath: /data}
      - {name: share, mountPath: /share, readOnly: true}
      - {name: scratch, mountPath: /dev/shm/}
"""


@pytest.fixture
def settings(tmp_path):
    def read(text):
        (tmp_path / "pod.yaml").write_text(text)
        return read_settings(None, str(tmp_path / "pod.yaml"), None, to_run=True)

    return read


def pod(settings, kind="command", gpu=True, **place):
    task = Task(kind, ["true"], gpu=gpu, **({"needs": OF_A_COMMAND} if kind == "command" else {}))
    return job_manifest(task, "image", settings, Placement(**place))["spec"]["template"]


def test_one_pod_spec_serves_the_command_and_its_checks(settings):
    both = settings(OF_A_TRAINING)
    assert both.pod.lasting_folders == ["/out"]
    own, check = pod(both)["spec"], pod(both.for_checks(), "check")["spec"]
    (container,) = own["containers"]
    assert [one["name"] for one in container["volumeMounts"]] == ["scratch", "tfcert-files", "out", "data", "share"]
    assert (
        container["resources"]["requests"]["memory"] == check["containers"][0]["resources"]["limits"]["memory"] == "2Gi"
    )
    assert (own["activeDeadlineSeconds"], own["initContainers"][0]["image"]) == (5, "image")
    assert not any(word in yaml.dump(check) for word in ("claimName", "OWN", "login", "fetch", "activeDeadline"))


@pytest.mark.parametrize(
    ("text", "count", "limits", "claims"),
    [
        ("{}", None, {"nvidia.com/gpu": 1}, None),
        ("{}", 4, {"nvidia.com/gpu": 4}, None),
        ("containers: [{resources: {requests: {nvidia.com/mig-1g.5gb: 1}}}]", 2, {"nvidia.com/mig-1g.5gb": 2}, None),
        (CLAIMS, 2, None, [{"name": "gpu"}]),
        (
            CLAIMS + "\ncontainers: [{resources: {limits: {nvidia.com/gpu: 8}}}]",
            None,
            {"nvidia.com/gpu": 8},
            [{"name": "gpu"}],
        ),
    ],
)
def test_how_gpus_are_asked_for(settings, text, count, limits, claims):
    asked = replace(settings(text), gpus=count)
    resources = pod(asked)["spec"]["containers"][0]["resources"]
    assert (resources.get("limits"), resources.get("claims")) == (limits, claims)
    without = yaml.dump(pod(asked, gpu=False))
    assert "nvidia.com" not in without and "laims" not in without and "void" in without


@pytest.mark.parametrize(("text", "has"), [("{}", True), ("nodeSelector: {cloud.google.com/gke-spot: 'true'}", False)])
def test_autopilot_is_not_asked_to_keep_a_spot_pod(settings, text, has):
    assert ("cluster-autoscaler.kubernetes.io/safe-to-evict" in pod(settings(text))["metadata"]["annotations"]) == has


class WithoutTheRightToNodes:
    def list(self, *_, **__):
        raise RefusedError("list nodes", 403, b"")


@pytest.mark.parametrize(
    ("text", "capabilities"),
    [
        ("{}", None),
        ("nodeSelector: {cloud.google.com/gke-accelerator: nvidia-h100-80gb}", ["9.0"]),
        ("nodeSelector: {nvidia.com/gpu.product: Tesla-T4-SHARED}", ["7.5"]),
        (
            "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: "
            "[{matchExpressions: [{key: karpenter.k8s.aws/instance-gpu-name, operator: In, values: [a10g, l40s]}]}]}}}",
            ["8.6", "8.9"],
        ),
    ],
)
def test_the_pod_spec_shows_the_gpus(settings, text, capabilities):
    there = gpus_there(WithoutTheRightToNodes(), settings(text))
    assert (there and [gpu.capability for gpu in there.gpus]) == capabilities


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--gpus device=0", "Pass a count, or none"),
        ("--name My_Job", "cannot name a Job"),
        ("--registry 127.0.0.1:9/b", "Leave out --registry"),
        ("--pod-spec pod.yaml", "mounts out, and has no such volume"),
    ],
)
def test_wrong_flags_need_no_cluster(tmp_path, monkeypatch, capsys, flags, said):
    (tmp_path / "pod.yaml").write_text("containers: [{volumeMounts: [{name: out, mountPath: /out}]}]")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KUBECONFIG", str(tmp_path / "absent"))
    monkeypatch.setattr(sys, "argv", f"tfcert run --runner kubernetes --image 127.0.0.1:9/a {flags} true".split())
    with pytest.raises(SystemExit) as ended:
        main()
    assert ended.value.code == 2 and said in capsys.readouterr().err
