"""Follows one Job to its end, and tells a fault of the cluster from one of the image."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tfcert.console import say
from tfcert.engine.model import NoGpuError, StartError
from tfcert.errors import MachineError
from tfcert.runners.kube.api import AGAIN, CONTAINER, Api, Object, RefusedError
from tfcert.runners.kube.manifests import KIND_LABEL
from tfcert.runners.kube.nodes import offers_none_of
from tfcert.runners.kube.resources import Gpus
from tfcert.runners.kube.settings import Settings
from tfcert.text import printable, redact

_QUIET_SECONDS, _POD_SECONDS = 5, 0.5
_RETRY_SECONDS = 20
"""Long enough for the kubelet to try once more."""
_NODE_IS_COMING = ("TriggeredScaleUp", "Nominated")
_PULL_FAILED = ("ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName", "ImageInspectError")
_STOPS = ("Evicted", "Preempted", "Preempting", "TaintManagerEviction", "DeadlineExceeded")
_NOT_STARTED = ("StartError", "ContainerCannotRun", "CreateContainerError", "RunContainerError")
# Runtimes give one reason for a missing program and for a full disk.
_OF_THE_IMAGE = re.compile(r'exec: "|executable file|exec format|no users found|unable to find (user|group)|chdir to')
_REFUSED = re.compile(r"is forbidden|is invalid|denied")
_PASSES = re.compile(r"exceeded quota|status unknown for quota|service ?account|being terminated|failed calling")
_BUSY = re.compile(r"Insufficient |exceeded quota|queue has not admitted|SchedulingGated|cannot allocate all claims")
_NO_PLACE = "Check --pod-spec and the namespace's quota. To queue for longer, pass --wait SECONDS."


class NotAdmittedError(MachineError):
    """A policy of the cluster refuses the pod as it is."""


@dataclass(frozen=True)
class _Wait:
    reason: str
    kind: Literal["progress", "no-place", "trouble"] = "progress"
    hint: str = AGAIN


def container_of(pod: Object) -> Object:
    return dict(next(container for container in pod["spec"]["containers"] if container["name"] == CONTAINER))


def container_status(pod: Object) -> Object:
    statuses = pod["status"].get("containerStatuses") or ()
    return next((status for status in statuses if status["name"] == CONTAINER), {"state": {}})


def ending_of(pod: Object) -> Object:
    """Empty until its container has ended."""
    return container_status(pod)["state"].get("terminated") or {}


def disruption(pod: Object) -> str:
    """The cluster's reason for ending the pod, if it has one."""
    status, ended = pod["status"], ending_of(pod)
    disruptions = [one for one in status.get("conditions") or () if one["type"] == "DisruptionTarget"]
    causes = [*(one for one in disruptions if one["status"] == "True"), *([status] if status.get("reason") else [])]
    if ended.get("reason") in ("ContainerStatusUnknown", "Unknown"):
        causes.append(ended)
    return _said(causes[0]) if causes else ""


