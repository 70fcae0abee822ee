"""What must never be published, verified or pulled, and what an interruption may leave."""

import base64
import json
import re

import pytest
from support.publishing import fetch_published, key_pair, publishing
from support.registries import forward, running_registry, serving
from support.tiny_cells import A100, made_up_certificate, made_up_lock

from tfcert.errors import ProblemError
from tfcert.lock.lockfile import stored_lock
from tfcert.registry.attestations.attached import attach_evidence, read_evidence
from tfcert.registry.attestations.cosign import BUNDLE, Trust
from tfcert.registry.attestations.statements import STATEMENT, result_statement
from tfcert.registry.client.names import parse_reference
from tfcert.registry.client.referrers import Attachment, attach
from tfcert.registry.verify import RefusedError, check_alias, verify_image


@pytest.fixture(scope="module", params=[False, True], ids=["open", "password"])
def registry(request, tmp_path_factory):
    with running_registry(tmp_path_factory.mktemp("registry"), password=request.param) as running:
        yield running


@pytest.fixture
def publisher(engine, run_tfcert, tmp_path, monkeypatch, registry):
    with publishing(engine, run_tfcert, tmp_path, monkeypatch, registry) as made:
        yield made


def verify(publisher, tag, level="gpu", trust=None):
    return verify_image(publisher.remote, parse_reference(f"{publisher.repository}:{tag}"), level, trust)


def refusal(*arguments):
    with pytest.raises(RefusedError) as raised:
        verify(*arguments)
    return raised.value.message


def push_uncertified(publisher, tag):
    publisher.build()
    publisher.engine.tag(publisher.cell.image, f"{publisher.repository}:{tag}")
    return publisher.remote.image(publisher.engine.push(f"{publisher.repository}:{tag}"))


def test_publish_refuses_what_is_not_certified_as_it_is(publisher):
    def error():
        return publisher.json(publisher.task("publish"), 1)[0]["error"]

    publisher.build()
    assert "is not certified" in error()
    publisher.certify("simulated")
    assert "gpu is required" in error()
    publisher.certify("gpu")
    publisher.build()
    assert "changed since it was certified" in error()
    assert publisher.tags() == {}


def test_a_moved_tag_is_refused(publisher):
    cell, alias = publisher.cell, f"2.19-{publisher.variant}"
    first, other = publisher.release(), publisher.release(cell=publisher.other)
    simulated = publisher.release("simulated")
    assert "gpu is required" in refusal(publisher, f"{alias}-simulated")
    assert verify(publisher, alias).image.digest == first

    for tag in (alias, f"latest-{publisher.variant}", f"{alias}-simulated", cell.id):
        publisher.move_tag(tag, other)
        assert f"points to {publisher.other.id}" in refusal(publisher, tag, "simulated")
    publisher.remove_local_images()
    assert "was not published under that name" in publisher.json(publisher.task("pull"), 1)[0]["error"]
    assert publisher.engine.image(f"{publisher.repository}@{other}") is None

    publisher.move_tag(alias, simulated)
    assert "a plain tag promises" in refusal(publisher, alias, "simulated")
    publisher.move_tag(f"{cell.id}-{first[7:19]}", simulated)
    assert "not published under that name" in refusal(publisher, f"{cell.id}-{first[7:19]}", "simulated")
    push_uncertified(publisher, alias)
    assert "no certificate is attached" in refusal(publisher, alias)

    publisher.move_tag("production", other)
    assert "names no cell" in verify(publisher, "production").warnings[0]


def test_evidence_from_elsewhere_or_by_another_key_does_not_count(publisher, tmp_path_factory):
    private, public = key_pair(publisher.folder)
    remote, tag, trust = publisher.remote, publisher.cell.id, Trust(str(public))
    genuine = remote.image(publisher.release("gpu", "--key", private))
    signed = next(result for result in read_evidence(remote, genuine).results if result.bundle)
    assert verify(publisher, tag, "gpu", trust).best == signed.claim.certificate
    _, wrong_key = key_pair(tmp_path_factory.mktemp("wrong"))
    assert "is signed by the key" in publisher.json(publisher.verify(tag, "--key", wrong_key), 1)["error"]

    with pytest.raises(RefusedError, match="is signed by the key"):
        fetch_published(
            publisher.engine,
            publisher.repository,
            publisher.cell,
            stored_lock(publisher.matrix, publisher.cell),
            Trust(str(wrong_key)),
        )

    image = push_uncertified(publisher, tag)
    attach(remote, image.stored.descriptor, Attachment(BUNDLE, signed.bundle.encode(), {}, "copied"))
    assert "copied from another image" in refusal(publisher, tag, "gpu", trust)
    attach_evidence(remote, image, None, [signed.claim.certificate], [tag])
    assert "about other content" in refusal(publisher, tag)

    edited = signed.claim.certificate.model_copy(update={"content_id": image.config.content_id})
    bundle = json.loads(signed.bundle.encode())
    bundle["dsseEnvelope"]["payload"] = base64.b64encode(result_statement("", image.digest, edited, [tag])).decode()
    attach(remote, image.stored.descriptor, Attachment(BUNDLE, json.dumps(bundle).encode(), {}, "edited"))
    assert "is signed by the key" in refusal(publisher, tag, "gpu", trust)


