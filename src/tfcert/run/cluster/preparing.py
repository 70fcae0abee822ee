"""Leads from a request to a Job whose image fits the cluster's GPUs, and has passed its checks there."""

import posixpath
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tfcert.build import labels
from tfcert.certify.kernels.other_machine import judged_for
from tfcert.certify.targets.cluster import Target, certify_target, named_target
from tfcert.certify.targets.workers import as_they_end
from tfcert.console import say
from tfcert.errors import InputError, MachineError, TfcertError
from tfcert.evidence.certificate import Certificate, Level
from tfcert.host.target import Target as Machine
from tfcert.plan.fitting import NoFitError
from tfcert.plan.model import Plan
from tfcert.registry.client.names import configured_repository
from tfcert.run.across import settings_across_gpus
from tfcert.run.cluster.asking import cluster_settings, require_room, tell_what_lasts
from tfcert.run.cluster.publishing import staged
from tfcert.run.occasion import Occasion
from tfcert.run.planning import plan_command
from tfcert.run.request import Request
from tfcert.run.verdict import require_pass
from tfcert.run.working import occasion_of, work_for
from tfcert.runners.kube.api import Api
from tfcert.runners.kube.launch import KubernetesLaunch, OtherGpuError
from tfcert.runners.kube.nodes import gpus_there, model_of
from tfcert.runners.kube.passes import passes_there
from tfcert.runners.kube.resources import gpus_of
from tfcert.runners.kube.runner import KubernetesRunner, remove_strays
from tfcert.runners.kube.settings import Settings
from tfcert.runners.user_command import folder_within
from tfcert.runners.work import Work

_SHELLS: tuple[list[str], ...] = ([], ["bash"], ["sh"], ["/bin/bash"], ["/bin/sh"])


@dataclass
class ClusterLaunch:
    """Which GPU a job gets is known only once it has a node. If that is a new one, the image is checked on it first."""

    request: Request
    api: Api
    settings: Settings
    target: Target
    work: Work

    def __str__(self) -> str:
        return str(self._launch())

    def start(self) -> int:
        while True:
            try:
                return self._launch().start()
            except OtherGpuError as error:
                known = set(self.passes())
                self.target = replace(self.target, selector=model_of(self.api, error.node))
                self.certify()
                if self.passes().keys() <= known:
                    raise

    def passes(self) -> dict[str, Certificate]:
        level, gpus = self.target.level or "simulated", gpus_of(self.settings).count
        return passes_there(self.api, self.target.image.info.content_id, level, gpus)

    def certify(self) -> None:
        """In a process of its own, which removes its jobs even if this one is killed."""
        remove_strays(self.api)
        try:
            with closing(as_they_end({"": self.target}, certify_target, 1)) as ending:
                ((_, outcome),) = ending
        finally:
            with suppress(MachineError):
                remove_strays(self.api)
        if isinstance(outcome, TfcertError):
            if "no working NVIDIA driver" in outcome.message:
                raise MachineError(outcome.message, f"{outcome.hint} To run on the CPU, pass --gpus none.")
            raise outcome
        require_pass(outcome, self.request.show)
        if not outcome.meets(self.target.level or "simulated"):
            raise MachineError(
                "No real GPU was used in the checks, so the command was not run.",
                "Check the node's driver. To run on the CPU, pass --gpus none.",
            )

    def _launch(self) -> KubernetesLaunch:
        passes = self.passes() if self.request.checked and self.target.level == "gpu" else {}
        gpus = gpus_of(self.settings)
        across = settings_across_gpus([*passes.values()], gpus.count > 1 or bool(gpus.claims))
        runner = KubernetesRunner(self.api, self.target.image, self.settings, self.target.selector)
        return runner.launch(self.work, list(passes), across)


