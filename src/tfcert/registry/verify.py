"""Decides what a published image's evidence proves, without reading a layer."""

from dataclasses import dataclass, replace

from tfcert.build import labels
from tfcert.build.code.image import other_code
from tfcert.errors import ProblemError
from tfcert.evidence.certificate import CHECKS_VERSION, Certificate, Level
from tfcert.evidence.history import History, has_todays_checks
from tfcert.evidence.masking import fit_to_share
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell, Matrix
from tfcert.registry import tags
from tfcert.registry.attestations.attached import Attached, read_evidence
from tfcert.registry.attestations.cosign import Trust
from tfcert.registry.attestations.statements import TEST_RESULT
from tfcert.registry.client.names import Reference
from tfcert.registry.client.remote import Remote, RemoteImage


class NotPublishedError(ProblemError):
    """The registry has no such tag or digest."""


class RefusedError(ProblemError):
    """The image is there, and its evidence does not prove what was asked."""

    def __init__(self, message: str, hint: str, digest: str, level: Level = "none") -> None:
        super().__init__(message, hint)
        self.digest = digest
        self.level = level


@dataclass(frozen=True)
class Verified:
    reference: Reference
    image: RemoteImage
    history: History
    best: Certificate
    trust: Trust | None
    has_sbom: bool
    warnings: list[str]

    @property
    def cell_id(self) -> str:
        return self.image.config.label(labels.CELL) or ""

    @property
    def pinned(self) -> str:
        return f"{self.reference.repository}@{self.image.digest}"

    def is_from(self, lock: Lock) -> bool:
        return self.image.config.label(labels.LOCK) == lock.sha256


def verify_image(remote: Remote, reference: Reference, level: Level, trust: Trust | None = None) -> Verified:
    image = remote.image(reference.digest or reference.tag or "latest")
    if image is None:
        raise NotPublishedError(f"The registry has no {reference}.", _missing_hint(remote, reference))

    def refuse(problem: str, hint: str, reached: Level = "none") -> RefusedError:
        return RefusedError(f"{reference} is refused: {problem}", hint, image.digest, reached)

    evidence = read_evidence(remote, image)
    about_cell = [result for result in evidence.results if _names_its_cell(result, image)]
    ignored = list(dict.fromkeys(evidence.rejected))[:5]
    if len(about_cell) < len(evidence.results):
        ignored.append("A certificate names another cell or lock than the image's labels do.")
    if not about_cell:
        problem = " ".join([f"no {'valid ' if ignored else ''}certificate is attached to {image.digest}.", *ignored])
        raise refuse(problem, "Do not rely on it. Its publisher can run `tfcert certify`, then `tfcert publish`.")

    counted = _signed_by(trust, about_cell, image.digest) if trust else about_cell
    if not counted:
        signed = any(result.bundle for result in about_cell)
        problem = f"none of its certificates is signed{f' by {trust}' if signed else ''}."
        raise refuse(problem, "Check that you have the publisher's key or identity. If so, do not rely on this image.")

    cell_id, tag = image.config.label(labels.CELL) or "", reference.tag or ""
    names = [name for result in counted for name in result.claim.tags]
    fits = tags.tag_fits(tag, cell_id, names, image.digest)
    if not fits and tags.names_a_cell(tag):
        problem = f"the tag points to {cell_id} at {image.digest[:19]}, which was not published under that name."
        raise refuse(problem, "The tag has been moved. Do not rely on it; publishing its cell again puts it back.")

    history = History(fit_to_share(result.claim.certificate) for result in counted)
    if (best := history.best) is None:
        raise refuse(f"its last certification failed ({history.runs[-1].failed_names}).", "Do not rely on it.")
    reached, claimed = best.level, History(result.claim.certificate for result in about_cell).level
    if not best.meets(level):
        unsigned = f" A claim of gpu is attached, but is not signed by {trust}." if claimed == "gpu" else ""
        problem = f"its level is simulated (no GPU was used), and gpu is required.{unsigned}"
        raise refuse(problem, "Pass --level simulated to accept that.", reached)
    if fits and not tag.endswith(tags.SIMULATED) and "gpu" not in (claimed, reached):
        problem = "a plain tag promises that a real GPU passed, and this image is only simulated."
        raise refuse(problem, f"The tag has been moved. Use {tag}{tags.SIMULATED} instead.", reached)

    warnings = [f"Ignored: {reason}" for reason in ignored]
    warnings += [f"It failed with {one.tested_on}: {one.failed_names}." for one in history.failures]
    if tag and not fits:
        warnings.append(f"The tag {tag} names no cell. The image is {cell_id}.")
    if best.checks_version < CHECKS_VERSION and not has_todays_checks(best):
        warnings.append("It passed an older version of the checks than this tfcert has.")
    return Verified(reference, image, history, best, trust, bool(evidence.sboms), warnings)


