"""A real registry behind fronts that answer as GHCR, Docker Hub, Harbor, ECR and Artifact Registry do."""

import json
import subprocess

import pytest
from support.daemons import own_podman
from support.folders import use_folders
from support.publishing import publishing
from support.registries import INDEX, forward, running_registry, serving, with_referrers_and_tokens
from support.tiny_cells import A100

from tfcert.errors import MachineError, TfcertError
from tfcert.registry import tags
from tfcert.registry.attestations.statements import PROVENANCE
from tfcert.registry.client import oci
from tfcert.registry.client.http import BadDocumentError, ImmutableTagError, RateLimitError
from tfcert.registry.client.referrers import list_referrers
from tfcert.registry.client.remote import Stored
from tfcert.registry.publish import publish_cells
from tfcert.registry.pull import pull_verified
from tfcert.registry.verify import verify_cell
from tfcert.versions import at_least

IMMUTABLE = {
    "ecr": (
        400,
        "TAG_INVALID",
        "The image tag already exists and cannot be overwritten because the repository is immutable.",
    ),
    "harbor": (412, "PRECONDITION", "Failed to process request due to 'tf:2.19' configured as immutable."),
    "artifact-registry": (400, "MANIFEST_INVALID", "cannot update tag. The repository has enabled tag immutability"),
}


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    with running_registry(tmp_path_factory.mktemp("registry")) as running:
        yield running


@pytest.fixture
def publisher(engine, run_tfcert, tmp_path, monkeypatch, registry):
    """A test sets `quirk`, which gives the answers that differ from the registry's own."""
    with (
        serving(lambda request: made.quirk(request) or forward(registry, request)) as front,
        publishing(engine, run_tfcert, tmp_path, monkeypatch, registry, front.host) as made,
    ):
        made.quirk, made.requests = lambda _: None, front.requests
        made.build()
        made.certify()
        yield made


def publish(publisher, compression="gzip"):
    (done,) = publish_cells(
        publisher.remote, publisher.matrix, [publisher.cell], "gpu", None, None, compression
    ).values()
    if isinstance(done, TfcertError):
        raise done
    return done


def verify(publisher):
    return verify_cell(publisher.remote, publisher.cell, "gpu")


@pytest.mark.parametrize("status", [303, 429])
def test_ghcr_has_no_referrers_api(publisher, status):
    with serving(lambda _: (429, {}, b"")) as website:
        answer = status, {"Location": f"http://{website.host}/packages", "Retry-After": 0}, b""
        publisher.quirk = lambda request: "/referrers/" in request.path and answer
        publish(publisher)
        assert verify(publisher).has_sbom
        assert website.requests == []


def test_a_limit_is_not_taken_for_a_lack_of_evidence(publisher):
    publisher.quirk = lambda request: "/referrers/" in request.path and (429, {"Retry-After": 600}, b"")
    with pytest.raises(RateLimitError, match="in 10 min"):
        list_referrers(publisher.remote, oci.digest_of(b"image"))


def test_docker_hub_is_asked_for_each_manifest_once(publisher, monkeypatch, tmp_path):
    def pulls():
        publisher.requests.clear()
        verify(publisher)
        return [path for method, path in publisher.requests if method == "GET" and "/manifests/" in path]

    publish(publisher)
    use_folders(monkeypatch, tmp_path / "reader")
    assert (len(pulls()), pulls()) == (3, [])  # The image, the list of evidence and the certificate.
    next((tmp_path / "reader/downloads").iterdir()).write_bytes(b"damaged")
    assert len(pulls()) == 1

    publisher.certify(gpu=A100)
    publish(publisher)
    assert len(verify(publisher).history.passes) == 2
    use_folders(monkeypatch, tmp_path / "empty")
    spent = (
        429,
        {"RateLimit-Remaining": "0;w=21600"},
        b'{"errors": [{"message": "You have reached your pull rate limit"}]}',
    )
    publisher.quirk = lambda request: request.command == "GET" and "/manifests/" in request.path and spent
    with pytest.raises(RateLimitError, match=r"pull rate limit(.|\n)*within 360 min"):
        verify(publisher)


def test_harbor_lists_another_type_than_the_manifest_has(publisher, registry):
    def harbor(request):
        status, headers, content = with_api(request)
        if "/referrers/" in request.path and status == 200:
            entries = [
                one | {"artifactType": "application/vnd.unknown.config.v1+json"}
                for one in json.loads(content)["manifests"]
            ]
            content = json.dumps({"manifests": entries}).encode()
        return status, headers, content

    with_api, publisher.quirk = with_referrers_and_tokens(registry), harbor
    publish(publisher)
    assert (verify(publisher).has_sbom, verify(publisher).warnings) == (True, [])


