"""Where a job runs, and as whom. No job names a node: autoscalers refuse that, and may remove the node."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tfcert.runners.kube.nodes import MODEL_LABELS
from tfcert.runners.kube.resources import GPU
from tfcert.runners.kube.settings import Settings

Concession = Literal["off-gpu-nodes", "any-user", "any-group", "exact-amounts"]
"""What some clusters insist on: that a pod without a GPU keeps off their nodes, that they choose the user or the
group, and that limits equal requests."""

_GPU_TAINTS: tuple[dict[str, str], ...] = (
    {"key": GPU, "operator": "Exists", "effect": "NoSchedule"},
    {"key": "sku", "operator": "Equal", "value": "gpu", "effect": "NoSchedule"},
)
_OF_GPU_NODES = ("nvidia.com/", "cloud.google.com/gke-gpu-", *MODEL_LABELS)
_LOST_NODE_SECONDS = 15


@dataclass(frozen=True)
class Placement:
    selector: Mapping[str, str] = field(default_factory=dict)
    """For the nodes of one GPU model."""
    near_gpus: bool = False
    """Whether jobs without a GPU may use such nodes too, so that only those have to pull the image."""
    beside: str = ""
    """The job whose node they prefer."""
    uid: int | None = None
    """None is the image's own."""
    group: int | None = None
    """The one that gets the volumes."""
    conceded: frozenset[Concession] = frozenset()


def security(settings: Settings, place: Placement) -> dict[str, Any]:
    pod = settings.pod
    context: dict[str, Any] = {"seccompProfile": {"type": "RuntimeDefault"}}
    if "any-user" not in place.conceded:
        context |= {} if place.uid is None else {"runAsUser": place.uid}
    if "any-group" not in place.conceded:
        context |= {} if place.group is None else {"fsGroup": place.group, "fsGroupChangePolicy": "OnRootMismatch"}
    as_root = (context | pod.spec.securityContext | pod.container.securityContext).get("runAsUser") == 0
    return context | {"runAsNonRoot": not as_root} | pod.spec.securityContext


def scheduling(settings: Settings, place: Placement, gpu: bool, brief: bool) -> dict[str, Any]:
    """A `brief` job is given up soon when its node is silent."""
    spec = settings.pod.spec
    selector, tolerations, affinity = spec.nodeSelector | dict(place.selector), spec.tolerations, dict(spec.affinity)
    if not gpu and "off-gpu-nodes" in place.conceded:
        selector = {label: value for label, value in selector.items() if not label.startswith(_OF_GPU_NODES)}
        tolerations = [one for one in tolerations if one.get("key") != GPU]
    elif gpu or place.near_gpus or any(label.startswith(_OF_GPU_NODES) for label in selector):
        tolerations = [*tolerations, *(dict(one) for one in _GPU_TAINTS if one not in tolerations)]
        if place.beside and not gpu:
            term = {
                "labelSelector": {"matchLabels": {"job-name": place.beside}},
                "topologyKey": "kubernetes.io/hostname",
            }
            near = {"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 100, "podAffinityTerm": term}]}
            affinity["podAffinity"] = near | affinity.get("podAffinity", {})
    soon = {"operator": "Exists", "effect": "NoExecute", "tolerationSeconds": _LOST_NODE_SECONDS}
    lost = [{"key": f"node.kubernetes.io/{state}", **soon} for state in ("not-ready", "unreachable") if brief]
    return {
        "nodeSelector": {"kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64", **selector},
        "tolerations": [*tolerations, *lost],
        "affinity": affinity,
    }


def protection(settings: Settings, long: bool) -> dict[str, str]:
    """The annotations that keep an autoscaler from removing the pod's node.

    GKE Autopilot gives a pod with the second a node of its own, and does not offer it in the cases below.
    """
    spec = settings.pod.spec
    excluded = spec.nodeSelector.keys() & {"cloud.google.com/gke-spot", "cloud.google.com/compute-class"}
    extended = long and not excluded and not spec.affinity.keys() & {"podAffinity", "podAntiAffinity"}
    return {"karpenter.sh/do-not-disrupt": "true"} | (
        {"cluster-autoscaler.kubernetes.io/safe-to-evict": "false"} if extended else {}
    )
