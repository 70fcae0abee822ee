"""What a job asks for: GPUs, CPUs, memory and disk."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tfcert.engine.model import ContainerSpec
from tfcert.runners.kube.settings import Settings

GPU = "nvidia.com/gpu"
MEMORY = f"{ContainerSpec.memory >> 30}Gi"
Amounts = Mapping[str, str | int | float]


@dataclass(frozen=True)
class Needs:
    requests: Amounts
    limits: Amounts
    exact: Amounts
    """In place of both, on a cluster that wants them equal."""
    fixed: Amounts = field(default_factory=dict)
    """Requests and limits that flags have set, which replace the pod spec's."""


OF_A_CHECK = Needs(
    {"cpu": "250m", "memory": "1Gi", "ephemeral-storage": "2Gi"},
    {"memory": MEMORY},
    {"cpu": "500m", "memory": MEMORY, "ephemeral-storage": "2Gi"},
)
OF_A_COMMAND = Needs(
    {"cpu": "500m", "memory": "4Gi", "ephemeral-storage": "5Gi"},
    {},
    {"cpu": "1", "memory": MEMORY, "ephemeral-storage": "5Gi"},
)


@dataclass(frozen=True)
class Gpus:
    amounts: Amounts
    """By the name of a device plugin's resource."""
    claims: list[dict[str, str]]
    """For dynamic resource allocation."""

    def __str__(self) -> str:
        amounts = (f"{name}: {count}" for name, count in self.amounts.items())
        return ", ".join([*amounts, *(f"the claim {claim.get('name')}" for claim in self.claims)])

    @property
    def count(self) -> int:
        """At least. A claim does not show its number."""
        return max(sum(int(one) for one in map(str, self.amounts.values()) if one.isdecimal()), 1)


def gpus_of(settings: Settings) -> Gpus:
    """A claim stands for the GPUs, unless the pod spec also names their resource."""
    theirs = settings.pod.container.resources
    claims = theirs.claims or [{"name": claim.name} for claim in settings.pod.spec.resourceClaims]
    amounts = _of_gpus(theirs.requests | theirs.limits) or ({} if claims else {GPU: 1})
    return Gpus(dict.fromkeys(amounts, settings.gpus) if settings.gpus else amounts, claims)


def resources(settings: Settings, needs: Needs, gpu: bool, exact: bool) -> dict[str, Any]:
    """A default never contradicts the pod spec. Kubernetes takes a limit alone for the request too."""
    theirs, gpus = settings.pod.container.resources, gpus_of(settings) if gpu else Gpus({}, [])
    requests, limits = (
        {name: amount for name, amount in amounts.items() if name not in _of_gpus(amounts)} | dict(needs.fixed)
        for amounts in (theirs.requests, theirs.limits)
    )
    if exact:
        requests = limits = {**needs.exact, **requests, **limits}
    else:
        usual = {name: limits.get(name, amount) for name, amount in needs.requests.items()}
        limits = {name: requests.get(name, amount) for name, amount in needs.limits.items()} | limits
        requests = usual | requests
    own = {"requests": dict(requests), "limits": {**limits, **gpus.amounts}, "claims": gpus.claims}
    return (theirs.model_extra or {}) | {name: value for name, value in own.items() if value}


def quantity(size: int) -> str:
    """Bytes in the largest unit that loses nothing."""
    shift, unit = next(one for one in ((30, "Gi"), (20, "Mi"), (10, "Ki"), (0, "")) if not size % (1 << one[0]))
    return f"{size >> shift}{unit}"


def _of_gpus(amounts: Amounts) -> Amounts:
    return {name: amount for name, amount in amounts.items() if name.startswith("nvidia.com/")}
