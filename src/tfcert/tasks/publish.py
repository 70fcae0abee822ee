"""`publish`, `verify` and `pull`."""

from typing import TYPE_CHECKING

from tfcert.batch import exit_status
from tfcert.errors import InputError, TfcertError
from tfcert.tasks.common import CODE_HELP, command
from tfcert.tasks.trust import TRUST_HELP, with_trust

if TYPE_CHECKING:
    from tfcert.plan.settings import Settings
    from tfcert.registry.attestations.cosign import Trust

REGISTRY_HELP = "HOST/REPO (default: TFCERT_REGISTRY, then the matrix's `registry`)."
LEVEL_HELP = "The level to require: gpu (default) or simulated."


@command(
    "publish",
    registry=REGISTRY_HELP,
    level="gpu (default) publishes under the plain tags, simulated only under tags that end in -simulated.",
    certificates="Also use the certificates in this folder, which `certify --out` wrote on another machine.",
    key="Sign each statement with this cosign private key (its password: COSIGN_PASSWORD).",
    keyless="Sign with the CI job's identity, through Sigstore's public services.",
    transparency_log="With --key, also record the signatures in Sigstore's public log.",
    compression="gzip (default), or zstd: smaller and faster, but Docker before 23 cannot pull it.",
    **CODE_HELP,
)
def publish(
    settings: "Settings",
    registry: str | None = None,
    level: str | None = None,
    certificates: str | None = None,
    key: str | None = None,
    keyless: bool = False,
    transparency_log: bool = False,
    compression: str = "gzip",
    json: bool = False,
) -> int:
    """Push certified images with their evidence, then move their tags."""
    from tfcert.evidence.certificate import level_from_flag
    from tfcert.plan.choose import choose
    from tfcert.registry.attestations.cosign import signer_from_flags
    from tfcert.registry.client.names import required_repository
    from tfcert.registry.client.remote import Remote
    from tfcert.registry.publish import publish_cells
    from tfcert.registry.zstd import compression_from_flag
    from tfcert.report.releases import show_published
    from tfcert.run.options import Options

    choice = choose(settings, gpus=Options().offered if settings.adds_packages else None)
    matrix, cells = choice.matrix, choice.cells
    remote, required = Remote(required_repository(registry, matrix)), level_from_flag(level)
    signer = signer_from_flags(key, keyless, transparency_log)
    outcomes = publish_cells(remote, matrix, cells, required, certificates, signer, compression_from_flag(compression))
    show_published(outcomes, json)
    return exit_status(outcomes)


@command(
    "verify",
    image="The published image: HOST/REPO:TAG or HOST/REPO@DIGEST.",
    level=LEVEL_HELP,
    matrix="Also require that the tag names the same cell as it does in this matrix.",
    **TRUST_HELP,
)
@with_trust
def verify(
    image: str | None = None,
    level: str | None = None,
    trust: "Trust | None" = None,
    matrix: str | None = None,
    json: bool = False,
) -> int:
    """Check a published image's evidence, without downloading its layers."""
    from pathlib import Path

    from tfcert.evidence.certificate import level_from_flag
    from tfcert.matrix.load import load_matrix
    from tfcert.registry.client.names import parse_reference
    from tfcert.registry.client.remote import Remote
    from tfcert.registry.verify import check_alias, verify_image
    from tfcert.report.releases import show_refused, show_verified

    if not image:
        raise InputError("No image is named.", "Pass --image HOST/REPO:TAG.")
    reference, required = parse_reference(image), level_from_flag(level)
    names = load_matrix(Path(matrix) if matrix else None)
    try:
        verified = verify_image(Remote(reference.repository), reference, required, trust)
        verified = check_alias(verified, names, strict=matrix is not None)
    except TfcertError as error:
        show_refused(str(reference), error, trust is not None, json)
        return error.exit_status
    show_verified(verified, json)
    return 0


@command(
    "pull",
    registry=REGISTRY_HELP,
    level=LEVEL_HELP,
    with_code="The project's image with its code, as it was last published.",
    **TRUST_HELP,
)
@with_trust
def pull(
    settings: "Settings",
    registry: str | None = None,
    level: str | None = None,
    trust: "Trust | None" = None,
    json: bool = False,
) -> int:
    """Verify published images, then pull them by digest."""
    from dataclasses import replace

    from tfcert.evidence.certificate import level_from_flag
    from tfcert.plan.choose import choose, with_any_code
    from tfcert.registry.client.names import required_repository
    from tfcert.registry.client.remote import Remote
    from tfcert.registry.pull import pull_cells
    from tfcert.report.releases import show_evidence, show_pulled
    from tfcert.run.options import Options

    choice = choose(replace(settings, with_code=False), gpus=Options().offered if settings.adds_packages else None)
    matrix, cells = choice.matrix, (with_any_code(choice, settings) if settings.with_code else choice).cells
    remote, required = Remote(required_repository(registry, matrix)), level_from_flag(level)
    outcomes = pull_cells(remote, matrix, cells, required, trust, lambda verified: show_evidence(verified, json))
    show_pulled(outcomes, json)
    return exit_status(outcomes)
