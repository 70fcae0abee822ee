"""The tasks that need no engine: list, lock and generate."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tfcert.batch import exit_status, raise_if_alone
from tfcert.console import print_json, print_table, say
from tfcert.errors import InputError
from tfcert.tasks.common import command

if TYPE_CHECKING:
    from tfcert.plan.settings import Settings


@command("list")
def list_cells(settings: "Settings", json: bool = False) -> None:
    """Show the matrix's cells: all of them, unless some are selected."""
    from tfcert.plan.choose import choose

    cells = choose(settings, default_all=True).cells
    if json:
        fields = ("id", "tf", "cuda", "cudnn", "python", "flavor", "default", "aliases", "note")
        print_json([{field: getattr(cell, field) for field in fields} for cell in cells])
    else:
        print_table(("Cell", "Also tagged", "Note"), [(cell.id, " ".join(cell.aliases), cell.note) for cell in cells])


@command(
    "lock",
    upgrade="Resolve afresh instead of keeping existing pins, and pin the base by digest.",
    newer="Lock nothing; report TensorFlow releases that the matrix lacks.",
    save="Write the flags to the project's tfcert.toml, and its locks to tfcert.lock, for a team to commit.",
    volume="With --save: a mount for `run`, within the project or below ~. Repeat it for more.",
    mount="With --save: the same, in Docker's longer spelling.",
    env="With --save: the name of a variable that `run` passes on. Repeat it for more.",
)
def lock(
    settings: "Settings",
    upgrade: bool = False,
    newer: bool = False,
    save: bool = False,
    volume: Sequence[str] = (),
    mount: Sequence[str] = (),
    env: Sequence[str] = (),
    json: bool = False,
) -> int:
    """Pin every file of the selected cells (default: all) by sha256, and write their Dockerfiles."""
    from tfcert.plan.choose import choose
    from tfcert.plan.locking import lock_cells

    if settings.locked and (save or upgrade):
        raise InputError("--locked changes no lock, and --save and --upgrade do.", "Leave out one of them.")
    if save and not newer:
        return _save(settings, {"volume": volume, "mount": mount, "env": env}, upgrade, json)
    if volume or mount or env or (upgrade and settings.team and settings.team.lock):
        raise InputError("That changes the project's tfcert.toml or tfcert.lock.", "Add --save.")
    choice = choose(settings, default_all=True)
    if newer:
        from tfcert.fetch.index import open_index
        from tfcert.lock.newer import newer_releases

        releases = newer_releases(open_index(), choice.matrix)
        if json:
            print_json({"newer": releases})
        else:
            print(f"Not in the matrix: {', '.join(releases)}" if releases else "The matrix has the newest releases.")
        return 0
    from tfcert.registry.client.lookup import image_digest
    from tfcert.report.builds import show_locks

    locked = raise_if_alone(lock_cells(choice, upgrade, image_digest))
    show_locks(locked, json)
    return exit_status(locked)


def _save(settings: "Settings", run: dict[str, Sequence[str]], upgrade: bool, json: bool) -> int:
    from tfcert.plan.saving import save
    from tfcert.plan.sharing import team_to_save
    from tfcert.registry.client.lookup import image_digest
    from tfcert.report.builds import show_locks
    from tfcert.run.options import Options
    from tfcert.run.shared_options import agree_to_own

    if not settings.project:
        raise InputError("--save writes into a project, and none is named.", "Add --project with its folder.")
    team = team_to_save(settings, run)
    show_locks({**save(settings, team, Options().offered, upgrade, image_digest)}, json)
    agree_to_own(settings.team, team)
    return 0


@command("generate", check="Write nothing; fail if a Dockerfile or lock has drifted from the matrix.")
def generate(settings: "Settings", check: bool = False, json: bool = False) -> int:
    """Write the Dockerfile of each selected cell (default: all) under images/."""
    from tfcert.build.generate import orphans
    from tfcert.plan.choose import choose
    from tfcert.plan.locking import generate_each

    choice = choose(settings, default_all=True)
    cells, drift = choice.cells, generate_each(choice, check)
    left = orphans(choice.matrix) if settings.empty or settings.all else []
    for problem in drift.values() if check else ():
        say(problem)
    for folder in left:
        say(f"{folder} belongs to no cell of the matrix. Delete it, or add its row again.")
    if json:
        print_json({"drifted" if check else "written": list(drift), "orphans": [folder.name for folder in left]})
    elif not check:
        print(f"{len(drift)} written, {len(cells) - len(drift)} unchanged.")
    else:
        print(f"{len(drift)} of {len(cells)} drifted. Run `tfcert generate`." if drift else f"{len(cells)} up to date.")
    return int(check and bool(drift or left))
