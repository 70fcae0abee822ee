"""The runner."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property

from tfcert.console import say
from tfcert.engine.containers import strays
from tfcert.engine.model import ImageInfo, NoGpuError, RunResult, StartError
from tfcert.errors import MachineError
from tfcert.registry.pinning import Pinned
from tfcert.runners.allotment import DEVICES
from tfcert.runners.jobs import command_line
from tfcert.runners.kube.api import Api, Object
from tfcert.runners.kube.following import Follower, container_of, container_status, ending_of
from tfcert.runners.kube.held_gpus import HeldGpus, holding_task
from tfcert.runners.kube.launch import KubernetesLaunch
from tfcert.runners.kube.manifests import FOLDER, KIND_LABEL, Task, check_task
from tfcert.runners.kube.placement import Placement
from tfcert.runners.kube.resources import MEMORY, gpus_of
from tfcert.runners.kube.settings import Settings
from tfcert.runners.kube.submitting import Submitter
from tfcert.runners.protocol import Execute, Job
from tfcert.runners.work import Work

ONE_STREAM = "one-stream"
"""A pod's log mixes both streams, even within a long line. With this file, a probe writes all to one."""
_NOBODY = 65534
_SHORT_SECONDS, _SHELL_SECONDS = 60, 1800


class KubernetesRunner:
    """Close it after `get_gpus`."""

    folder = FOLDER

    def __init__(
        self,
        api: Api,
        image: Pinned,
        settings: Settings,
        selector: Mapping[str, str] | None = None,
        near_gpus: bool = False,
    ) -> None:
        self._api, self._image, self._settings = api, image, settings
        self._submitter = Submitter(api, image, settings)
        self._place = Placement(selector or {}, near_gpus)
        self._user, _, self._group = str(image.info.config.get("User") or "0").partition(":")
        self._ran_as: int | None = None
        self._held: HeldGpus | None = None
        self._lack: NoGpuError | None = None
        self.gpu_name: str | None = None
        """As a pod sees the GPU that `get_gpus` found, and its driver. Empty if the image has no shell to look with."""

    def describe(self) -> ImageInfo:
        return self._image.info

    def limits(self) -> list[str]:
        if self._ran_as is None or self._ran_as == self._own_uid:
            return []
        own = "root" if self._own_uid == 0 else self._user
        return [f"The cluster forced another user than the image's: the checks ran as uid {self._ran_as}, not {own}."]

    def get_gpus(self) -> str:
        if self.gpu_name is None and not self._lack:
            try:
                self.gpu_name = self._hold_gpus()
            except NoGpuError as error:
                self._lack = error
        if self._lack:
            raise self._lack
        return str(gpus_of(self._settings))

    def close(self) -> None:
        if self._held:
            self._held.follower.delete()
        self._held = None

    def run(self, job: Job) -> RunResult:
        return self._run(job, self._uid())

    @contextmanager
    def shell(self, seconds: float) -> Iterator[Execute]:
        job = Job(["sleep", str(_SHELL_SECONDS)], _SHELL_SECONDS, entrypoint=[])
        follower, pod = self._start(lambda: check_task("shell", self._words(job), job), self._uid())

        def execute(command: Sequence[str]) -> RunResult:
            result = self._api.execute(pod, command, seconds)
            if result is None or result.exit_status != 0:
                follower.current()  # Raises if the cluster is the cause.
            if result is None:
                raise StartError(f"The container could not run {command[0]}.")
            return result

        try:
            yield execute
        finally:
            follower.delete()

    def launch(self, work: Work, passed: Sequence[str] = (), env: Mapping[str, str] | None = None) -> KubernetesLaunch:
        """With the `gpu_name`s that the image has `passed` on, the command starts on no other. `env` is no secret."""
        pod = self._settings.pod
        chosen = (pod.spec.securityContext | pod.container.securityContext).get("runAsUser")
        uid = self._uid() if chosen is None else None
        if uid not in (None, self._own_uid):
            say("The command does not run as root. Where the namespace allows root, set runAsUser: 0 in --pod-spec.")
        group = int(self._group) if self._group.isdecimal() else None
        group = (group or chosen or uid or self._own_uid) if pod.lasting_folders and chosen != 0 else None
        words = self._words(Job(work.command or None, 0))
        place = replace(self._place, uid=uid, group=group)
        return KubernetesLaunch(self._submitter, place, work, words, passed, env or {})

    def _words(self, job: Job) -> list[str]:
        return command_line(self._image.info.config, job)

    def _hold_gpus(self) -> str:
        with suppress(StartError):  # The checks tell a fault of the image from one of the driver.
            follower, pod = self._start(holding_task, self._uid())
            try:
                held = HeldGpus(self._api, follower, pod)
                self._held = held if held.can_run else None
            finally:
                if not self._held:
                    follower.delete()
            self._place = replace(self._place, near_gpus=True, beside=follower.name if self._held else "")
            if held.name is None:
                raise NoGpuError(
                    f"The node {pod['spec']['nodeName']} has no working NVIDIA driver: "
                    f"a pod with {gpus_of(self._settings)} gets no {DEVICES[0]}.",
                    "Check the node's driver and device plugin, and whether --pod-spec must name a runtimeClassName.",
                )
            return held.name
        return ""

    def _run(self, job: Job, uid: int | None) -> RunResult:
        if job.gpu and self._held:
            return self._held.run(self._words(job), job)
        job = replace(job, files={**job.files, ONE_STREAM: b""})
        follower, pod = self._start(lambda: check_task("check", self._words(job), job), uid)
        try:
            pod = follower.ended(pod, job.seconds)
            log, status = self._api.log(pod), ending_of(pod).get("exitCode")
            if status != 0:
                follower.current()  # The cause may be posted after the container's end.
        finally:
            follower.delete()
        out_of_memory = ending_of(pod).get("reason") == "OOMKilled"
        if out_of_memory and (limit := container_of(pod)["resources"]["limits"].get("memory")) != MEMORY:
            raise MachineError(f"A job ran out of its {limit} of memory.", f"Allow {MEMORY} in --pod-spec.")
        return RunResult(status, log, re.sub(r"(?m)^tfcert-(report|event): .*\n?", "", log), out_of_memory)

    def _start(self, task: Callable[[], Task], uid: int | None) -> tuple[Follower, Object]:
        follower, pod = self._submitter.start(task, replace(self._place, uid=uid))
        assert pod is not None
        asked = pod["spec"].get("securityContext", {}) | container_of(pod).get("securityContext", {})
        self._ran_as = container_status(pod).get("user", {}).get("linux", {}).get("uid", asked.get("runAsUser"))
        return follower, pod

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
        plain = KubernetesRunner(self._api, self._image, self._settings.for_checks())
        plain._place = self._place
        try:
            users = plain._run(Job(["cat", "/etc/passwd"], _SHORT_SECONDS, entrypoint=[]), _NOBODY).stdout
        except StartError:
            return None
        if entry := re.search(rf"(?m)^{re.escape(self._user)}:[^:]*:(\d+):", users):
            return int(entry[1])
        raise StartError(f"The container could not start: its user {self._user} is not in /etc/passwd.")


def remove_strays(api: Api) -> None:
    """Checks of a run that was killed. They would expire, but may hold a GPU until then."""
    for job in api.list("jobs", labelSelector=f"{KIND_LABEL},{KIND_LABEL}!=command"):
        if strays.is_stray(job["metadata"]["name"], job["metadata"].get("annotations") or {}):
            api.delete(job)
