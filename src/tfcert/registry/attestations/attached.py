"""Writes an image's evidence to a registry, and reads it back."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tfcert.evidence.certificate import Certificate
from tfcert.registry.attestations import statements
from tfcert.registry.attestations.cosign import BUNDLE, BUNDLE_PREDICATE_ANNOTATION, Bundle, Signer
from tfcert.registry.attestations.statements import (
    CYCLONEDX,
    MAX_STATEMENT_BYTES,
    PROVENANCE,
    STATEMENT,
    TEST_RESULT,
    Claim,
    ResultStatement,
)
from tfcert.registry.client import oci
from tfcert.registry.client.http import BadDocumentError
from tfcert.registry.client.referrers import Attachment, attach, list_referrers
from tfcert.registry.client.remote import Remote, RemoteImage

SBOM = "application/vnd.cyclonedx+json"
_PROJECT_ANNOTATION = "io.tfcert.project"
_SIGNED_ANNOTATION = "io.tfcert.signed"
_MAX_BUNDLE_BYTES = 2 * MAX_STATEMENT_BYTES


@dataclass(frozen=True)
class Attached:
    """A test result that is about the image that it hangs on."""

    claim: Claim
    bundle: Bundle | None
    """Its signature, not yet checked."""


@dataclass
class Evidence:
    results: list[Attached] = field(default_factory=list)
    sboms: list[oci.Descriptor] = field(default_factory=list)
    """The manifests of the SBOMs."""
    rejected: list[str] = field(default_factory=list)
    """Why other documents that look like test results do not count."""


def attach_evidence(
    remote: Remote,
    image: RemoteImage,
    signer: Signer | None,
    certificates: Sequence[Certificate],
    tags: Sequence[str],
    sbom: bytes | None = None,
    provenance: dict[str, Any] | None = None,
    project: str | None = None,
) -> None:
    """An image keeps its first provenance, which is that of the run that pushed it. One with code gets another for
    each `project`: the state of a checkout that gave the same files.
    """
    name, listed = str(remote.repository), list_referrers(remote, image.digest, maybe_none=True)
    marks = {value for entry in listed for value in (entry.annotations or {}).values()}
    signable: list[tuple[str, bytes]] = []
    plain: list[Attachment] = []

    def state(kind: str, statement: bytes, title: str, annotations: dict[str, str]) -> None:
        signable.append((kind, statement))
        plain.append(Attachment(STATEMENT, statement, annotations, title))

    if sbom:
        signable.append((CYCLONEDX, statements.sbom_statement(name, image.digest, sbom)))
        described = {"org.opencontainers.image.description": "The image's Python, conda and base packages"}
        plain.append(Attachment(SBOM, sbom, described, "sbom.cdx.json"))
    if provenance and (project or PROVENANCE) not in marks:
        statement = statements.statement(name, image.digest, PROVENANCE, provenance)
        annotations = {statements.PREDICATE_ANNOTATION: PROVENANCE} | (
            {_PROJECT_ANNOTATION: project} if project else {}
        )
        state(PROVENANCE, statement, "provenance.intoto.json", annotations)
    for certificate in certificates:
        annotations = {
            "org.opencontainers.image.created": certificate.created.isoformat(timespec="seconds"),
            statements.PREDICATE_ANNOTATION: TEST_RESULT,
            "io.tfcert.level": certificate.level,
        }
        statement = statements.result_statement(name, image.digest, certificate, tags)
        state(TEST_RESULT, statement, "certificate.intoto.json", annotations)
    signed = [_signature(signer, kind, statement, image.digest) for kind, statement in signable] if signer else []
    new = [one for one in signed if one.annotations.get(_SIGNED_ANNOTATION) not in marks]
    attach(remote, image.stored.descriptor, *new, *plain)


def _signature(signer: Signer, kind: str, statement: bytes, digest: str) -> Attachment:
    bundle = signer.sign(statement, kind, digest)
    annotations = {"dev.sigstore.bundle.content": "dsse-envelope", BUNDLE_PREDICATE_ANNOTATION: kind}
    if key := json.loads(bundle)["verificationMaterial"].get("publicKey"):
        # No two signatures are the same bytes, so a rerun knows its earlier one by the statement and the key.
        annotations[_SIGNED_ANNOTATION] = oci.digest_of(statement + json.dumps([key, signer.transparency_log]).encode())
    return Attachment(BUNDLE, bundle, annotations, "statement.sigstore.json")


def read_evidence(remote: Remote, image: RemoteImage) -> Evidence:
    """Anyone who can push can attach anything, so a bad document is set aside and does not spoil the good ones."""
    evidence = Evidence()
    for entry in list_referrers(remote, image.digest):
        if entry.media_type != oci.MANIFEST or not _may_be_result(entry.annotations):
            continue
        try:
            if _is_plainly_sbom(entry) or (manifest := _manifest(remote, entry)).artifact_type == SBOM:
                evidence.sboms.append(entry)
            elif result := _read_result(remote, image, manifest):
                evidence.results.append(result)
        except BadDocumentError as error:
            evidence.rejected.append(error.message)
    return evidence


def _may_be_result(annotations: dict[str, str] | None) -> bool:
    keys = statements.PREDICATE_ANNOTATION, BUNDLE_PREDICATE_ANNOTATION
    return all((annotations or {}).get(key, TEST_RESULT) == TEST_RESULT for key in keys)


def _is_plainly_sbom(entry: oci.Descriptor) -> bool:
    """This saves a request. For all else the manifest decides, since Harbor and cosign list other types than it has."""
    return entry.artifact_type == SBOM and TEST_RESULT not in (entry.annotations or {}).values()


def _manifest(remote: Remote, entry: oci.Descriptor) -> oci.Manifest:
    if (stored := remote.manifest(entry.digest)) is None:
        raise BadDocumentError(f"The attached document {entry.digest[:19]} has been deleted.")
    return oci.parse(oci.Manifest, stored.content, "An attached manifest")


def _read_result(remote: Remote, image: RemoteImage, manifest: oci.Manifest) -> Attached | None:
    layer = next((one for one in manifest.layers if BUNDLE in (one.media_type, manifest.artifact_type)), None)
    if not _may_be_result(manifest.annotations):
        return None
    if layer:
        bundle = oci.parse(Bundle, remote.blob(layer, _MAX_BUNDLE_BYTES), "A signed statement")
        raw = bundle.statement
    elif manifest.layers and STATEMENT in (manifest.layers[0].media_type, manifest.artifact_type):
        bundle, raw = None, remote.blob(manifest.layers[0], MAX_STATEMENT_BYTES)
    else:
        return None
    statement = oci.parse(ResultStatement, raw, "A test result")
    claim = statement.predicate.tfcert
    if not statement.is_about(image.digest):
        raise BadDocumentError("A certificate is about another digest: it was copied from another image.")
    if claim.certificate.content_id != image.config.content_id:
        raise BadDocumentError("A certificate is about other content than this image has.")
    if statement.predicate.result == "FAILED" and claim.certificate.level != "none":
        raise BadDocumentError("A test result says FAILED and yet claims a level.")
    return Attached(claim, bundle)