class Follower:
    def __init__(self, api: Api, job: Object, settings: Settings, gpus: Gpus | None) -> None:
        self._api, self._job, self._settings, self._gpus = api, job, settings, gpus
        self.name, self._wait = job["metadata"]["name"], settings.wait
        self._had_pod = False

    def delete(self) -> bool:
        return self._api.delete(self._job)

    def started(self, may_queue: bool, examine: Callable[[Object], None]) -> Object | None:
        """The pod, once its container runs or has run. None if it `may_queue`, and has to wait for its turn."""
        began = moved = time.monotonic()
        shown = _Wait("")
        while True:
            pod, now = self._pod(), time.monotonic()
            if pod:
                examine(pod)
                if container_status(pod)["state"].keys() & {"running", "terminated"}:
                    return pod
            if not pod and now - began > _POD_SECONDS:
                self._raise_if_refused()
            if now - began > min(_QUIET_SECONDS, self._wait):
                wait = self._why(pod)
                if wait.reason != shown.reason:
                    say(f"The job {self.name} waits: {wait.reason}")
                if may_queue and _BUSY.search(wait.reason):
                    return None
                if wait.kind == "progress" or (wait.kind == "no-place" and self._others_will_make_room()):
                    moved = now
                self._give_up_if_stuck(wait, now - moved)
                shown = wait
            _pause(began)

    def ended(self, pod: Object, seconds: float) -> Object:
        """The pod, once its container has ended or the time is up."""
        began = time.monotonic()
        while not ending_of(pod) and time.monotonic() - began < seconds:
            _pause(began)
            pod = self.current()
        return pod

    def current(self) -> Object:
        pod = self._pod()
        assert pod is not None
        return pod

    def latest(self) -> Object | None:
        """The pod, in whatever state. An earlier job of the same name may still have one too."""
        pods = self._api.list("pods", labelSelector=f"controller-uid={self._job['metadata']['uid']}")
        return pods[0] if pods else None

    def cause_of_the_stop(self, pod: Object) -> str:
        """A kubelet gives its reason only once the whole pod has ended, and for a full disk only in an event."""
        deadline = time.monotonic() + _RETRY_SECONDS
        while not disruption(pod) and pod["status"].get("phase") == "Running" and time.monotonic() < deadline:
            time.sleep(0.3)
            if (now := self.latest()) is None:
                break
            pod = now
        return disruption(pod) or next((_said(one) for one in self._events(pod) if one.get("reason") in _STOPS), "")

    def _pod(self) -> Object | None:
        if pod := self.latest():
            self._had_pod = True
            self._raise_if_not_prepared(pod)
            _raise_if_lost(pod)
            _raise_if_not_started(pod)
            self._raise_if_its_node_is_lost(pod)
        elif self._had_pod:
            raise MachineError(f"The pod of the job {self.name} was evicted or deleted{self._last_words()}.", AGAIN)
        return pod

    def _raise_if_not_prepared(self, pod: Object) -> None:
        for status in pod["status"].get("initContainerStatuses") or ():
            ended = status["state"].get("terminated") or {}
            if ended.get("exitCode") and pod["status"].get("phase") == "Failed" and not ending_of(pod):
                log = ended.get("message") or self._api.raw_log(pod, status["name"], tailLines="20").decode(
                    errors="replace"
                )
                raise MachineError(
                    f"The init container {status['name']} ended with status {ended['exitCode']}.\n"
                    f"{printable(log[-4000:])}".strip(),
                    "Correct it in --pod-spec.",
                )

    def _raise_if_refused(self) -> None:
        if (said := self._refusal()) and _REFUSED.search(said) and not _PASSES.search(said):
            raise NotAdmittedError(f"The job {self.name} cannot start: {said}", "Adapt --pod-spec to that.")

    def _refusal(self) -> str:
        refusals = [event for event in self._events(self._job) if event.get("reason") == "FailedCreate"]
        return re.sub(r'pods "\S+" ', "its pod ", _said(refusals[-1])) if refusals else ""  # Each try has another name.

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
            conditions = self._api.get("jobs", self.name)["status"].get("conditions") or ()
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
        first = (status["state"].get("waiting", {}) for status in pod["status"].get("initContainerStatuses") or ())
        waiting = next((one for one in first if one.get("message")), waiting)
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
        job = self._api.get("jobs", self.name)
        if job["spec"].get("suspend"):
            return _Wait("the cluster's queue has not admitted it yet")
        if any(one["type"] == "Failed" for one in job["status"].get("conditions") or ()):
            raise MachineError(f"The job {self.name} failed before it ran{self._last_words()}.", AGAIN)
        if said := self._refusal():
            return _Wait(said, "no-place" if "exceeded quota" in said else "trouble", _NO_PLACE)
        return _Wait("the cluster has not made its pod", "no-place")

    def _events(self, about: Object) -> list[Object]:
        events = self._api.list("events", fieldSelector=f"involvedObject.uid={about['metadata']['uid']}")
        return sorted(events, key=lambda event: event.get("lastTimestamp") or event.get("eventTime") or "")

    def _others_will_make_room(self) -> bool:
        """Other checks end by themselves, so queueing behind them is progress. A GPU is held for those without one."""
        kinds = "check,gpu" if self._gpus else "check"
        pods = self._api.list("pods", labelSelector=f"{KIND_LABEL} in ({kinds}),job-name!={self.name}")
        return any(pod["status"].get("phase") == "Running" or _is_being_made(pod) for pod in pods)

    def _give_up_if_stuck(self, wait: _Wait, seconds: float) -> None:
        """An autoscaler may bring the first GPU at any time, so that there is none is said only after the wait."""
        if wait.kind == "trouble" and seconds > min(_RETRY_SECONDS, self._wait):
            raise MachineError(f"The job {self.name} cannot start: {wait.reason}", wait.hint)
        if wait.kind != "no-place" or seconds <= self._wait:
            return
        no_gpu = f" {self._settings.without_gpu} asks for no GPU." if self._gpus else ""
        if self._gpus and self._gpus.amounts and offers_none_of(self._api, self._gpus.amounts):
            raise NoGpuError(
                f"No node of the cluster offers {', '.join(self._gpus.amounts)}: {wait.reason}",
                "Install NVIDIA's device plugin or GPU Operator, name the GPUs' resource in --pod-spec, or give an "
                f"autoscaler longer with --wait.{no_gpu}",
            )
        raise MachineError(
            f"The job {self.name} found no place in {self._wait:.0f} s: {wait.reason}", _NO_PLACE + no_gpu
        )


def _is_being_made(pod: Object) -> bool:
    return bool(container_status(pod)["state"].get("waiting", {}).get("reason") == "ContainerCreating")


def _raise_if_lost(pod: Object) -> None:
    status, where = pod["status"], f"the pod {pod['metadata']['name']} on {pod['spec'].get('nodeName', 'no node')}"
    if cause := disruption(pod):
        raise MachineError(f"The cluster ended {where}: {cause}", AGAIN)
    if pod["metadata"].get("deletionTimestamp"):
        raise MachineError(f"Something deleted {where} before its job was done.", AGAIN)
    if status.get("phase") == "Failed" and not ending_of(pod):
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
