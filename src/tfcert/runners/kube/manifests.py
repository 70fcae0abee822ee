"""Spells a job as a Kubernetes Job that passes the `restricted` Pod Security level and expires by itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tfcert.engine.containers.strays import RUN_LABEL, run_labels
from tfcert.engine.model import ContainerSpec
from tfcert.runners.kube.settings import Settings
from tfcert.runners.kube.volumes import Volumes
from tfcert.runners.protocol import Job

FOLDER = "/.tfcert"
CONTAINER = "checks"
GPU = "nvidia.com/gpu"
KIND_LABEL = "io.tfcert.job"
MEMORY = f"{ContainerSpec.memory >> 30}Gi"
_START_SECONDS = 1800
"""For the queue and the pull, beyond --wait."""
_KEPT_SECONDS = 120
_LOST_NODE_SECONDS = 15


@dataclass
class Placement:
    """Where the jobs of one certification run, and as whom."""

    selector: Mapping[str, str] = field(default_factory=dict)
    node: str = ""
    """That of the first job with a GPU. The rest follow it, so that the certificate names the GPU that was used."""
    uid: int | None = None
    """None is the image's own."""


def gpu_request(settings: Settings) -> dict[str, Any]:
    resources = settings.pod.spec.containers[0].resources
    return _of_gpus(resources.requests | resources.limits) or {GPU: 1}


def job_manifest(
    name: str, kind: str, image: str, words: Sequence[str], job: Job, settings: Settings, place: Placement
) -> tuple[dict[str, Any], Volumes]:
    volumes, theirs = Volumes(name), settings.pod
    # With NVIDIA's runtime as a node's default, the image's own value would bring in every GPU, unasked.
    env = {**job.env} if job.gpu else {**job.env, "NVIDIA_VISIBLE_DEVICES": "void"}
    own = theirs.spec.containers[0]
    container = {
        "name": CONTAINER,
        "image": image,
        "imagePullPolicy": own.imagePullPolicy,
        "command": [_literal(word) for word in words],
        "env": [{"name": variable, "value": _literal(value)} for variable, value in env.items()],
        "resources": _resources(settings, job.gpu),
        "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}} | own.securityContext,
        "volumeMounts": [
            {"name": "shm", "mountPath": "/dev/shm"},
            {"name": "files", "mountPath": FOLDER},
            *({"name": "driver", "mountPath": f"{job.driver_folder}/{file}", "subPath": file} for file in job.driver),
            *({"name": "driver", "mountPath": f"/usr/bin/{file}", "subPath": file} for file in job.programs),
        ],
    }
    spec = {
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        **theirs.spec.model_dump(),
        "restartPolicy": "Never",
        "terminationGracePeriodSeconds": 1,
        "containers": [container],
        "volumes": [
            {"name": "shm", "emptyDir": {"medium": "Memory", "sizeLimit": "1Gi"}},
            volumes.volume("files", job.files),
            volumes.volume("driver", {**job.driver, **job.programs}),
        ],
        "securityContext": _security(settings, place),
        **_scheduling(settings, place, job.gpu),
    }
    labels = theirs.metadata.labels | {KIND_LABEL: kind}
    manifest = {
        "apiVersion": "batch/v1",
        "kind": "Job",
        "metadata": {"name": name, "labels": labels, "annotations": {RUN_LABEL: run_labels()[RUN_LABEL]}},
        "spec": {
            "backoffLimit": 0,
            "activeDeadlineSeconds": int(settings.wait + _START_SECONDS + job.seconds),
            "ttlSecondsAfterFinished": _KEPT_SECONDS,
            "template": {"metadata": {"labels": labels, "annotations": theirs.metadata.annotations}, "spec": spec},
        },
    }
    return manifest, volumes


def map_manifest(name: str, data: Mapping[str, str], job: Mapping[str, Any]) -> dict[str, Any]:
    """The Job owns it, so it goes when the Job does."""
    owner = {"apiVersion": "batch/v1", "kind": "Job", "name": job["metadata"]["name"], "uid": job["metadata"]["uid"]}
    metadata = {"name": name, "labels": {KIND_LABEL: "files"}, "ownerReferences": [owner]}
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "immutable": True, "binaryData": data}


def _literal(text: str) -> str:
    """Kubernetes would expand $(NAME)."""
    return text.replace("$", "$$")


def _of_gpus(amounts: Mapping[str, Any]) -> dict[str, Any]:
    return {name: amount for name, amount in amounts.items() if name.startswith("nvidia.com/")}


def _resources(settings: Settings, gpu: bool) -> dict[str, Any]:
    theirs = settings.pod.spec.containers[0].resources
    requests, limits = (
        {name: amount for name, amount in amounts.items() if name not in _of_gpus(amounts)}
        for amounts in (theirs.requests, theirs.limits)
    )
    modest = {name: amount for name, amount in {"cpu": "250m", "memory": "1Gi"}.items() if name not in limits}
    limits = {"memory": requests.get("memory", MEMORY)} | limits | (gpu_request(settings) if gpu else {})
    return theirs.model_dump() | {"requests": modest | requests, "limits": limits}


def _security(settings: Settings, place: Placement) -> dict[str, Any]:
    spec = settings.pod.spec
    context: dict[str, Any] = {"seccompProfile": {"type": "RuntimeDefault"}}
    context |= {} if place.uid is None else {"runAsUser": place.uid}
    as_root = (context | spec.securityContext | spec.containers[0].securityContext).get("runAsUser") == 0
    return context | {"runAsNonRoot": not as_root} | spec.securityContext


def _scheduling(settings: Settings, place: Placement, gpu: bool) -> dict[str, Any]:
    spec = settings.pod.spec
    brief = {"operator": "Exists", "effect": "NoExecute", "tolerationSeconds": _LOST_NODE_SECONDS}
    tolerations = [{"key": f"node.kubernetes.io/{state}", **brief} for state in ("not-ready", "unreachable")]
    if gpu or place.node or place.selector:
        tolerations.append({"key": GPU, "operator": "Exists", "effect": "NoSchedule"})
    affinity = dict(spec.affinity)
    if place.node:
        term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [place.node]}]}
        affinity["nodeAffinity"] = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}
    return {
        "nodeSelector": {"kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", **spec.nodeSelector}
        | dict(place.selector),
        "tolerations": [*spec.tolerations, *tolerations],
        "affinity": affinity,
    }
