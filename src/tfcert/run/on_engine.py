"""`run` on Docker or Podman."""

import os
import secrets
import socket
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tfcert.run.across import settings_across_gpus
from tfcert.run.options import Options
from tfcert.run.planning import plan_command
from tfcert.run.readiness import Ready, make_ready
from tfcert.run.request import Request
from tfcert.run.working import occasion_of, work_for
from tfcert.runners.engine import EngineRunner
from tfcert.runners.engine_work.launch import EngineLaunch
from tfcert.runners.user_command import network_for
from tfcert.runners.work import Work

_JUPYTER_PORT = 8888


def prepare_on_engine(request: Request) -> EngineLaunch:
    options = request.options_with(request.settings.team)
    settings = replace(request.settings, flavor="jupyter") if options.jupyter else request.settings
    choice, plan = plan_command(settings, request.command, options.offered)
    ready = make_ready(plan, request.sourcing, options, request.checked, request.show, choice.lack)
    return plan_launch(ready, options, request.command, request.typed)


def plan_launch(ready: Ready, options: Options, command: Sequence[str], typed: Sequence[str] = ()) -> EngineLaunch:
    """`typed` are the flags of `run`."""
    engine, plan = ready.engine, ready.plan
    assert plan.project is not None
    occasion = occasion_of(plan, command, typed, bool(ready.gpu))._replace(has_init=engine.has_init)
    work = work_for(options, occasion, plan.project.resolve().name, ready.mounts)
    network, runner = (
        network_for(engine, options.network),
        EngineRunner(engine, plan.image.id, ready.gpu or "all", plan.cell),
    )
    across = [f"{name}={value}" for name, value in settings_across_gpus(ready).items()]
    work = replace(work, env=[*across, *work.env], publish=options.ports(network))
    return _jupyter(runner, work, network == "host") if options.jupyter else runner.launch(work)


def _jupyter(runner: EngineRunner, work: Work, shares_the_network: bool) -> EngineLaunch:
    """The token goes by name, where other users of the machine cannot read it."""
    port, token = _free_port(), os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    listen = [f"--ip={'127.0.0.1' if shares_the_network else '0.0.0.0'}", f"--port={port}", "--port-retries=0"]
    launch = runner.launch(
        replace(
            work,
            command=["jupyter", "lab", *listen, "--no-browser", "--allow-root", *work.command],
            env=["JUPYTER_TOKEN", *work.env],
            publish=[*[f"127.0.0.1:{port}:{port}"] * (not shares_the_network), *work.publish],
        )
    )
    return replace(launch, env={**launch.env, "JUPYTER_TOKEN": token}, url=f"http://127.0.0.1:{port}/lab?token={token}")


def _free_port() -> int:
    with suppress(OSError), socket.create_server(("127.0.0.1", _JUPYTER_PORT)):
        return _JUPYTER_PORT
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
