"""The tasks for working in a project's image: run and init."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import TYPE_CHECKING

from tfcert.console import print_json
from tfcert.tasks.common import IN_PROJECT, command
from tfcert.tasks.trust import BASE_HELP, TRUST_HELP, with_trust

if TYPE_CHECKING:
    from tfcert.plan.settings import Settings
    from tfcert.registry.attestations.cosign import Trust

_AGREE = "Allow what the project's tfcert.toml asks for beyond the project, such as mounts and your variables."


@command(
    "run",
    IN_PROJECT,
    volume="-v: mount ./FOLDER:/PLACE or VOLUME:/PLACE, as Docker does. Repeat it for more.",
    mount="Mount in Docker's longer spelling.",
    env="-e: set a variable, or pass one on by its name. Repeat it for more.",
    env_file="Set the variables in a file.",
    publish="-p: publish a port, as Docker does. Repeat it for more.",
    gpus="all, a count, device=0,2 or none (default: all that CUDA_VISIBLE_DEVICES leaves, if there are any).",
    network="The engine's network to join.",
    shm_size="Shared memory (default: half of the machine's memory).",
    user="-u: the user to run as (default: you).",
    workdir="-w: the working folder; a relative one starts from yours (default: yours, below /workspace).",
    memory="-m: the most memory that the command may take, such as 16g.",
    cpus="The most CPUs that it may take, such as 4 or 0.5.",
    name="A name for its container or Job (default: the project's, and a few digits).",
    detach="-d: leave it running, and print the commands for its logs, a shell and stopping it.",
    rejoin="Follow the detached or remote command of this name to its end, and bring its files back.",
    runner="Where it runs: engine (default), kubernetes, or apptainer (the default for a SIF).",
    image="A SIF, or for Kubernetes a published image, in place of the project's.",
    level="The level that the image must have passed there: simulated, or gpu (default: gpu if there is one).",
    namespace="Kubernetes: the namespace (default: your context's).",
    pod_spec="Kubernetes: a YAML file with volumes, tolerations, selectors, pull secrets or resources.",
    wait="Kubernetes: seconds for which the job may be unschedulable or over quota (default: 120).",
    jupyter="Start JupyterLab on loopback, and print its address.",
    print="Get the image ready, and show the engine's command or the Job's manifest instead of running it.",
    agree=_AGREE,
    unchecked="Run even if the image has not passed its checks.",
    registry=BASE_HELP,
    **TRUST_HELP,
)
@with_trust
def run(
    settings: "Settings",
    words: Sequence[str],
    volume: Sequence[str] = (),
    mount: Sequence[str] = (),
    env: Sequence[str] = (),
    env_file: Sequence[str] = (),
    publish: Sequence[str] = (),
    gpus: str | None = None,
    network: str | None = None,
    shm_size: str | None = None,
    user: str | None = None,
    workdir: str | None = None,
    memory: str | None = None,
    cpus: str | None = None,
    name: str | None = None,
    detach: bool = False,
    rejoin: str | None = None,
    runner: str | None = None,
    image: str | None = None,
    level: str | None = None,
    namespace: str | None = None,
    pod_spec: str | None = None,
    wait: str | None = None,
    jupyter: bool = False,
    print: bool = False,
    agree: bool = False,
    unchecked: bool = False,
    registry: str | None = None,
    trust: "Trust | None" = None,
) -> int:
    """Run a command in the project's image, built and certified if need be: tfcert run [FLAGS] [--] COMMAND..."""
    from tfcert.certify.request import count_from_flag, runner_from_flags
    from tfcert.evidence.certificate import level_from_flag
    from tfcert.plan.obtain import Sourcing
    from tfcert.report.runs import show_certificate
    from tfcert.run import launching
    from tfcert.run.options import Options
    from tfcert.run.request import Request
    from tfcert.run.retyping import flags_typed

    options = Options(
        volume,
        mount,
        env,
        env_file,
        publish,
        gpus,
        network,
        shm_size,
        user,
        workdir,
        jupyter,
        name,
        memory,
        cpus,
        detach,
    )
    request = Request(
        settings,
        words,
        flags_typed(sys.argv, words),
        options,
        show_certificate,
        runner=runner_from_flags(runner, False, image),
        image=image,
        level=None if level is None else level_from_flag(level),
        checked=not unchecked,
        agree=agree,
        only_prints=print,
        sourcing=Sourcing(registry, trust),
        namespace=namespace,
        pod_spec=pod_spec,
        wait=count_from_flag("wait", wait, 0),
    )
    if rejoin is not None:
        return launching.rejoin(request, rejoin)
    with redirect_stdout(sys.stderr):
        launch = launching.prepare(request)
    if not print:
        return launch.start()
    sys.stdout.write(f"{launch}\n")
    return 0


@command("init", IN_PROJECT, print="Show the file instead of writing it.", agree=_AGREE)
def init(settings: "Settings", print: bool = False, agree: bool = False, json: bool = False) -> None:
    """Write .devcontainer/devcontainer.json for the project's image. Overwrites nothing."""
    from tfcert.plan.choose import choose
    from tfcert.run.devcontainer import devcontainer, link_kept_folders, write_devcontainer
    from tfcert.run.options import Options
    from tfcert.run.shared_options import with_shared

    choice = choose(settings, gpus=with_shared(Options(), settings.team, agree).offered)
    text, (cell,) = devcontainer(settings, choice), choice.cells
    if print:
        sys.stdout.write(text)
        return
    path, new = write_devcontainer(settings.folder, text)
    link_kept_folders(settings.folder)
    if json:
        print_json({"path": str(path), "image": cell.image, "written": new})
    else:
        sys.stdout.write(f"{'Wrote' if new else 'Unchanged:'} {path}, for {cell.image}.\n")