@pytest.mark.parametrize("kind", IMMUTABLE)
def test_immutable_tags_take_a_first_release_and_refuse_the_rest_whole(publisher, kind):
    def refuse(request):
        tag = request.path.partition("/manifests/")[2]
        if request.command == "PUT" and tag in publisher.tags() and tag not in exempt:
            status, code, message = IMMUTABLE[kind]
            return status, {}, json.dumps({"errors": [{"code": code, "message": message}]}).encode()
        return None

    exempt, publisher.quirk = [], refuse
    publish(publisher)
    before = publisher.release_tags()
    assert not publish(publisher).pushed

    publisher.certify(gpu=A100)
    with pytest.raises(ImmutableTagError, match=r"sha256-\w+ is an immutable tag"):
        publish(publisher)
    exempt.append(publisher.cell.id)
    publisher.build()
    publisher.certify()
    with pytest.raises(ImmutableTagError, match=r"No release tag was moved\. Exempt"):
        publish(publisher)
    assert publisher.release_tags() == before
    assert verify(publisher).best.gpus[0].name == "Test T4"


def test_an_engine_that_pushes_an_index(publisher, monkeypatch):
    """As Docker's containerd store does: the image, and a manifest of BuildKit's attestations."""

    def index_of(*platforms):
        entries = [
            image.descriptor.model_copy(update={"platform": dict(zip(("os", "architecture"), one, strict=True))})
            for one in platforms
        ]
        return Stored(INDEX, oci.Index(manifests=entries).encode())

    def push(engine, name, progress):
        nonlocal image
        image = publisher.remote.manifest(plain_push(engine, name, progress))
        index = index_of(("linux", "amd64"), ("unknown", "unknown"))
        publisher.remote.put_manifest(tags.staging_tag(content_id), index)
        return index.descriptor.digest

    image, plain_push, content_id = None, type(publisher.engine).push, publisher.images[0].content_id
    monkeypatch.setattr(type(publisher.engine), "push", push)
    digest = publish(publisher).verified.image.digest
    assert publisher.remote.manifest(publisher.cell.id).media_type == INDEX
    assert set(publisher.release_tags().values()) == {digest}
    publisher.remove_local_images()
    assert pull_verified(publisher.engine, verify(publisher)).content_id == content_id

    publisher.remote.put_manifest(publisher.cell.id, index_of(("linux", "amd64"), ("linux", "arm64")))
    with pytest.raises(BadDocumentError, match="several images"):
        verify(publisher)


def test_zstd_keeps_the_content_id_and_podman_pulls_it(publisher, registry, tmp_path):
    image = publish(publisher, "zstd").verified.image
    assert [layer.media_type for layer in image.manifest.layers] == ["application/vnd.oci.image.layer.v1.tar+zstd"]
    assert image.config.content_id == publisher.images[0].content_id
    publisher.remove_local_images()
    if at_least(publisher.engine.info["ServerVersion"], "23"):
        assert pull_verified(publisher.engine, verify(publisher)).content_id == image.config.content_id
    else:
        with pytest.raises(MachineError, match="Docker 23 or newer"):
            pull_verified(publisher.engine, verify(publisher))
    with own_podman(registry=registry.host) as podman:
        pulled = podman.engine.pull(f"{registry.host}/{publisher.repository.partition('/')[2]}@{image.digest}")
        assert pulled.content_id == image.config.content_id


def test_provenance_names_the_commit_and_the_lock(publisher):
    def git(*arguments):
        identity = "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"
        return subprocess.check_output(["git", *identity, *arguments], cwd=publisher.folder, text=True).strip()

    git("init", "-q")
    git("add", "images")
    git("commit", "-qm", "one")
    commit, remote = git("rev-parse", "HEAD"), publisher.remote
    verified = publish(publisher).verified
    git("commit", "--allow-empty", "-qm", "two")
    publish(publisher)

    (entry,) = [one for one in list_referrers(remote, verified.image.digest) if PROVENANCE in one.annotations.values()]
    statement = json.loads(
        remote.blob(oci.Manifest.model_validate_json(remote.manifest(entry.digest).content).layers[0])
    )
    inputs = {one["name"]: one["digest"] for one in statement["predicate"]["buildDefinition"]["resolvedDependencies"]}
    assert inputs == {"lock": {"sha256": verified.best.cell.lock_sha256}, "source": {"gitCommit": commit}}
