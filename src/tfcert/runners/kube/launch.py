"""The user's command as a Job: it is started, followed to its end, and removed. Without a follower it goes on."""

import base64
import os
import signal
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import yaml

from tfcert.console import say
from tfcert.engine.model import NoGpuError, StartError
from tfcert.errors import MachineError
from tfcert.runners.kube.api import Object
from tfcert.runners.kube.following import Follower, container_of, disruption, ending_of
from tfcert.runners.kube.manifests import FOLDER, KEPT_DAYS, Task, attachment
from tfcert.runners.kube.output import OWN_LINE, STARTS, Output
from tfcert.runners.kube.placement import Placement
from tfcert.runners.kube.resources import OF_A_COMMAND, quantity
from tfcert.runners.kube.scripts import SHELL, script, shell
from tfcert.runners.kube.stopping import LeftError, Stopper
from tfcert.runners.kube.submitting import Submitter
from tfcert.runners.work import Work
from tfcert.text import printable

OUTAGE_SECONDS = 600
"""Longer than a cluster takes to give up a silent node."""
_TIMED_OUT, _NOT_FOUND, _KILLED, _TERMINATED = 124, 127, 128 + signal.SIGKILL, 128 + signal.SIGTERM
_BLIP_SECONDS, _SHORT_SECONDS = 4, 30


class OtherGpuError(MachineError):
    """The command was not started, since its node has a GPU or a driver that the image has not passed on."""

    def __init__(self, node: str) -> None:
        super().__init__(
            f"The job keeps getting other GPUs than the checks do, last on the node {node}.",
            "Select one model with a nodeSelector in --pod-spec.",
        )
        self.node = node


