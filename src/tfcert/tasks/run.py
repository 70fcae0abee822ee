"""The tasks for working in a project's image: run and init."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import TYPE_CHECKING

from tfcert.console import print_json, say
from tfcert.errors import InputError
from tfcert.tasks.common import IN_PROJECT, command
from tfcert.tasks.trust import BASE_HELP, TRUST_HELP, with_trust
from tfcert.text import printable

if TYPE_CHECKING:
    from tfcert.plan.choose import Choice
    from tfcert.plan.model import Plan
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
    jupyter="Start JupyterLab on loopback, and print its address.",
    print="Get the image ready, and show the engine's command instead of running it.",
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
    jupyter: bool = False,
    print: bool = False,
    agree: bool = False,
    unchecked: bool = False,
    registry: str | None = None,
    trust: "Trust | None" = None,
) -> None:
    """Run a command in the project's image, built and certified if need be: tfcert run [FLAGS] [--] COMMAND..."""
    from dataclasses import replace

    from tfcert.plan.choose import choose
    from tfcert.plan.locking import plan_for
    from tfcert.plan.obtain import Sourcing
    from tfcert.report.runs import show_certificate
    from tfcert.run.command import plan_launch
    from tfcert.run.for_command import for_command
    from tfcert.run.options import Options
    from tfcert.run.readiness import make_ready
    from tfcert.run.retyping import flags_typed
    from tfcert.run.shared_options import with_shared

    def planned(own: "Settings") -> "tuple[Choice, Plan]":
        choice = choose(own, gpus=options.offered, to_run=True)
        return choice, plan_for(choice, choice.only("`run` takes one"))

    options = Options(volume, mount, env, env_file, publish, gpus, network, shm_size, user, workdir, jupyter)
    options = with_shared(options, settings.team, agree)
    with redirect_stdout(sys.stderr):
        settings = replace(settings, flavor="jupyter") if jupyter else settings
        choice, plan = planned(settings)
        if (wider := for_command(settings, plan, words)) != settings:
            try:
                choice, plan = planned(wider)
            except InputError as error:
                say(printable(f"Warning: that cannot be added after all. {error.message}"))
        ready = make_ready(plan, Sourcing(registry, trust), options, not unchecked, show_certificate, choice.lack)
    launch = plan_launch(ready, options, words, flags_typed(sys.argv, words))
    if print or launch.url:
        sys.stdout.write(f"{launch if print else launch.url}\n")
    if not print:
        launch.replace_this_process()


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
