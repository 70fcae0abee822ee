"""publish, verify and pull against a real engine and a real registry."""

import base64
import json
import os
import shutil
from pathlib import Path

import pytest
from support.folders import own_folders
from support.publishing import fetch_published, key_pair, publishing
from support.registries import PASSWORD, USER, docker_config, running_registry, serving, with_referrers_and_tokens
from support.tiny_cells import A100

from tfcert.evidence import history
from tfcert.evidence.store import parse_certificate
from tfcert.lock.lockfile import stored_lock
from tfcert.registry.attestations.attached import read_evidence
from tfcert.registry.attestations.statements import PROVENANCE, TEST_RESULT
from tfcert.registry.publish import publish_cells


@pytest.fixture(scope="module")
def open_registry(tmp_path_factory):
    with running_registry(tmp_path_factory.mktemp("open")) as registry:
        yield registry


@pytest.fixture(scope="module")
def locked_registry(tmp_path_factory):
    with running_registry(tmp_path_factory.mktemp("locked"), password=True) as registry:
        yield registry


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    return key_pair(tmp_path_factory.mktemp("keys"))


@pytest.fixture
def publisher(request, engine, run_tfcert, tmp_path, monkeypatch, open_registry, locked_registry):
    kind = getattr(request, "param", "open")
    registry = locked_registry if kind == "password" else open_registry
    with serving(with_referrers_and_tokens(registry)) as front:
        host = front.host if kind == "referrers-api" else None
        with publishing(engine, run_tfcert, tmp_path, monkeypatch, registry, host) as made:
            made.kind, made.requests = kind, front.requests
            yield made


@pytest.mark.parametrize("publisher", ["open", "password", "referrers-api"], indirect=True)
def test_a_signed_image_comes_back_whole_and_real_tools_read_its_evidence(publisher, keys):
    digest = publisher.release("gpu", "--key", keys[0])
    cell, variant, pinned = publisher.cell, publisher.variant, f"{publisher.repository}@{digest}"
    names = [f"{cell.id}-{digest[7:19]}", cell.id, f"2.19.1-{variant}", f"2.19-{variant}", f"latest-{variant}"]
    assert publisher.release_tags() == dict.fromkeys(names, digest)
    assert (digest.replace(":", "-") in publisher.tags()) == (publisher.kind != "referrers-api")
    assert publisher.engine.image(cell.image).tags == (cell.image,)

    discovered = json.loads(publisher.tool("oras", "discover", "--plain-http", "--format=json", pinned))
    listed = discovered.get("referrers") or discovered["manifests"]  # oras 1.3 renamed the key.
    assert sorted(entry["artifactType"] for entry in listed) == [
        "application/vnd.cyclonedx+json",
        *["application/vnd.dev.sigstore.bundle.v0.3+json"] * 3,
        *["application/vnd.in-toto+json"] * 2,
    ]
    sbom = next(entry for entry in listed if "cyclonedx" in entry["artifactType"])
    publisher.tool("oras", "pull", "--plain-http", sbom["reference"])
    purls = [one.get("purl", "") for one in json.loads((publisher.folder / "sbom.cdx.json").read_text())["components"]]
    for start in ("pkg:pypi/tensorflow@2.19.1", "pkg:conda/python@3.12", "pkg:deb/debian/libc6@2.41-12"):
        assert any(purl.startswith(start) for purl in purls)

    publisher.tool("cosign", "trusted-root", "create", "--out=roots.json")
    offline = "--insecure-ignore-tlog", "--trusted-root=roots.json", "--allow-http-registry"
    for short, kind in (
        ("cyclonedx", "https://cyclonedx.org/bom"),
        (TEST_RESULT, TEST_RESULT),
        (PROVENANCE, PROVENANCE),
    ):
        shown = publisher.tool("cosign", "verify-attestation", "--key", keys[1], *offline, "--type", short, pinned)
        statement = json.loads(base64.b64decode(json.loads(shown.splitlines()[0])["payload"]))
        assert (statement["predicateType"], statement["subject"][0]["digest"]) == (kind, {"sha256": digest[7:]})

    publisher.remove_local_images()
    done = publisher.task("pull", "--key", keys[1])
    (pulled,) = publisher.json(done)
    assert (pulled["id"], pulled["ref"], pulled["digest"], pulled["signed"]) == (cell.id, pinned, digest, True)
    for shown in ("Test T4", "driver 550.54.15", "libraries, convolution", "two GPUs was not tested"):
        assert shown in done.stderr
    for name in (pinned, cell.image, f"{publisher.repository}:{cell.id}"):
        assert publisher.engine.image(name).content_id == publisher.images[0].content_id


