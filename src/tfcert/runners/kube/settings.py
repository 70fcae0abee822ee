"""What the user says of the cluster: the namespace, the patience, and their part of each pod."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from tfcert.errors import InputError
from tfcert.text import printable, read_text

_EXAMPLE = "Write fields of a pod's spec, such as `tolerations` or `nodeSelector`. docs/clusters.md has an example."


class _Resources(BaseModel):
    model_config = ConfigDict(extra="allow")

    requests: dict[str, str | int | float] = {}
    limits: dict[str, str | int | float] = {}


class _Container(BaseModel):
    """A variable, a mount or a command would make the verdict one on something else than the image."""

    model_config = ConfigDict(extra="forbid")

    name: str = ""
    resources: _Resources = _Resources()
    securityContext: dict[str, Any] = {}
    imagePullPolicy: str = "IfNotPresent"


class _Spec(BaseModel):
    model_config = ConfigDict(extra="allow")

    containers: list[_Container] = Field(default=[_Container()], min_length=1, max_length=1)
    nodeSelector: dict[str, str] = {}
    tolerations: list[dict[str, Any]] = []
    securityContext: dict[str, Any] = {}
    affinity: dict[str, Any] = {}


class _Metadata(BaseModel):
    labels: dict[str, str] = {}
    annotations: dict[str, str] = {}


class PodTemplate(BaseModel):
    metadata: _Metadata = _Metadata()
    spec: _Spec = _Spec()


@dataclass(frozen=True)
class Settings:
    namespace: str | None = None
    pod: PodTemplate = field(default_factory=PodTemplate)
    wait: float = 120
    """Seconds for which a job may be refused a place."""


def read_settings(namespace: str | None, pod_spec: str | None, wait: int | None) -> Settings:
    if namespace is not None and not re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?", namespace):
        raise InputError(f"'{namespace}' is not a namespace's name.", "`kubectl get namespaces` lists them.")
    pod = PodTemplate() if pod_spec is None else _read_pod(Path(pod_spec).expanduser())
    return Settings(namespace, pod, Settings.wait if wait is None else wait)


def _read_pod(path: Path) -> PodTemplate:
    """A whole Pod, or only its spec."""
    try:
        document = json.loads(json.dumps(yaml.safe_load(read_text(path, "pod spec")), default=str))
        if not isinstance(document, dict):
            raise InputError(f"The pod spec {path} is not a mapping.", _EXAMPLE)
        if document.get("kind", "Pod") != "Pod":
            raise InputError(f"The pod spec {path} describes a {document['kind']}, not a Pod.", _EXAMPLE)
        if not document.keys() & {"spec", "metadata"}:
            document = {"spec": document}
        elif beside := document.keys() - {"apiVersion", "kind", "metadata", "spec"}:
            raise InputError(f"The pod spec {path} has `{min(beside)}` outside its `spec`.", _EXAMPLE)
        pod = PodTemplate.model_validate(document)
        if "volumes" in pod.spec.model_fields_set:
            raise InputError(f"In the pod spec {path}, spec.volumes is not for you to set.", _EXAMPLE)
        return pod
    except ValidationError as error:
        first = error.errors()[0]
        problem = "is not for you to set" if first["type"] == "extra_forbidden" else f"is wrong: {first['msg']}"
        raise InputError(f"In the pod spec {path}, {'.'.join(map(str, first['loc']))} {problem}.", _EXAMPLE) from error
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise InputError(f"The pod spec {path} is not valid YAML: {printable(str(error))}", _EXAMPLE) from error
