"""in-toto statements: a certificate as a test result, provenance, and the SBOM for signing."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from tfcert.evidence.certificate import Certificate
from tfcert.registry.client import oci

STATEMENT = "application/vnd.in-toto+json"
TEST_RESULT = "https://in-toto.io/attestation/test-result/v0.1"
PROVENANCE = "https://slsa.dev/provenance/v1"
CYCLONEDX = "https://cyclonedx.org/bom"
PREDICATE_ANNOTATION = "in-toto.io/predicate-type"
MAX_STATEMENT_BYTES = 1 << 20
_TYPE = "https://in-toto.io/Statement/v1"


class Resource(oci.Document):
    name: str = ""
    digest: dict[str, str]


class Claim(oci.Document):
    """tfcert's extension of the test result."""

    format: Literal[1] = 1
    tags: list[str]
    """The cell's id and aliases in the publisher's matrix: the only names that this image may go by."""
    certificate: Certificate


class Predicate(oci.Document):
    result: Literal["PASSED", "WARNED", "FAILED"]
    configuration: list[Resource]
    passed_tests: list[str] = Field(default_factory=list)
    warned_tests: list[str] = Field(default_factory=list)
    failed_tests: list[str] = Field(default_factory=list)
    tfcert: Claim


class ResultStatement(oci.Document):
    type: Literal["https://in-toto.io/Statement/v1"] = Field(alias="_type")
    subject: list[Resource]
    predicate_type: Literal["https://in-toto.io/attestation/test-result/v0.1"]
    predicate: Predicate

    def is_about(self, digest: str) -> bool:
        return any(f"sha256:{subject.digest.get('sha256')}" == digest for subject in self.subject)


def result_statement(name: str, digest: str, certificate: Certificate, tags: Sequence[str]) -> bytes:
    """in-toto has no word for "not applicable", so such checks are warnings: never a pass, and never hidden."""

    def names(status: str) -> list[str]:
        return [check.name for check in certificate.checks if check.status == status]

    configuration = [_resource("image content", certificate.content_id)]
    if certificate.cell:
        configuration.append(_resource(f"lock of {certificate.cell.id}", certificate.cell.lock_sha256))
    if reused := certificate.reused:
        configuration.append(_resource("certificate whose results were reused", reused.certificate_sha256))
        configuration.append(_resource("image content that those results are from", reused.content_id))
    predicate = Predicate(
        result="FAILED" if certificate.level == "none" else "WARNED" if names("not-applicable") else "PASSED",
        configuration=configuration,
        passed_tests=names("passed"),
        warned_tests=names("not-applicable"),
        failed_tests=names("failed"),
        tfcert=Claim(tags=list(tags), certificate=certificate),
    )
    return statement(name, digest, TEST_RESULT, predicate.model_dump(mode="json", by_alias=True))


def sbom_statement(name: str, digest: str, sbom: bytes) -> bytes:
    return statement(name, digest, CYCLONEDX, json.loads(sbom))


def statement(name: str, digest: str, predicate_type: str, predicate: Any) -> bytes:
    subject = _resource(name, digest).model_dump()
    document = {"_type": _TYPE, "subject": [subject], "predicateType": predicate_type, "predicate": predicate}
    return json.dumps(document, separators=(",", ":")).encode()


def _resource(name: str, digest: str) -> Resource:
    return Resource(name=name, digest={"sha256": digest.removeprefix("sha256:")})
