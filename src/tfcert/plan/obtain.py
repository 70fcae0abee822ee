"""Gets a plan its image. Nothing else decides between pulling and building."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tfcert.build import labels
from tfcert.build.base import published_base_tag
from tfcert.build.builder import build_cell, current_image, lacking_layers
from tfcert.build.code.image import add_code
from tfcert.build.disk import estimate, require_disk
from tfcert.build.layers import Layer
from tfcert.console import say
from tfcert.engine.client import Engine
from tfcert.engine.model import ImageInfo
from tfcert.errors import InputError, MachineError
from tfcert.lock.confirmed import tell_held_back
from tfcert.lock.locker import current_lock, parent_cell
from tfcert.plan.model import Plan
from tfcert.registry.client.names import Repository, configured_repository
from tfcert.text import printable

if TYPE_CHECKING:
    from tfcert.registry.attestations.cosign import Trust


@dataclass(frozen=True)
class Sourcing:
    registry: str | None = None
    trust: "Trust | None" = None
    as_published: bool = False
    """Whether a registry is asked for the image itself, and not only for something to build it on."""
    rebuild: bool = False

    @property
    def names_a_registry(self) -> bool:
        return self.registry is not None or self.trust is not None


def obtain(
    engine: Engine, plan: Plan, sourcing: Sourcing, before_build: Callable[[list[Layer]], None] = lambda _: None
) -> Plan:
    """A registry that is named is always asked. The default one serves projects, when there is something to build."""
    cell, lock, image = plan.cell, plan.lock, None
    if cell.code:
        return replace(plan, obtained=_with_code(engine, plan, sourcing, before_build))
    if sourcing.names_a_registry:
        if not (repository := configured_repository(sourcing.registry, plan.matrix)):
            raise InputError("A signature is checked only for cells in a registry.", "Add --registry HOST/REPO.")
        image = _pull_itself(engine, plan, repository, sourcing.trust) if sourcing.as_published else None
        image = image or _pull_stock(engine, plan, repository, sourcing.trust)
    elif plan.project and (repository := configured_repository(None, plan.matrix)):
        image = _pulled_stock(engine, plan)
        if not (image or current_image(engine, cell, lock) or sourcing.rebuild):
            try:
                image = _pull_stock(engine, plan, repository, None)
            except MachineError as error:
                say(printable(f"{repository} cannot be used, so the image is built here. {error.message}"))
    if image is None or image.labels.get(labels.LOCK) != lock.sha256:  # What was pulled is then the base.
        before_build(layers := lacking_layers(engine, cell, lock))
        if layers:
            tell_held_back(lock)
            require_disk(engine, estimate([layers], drop=False), can_drop=False)
        image = build_cell(engine, cell, lock, sourcing.rebuild)
    return replace(plan, obtained=image)


def _with_code(
    engine: Engine, plan: Plan, sourcing: Sourcing, before_build: Callable[[list[Layer]], None]
) -> ImageInfo:
    """Unless just this code is published, it is added to the image without it."""
    asks = sourcing.names_a_registry and sourcing.as_published
    repository = configured_repository(sourcing.registry, plan.matrix) if asks else None
    if repository and (image := _pull_itself(engine, plan, repository, sourcing.trust)):
        return image
    bare = replace(plan, cell=plan.cell.without_code)
    below = obtain(engine, bare, replace(sourcing, as_published=False), before_build).image
    assert plan.archive is not None, "the cell's code was not read"
    return add_code(engine, plan.cell, below, plan.archive, sourcing.rebuild)


def _pull_itself(engine: Engine, plan: Plan, repository: Repository, trust: "Trust | None") -> ImageInfo | None:
    """Only a project need not be published."""
    from tfcert.registry.client.remote import Remote
    from tfcert.registry.pull import local_names, pull_as
    from tfcert.registry.verify import NotPublishedError, verify_from_lock

    try:
        verified = verify_from_lock(Remote(repository), plan.cell, plan.lock, trust)
    except NotPublishedError:
        if plan.project and (plan.cell.variant or plan.cell.code):
            return None
        raise
    return pull_as(engine, verified, local_names(plan.cell))


def _pulled_stock(engine: Engine, plan: Plan) -> ImageInfo | None:
    return engine.image(published_base_tag(plan.cell, plan.lock))


def _pull_stock(engine: Engine, plan: Plan, repository: Repository, trust: "Trust | None") -> ImageInfo | None:
    """The cell without the user's packages. None if it is not published from these files. Bad evidence is an error."""
    from tfcert.registry.client.remote import Remote
    from tfcert.registry.pull import pull_as
    from tfcert.registry.verify import NotPublishedError, verify_cell

    stock, lock = plan.cell, plan.lock
    if stock.variant and (below := parent_cell(stock)):
        stock = next((row for row in plan.matrix.cells if row.id == below.id), below)
        lock = current_lock(plan.matrix, stock)
    try:
        verified = verify_cell(Remote(repository), stock, "simulated", trust, lock)
    except NotPublishedError:
        say(f"{repository} has no {stock.id}, so it is built here.")
        return None
    tag = published_base_tag(plan.cell, plan.lock)
    if not verified.is_from(lock) or published_base_tag(stock, lock) != tag:
        say(f"{verified.reference} was built from another lock, so the cell is built here.")
        return None
    use = "Building on" if plan.cell.variant else "Using"
    say(f"{use} {verified.reference}, verified at level {verified.best.level}.")
    return pull_as(engine, verified, [tag])
