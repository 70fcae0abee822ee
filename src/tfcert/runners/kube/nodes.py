"""What the nodes show of their GPUs. Listing them takes a right beyond the namespace."""

from collections.abc import Iterable

from tfcert.errors import MachineError
from tfcert.runners.kube.api import Api, RefusedError
from tfcert.runners.kube.settings import Settings

MODEL_LABELS = (
    "nvidia.com/gpu.product",
    "cloud.google.com/gke-accelerator",
    "karpenter.k8s.aws/instance-gpu-name",
    "eks.amazonaws.com/instance-gpu-name",
    "k8s.amazonaws.com/accelerator",
)


def gpu_models(api: Api, settings: Settings) -> dict[str, dict[str, str]]:
    """For each model on the nodes that the pod spec selects, the selector that leads to it."""
    selected = ",".join(f"{label}={value}" for label, value in settings.pod.spec.nodeSelector.items())
    try:
        nodes = api.list("nodes", labelSelector=selected)
    except RefusedError as error:
        hint = "--each-gpu-model needs the ClusterRole in docs/clusters.md. Or select one model in --pod-spec."
        raise MachineError(error.message, hint) from error
    models: dict[str, dict[str, str]] = {}
    for node in nodes:
        labels = node["metadata"].get("labels") or {}
        if label := next((label for label in MODEL_LABELS if labels.get(label)), None):
            models.setdefault(labels[label], {label: labels[label]})
    if not models:
        raise MachineError(
            f"No node's labels show a GPU model: none has {', '.join(MODEL_LABELS[:-1])} or {MODEL_LABELS[-1]}.",
            "Install NVIDIA's GPU feature discovery, or leave out --each-gpu-model.",
        )
    return dict(sorted(models.items()))


def offers_none_of(api: Api, resources: Iterable[str]) -> bool:
    """False where the nodes may not be listed."""
    try:
        nodes = api.list("nodes")
    except RefusedError:
        return False
    return all(node["status"].get("allocatable", {}).get(name, "0") == "0" for node in nodes for name in resources)
