"""A registry that misbehaves gives a clear error, soon."""

import gzip
import itertools
import json
import threading
from urllib.parse import parse_qs

import pytest
from support.folders import use_folders
from support.registries import INDEX, free_port, serving

from tfcert.errors import MachineError
from tfcert.registry.client import http, oci
from tfcert.registry.client.http import BadDocumentError
from tfcert.registry.client.names import parse_repository
from tfcert.registry.client.referrers import Attachment, attach, list_referrers
from tfcert.registry.client.remote import Remote

DIGEST = oci.digest_of(b"image")
MANIFEST = {"Content-Type": oci.MANIFEST}


@pytest.fixture(autouse=True)
def _impatient_and_logged_out(monkeypatch, tmp_path):
    monkeypatch.setattr(http, "_RETRY_PAUSES", (0, 0))
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    use_folders(monkeypatch, tmp_path)


def registry(answer):
    return serving(lambda request: (200, {}, b"{}") if request.path == "/v2/" else answer(request))


def remote(server):
    return Remote(parse_repository(f"{server.host}/tf"))


def endless():
    return itertools.repeat(b" " * 65536)


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (lambda: (200, MANIFEST | {"Content-Length": 1 << 40}, b""), "limit of 4 MiB"),
        (lambda: (200, MANIFEST, endless()), "limit of 4 MiB"),
        (lambda: (307, {"Location": "/v2/"}, endless()), "limit of 4 MiB"),
        (lambda: (200, MANIFEST | {"Content-Encoding": "gzip"}, gzip.compress(b" " * (20 << 20), 1)), "limit of 4 MiB"),
        (lambda: (200, MANIFEST, b'{"a":' * 100_000), "recursion limit"),
        (lambda: (200, MANIFEST, b'{"config": {"digest": "../../x"}}'), "is not valid"),
        (lambda: (200, {"Content-Type": INDEX}, b"{}"), "index of several"),
    ],
    ids=["declared", "endless", "endless-redirect", "compressed", "nested", "path-as-digest", "index"],
)
def test_huge_or_malformed_manifests(answer, complaint):
    with registry(lambda _: answer()) as server, pytest.raises(BadDocumentError, match=complaint):
        remote(server).image("2.19")


def test_a_huge_blob_is_not_even_asked_for():
    with registry(lambda _: (200, {}, b"")) as server:
        with pytest.raises(BadDocumentError, match="limit of 1 MiB"):
            remote(server).blob(oci.Descriptor(media_type="x", digest=DIGEST, size=5 << 30), 1 << 20)
        assert server.requests == []


def test_content_must_match_its_digest():
    with registry(lambda _: (200, MANIFEST, b"other")) as server:
        with pytest.raises(BadDocumentError, match="does not have that digest"):
            remote(server).manifest(DIGEST)
        with pytest.raises(BadDocumentError, match="does not have that digest"):
            remote(server).blob(oci.Descriptor.of("x", b"image"))


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ((200, {"Content-Type": "text/html"}, b"<h1>Sign in</h1>"), "web page"),
        ((500, {}, b'{"errors": [{"message": "disk trouble"}]}'), "HTTP 500 .*disk trouble"),
        ((200, {"Content-Length": 99, "Connection": "close"}, b"{"), "hung up"),
        ((307, {"Location": "/v2/again?signature=secret"}, b""), "makes no sense"),
        ((401, {"WWW-Authenticate": 'Basic realm="x"'}, b""), "docker login"),
        ((401, {"WWW-Authenticate": 'Bearer realm="file:///token"'}, b""), "docker login"),
    ],
)
def test_broken_registries(answer, complaint):
    with registry(lambda _: answer) as server, pytest.raises(MachineError, match=complaint) as raised:
        remote(server).manifest("2.19")
    assert "secret" not in str(raised.value)


def test_an_absent_or_silent_registry(monkeypatch):
    with pytest.raises(MachineError, match="cannot be reached"):
        Remote(parse_repository(f"127.0.0.1:{free_port()}/tf")).manifest("2.19")

    monkeypatch.setattr(http, "SILENCE_SECONDS", 0.2)
    over = threading.Event()
    with registry(lambda _: (over.wait(30) and 200, {}, b"")) as server:
        with pytest.raises(MachineError, match="did not answer in time"):
            remote(server).manifest("2.19")
        over.set()


def test_a_busy_registry_is_asked_again():
    answers = [(200, MANIFEST, b"{}"), (200, MANIFEST, b""), (503, {}, b""), (429, {"Retry-After": 0}, b"")]
    with registry(lambda _: answers.pop()) as server:
        assert remote(server).manifest("2.19").content == b"{}"


def test_an_identity_token_is_exchanged_and_no_login_follows_a_redirect_to_storage(tmp_path):
    def storage(request):
        return (400, {}, b"") if request.headers["Authorization"] else (200, {}, b"image")

    def answer(request):
        if request.path == "/token":
            assert parse_qs(request.body.decode())["refresh_token"] == ["long-lived"]
            return 200, {}, b'{"access_token": "short-lived"}'
        if request.headers["Authorization"] != "Bearer short-lived":
            return 401, {"WWW-Authenticate": f'Bearer realm="http://{server.host}/token",service="s"'}, b""
        return 307, {"Location": f"http://{bucket.host}/blob"}, b""

    with serving(storage) as bucket, registry(answer) as server:
        (tmp_path / "config.json").write_text(json.dumps({"auths": {server.host: {"identitytoken": "long-lived"}}}))
        assert remote(server).blob(oci.Descriptor.of("x", b"image")) == b"image"


def test_a_missing_credential_helper_is_named_as_the_cause(tmp_path):
    (tmp_path / "config.json").write_text('{"credsStore": "absent"}')
    challenge = 401, {"WWW-Authenticate": 'Basic realm="x"'}, b""
    with registry(lambda _: challenge) as server, pytest.raises(MachineError, match="credential helper"):
        remote(server).manifest("2.19")


def test_referrers_without_end_are_refused():
    def answer(request):
        page = 200, {"Link": '<?more>; rel="next"'}, b'{"manifests": []}'
        return page if "/referrers/" in request.path else (404, {}, b"")

    with registry(answer) as server, pytest.raises(BadDocumentError, match="limit of 500"):
        list_referrers(remote(server), DIGEST)


def test_an_entry_lost_to_another_writer_of_the_fallback_tag_is_written_again():
    rival = oci.Index(manifests=[oci.Descriptor.of(oci.MANIFEST, b"rival")]).encode()
    index = []

    def answer(request):
        if "/manifests/sha256-" not in request.path:
            return {"HEAD": 200, "PUT": 201, "GET": 404}[request.command], {}, b""
        if request.command == "PUT":
            index.append(request.body if index else rival)
            return 201, {}, b""
        return (200, {"Content-Type": INDEX}, index[-1]) if index else (404, {}, b"")

    with registry(answer) as server:
        attach(remote(server), oci.Descriptor.of(oci.MANIFEST, b"image"), Attachment("text/plain", b"ours", {}, "ours"))
        assert [entry.artifact_type for entry in list_referrers(remote(server), DIGEST)] == [None, "text/plain"]