def prepare(request: Request) -> ClusterLaunch:
    options = request.options_with(request.settings.team)
    settings, gpu = cluster_settings(request, options), not options.wants_no_gpu
    if request.level == "gpu" and not gpu:
        raise InputError("--level gpu needs a GPU, and the project's tfcert.toml passes none.", "Add --gpus 1.")
    if request.image is not None and request.sourcing.names_a_registry:
        raise InputError("--image names the image to run.", "Leave out --registry and the flags for a signature.")
    level: Level = request.level or ("gpu" if gpu else "simulated")
    name = request.settings.folder.resolve().name if request.image is None else _name_in(request.image)
    occasion = Occasion(request.typed, request.command, "", "", has_gpu=gpu)
    if request.image is None:
        _require_a_command(request, {})
    api = Api(settings.namespace)
    early = work_for(options, occasion, name)
    variables = [f"{key}={value}" for key, value in early.variables.items()]  # A file may be a pipe, to be read once.
    require_room(api, settings, early.name, bool(variables))
    there = gpus_there(api, settings) if gpu else None
    publish: Callable[[Level, bool], None] | None = None
    if request.image is None:
        plan = _plan(request, there, gpu)
        if not (repository := configured_repository(request.sourcing.registry, plan.matrix)):
            raise InputError(
                "A cluster pulls its image from a registry, and none is named.",
                "Pass --registry HOST/REPO to publish the project there, or --image REF to run a published image.",
            )
        tell_what_lasts(settings)
        own = staged(plan, request.sourcing, repository)
        target, publish = Target(own.image, plan.cell, plan.lock, settings), own.publish
        occasion = occasion_of(plan, request.command, request.typed, gpu)
    else:
        choice = plan_command(request.settings, request.command, None)[0] if request.settings.selects else None
        target = named_target(request.image, request.settings, settings, choice)
        _require_a_command(request, target.image.info.config)
        occasion = occasion._replace(tf=target.image.info.labels.get(labels.TF, ""))
        tell_what_lasts(settings)
    target = replace(target, settings=settings.for_checks(), level=level, near_gpus=gpu, reuses=True)
    work = replace(work_for(options, occasion, name), env=variables, env_files=())
    launch = ClusterLaunch(request, api, settings, target, replace(work, workdir=_workdir(work, target, settings)))
    if request.checked and request.only_prints and not launch.passes():
        say("The image has not passed on this cluster, and --print starts nothing there. `run` would check it first.")
    elif request.checked:
        if is_new := not launch.passes():
            launch.certify()
        if level == "simulated" and gpu:
            _require_fit(list(launch.passes().values()), request.settings.target or there)
            say("The image is held to level simulated, so it may not have been checked on this cluster's GPUs.")
        if publish:
            publish(level, is_new)
    return launch


def _plan(request: Request, there: Machine | None, gpu: bool) -> Plan:
    """This machine's own GPUs have no say."""
    selection = replace(request.settings, with_code=True)
    if selection.for_gpu or not there:
        if gpu and not selection.for_gpu:
            say("Neither the nodes nor the pod spec show the cluster's GPUs. --for-gpu chooses the image for a model.")
        return plan_command(selection, request.command, None)[1]
    seen = replace(
        selection, for_gpu=tuple(one.name for one in there.gpus), for_driver=selection.for_driver or there.driver
    )
    try:
        return plan_command(seen, request.command, None)[1]
    except NoFitError as error:
        raise MachineError(error.message, f"{error.hint} A nodeSelector in --pod-spec selects one model.") from error


def _require_fit(passes: list[Certificate], there: Machine | None) -> None:
    """At level gpu, the checks have seen to that."""
    for certificate in passes[:1]:
        if there and (unfit := judged_for(certificate, there)):
            raise MachineError(
                unfit.failed_checks[0].detail, "Or select other nodes in --pod-spec, or pass --gpus none."
            )


def _require_a_command(request: Request, config: Mapping[str, Any]) -> None:
    if not request.command and [*(config.get("Entrypoint") or ()), *(config.get("Cmd") or ())] in _SHELLS:
        raise InputError(
            "No command is given, and a job has no terminal for a shell.",
            "Name one, such as `python train.py`. For a shell, run `sleep infinity` with --detach.",
        )


def _name_in(image: str) -> str:
    return image.strip().partition("@")[0].rpartition("/")[2].partition(":")[0]


def _workdir(work: Work, target: Target, settings: Settings) -> str | None:
    """As on an engine, the command starts where in the project the user is."""
    own = target.image.info.config.get("WorkingDir") or "/"
    within = folder_within(work.project) if work.project else Path()
    usual = settings.pod.container.workingDir or posixpath.join(own, within)
    folder = posixpath.normpath(posixpath.join(usual, work.workdir or ""))
    return None if folder == own and not settings.pod.container.workingDir else folder
