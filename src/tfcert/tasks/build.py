"""The tasks that fill and free the engine: build and clean."""

from pathlib import Path
from typing import TYPE_CHECKING

from tfcert.batch import exit_status, raise_if_alone
from tfcert.console import print_json, say
from tfcert.errors import InputError, MachineError
from tfcert.tasks.common import CODE_HELP, command
from tfcert.tasks.trust import BASE_HELP, TRUST_HELP, with_trust
from tfcert.text import human_size

if TYPE_CHECKING:
    from tfcert.plan.settings import Settings
    from tfcert.registry.attestations.cosign import Trust


@command(
    "build",
    rebuild="Build every layer again, even those that exist.",
    drop="Remove each image once built, with the layers and downloads that this run added.",
    fetch_only="Only fill the cache, for a machine with no network. Needs no engine.",
    context="Build nothing; write one cell's Dockerfile and files to this folder, for another builder.",
    registry=BASE_HELP,
    **CODE_HELP,
    **TRUST_HELP,
)
@with_trust
def build(
    settings: "Settings",
    rebuild: bool = False,
    drop: bool = False,
    fetch_only: bool = False,
    context: str | None = None,
    registry: str | None = None,
    trust: "Trust | None" = None,
    json: bool = False,
) -> int:
    """Fetch each selected cell's files, build its image with the network off, and tag it."""
    from tfcert.plan.choose import choose
    from tfcert.plan.locking import plan_each, plan_for
    from tfcert.run.options import Options

    choice = choose(settings, gpus=None if context or fetch_only else Options().offered)
    if context or fetch_only:
        from tfcert.build.generate import fetch_cell, write_context
        from tfcert.fetch.ptx_compiler import fetch_ahead

        if registry:
            raise InputError("--context and --fetch-only make the whole image's files.", "Leave out --registry.")
        for cell in [choice.only("--context takes one")] if context else choice.cells:
            if context:
                write_context(cell, plan_for(choice, cell).lock, Path(context), choice.archive)
            else:
                fetch_cell(cell, plan_for(choice, cell).lock)
        if not context:
            fetch_ahead()
        if json:
            print_json([{"id": cell.id, "image": None} for cell in choice.cells])
        return 0
    from tfcert.engine import connect
    from tfcert.plan.obtain import Sourcing
    from tfcert.plan.series import obtain_each
    from tfcert.report.builds import show_builds

    sourcing = Sourcing(registry, trust, rebuild=rebuild)
    if sourcing.names_a_registry and (
        stock := next((cell for cell in choice.cells if not (cell.variant or cell.code)), None)
    ):
        raise InputError(
            f"--registry gives a project's image its base, and {stock.id} adds no packages.",
            "Add --project, or get the cell itself with `tfcert pull`.",
        )
    plans = plan_each(choice)
    if choice.project and not settings.with_code:
        from tfcert.run.devcontainer import link_kept_folders

        link_kept_folders(choice.project)
    built = obtain_each(connect(), plans, sourcing, lambda plan: plan.image, drop)
    show_builds(choice.cells, raise_if_alone(built), json)
    if choice.project and not (drop or settings.with_code) and not exit_status(built):
        from tfcert.run.devcontainer import warn_of_misfit

        for cell in choice.cells:
            warn_of_misfit(connect(), choice.project, cell.image)
    return exit_status(built)


@command(
    "clean",
    keep_images="Leave the engine alone; free only downloads.",
    keep_downloads="Leave the cache alone; free only the engine.",
    everything="Also remove the base's archive from the cache. Certificates, projects' locks and homes always stay.",
    project="Remove nothing but this project's home and /tmp, after showing their size and asking.",
    yes="With --project, do not ask.",
)
def clean(
    keep_images: bool = False,
    keep_downloads: bool = False,
    everything: bool = False,
    project: str | None = None,
    yes: bool = False,
    json: bool = False,
) -> None:
    """Free the images, build cache and downloads that tfcert made, and nothing else."""
    from tfcert.build import clean as cleaning
    from tfcert.data import data_root
    from tfcert.engine import connect

    if project is not None:
        if keep_images or keep_downloads or everything or not project.strip():
            raise InputError("--project takes a folder, and goes with no flag but --yes.", "Run the two cleans apart.")
        _clean_project(Path(project).expanduser().absolute(), yes, json)
        return
    data = data_root()
    cleaning.refuse_while_in_use()
    removed: list[str] = []
    if not keep_images:
        try:
            engine = connect()
        except MachineError as error:
            say(f"No images were removed: {error.message}")
        else:
            removed = cleaning.clean_engine(engine)
    freed = cleaning.clean_cache([] if keep_downloads else [*cleaning.REFETCHABLE, *[cleaning.BASE] * everything])
    if json:
        print_json({"removed": removed, "cache_bytes_freed": freed})
    else:
        print(f"Removed {len(removed)} image tags, and {human_size(freed)} from the cache.")
        print(f"Certificates, projects' locks and homes stay in {data}. `clean --project DIR` removes a home.")


def _clean_project(folder: Path, yes: bool, json: bool) -> None:
    from tfcert.run.forgetting import forget

    freed = forget(folder, yes)
    if json:
        print_json({"removed": [], "cache_bytes_freed": 0, "home_bytes_freed": freed or 0})
    else:
        print("Nothing was removed." if freed is None else f"Removed {human_size(freed)}.")
