"""Brings a project's image to the registry. It waits there under its staging tag until the cluster has checked it."""

from contextlib import suppress
from dataclasses import dataclass

from tfcert.build.builder import current_image
from tfcert.cache import exclusive
from tfcert.console import say
from tfcert.engine import connect
from tfcert.engine.client import Engine
from tfcert.errors import ProblemError
from tfcert.evidence.certificate import Level
from tfcert.evidence.store import stored_history
from tfcert.plan.model import Plan
from tfcert.plan.obtain import Sourcing, obtain
from tfcert.registry import tags
from tfcert.registry.client.http import DeniedError, ImmutableTagError
from tfcert.registry.client.names import Repository
from tfcert.registry.client.remote import Remote
from tfcert.registry.pinning import Pinned
from tfcert.registry.publish import already_there, publish_cell, push_to_staging
from tfcert.text import printable


@dataclass(frozen=True)
class Staged:
    engine: Engine
    plan: Plan
    image: Pinned

    def publish(self, level: Level, has_new_evidence: bool) -> None:
        """The job names the image by its digest, so it does without tags that cannot be moved."""
        remote, plan = Remote(self.image.repository), self.plan
        lasting = tags.release_tags(plan.cell, self.image.digest, level)[0]
        if not has_new_evidence and remote.manifest(lasting):
            return
        try:
            publish_cell(self.engine, remote, plan.matrix, plan.cell, level, stored_history(), None, "gzip")
        except (ImmutableTagError, ProblemError) as error:
            say(printable(f"Warning: the image runs by its digest, and got no release tag. {error.message}"))
        else:
            say(f"Published {remote.repository}:{lasting}")


def staged(plan: Plan, sourcing: Sourcing, repository: Repository) -> Staged:
    tags.check_taggable(plan.cell)
    engine = connect()
    if not sourcing.trust and current_image(engine, plan.cell.without_code, plan.lock):
        sourcing = Sourcing()  # There is nothing to build on a published cell.
    try:
        plan = obtain(engine, plan, sourcing)
    except DeniedError:  # Some registries say that of a repository that does not exist yet. The push will tell.
        if sourcing.trust:
            raise
        plan = obtain(engine, plan, Sourcing())
    remote, there = Remote(repository), None
    with exclusive(f"publish-{plan.image.content_id[7:]}", f"Waiting for another run that is pushing {plan.cell.id}."):
        with suppress(DeniedError):
            there = already_there(remote, plan.cell, plan.image.content_id)
        image = there or push_to_staging(engine, remote, plan.image, None, "gzip")
    return Staged(engine, plan, Pinned(plan.cell.image, repository, image))
