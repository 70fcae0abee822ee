"""What a registry's evidence proves about many cells."""

from collections.abc import Sequence

from tfcert.console import say
from tfcert.errors import ProblemError
from tfcert.evidence.certificate import Level
from tfcert.lock.lockfile import lock_if_current
from tfcert.matrix.cell import Cell, Matrix
from tfcert.registry import tags
from tfcert.registry.attestations.cosign import Trust
from tfcert.registry.client.names import Reference
from tfcert.registry.client.remote import Remote
from tfcert.registry.verify import NotPublishedError, Verified, verify_cell, verify_image


def verify_all(
    remote: Remote, matrix: Matrix, cells: Sequence[Cell], level: Level, trust: Trust | None, skip_missing: bool
) -> dict[Cell, Verified]:
    """A cell that fails is an error: a job that vanished would look like a pass."""
    found = {}
    for cell in cells:
        try:
            found[cell] = verify_cell(remote, cell, level, trust, lock_if_current(matrix, cell))
        except NotPublishedError as error:
            if not skip_missing:
                raise
            say(f"Left out: {error.message}")
    if cells and not found:
        raise ProblemError(f"{remote.repository} has none of these cells at level {level}.", "Check --level.")
    return found


def standing(remote: Remote, cell: Cell, trust: Trust | None) -> tuple[Verified | None, list[str]]:
    """The image under the plain tag if its evidence holds, else the simulated one; and why any was refused."""
    refusals: list[str] = []
    for tag in (cell.id, cell.id + tags.SIMULATED):
        try:
            return verify_image(remote, Reference(remote.repository, tag), "simulated", trust), refusals
        except NotPublishedError:
            continue
        except ProblemError as error:
            refusals.append(error.message)
    return None, refusals
