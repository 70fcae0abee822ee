"""Which certificates allow publishing, and what they become."""

import json

import pytest
from cyclonedx.schema import SchemaVersion
from cyclonedx.validation.json import JsonStrictValidator
from support.tiny_cells import A100, DPKG_STATUS, T4, made_up_certificate, made_up_lock

from tfcert.errors import ProblemError
from tfcert.evidence.history import History
from tfcert.facts.gpus import GpuModel
from tfcert.host.gpus import HostGpus
from tfcert.matrix.selection import Selection
from tfcert.registry.attestations.sbom import make_sbom
from tfcert.registry.attestations.statements import result_statement
from tfcert.registry.publish import publishable
from tfcert.registry.pull import misfits

_, (CELL, OTHER_CELL) = Selection(tf=("2.19", "2.18")).resolve()
LOCK, CONTENT, DIGEST = made_up_lock(CELL), "sha256:" + "c" * 64, "sha256:" + "d" * 64


def certificate(level="gpu", gpu=T4, *, cell=CELL, lock=LOCK, content=CONTENT, **changes):
    return made_up_certificate(cell, lock, content, level, gpu, **changes)


@pytest.mark.parametrize(
    ("history", "level", "reason"),
    [
        ([], "simulated", "is not certified"),
        ([certificate(content=DIGEST)], "simulated", "has changed since"),
        ([certificate("simulated")], "gpu", "gpu is required"),
        ([certificate(cell=OTHER_CELL)], "gpu", "is for 2.18"),
        ([certificate().model_copy(update={"cell": None})], "gpu", "is for no cell"),
        ([certificate(lock=made_up_lock(CELL, "older"))], "gpu", "lock has changed"),
        ([certificate(checks_version=1)], "gpu", "of the checks"),
        ([certificate(), certificate("none", None)], "simulated", r"with no GPU, failed \(convolution\)"),
        ([certificate(), certificate("none", A100)], "gpu", "with Test A100"),
        ([certificate(), certificate("none"), certificate("simulated")], "gpu", "gpu is required"),
    ],
)
def test_refusals(history, level, reason):
    with pytest.raises(ProblemError, match=reason):
        publishable(CELL, LOCK, CONTENT, level, History(history[::-1]))


def test_passes_accumulate_and_a_failure_on_another_gpu_is_published_with_them():
    history = [certificate("none", A100), certificate("simulated"), certificate(), certificate(content=DIGEST)]
    assert publishable(CELL, LOCK, CONTENT, "gpu", History(history)) == history[:3]


@pytest.mark.parametrize(("level", "result", "failed"), [("gpu", "WARNED", []), ("none", "FAILED", ["convolution"])])
def test_the_statement_is_an_in_toto_test_result(level, result, failed):
    statement = json.loads(result_statement("a.example/tf", DIGEST, certificate(level), CELL.tags))
    predicate = statement.pop("predicate")

    assert statement == {
        "_type": "https://in-toto.io/Statement/v1",
        "subject": [{"name": "a.example/tf", "digest": {"sha256": "d" * 64}}],
        "predicateType": "https://in-toto.io/attestation/test-result/v0.1",
    }
    assert (predicate["result"], predicate["warnedTests"], predicate["failedTests"]) == (result, ["two-gpus"], failed)
    assert [one["digest"]["sha256"] for one in predicate["configuration"]] == ["c" * 64, LOCK.sha256]


def test_the_sbom_is_valid_repeatable_and_lists_only_what_is_installed():
    arguments = LOCK, DPKG_STATUS, 'ID=ubuntu\nVERSION_ID="24.04"\n', DIGEST
    sbom = make_sbom(*arguments)
    components = {one["name"]: one for one in json.loads(sbom)["components"]}

    assert JsonStrictValidator(SchemaVersion.V1_6).validate_str(sbom.decode()) is None
    assert sbom == make_sbom(*arguments)
    assert components["libc6"]["purl"] == "pkg:deb/ubuntu/libc6@2.41-12?arch=amd64&distro=ubuntu-24.04&upstream=glibc"
    assert components["python"]["purl"] == "pkg:conda/python@3.12.1?build=h1_0&channel=conda-forge&subdir=linux-64"
    assert components["numpy"]["hashes"] == [{"alg": "SHA-256", "content": LOCK.layers["dependencies"][0].sha256}]
    assert not {"removed", "micromamba"} & set(components)


@pytest.mark.parametrize(
    ("capability", "driver", "warning"),
    [
        ("7.5", "550.54.15", None),
        ("7.5", "470.256.02", "with driver 470.256.02: it needs driver 525.60.13 or newer"),
        ("7.0", "590.44.01", "after branch 580"),
        ("3.7", "470.256.02", "has no kernels"),
        ("12.0", "580.65.06", "too old for it"),
        ("13.0", "650.1", "nothing is known"),
        ("9.0", "535.104.05", "only PTX 8.5"),
    ],
)
def test_the_warning_about_this_host(capability, driver, warning):
    found = misfits(CELL, certificate(), HostGpus(driver, (GpuModel("Card", capability),) * 2))
    assert len(found) == bool(warning) and all(warning in one for one in found)