@pytest.mark.parametrize("registry", [False], indirect=True, ids=["open"])
class TestWithOneRegistry:
    def test_bad_documents_are_set_aside_and_failures_are_not(self, publisher):
        remote, cell = publisher.remote, publisher.cell
        image = remote.image(publisher.release())
        for content in (b" " * (2 << 20), b"[" * 100_000, b"\xff\xfe", b'{"predicate": 1}'):
            attach(remote, image.stored.descriptor, Attachment(STATEMENT, content, {}, "bad"))
        wrong_lock = made_up_certificate(cell, made_up_lock(cell, "other"), image.config.content_id, gpu=A100)
        attach_evidence(remote, image, None, [wrong_lock], cell.tags)
        verified = verify(publisher, cell.id)
        assert len(verified.history.runs) == 1
        for reason in ("limit of 1 MiB", "recursion limit", "another cell or lock"):
            assert reason in " ".join(verified.warnings)

        attach_evidence(remote, image, None, [publisher.certify("none", gpu=A100)], cell.tags)
        assert "It failed with Test A100" in verify(publisher, cell.id).warnings[-1]
        attach_evidence(remote, image, None, [publisher.certify("none")], cell.tags)
        assert "last certification failed (convolution)" in refusal(publisher, cell.id, "simulated")

    def test_another_lock_or_an_alias_moved_back_is_noticed(self, publisher):
        other, latest = publisher.other, f"latest-{publisher.variant}"
        image = publisher.remote.image(publisher.release(cell=other))
        with pytest.raises(ProblemError, match="another lock"):
            fetch_published(publisher.engine, publisher.repository, other, made_up_lock(other, "newer"))

        once_latest = made_up_certificate(other, stored_lock(publisher.matrix, other), image.config.content_id)
        attach_evidence(publisher.remote, image, None, [once_latest], [other.id, latest])
        publisher.move_tag(latest, image.digest)
        verified = verify(publisher, latest)
        assert publisher.cell.id in check_alias(verified, publisher.matrix, strict=False).warnings[0]
        with pytest.raises(RefusedError):
            check_alias(verified, publisher.matrix, strict=True)


@pytest.mark.parametrize(
    "moment",
    [
        # The engine retries a layer for 50 seconds before it gives up.
        pytest.param("PATCH .*/blobs/uploads/", id="in-a-layer", marks=pytest.mark.exhaustive),
        pytest.param("PUT .*/manifests/staging-", id="at-the-manifest"),
        pytest.param("PUT .*/manifests/sha256-", id="in-the-evidence"),
    ],
)
@pytest.mark.parametrize("registry", [True], indirect=True, ids=["password"])
def test_a_registry_stopped_mid_push_moves_no_tag_and_a_rerun_completes(
    engine, run_tfcert, tmp_path, monkeypatch, registry, moment
):
    armed = []

    def answer(request):
        if armed and re.match(moment, f"{request.command} {request.path}"):
            armed.clear()
            registry.stop()
        return forward(registry, request)

    with serving(answer) as front, publishing(engine, run_tfcert, tmp_path, monkeypatch, registry, front.host) as made:
        made.release()
        before = made.release_tags()
        made.build()
        made.certify()
        armed.append(True)
        stopped = made.task("publish")
        assert not armed
        registry.start()

        assert front.host in made.json(stopped, 3)[0]["error"]
        assert made.release_tags() == before
        assert made.engine.image(made.cell.image).tags == (made.cell.image,)
        (rerun,) = made.json(made.task("publish"))
        assert verify(made, made.cell.id).image.digest == rerun["digest"] != before[made.cell.id]