@pytest.mark.parametrize("publisher", ["referrers-api"], indirect=True)
def test_publishing_again_writes_nothing_and_verifying_reads_no_layer(publisher, keys):
    digest = publisher.release("gpu", "--key", keys[0])
    layer = publisher.remote.image(digest).manifest.layers[0].digest
    publisher.requests.clear()

    (again,) = publisher.json(publisher.task("publish", "--key", keys[0]))
    done = publisher.verify(f"2.19-{publisher.variant}", env={"DOCKER_CONFIG": publisher.folder / "nobody"})

    assert (again["digest"], again["pushed"]) == (digest, False)
    assert {method for method, _ in publisher.requests} == {"GET", "HEAD"}
    assert not any(layer in path for _, path in publisher.requests)
    assert publisher.json(done).items() >= {"digest": digest, "level": "gpu", "signed": False}.items()
    assert "unauthenticated" in done.stderr


@pytest.mark.parametrize("publisher", ["password"], indirect=True)
def test_a_simulated_image_is_promoted_from_other_machines_and_their_gpus_accumulate(publisher, keys):
    digest = publisher.release("simulated", "--key", keys[0])
    cell, folder = publisher.cell, publisher.folder
    assert len(publisher.release_tags()) == 5 and all(tag.endswith("-simulated") for tag in publisher.release_tags())
    assert "--level simulated" in publisher.json(publisher.task("pull"), 1)[0]["hint"]

    publisher.remove_local_images()
    shutil.rmtree(folder / "cache")
    lock = stored_lock(publisher.matrix, cell)
    fetch_published(publisher.engine, publisher.repository, cell, lock)
    assert publisher.engine.image(cell.image).repo_digests == ()
    publisher.certify("gpu")
    (promoted,) = publisher.json(publisher.task("publish"))
    assert (promoted["digest"], promoted["pushed"]) == (digest, False)
    assert publisher.release_tags()[f"2.19-{publisher.variant}"] == digest

    refused = publisher.json(publisher.verify(cell.id, "--key", keys[1]), 1)
    assert (refused["digest"], refused["level"]) == (digest, "simulated")
    assert "is not signed by" in refused["error"]

    (folder / "out").mkdir()
    (folder / "out" / "a100.json").write_text(publisher.certify("gpu", gpu=A100).model_dump_json())
    bare = {**own_folders(folder / "empty"), "DOCKER_HOST": f"unix://{folder}/no-engine.sock"}
    publisher.json(publisher.task("publish", "--certificates", folder / "out", "--key", keys[0], env=bare))

    def gpus(*flags):
        return {gpu["name"] for gpu in publisher.json(publisher.verify(cell.id, *flags))["gpus"]}

    assert gpus() == {"Test T4", "Test A100"}
    assert gpus("--key", keys[1]) == {"Test A100"}


def test_pull_warns_about_this_host_before_it_downloads(publisher):
    publisher.release()
    publisher.remove_local_images()
    smi = publisher.folder / "nvidia-smi"
    smi.write_text("#!/bin/sh\necho '0, GPU-0, Tesla K80, 470.256.02, 3.7, 11441 MiB'\n")
    smi.chmod(0o755)

    done = publisher.task("pull", env={"PATH": f"{publisher.folder}:{os.environ['PATH']}"})

    assert len(publisher.json(done)[0]["warnings"]) == 1
    before_the_download = done.stderr[: done.stderr.index("Pulling ")]
    assert "does not fit this host's Tesla K80" in before_the_download


def test_an_image_published_under_older_checks_still_verifies_and_pulls(publisher, monkeypatch):
    publisher.build()
    certificate = publisher.certify(checks_version=1)
    with monkeypatch.context() as then:
        then.setattr(history, "_OLDEST_CHECKS", 1)
        publish_cells(publisher.remote, publisher.matrix, [publisher.cell], "gpu", None, None)
    assert "version 1 of the checks" in publisher.task("publish").stderr
    publisher.remove_local_images()

    assert publisher.json(publisher.verify(publisher.cell.id))["level"] == "gpu"
    assert "older version of the checks" in publisher.json(publisher.task("pull"))[0]["warnings"][0]
    assert publisher.engine.image(publisher.cell.image).content_id == certificate.content_id


