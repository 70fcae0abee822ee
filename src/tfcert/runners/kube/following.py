"""Follows one Job to its end, and tells a fault of the cluster from one of the image."""

import re
import time
from dataclasses import dataclass
from typing import Literal

from tfcert.console import say
from tfcert.engine.model import NoGpuError, StartError
from tfcert.errors import MachineError
from tfcert.runners.kube.api import AGAIN, Api, Object, RefusedError
from tfcert.runners.kube.manifests import CONTAINER, KIND_LABEL
from tfcert.runners.kube.nodes import offers_none_of
from tfcert.text import redact

_QUIET_SECONDS = 5
_RETRY_SECONDS = 20
"""Long enough for the kubelet to try once more, and for an autoscaler to speak up."""
_NODE_IS_COMING = ("TriggeredScaleUp", "Nominated")
_PULL_FAILED = ("ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName", "ImageInspectError")
_NOT_STARTED = ("StartError", "ContainerCannotRun", "CreateContainerError", "RunContainerError")
# Runtimes give one reason for a missing program and for a full disk.
_OF_THE_IMAGE = re.compile(r'exec: "|executable file|exec format|no users found|unable to find (user|group)|chdir to')
_NO_PLACE = "Check --pod-spec and the namespace's quota. To queue for longer, pass --wait SECONDS."


@dataclass(frozen=True)
class _Wait:
    reason: str
    kind: Literal["progress", "no-place", "trouble"] = "progress"
    hint: str = AGAIN


def container_status(pod: Object) -> Object:
    statuses = pod["status"].get("containerStatuses") or ()
    return next((status for status in statuses if status["name"] == CONTAINER), {"state": {}})


class Follower:
    def __init__(self, api: Api, name: str, wait: float, gpus: Object) -> None:
        self._api, self._name, self._wait, self._gpus = api, name, wait, gpus
        self._had_pod = False

    def started(self) -> Object:
        """The pod, once its container runs or has run."""
        began = moved = time.monotonic()
        shown = _Wait("")
        while not ((pod := self._pod()) and container_status(pod)["state"].keys() & {"running", "terminated"}):
            now = time.monotonic()
            if now - began > min(_QUIET_SECONDS, self._wait):
                wait = self._why(pod)
                if wait.reason != shown.reason:
                    say(f"The job {self._name} waits: {wait.reason}")
                if wait.kind == "progress" or (wait.kind == "no-place" and self._others_will_make_room()):
                    moved = now
                self._give_up_if_stuck(wait, now - moved)
                shown = wait
            _pause(began)
        return pod

    def ended(self, pod: Object, seconds: float) -> Object:
        """The pod, once its container has ended or the time is up."""
        began = time.monotonic()
        while "terminated" not in container_status(pod)["state"] and time.monotonic() - began < seconds:
            _pause(began)
            pod = self.current()
        return pod

    def current(self) -> Object:
        pod = self._pod()
        assert pod is not None
        return pod

    def _pod(self) -> Object | None:
        pods = self._api.list("pods", labelSelector=f"job-name={self._name}")
        if not pods and self._had_pod:
            raise MachineError(f"The pod of the job {self._name} was evicted or deleted{self._last_words()}.", AGAIN)
        for pod in pods:
            self._had_pod = True
            _raise_if_lost(pod)
            _raise_if_not_started(pod)
            self._raise_if_its_node_is_lost(pod)
            return pod
        return None

    def _raise_if_its_node_is_lost(self, pod: Object) -> None:
        """A cluster that loses most of its nodes evicts nothing."""
        unready = any(
            (one["type"], one["status"]) == ("Ready", "False") for one in pod["status"].get("conditions") or ()
        )
        if unready and "running" in container_status(pod)["state"]:
            for event in (event for event in self._events(pod) if event.get("reason") == "NodeNotReady"):
                raise MachineError(f"The cluster lost the node {pod['spec']['nodeName']}: {_said(event)}", AGAIN)

    def _last_words(self) -> str:
        said = ""
        try:
            conditions = self._api.get("jobs", self._name)["status"].get("conditions") or ()
            said = next((f": {_said(one)}" for one in conditions if one["type"] == "Failed"), "")
        except RefusedError:
            said = ", and so was the job"
        return said

    def _why(self, pod: Object | None) -> _Wait:
        if pod is None:
            return self._why_no_pod()
        events = self._events(pod)
        for condition in pod["status"].get("conditions") or ():
            if condition["type"] == "PodScheduled" and condition["status"] == "False":
                if coming := [event for event in events if event.get("reason") in _NODE_IS_COMING]:
                    return _Wait(_said(coming[-1]))
                return _Wait(
                    _said(condition), "progress" if condition.get("reason") == "SchedulingGated" else "no-place"
                )
        if not pod["spec"].get("nodeName"):
            return _Wait("no scheduler has placed its pod", "no-place")
        if not (waiting := container_status(pod)["state"].get("waiting")):
            return _Wait(f"the node {pod['spec']['nodeName']} has not taken up its pod", "no-place")
        if waiting.get("reason") in _PULL_FAILED:
            failed = [event for event in events if event.get("reason") == "Failed"]
            said = max([_said(waiting), *map(_said, failed)], key=len)
            hint = "Check that the nodes reach the registry, and name a pull secret in --pod-spec."
            return _Wait(f"the node cannot pull the image: {said}", "trouble", hint)
        if waiting.get("message"):
            return _Wait(_said(waiting), "trouble")
        if events and events[-1].get("type") == "Warning":
            return _Wait(_said(events[-1]), "no-place")
        return _Wait(_said(events[-1]) if events else f"{pod['spec']['nodeName']} is preparing its pod")

    def _why_no_pod(self) -> _Wait:
        job = self._api.get("jobs", self._name)
        if job["spec"].get("suspend"):
            return _Wait("the cluster's queue has not admitted it yet")
        if any(one["type"] == "Failed" for one in job["status"].get("conditions") or ()):
            raise MachineError(f"The job {self._name} failed before it ran{self._last_words()}.", AGAIN)
        if refusals := [event for event in self._events(job) if event.get("reason") == "FailedCreate"]:
            said = re.sub(r'pods "\S+" ', "its pod ", _said(refusals[-1]))  # Each try has another name.
            return _Wait(said, "no-place" if "exceeded quota" in said else "trouble", _NO_PLACE)
        return _Wait("the cluster has not made its pod", "no-place")

    def _events(self, about: Object) -> list[Object]:
        events = self._api.list("events", fieldSelector=f"involvedObject.uid={about['metadata']['uid']}")
        return sorted(events, key=lambda event: event.get("lastTimestamp") or event.get("eventTime") or "")

    def _others_will_make_room(self) -> bool:
        """Other checks end by themselves, so queueing behind them is progress."""
        pods = self._api.list("pods", labelSelector=f"{KIND_LABEL}=check,job-name!={self._name}")
        return any(pod["status"].get("phase") == "Running" or _is_being_made(pod) for pod in pods)

    def _give_up_if_stuck(self, wait: _Wait, seconds: float) -> None:
        retried = seconds > min(_RETRY_SECONDS, self._wait)
        if wait.kind == "trouble" and retried:
            raise MachineError(f"The job {self._name} cannot start: {wait.reason}", wait.hint)
        if wait.kind == "no-place" and retried and self._gpus and offers_none_of(self._api, self._gpus):
            raise NoGpuError(
                f"No node of the cluster offers {', '.join(self._gpus)}: {wait.reason}",
                "Install NVIDIA's device plugin or GPU Operator, or name the GPUs' resource in --pod-spec.",
            )
        if wait.kind == "no-place" and seconds > self._wait:
            no_gpu = " --level simulated asks for no GPU." if self._gpus else ""
            raise MachineError(
                f"The job {self._name} found no place in {self._wait:.0f} s: {wait.reason}", _NO_PLACE + no_gpu
            )


