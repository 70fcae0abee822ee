"""`run` on Docker or Podman."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tfcert.engine import connect
from tfcert.run.across import settings_across_gpus
from tfcert.run.options import Options
from tfcert.run.planning import plan_command
from tfcert.run.readiness import Ready, make_ready
from tfcert.run.request import Request
from tfcert.run.working import occasion_of, work_for
from tfcert.runners.engine import EngineRunner
from tfcert.runners.engine_work.launch import EngineLaunch
from tfcert.runners.engine_work.outliving import Outliving
from tfcert.runners.engine_work.remote_site import site_of
from tfcert.runners.engine_work.server import Server
from tfcert.runners.user_command import network_for
from tfcert.runners.work import Work

_JUPYTER_PORT = 8888


def prepare_on_engine(request: Request) -> EngineLaunch:
    options = request.options_with(request.settings.team)
    options = replace(options, gpus=options.gpus or "all") if request.level == "gpu" else options
    settings = replace(request.settings, flavor="jupyter") if options.jupyter else request.settings
    choice, plan = plan_command(settings, request.command, options.offered)
    ready = make_ready(plan, request.sourcing, options, request.checked, request.show, choice.lack, request.level)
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
    across = settings_across_gpus(ready.passes, len(ready.real) > 1)
    work = replace(work, env=[*map("=".join, across.items()), *work.env], publish=options.ports(network))
    return (
        _jupyter(runner, work, network == "host", not engine.shares_files) if options.jupyter else runner.launch(work)
    )


def _jupyter(runner: EngineRunner, work: Work, shares_the_network: bool, is_remote: bool) -> EngineLaunch:
    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    server = Server.near(_JUPYTER_PORT, f"/lab?token={token}", is_remote)
    listen = [f"--ip={'127.0.0.1' if shares_the_network else '0.0.0.0'}", f"--port={server.port}", "--port-retries=0"]
    launch = runner.launch(
        replace(
            work,
            command=["jupyter", "lab", *listen, "--no-browser", "--allow-root", *work.command],
            env=["JUPYTER_TOKEN", *work.env],
            publish=[*[f"127.0.0.1:{server.port}:{server.port}"] * (not shares_the_network), *work.publish],
        )
    )
    return replace(launch, secrets={"JUPYTER_TOKEN": token}, server=server)


def rejoin_on_engine(project: Path, name: str) -> int:
    engine = connect()
    return Outliving(engine, site_of(engine, project), name).rejoin()