def test_a_stored_smoke_failure_is_published_without_its_values_and_output(publisher):
    released = next((Path(__file__).parents[1] / "data/formats/2/cache/certificates").glob("*/*T140720-*.json"))
    failed = parse_certificate(released.read_bytes(), released.name)
    assert "refused hunter2" in failed.model_dump_json()
    publisher.build()
    publisher.certify("none", gpu=None, smoke=failed.smoke, checks=failed.checks, checks_version=failed.checks_version)
    publisher.certify()
    digest = publisher.json(publisher.task("publish"))[0]["digest"]
    results = read_evidence(publisher.remote, publisher.remote.image(digest)).results
    assert sorted(result.claim.certificate.level for result in results) == ["gpu", "none"]
    blobs = [path.read_bytes() for path in publisher.registry.folder.rglob("blobs/**/data")]
    assert any(b"KEY=***" in blob for blob in blobs) and not any(b"hunter2" in blob for blob in blobs)


def test_a_new_build_moves_the_aliases_and_leaves_the_fixed_tag(publisher):
    first, second = publisher.release(), publisher.release()

    assert publisher.release_tags()[publisher.cell.id] == second != first
    assert publisher.json(publisher.verify(f"{publisher.cell.id}-{first[7:19]}"))["digest"] == first


@pytest.mark.parametrize("publisher", ["password"], indirect=True)
def test_logins_come_from_a_credential_helper_and_a_wrong_one_is_a_clear_error(publisher):
    folder, host = publisher.folder, publisher.registry.host
    publisher.build()
    publisher.certify()
    wrong = docker_config(folder / "wrong", host, auth=base64.b64encode(b"publisher:wrong-secret").decode())
    for config in (wrong, docker_config(folder / "none")):
        done = publisher.task("publish", env={"DOCKER_CONFIG": config})
        assert "docker login" in publisher.json(done, 3)[0]["hint"]
        assert "wrong-secret" not in done.stderr
    assert publisher.tags() == {}

    helper = folder / "docker-credential-test"
    helper.write_text(f"#!/bin/sh\necho '{json.dumps({'Username': USER, 'Secret': PASSWORD})}'\n")
    helper.chmod(0o755)
    (folder / "docker" / "config.json").write_text(json.dumps({"credHelpers": {host: "test"}}))
    publisher.json(publisher.task("publish", env={"PATH": f"{folder}:{os.environ['PATH']}"}))
    assert publisher.cell.id in publisher.tags()
    logged_out = publisher.verify(publisher.cell.id, env={"DOCKER_CONFIG": folder / "none"})
    assert f"docker login {host}" in publisher.json(logged_out, 3)["hint"]


def test_a_registry_with_a_company_ca_is_reached_only_once_that_is_trusted(run_tfcert, tmp_path):
    with running_registry(tmp_path, tls=True) as registry:
        command = "verify", f"--image={registry.host}/tf:2.19"
        untrusted = run_tfcert(*command)
        trusted = run_tfcert(*command, env={"SSL_CERT_FILE": tmp_path / "ca.crt", "REQUESTS_CA_BUNDLE": None})

    assert untrusted.returncode == 3 and "SSL_CERT_FILE" in untrusted.stderr
    assert trusted.returncode == 1 and "The registry has no" in trusted.stderr


def test_ci_matrix_and_report_give_verified_digests(publisher):
    digest = publisher.release("simulated")
    summary = publisher.folder / "summary.md"
    source = "--matrix", publisher.matrix.path, "--registry", publisher.repository
    matrix = "ci-matrix", *source, "--all", "--level=simulated"

    assert publisher.other.id in publisher.json(publisher.run(*matrix, "--json"), 1)["error"]
    (job,) = publisher.json(publisher.run(*matrix, "--skip-missing", env={"GITHUB_STEP_SUMMARY": summary}))["include"]
    assert (job["id"], job["image"]) == (publisher.cell.id, f"{publisher.repository}@{digest}")
    assert "simulated (no GPU was used)" in summary.read_text()

    cells = publisher.json(publisher.run("report", *source, "--out=site", "--json"))["cells"]
    assert [cell["level"] for cell in cells] == ["simulated", "none"]
    page = (publisher.folder / "site" / "index.html").read_text()
    assert job["image"] in page and "unauthenticated" in page