class KubernetesLaunch:
    def __init__(
        self,
        submitter: Submitter,
        place: Placement,
        work: Work,
        words: Sequence[str],
        passed: Sequence[str],
        env: Mapping[str, str],
    ) -> None:
        """With GPUs that the image has `passed` on, the command starts on no other."""
        self._submitter, self._api, self._settings = submitter, submitter.api, submitter.settings
        self._place, self._work, self._words, self._passed = place, work, words, passed
        self._variables, self._env = work.variables, {"PYTHONUNBUFFERED": "1", **env}
        self._has_shell = True

    def __str__(self) -> str:
        task = self._task(followed=False)
        manifest = self._submitter.manifest(task, self._place)
        manifest["metadata"]["namespace"] = self._api.namespace
        notes = [
            f"# First: {self._api.kubectl} create secret generic {secret['metadata']['name']} "
            + " ".join(f'--from-literal={name}="${name}"' for name in self._variables)
            for secret in task.attached
        ]
        return "\n".join([*notes, yaml.dump(manifest, Dumper=_Dumper, sort_keys=False, width=1000).rstrip()])

    def start(self) -> int:
        try:
            follower, pod = self._start()
        except StartError as error:
            if "exec: " not in error.message:
                raise MachineError(error.message, "Check the image's user and folder, and --pod-spec.") from error
            say(error.message)
            return self._explained("", _NOT_FOUND)
        if pod is None:
            say(f"The job {self._work.name} stays in the queue.\n{self._commands}")
            return 0
        try:
            self._tell_start(pod)
            return self._detach(follower, pod) if self._work.detach else self._attend(follower, pod)
        except KeyboardInterrupt:
            follower.delete()
            raise

    def _start(self) -> tuple[Follower, Object | None]:
        try:
            return self._submitter.start(lambda: self._task(not self._work.detach), self._place, self._work.detach)
        except StartError as error:
            if not self._has_shell or SHELL not in error.message:
                raise
        say(f"The image has no {SHELL}, so its GPU is not looked at, and a stop may take the whole grace period.")
        self._has_shell = False
        return self._start()

    def _task(self, followed: bool) -> Task:
        work, secret = self._work, f"{self._work.name}-{os.urandom(3).hex()}"
        own = {
            "TFCERT_GPUS": ("\n".join(self._passed) or "any") * work.gpu,
            "TFCERT_FOLDERS": "\n".join(self._settings.pod.lasting_folders),
            "TFCERT_FOLLOWED": "1" * followed,
        }
        data = {name: base64.b64encode(os.fsencode(value)).decode() for name, value in self._variables.items()}
        fixed = {"memory": work.memory and quantity(work.memory), "cpu": work.cpus and f"{round(work.cpus * 1000)}m"}
        return Task(
            "command",
            shell(script("command"), *self._words) if self._has_shell else self._words,
            gpu=work.gpu,
            name=work.name,
            env=self._env | {name: value for name, value in own.items() if value and self._has_shell},
            secret=[{"name": name, "valueFrom": {"secretKeyRef": {"name": secret, "key": name}}} for name in data],
            needs=replace(OF_A_COMMAND, fixed={name: amount for name, amount in fixed.items() if amount}),
            shared_memory=quantity(work.shm_size) if work.shm_size else None,
            workdir=work.workdir or "",
            attached=[attachment("Secret", secret, data=data)] if data else [],
        )

    @property
    def _commands(self) -> str:
        job = f"job/{self._work.name}"
        return (
            f"  Logs:   {self._api.kubectl} logs --follow {job}\n"
            f"  Shell:  {self._api.kubectl} exec -it {job} -- sh\n"
            f"  State:  {self._api.kubectl} describe {job}\n"
            f"  Stop:   {self._api.kubectl} delete {job}\n"
            f"It is kept for {KEPT_DAYS} days after its end."
        )

    def _tell_start(self, pod: Object) -> None:
        limits = container_of(pod)["resources"].get("limits", {})
        within = ", ".join(
            f"{name} {limits[name]}" for name in ("cpu", "memory", "ephemeral-storage") if name in limits
        )
        again = f" It outlives this terminal: {self._api.kubectl} logs --follow job/{self._work.name}"
        where = f"The job {self._work.name} runs on {pod['spec']['nodeName']}{f', limited to {within}' * bool(within)}."
        say(where + again * (not self._work.detach))

    def _detach(self, follower: Follower, pod: Object) -> int:
        """Once the pod has looked at its GPU and its folders."""
        deadline, log = time.monotonic() + _SHORT_SECONDS, b""
        with suppress(MachineError):
            while self._has_shell and STARTS not in log and time.monotonic() < deadline:
                pod, log = follower.latest() or pod, self._api.raw_log(pod, limitBytes="20000")
                if ending_of(pod):
                    break
                time.sleep(0.2)
        for line in (line for line in log.splitlines() if line.startswith(OWN_LINE)):
            say(printable(line.decode(errors="replace")))
        if _refusal(pod):
            follower.delete()
            return self._outcome(pod, None, "", "")
        say(self._commands)
        return 0

    def _attend(self, follower: Follower, pod: Object) -> int:
        output = Output(self._api, in_files=self._has_shell)
        stopper = Stopper(
            follower.delete,
            lambda: self._api.execute(pod, shell(f"kill -USR2 $(cat {FOLDER}/first)"), _SHORT_SECONDS),
            pod["spec"]["terminationGracePeriodSeconds"],
        )
        try:
            with stopper.listening():
                last, status = self._follow(follower, pod, output)
                is_unasked = not stopper.signals and (_was_stopped(last) or ending_of(last)["exitCode"] == _KILLED)
                cause = follower.cause_of_the_stop(last) if is_unasked else ""
        except (LeftError, OSError, MachineError) as error:
            with suppress(OSError):
                say(f"tfcert no longer follows the job {self._work.name}, which may still run.\n{self._commands}")
            if isinstance(error, LeftError):
                return error.status
            raise
        if not follower.delete():
            say(f"Warning: the job has ended, but is not removed: {self._api.kubectl} delete job/{self._work.name}")
        if not stopper.signals:
            return self._outcome(last, status, output.tail, cause)
        status = ending_of(last).get("exitCode") if status is None else status
        return 128 + stopper.signals[0] if status in (None, _TERMINATED, _KILLED) else status

    def _follow(self, follower: Follower, pod: Object, output: Output) -> tuple[Object, int | None]:
        """The pod as it was last seen, and the command's status if the pod told it."""
        status, cut, was_told = None, 0.0, False
        while not (ending_of(pod) or pod["status"].get("phase") == "Failed"):
            failure = ""
            try:
                if not (output.is_whole or output.read(pod)):
                    failure = "Its container does not answer."
            except MachineError as error:
                failure = error.message
            cut = cut or time.monotonic()
            try:
                if (now := follower.latest()) is None:
                    break
                pod = now
                if output.is_whole and status is None and not ending_of(pod):
                    status = output.release(pod)
            except MachineError as error:
                failure = error.message
            silent = time.monotonic() - cut
            if not failure:
                cut, was_told = 0.0, False
            elif disruption(pod) and silent > _SHORT_SECONDS:
                break
            elif silent > OUTAGE_SECONDS:
                raise MachineError(failure, "Get back to the job with the commands above.")
            elif silent > _BLIP_SECONDS and not (was_told or ending_of(pod) or output.is_whole):
                was_told = True
                say(f"{failure} The job goes on, and tfcert tries again for {OUTAGE_SECONDS // 60} minutes.")
            time.sleep(0.5 if failure else 0.1 if output.in_files else 1)
        try:
            output.finish(pod)
        except MachineError as error:
            if ending_of(pod) and follower.latest() and not disruption(pod):
                raise
            say(f"The last of the output may be missing. {error.message}")
        return pod, status

    def _outcome(self, pod: Object, status: int | None, tail: str, cause: str) -> int:
        ended, node = ending_of(pod), pod["spec"]["nodeName"]
        if _refusal(pod) == "other-gpu":
            raise OtherGpuError(node)
        if _refusal(pod) == "no-gpu":
            raise NoGpuError(
                f"The node {node} has no working NVIDIA driver, so the command was not started.",
                "Check the node's driver and device plugin. To run on the CPU, pass --gpus none.",
            )
        if cause.startswith("DeadlineExceeded"):
            say(f"The job was stopped at the pod spec's deadline of {pod['spec']['activeDeadlineSeconds']} s.")
            return _TIMED_OUT
        status = ended.get("exitCode") if status is None else status
        if cause or status is None or _was_stopped(pod):
            raise MachineError(
                f"The job {self._work.name} was evicted from the node {node}: {cause}"
                if cause
                else f"The job {self._work.name} was deleted or evicted before its command was done.",
                "What it wrote to volumes is still there. Run it again to go on from its last checkpoint.",
            )
        if status and ended.get("reason") == "OOMKilled":
            limit = container_of(pod)["resources"].get("limits", {}).get("memory")
            at = f"at its limit of {limit}" if limit else f"when the node {node} had none left"
            say(f"The command ran out of memory, and was killed {at} (OOMKilled). Ask for more with --memory.")
            return status
        return self._explained("" if _refusal(pod) else tail, status)

    def _explained(self, tail: str, status: int) -> int:
        if status:
            with suppress(Exception):  # Nothing that goes wrong here may change the status.
                for line in self._work.explain(tail, status):
                    say(line)
        return status


def _was_stopped(pod: Object) -> bool:
    """A command that saves a checkpoint on SIGTERM may well return 0, but it is not done."""
    told = ending_of(pod).get("message", "").strip() == "told"
    return bool(told or not ending_of(pod) or disruption(pod) or pod["metadata"].get("deletionTimestamp"))


def _refusal(pod: Object) -> str:
    """Why command.sh did not start the command."""
    said = ending_of(pod).get("message", "").strip()
    return said if said in ("not-found", "no-gpu", "other-gpu") else ""


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
