"""The `export` task."""

from typing import TYPE_CHECKING

from tfcert.errors import InputError
from tfcert.tasks.common import CODE_HELP, command
from tfcert.tasks.trust import TRUST_HELP, with_trust

if TYPE_CHECKING:
    from tfcert.plan.settings import Settings
    from tfcert.registry.attestations.cosign import Trust


@command(
    "export",
    out="FILE.sif for Apptainer, or FILE.tar for an archive that `docker load` reads.",
    image="An image of the engine, or an archive, in place of a cell.",
    registry="Export the cell's published image in HOST/REPO instead of building it. A project is built on that.",
    **CODE_HELP,
    **TRUST_HELP,
)
@with_trust
def export(
    settings: "Settings",
    out: str | None = None,
    image: str | None = None,
    registry: str | None = None,
    trust: "Trust | None" = None,
    json: bool = False,
) -> None:
    """Write an image to a file, for a machine with no engine or no registry. Builds the image if need be."""
    from tfcert.engine import connect
    from tfcert.export.sources import from_engine, named_source
    from tfcert.export.writing import export, output_path
    from tfcert.plan.choose import choose
    from tfcert.plan.locking import plan_for
    from tfcert.plan.obtain import Sourcing, obtain
    from tfcert.report.exports import show_export

    path = output_path(out)
    sourcing = Sourcing(registry, trust, as_published=True)
    if image is not None:
        if sourcing.names_a_registry or settings.selects:
            raise InputError("--image names the image to export.", "Leave out the selection flags and --registry.")
        source = named_source(image, settings.matrix)
    else:
        choice = choose(settings)
        plan, engine = plan_for(choice, choice.only("a file holds one image")), connect()
        plan = obtain(engine, plan, sourcing)
        source = from_engine(engine, plan.cell.image, plan.image, plan)
    export(source, path)
    show_export(source.name, path, json)
