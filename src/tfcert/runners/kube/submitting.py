"""Gets a task started, in the first form that the cluster's policies admit. It gives up as little as it can."""

# mypy: disable-error-code="no-untyped-call"

import itertools
import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import get_args

from kubernetes.utils.quantity import parse_quantity

from tfcert.cache import cache_root, write_atomic
from tfcert.console import say
from tfcert.errors import InputError, MachineError, TfcertError
from tfcert.keys import key_of
from tfcert.registry.pinning import Pinned
from tfcert.runners.kube.api import Api, Object, RefusedError
from tfcert.runners.kube.following import Follower, NotAdmittedError, container_of, container_status
from tfcert.runners.kube.manifests import Task, job_manifest
from tfcert.runners.kube.nodes import GKE_MODEL, only_gke_model
from tfcert.runners.kube.placement import Concession, Placement
from tfcert.runners.kube.resources import gpus_of
from tfcert.runners.kube.settings import Settings

_MARK = "io.tfcert.submission"
_REMEMBERED_SECONDS = 24 * 3600


class _DeniedError(InputError):
    """As NotAdmittedError, from a policy that already looks at the Job."""


class Submitter:
    def __init__(self, api: Api, image: Pinned, settings: Settings) -> None:
        self.api, self._image, self.settings = api, image, settings

    def manifest(self, task: Task, place: Placement) -> Object:
        return job_manifest(task, self._image.ref, self.settings, replace(place, conceded=self._conceded()))

    def start(
        self, make: Callable[[], Task], place: Placement, may_queue: bool = False
    ) -> tuple[Follower, Object | None]:
        """The caller deletes the job. There is no pod only if it `may_queue`.

        Each try makes the task anew, since what is attached to a refused job is deleted along with it.
        """
        refusal: TfcertError | None = None
        for conceded in self._concessions(task := make(), place):
            try:
                started = self._start(make() if refusal else task, replace(place, conceded=conceded), may_queue)
            except (NotAdmittedError, _DeniedError) as error:
                # Exact amounts are larger, and may be refused for that alone.
                refusal = refusal if refusal and "exact-amounts" in conceded else error
                continue
            self._remember(conceded)
            return started
        assert refusal is not None
        if task.gpu and GKE_MODEL in refusal.message and GKE_MODEL not in place.selector:
            if model := only_gke_model(self.api, self.settings):
                return self.start(make, replace(place, selector={**place.selector, **model}), may_queue)
            hint = f"Name the GPU in --pod-spec, such as `nodeSelector: {{{GKE_MODEL}: nvidia-l4}}`."
            raise type(refusal)(refusal.message, hint)
        raise refusal

    def _concessions(self, task: Task, place: Placement) -> Iterator[frozenset[Concession]]:
        """The fewest first, and only those that change the job."""
        known, tried = self._conceded(), []
        every: tuple[Concession, ...] = get_args(Concession)
        for more in (some for count in range(len(every) + 1) for some in itertools.combinations(every, count)):
            conceded = known.union(more)
            manifest = job_manifest(task, self._image.ref, self.settings, replace(place, conceded=conceded))
            if manifest["spec"] not in tried:
                tried.append(manifest["spec"])
                yield conceded

    def _start(self, task: Task, place: Placement, may_queue: bool) -> tuple[Follower, Object | None]:
        manifest = job_manifest(task, self._image.ref, self.settings, place)
        mark, job = os.urandom(8).hex(), None
        manifest["metadata"].setdefault("annotations", {})[_MARK] = mark
        try:
            job = self._create(manifest, mark)
            for one in task.attached:
                self._attach(one, job)
            follower = Follower(self.api, job, self.settings, gpus_of(self.settings) if task.gpu else None)
            asked = manifest["spec"]["template"]
            if pod := follower.started(may_queue, lambda pod: _require_the_memory(task, pod, asked)):
                self._require_the_image(pod)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not job:
                with suppress(MachineError):
                    job = self._own(task.name, mark)
            if job and not self.api.delete(job) and task.kind == "command":
                say(f"The job may still start. To stop it: {_deleting(self.api, task.name)}")
            raise
        return follower, pod

    def _create(self, manifest: Object, mark: str) -> Object:
        name = manifest["metadata"]["name"]
        try:
            return self.api.create("jobs", manifest)
        except RefusedError as error:
            if error.status == 409:
                if job := self._own(name, mark):
                    return job
                raise name_taken(self.api, name) from error
            if error.status in (400, 422):
                kind = _DeniedError if "denied" in error.said else InputError
                raise kind(f"The cluster finds the job invalid: {error.said}", "Correct --pod-spec.") from error
            if error.status == 403 and "denied" in error.said:
                raise NotAdmittedError(error.message, "Adapt --pod-spec to that.") from error
            raise

    def _own(self, name: str, mark: str) -> Object | None:
        job = self.api.find("jobs", name)
        return job if job and (job["metadata"].get("annotations") or {}).get(_MARK) == mark else None

    def _attach(self, body: Object, job: Object) -> None:
        """Its name is random, so one that exists is from a first try whose answer was lost."""
        owner = {"apiVersion": "batch/v1", "kind": "Job", **{key: job["metadata"][key] for key in ("name", "uid")}}
        try:
            self.api.create(
                f"{body['kind'].lower()}s", body | {"metadata": body["metadata"] | {"ownerReferences": [owner]}}
            )
        except RefusedError as error:
            if error.status != 409:
                raise

    def _require_the_image(self, pod: Object) -> None:
        ran = container_status(pod).get("imageID", "")
        if not self._image.is_known_as(ran):
            raise MachineError(
                f"The node {pod['spec']['nodeName']} ran {ran or 'an image that it does not name'}, "
                f"not {self._image.ref}.",
                "Check whether a webhook or a registry mirror replaces images, or remove that image from the node.",
            )

    @property
    def _memory(self) -> Path:
        """What this namespace made these pods concede, so that no later job has to be refused first."""
        pod = self.settings.for_checks().pod.model_dump(mode="json")
        return cache_root() / "resolver/clusters" / self.api.identity / f"{key_of(self.api.namespace, pod)[:24]}.json"

    def _conceded(self) -> frozenset[Concession]:
        with suppress(OSError, ValueError, TypeError, KeyError):
            if time.time() - self._memory.stat().st_mtime < _REMEMBERED_SECONDS:
                return frozenset(get_args(Concession)).intersection(json.loads(self._memory.read_bytes())["conceded"])
        return frozenset()

    def _remember(self, conceded: frozenset[Concession]) -> None:
        if not conceded <= (known := self._conceded()):
            with suppress(OSError):
                write_atomic(self._memory, json.dumps({"format": 1, "conceded": sorted(conceded | known)}))


def name_taken(api: Api, name: str) -> InputError:
    return InputError(
        f"The namespace {api.namespace} already has a job {name}.",
        f"Choose another --name, or remove that one: {_deleting(api, name)}",
    )


def _deleting(api: Api, name: str) -> str:
    return f"{api.kubectl} delete job/{name}"


def _require_the_memory(task: Task, pod: Object, asked: Object) -> None:
    """GKE Autopilot may lower a limit to the request."""
    got, wanted = (container_of(one)["resources"].get("limits", {}).get("memory") for one in (pod, asked))
    if task.kind != "command" and got and parse_quantity(got) < parse_quantity(wanted):
        raise NotAdmittedError(
            f"The cluster lowered the memory of a check from {wanted} to {got}.", "Set its memory in --pod-spec."
        )
