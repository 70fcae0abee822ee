"""Spells a check or the user's command as a Kubernetes Job that passes the `restricted` Pod Security level."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tfcert.engine.containers import strays
from tfcert.engine.user_container import SHARED_MEMORY
from tfcert.runners.kube.api import CONTAINER, Object
from tfcert.runners.kube.placement import Placement, protection, scheduling, security
from tfcert.runners.kube.resources import OF_A_CHECK, Needs, gpus_of, resources
from tfcert.runners.kube.settings import Settings
from tfcert.runners.kube.volumes import Volumes
from tfcert.runners.protocol import Job

FOLDER = "/.tfcert"
KIND_LABEL = "io.tfcert.job"
KEPT_DAYS = 7
"""For the logs of a command that nobody followed to its end."""
_START_SECONDS = 1800
"""For the queue and the pull, beyond --wait."""
_KEPT_SECONDS = 120


@dataclass(frozen=True)
class Task:
    """What differs between jobs."""

    kind: Literal["check", "shell", "gpu", "command"]
    words: Sequence[str]
    seconds: float = 0
    """The user's command has no limit."""
    gpu: bool = False
    name: str = field(default_factory=lambda: strays.NAME_PREFIX + os.urandom(6).hex())
    env: Mapping[str, str] = field(default_factory=dict)
    secret: Sequence[Object] = ()
    """Variables that come from a Secret."""
    needs: Needs = OF_A_CHECK
    shared_memory: str | None = "1Gi"
    workdir: str = ""
    volumes: Sequence[Object] = field(default_factory=lambda: [{"name": "tfcert-files", "emptyDir": {}}])
    mounts: Sequence[Object] = ()
    attached: Sequence[Object] = ()
    """ConfigMaps and Secrets, which go when the Job does."""


def check_task(kind: Literal["check", "shell"], words: Sequence[str], job: Job) -> Task:
    files = Volumes(name := Task(kind, words).name)
    places = (job.driver_folder, job.driver), ("/usr/bin", job.programs)
    volumes = [files.volume("tfcert-files", job.files), files.volume("driver", {**job.driver, **job.programs})]
    mounts = [{"name": "driver", "mountPath": f"{at}/{one}", "subPath": one} for at, named in places for one in named]
    maps = [attachment("ConfigMap", one, binaryData=data) for one, data in files.maps.items()]
    return Task(kind, words, job.seconds, job.gpu, name, job.env, volumes=volumes, mounts=mounts, attached=maps)


def attachment(kind: str, name: str, **content: Mapping[str, str]) -> Object:
    metadata = {"name": name, "labels": {KIND_LABEL: "files"}}
    return {"apiVersion": "v1", "kind": kind, "metadata": metadata, "immutable": True, **content}


def job_manifest(task: Task, image: str, settings: Settings, place: Placement) -> Object:
    theirs, is_check = settings.pod, task.kind != "command"
    labels = theirs.metadata.labels | {KIND_LABEL: task.kind}
    annotations = protection(settings, long=task.kind in ("gpu", "command")) | theirs.metadata.annotations
    metadata = {"name": task.name, "labels": labels}
    spec: Object = {"backoffLimit": 0, "ttlSecondsAfterFinished": KEPT_DAYS * 24 * 3600}
    if is_check:  # It expires by itself, and a later run removes it if its own has died.
        metadata["annotations"] = {strays.RUN_LABEL: strays.run_labels()[strays.RUN_LABEL]}
        spec["activeDeadlineSeconds"] = int(settings.wait + _START_SECONDS + task.seconds)
        spec["ttlSecondsAfterFinished"] = _KEPT_SECONDS
    pod = {"metadata": {"labels": dict(labels), "annotations": annotations}, "spec": _pod(task, image, settings, place)}
    return {"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": spec | {"template": pod}}


def _pod(task: Task, image: str, settings: Settings, place: Placement) -> Object:
    theirs, is_check = settings.pod.spec, task.kind != "command"
    given = theirs.model_dump(exclude_unset=True)
    shared = {"medium": "Memory"} | ({"sizeLimit": task.shared_memory} if task.shared_memory else {})
    spec = {
        # Without an account of the user's choice, a pod has no use for its token.
        "automountServiceAccountToken": not is_check and "serviceAccountName" in given,
        "enableServiceLinks": False,
        **given,
        "restartPolicy": "Never",
        "terminationGracePeriodSeconds": 1 if is_check else theirs.terminationGracePeriodSeconds,
        "initContainers": [
            {"image": image, **one.model_dump(), "securityContext": _hardened(one.securityContext)}
            for one in theirs.initContainers
        ],
        "containers": [_container(task, image, settings, place)],
        "volumes": [*given.get("volumes", ()), {"name": "tfcert-shm", "emptyDir": shared}, *task.volumes],
        "resourceClaims": given.get("resourceClaims") if task.gpu else None,
        "securityContext": security(settings, place),
        **scheduling(settings, place, task.gpu, brief=is_check),
    }
    return (theirs.model_extra or {}) | _filled(spec)  # Even if it is empty, a misspelt field has to be refused.


def _container(task: Task, image: str, settings: Settings, place: Placement) -> Object:
    theirs = settings.pod.container
    given = theirs.model_dump(exclude_unset=True)
    # With NVIDIA's runtime as a node's default, the image's own value would bring in every GPU, unasked.
    allotted = task.gpu and gpus_of(settings).amounts
    own = {**task.env} if allotted else {**task.env, "NVIDIA_VISIBLE_DEVICES": "void"}
    env = [*({"name": name, "value": _literal(value)} for name, value in own.items()), *given.get("env", ())]
    mounts = [{"name": "tfcert-shm", "mountPath": SHARED_MEMORY}, {"name": "tfcert-files", "mountPath": FOLDER}]
    mounts += [*task.mounts, *given.get("volumeMounts", ())]
    container = {
        **given,
        "name": CONTAINER,
        "image": image,
        "imagePullPolicy": theirs.imagePullPolicy,
        "command": [_literal(word) for word in task.words],
        "workingDir": task.workdir or theirs.workingDir,
        "env": list({one["name"]: one for one in (*env, *task.secret)}.values()),
        "resources": resources(settings, task.needs, task.gpu, "exact-amounts" in place.conceded),
        "securityContext": _hardened(theirs.securityContext),
        "volumeMounts": list({one["mountPath"].rstrip("/"): one for one in mounts}.values()),
    }
    return _filled(container)


def _hardened(theirs: Mapping[str, Any]) -> Object:
    usual = {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}
    return {**({} if theirs.get("privileged") else usual), **theirs}


def _filled(fields: Object) -> Object:
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}


def _literal(text: str) -> str:
    """Kubernetes would expand $(NAME), and halve $$."""
    return re.sub(r"\$(?=[$(])", "$$", text)