def verify_cell(
    remote: Remote, cell: Cell, level: Level, trust: Trust | None = None, lock: Lock | None = None
) -> Verified:
    """The cell's published image. At level simulated either of its tags will do; one built from `lock` comes first."""
    plain = Reference(remote.repository, cell.id)
    simulated = Reference(remote.repository, cell.id + tags.SIMULATED)
    if level == "gpu":
        return verify_image(remote, plain, level, trust)
    try:
        verified = verify_image(remote, simulated, level, trust)
    except NotPublishedError:
        return verify_image(remote, plain, level, trust)
    if lock and not _is_current(verified.image, cell, lock):
        other = remote.image(cell.id)
        if other and _is_current(other, cell, lock):
            return verify_image(remote, plain, level, trust)
    return verified


def _is_current(image: RemoteImage, cell: Cell, lock: Lock) -> bool:
    return image.config.label(labels.LOCK) == lock.sha256 and not other_code(cell, image.config.config or {})


def verify_from_lock(remote: Remote, cell: Cell, lock: Lock, trust: Trust | None) -> Verified:
    """The cell's published image, at any level, if it was built from this lock."""
    verified = verify_cell(remote, cell, "simulated", trust, lock)
    if cell.code and not _is_current(verified.image, cell, lock):
        raise NotPublishedError(
            f"{verified.reference} was published with other code, packages or --cmd than the project has now.",
            "Run `tfcert certify --with-code`, then `tfcert publish --with-code`.",
        )
    if not verified.is_from(lock):
        raise ProblemError(
            f"{verified.reference} was built from another lock than this matrix has for the cell.",
            "Check out the commit that it was published from, or certify and publish the cell from this one.",
        )
    return verified


def check_alias(verified: Verified, matrix: Matrix, strict: bool) -> Verified:
    """An alias such as `latest` passes from cell to cell, so only a matrix can tell that it was moved back.

    Unless `strict`, a difference is only a warning, since the publisher may use another matrix.
    """
    name = (verified.reference.tag or "").removesuffix(tags.SIMULATED)
    named = next((cell for cell in matrix.cells if name in cell.tags), None)
    if named is None or named.id == verified.cell_id:
        return verified
    where = "tfcert's own matrix" if matrix.bundled else matrix.path
    problem = f"{name} is {named.id} in {where}, and this image is {verified.cell_id}."
    if strict:
        hint = "The tag was moved back, or the newer cell is not published yet. Name the cell by its id."
        raise RefusedError(f"{verified.reference} is refused: {problem}", hint, verified.image.digest)
    return replace(verified, warnings=[*verified.warnings, problem])


def _names_its_cell(result: Attached, image: RemoteImage) -> bool:
    cell, label = result.claim.certificate.cell, image.config.label
    return cell is not None and (cell.id, cell.lock_sha256) == (label(labels.CELL), label(labels.LOCK))


def _signed_by(trust: Trust, results: list[Attached], digest: str) -> list[Attached]:
    accepted: dict[bytes, Attached] = {}
    for result in results:
        if (
            (bundle := result.bundle)
            and bundle.statement not in accepted
            and trust.accepts(bundle, TEST_RESULT, digest)
        ):
            accepted[bundle.statement] = result
    return list(accepted.values())


def _missing_hint(remote: Remote, reference: Reference) -> str:
    tag = f"{reference.tag}{tags.SIMULATED}"
    if not reference.digest and len(tag) <= 128 and remote.manifest(tag):
        return f"No GPU has passed it yet. It is there as {tag}, which --level simulated accepts."
    return "Check the name. To publish it, run `tfcert certify`, then `tfcert publish`."
