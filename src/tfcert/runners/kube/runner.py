"""The runner."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property

from tfcert.engine.containers import strays
from tfcert.engine.model import ImageInfo, NoGpuError, RunResult, StartError
from tfcert.errors import InputError, MachineError
from tfcert.registry.pinning import Pinned
from tfcert.runners.allotment import DEVICES
from tfcert.runners.jobs import command_line
from tfcert.runners.kube import manifests
from tfcert.runners.kube.api import AGAIN, Api, Object, RefusedError
from tfcert.runners.kube.following import Follower, container_status
from tfcert.runners.kube.manifests import CONTAINER, KIND_LABEL, Placement
from tfcert.runners.kube.settings import Settings
from tfcert.runners.protocol import Execute, Job

ONE_STREAM = "one-stream"
"""A pod's log mixes both streams, even within a long line. With this file, a probe writes all to one."""
_NOBODY = 65534
_SHORT_SECONDS, _SHELL_SECONDS = 60, 1800


class KubernetesRunner:
    folder = manifests.FOLDER

    def __init__(self, api: Api, image: Pinned, settings: Settings, selector: Mapping[str, str] | None = None) -> None:
        self._api, self._image, self._settings = api, image, settings
        self._place = Placement(selector or {})
        self._user = (image.info.config.get("User") or "0").partition(":")[0]
        self._ran_as: int | None = None

    def describe(self) -> ImageInfo:
        return self._image.info

    def limits(self) -> list[str]:
        if self._ran_as is None or self._ran_as == self._own_uid:
            return []
        own = "root" if self._own_uid == 0 else self._user
        return [f"The cluster forced another user than the image's: the checks ran as uid {self._ran_as}, not {own}."]

    def get_gpus(self) -> str:
        """This first job also settles the node, so that only one has to pull the image."""
        request = ", ".join(f"{name}: {count}" for name, count in manifests.gpu_request(self._settings).items())
        look = ["sh", "-c", '[ -e "$0" ] || [ -e "$1" ] || echo absent', *DEVICES]
        with suppress(StartError):  # The checks tell a fault of the image from one of the driver.
            if self.run(Job(look, _SHORT_SECONDS, entrypoint=[], gpu=True)).stdout.strip() == "absent":
                node, self._place.node = self._place.node, ""
                raise NoGpuError(
                    f"The node {node} has no working NVIDIA driver: a pod with {request} gets no {DEVICES[0]}.",
                    "Check the node's driver and device plugin, and whether --pod-spec must name a runtimeClassName.",
                )
        return request

    def run(self, job: Job) -> RunResult:
        return self._run(job, self._uid())

    @contextmanager
    def shell(self, seconds: float) -> Iterator[Execute]:
        job = Job(["sleep", str(_SHELL_SECONDS)], _SHELL_SECONDS, entrypoint=[])
        with self._started(job, "shell", self._uid()) as (follower, pod):

            def execute(command: Sequence[str]) -> RunResult:
                result = self._api.execute(pod["metadata"]["name"], CONTAINER, command, seconds)
                if result is None or result.exit_status != 0:
                    follower.current()  # Raises if the cluster is the cause.
                if result is None:
                    raise StartError(f"The container could not run {command[0]}.")
                return result

            yield execute

    def _run(self, job: Job, uid: int | None) -> RunResult:
        with self._started(replace(job, files={**job.files, ONE_STREAM: b""}), "check", uid) as (follower, pod):
            pod = follower.ended(pod, job.seconds)
            log = self._api.log(pod["metadata"]["name"], CONTAINER)
            ended = container_status(pod)["state"].get("terminated") or {}
            if ended.get("exitCode") != 0:
                follower.current()  # The cause may be posted after the container's end.
        if re.match(r"unable to retrieve container logs|failed to try resolving symlinks", log):
            raise MachineError(f"The node {pod['spec']['nodeName']} lost a job's log.", AGAIN)
        out_of_memory = ended.get("reason") == "OOMKilled"
        if out_of_memory and (limit := _container(pod)["resources"]["limits"].get("memory")) != manifests.MEMORY:
            raise MachineError(f"A job ran out of its {limit} of memory.", f"Allow {manifests.MEMORY} in --pod-spec.")
        messages = re.sub(r"(?m)^tfcert-(report|event): .*\n?", "", log)
        return RunResult(ended.get("exitCode"), log, messages, out_of_memory)

    @contextmanager
    def _started(self, job: Job, kind: str, uid: int | None) -> Iterator[tuple[Follower, Object]]:
        name, words = strays.NAME_PREFIX + os.urandom(6).hex(), command_line(self._image.info.config, job)
        place = replace(self._place, uid=uid)
        manifest, volumes = manifests.job_manifest(name, kind, self._image.ref, words, job, self._settings, place)
        try:
            created = self._create(manifest)
            for map_name, data in volumes.maps.items():
                self._api.create("configmaps", manifests.map_manifest(map_name, data, created))
            gpus = manifests.gpu_request(self._settings) if job.gpu else {}
            follower = Follower(self._api, name, self._settings.wait, gpus)
            pod = follower.started()
            self._note(pod, job)
            yield follower, pod
        finally:
            self._api.delete("jobs", name)

    def _create(self, manifest: Object) -> Object:
        try:
            return self._api.create("jobs", manifest)
        except RefusedError as error:
            if error.status in (400, 422):
                raise InputError(f"The cluster finds the job invalid: {error.said}", "Correct --pod-spec.") from error
            raise

    def _note(self, pod: Object, job: Job) -> None:
        status = container_status(pod)
        if not self._image.is_known_as(status.get("imageID", "")):
            raise MachineError(
                f"The node {pod['spec']['nodeName']} ran {status.get('imageID') or 'an image that it does not name'}, "
                f"not {self._image.ref}. No certificate was written.",
                "Check whether a webhook or a registry mirror replaces images, or remove that image from the node.",
            )
        asked = pod["spec"].get("securityContext", {}) | _container(pod).get("securityContext", {})
        self._ran_as = status.get("user", {}).get("linux", {}).get("uid", asked.get("runAsUser"))
        if job.gpu:
            self._place.node = pod["spec"]["nodeName"]

    def _uid(self) -> int | None:
        """Under `restricted`, a pod's user must be a number other than 0."""
        if self._own_uid and self._user.isdecimal():
            return None
        return self._own_uid or _NOBODY

    @cached_property
    def _own_uid(self) -> int | None:
        """None if the image has no `cat` to look a name up with."""
        if self._user.isdecimal() or self._user == "root":
            return 0 if self._user == "root" else int(self._user)
        try:
            users = self._run(Job(["cat", "/etc/passwd"], _SHORT_SECONDS, entrypoint=[]), _NOBODY).stdout
        except StartError:
            return None
        if entry := re.search(rf"(?m)^{re.escape(self._user)}:[^:]*:(\d+):", users):
            return int(entry[1])
        self._ran_as = None
        raise StartError(f"The container could not start: its user {self._user} is not in /etc/passwd.")


def remove_strays(api: Api) -> None:
    """Jobs of a run that was killed. They would expire, but may hold a GPU until then."""
    for job in api.list("jobs", labelSelector=KIND_LABEL):
        if strays.is_stray(job["metadata"]["name"], job["metadata"].get("annotations") or {}):
            api.delete("jobs", job["metadata"]["name"])


def _container(pod: Object) -> Object:
    return dict(next(container for container in pod["spec"]["containers"] if container["name"] == CONTAINER))