def _is_being_made(pod: Object) -> bool:
    return bool(container_status(pod)["state"].get("waiting", {}).get("reason") == "ContainerCreating")


def _raise_if_lost(pod: Object) -> None:
    status, where = pod["status"], f"the pod {pod['metadata']['name']} on {pod['spec'].get('nodeName', 'no node')}"
    disruptions = [one for one in status.get("conditions") or () if one["type"] == "DisruptionTarget"]
    causes = [*(one for one in disruptions if one["status"] == "True"), *([status] if status.get("reason") else [])]
    ended = container_status(pod)["state"].get("terminated") or {}
    if ended.get("reason") in ("ContainerStatusUnknown", "Unknown"):
        causes.append(ended)
    if causes:
        raise MachineError(f"The cluster ended {where}: {_said(causes[0])}", AGAIN)
    if pod["metadata"].get("deletionTimestamp"):
        raise MachineError(f"Something deleted {where} before its job was done.", AGAIN)
    if status.get("phase") == "Failed" and not ended:
        raise MachineError(f"Another container made {where} fail.", "Look at what --pod-spec or the cluster adds.")


def _raise_if_not_started(pod: Object) -> None:
    for state, details in container_status(pod)["state"].items():
        if details.get("reason") not in _NOT_STARTED:
            continue
        said = redact(details.get("message", ""))
        if _OF_THE_IMAGE.search(said) or "nvidia-container" in said:
            raise StartError(f"The container could not start: {said}")
        if state == "terminated":
            raise MachineError(f"The node {pod['spec']['nodeName']} could not start a container: {said}", AGAIN)


def _said(record: Object) -> str:
    return " ".join(redact(": ".join(filter(None, [record.get("reason"), record.get("message")]))).split())[:900]


def _pause(began: float) -> None:
    """Look often at first, since most jobs are short, and spare the API server later."""
    time.sleep(min(0.15 + (time.monotonic() - began) / 60, 2))
