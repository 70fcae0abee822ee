"""A rootless engine, of which the tests have none: what it is asked."""

from types import SimpleNamespace

import pytest
from support.folders import use_folders

from tfcert.engine.client import Engine
from tfcert.engine.model import ContainerSpec, GpuRequest
from tfcert.engine.user_container import KEEP_GROUPS
from tfcert.runners import user_command
from tfcert.runners.site import Site


def engine_of(kind, rootless, requests=None):
    def request(_method, _url, json, **_):
        requests.append(json)
        return SimpleNamespace(raise_for_status=lambda: None)

    engine = Engine(SimpleNamespace(api=SimpleNamespace(request=request, base_url="", timeout=1)))
    engine.info = {"SecurityOptions": ["name=rootless"] * rootless}
    engine._version = {"Components": [{"Name": f"{kind.title()} Engine"}]}
    return engine


@pytest.mark.parametrize(
    ("kind", "rootless", "flags"),
    [("podman", True, [f"--annotation={KEEP_GROUPS}"]), ("podman", False, ["--group-add=4444"]), ("docker", True, [])],
)
def test_the_users_groups_are_kept_in_the_way_that_the_engine_allows(tmp_path, monkeypatch, kind, rootless, flags):
    use_folders(monkeypatch, tmp_path)
    monkeypatch.setattr("os.getgroups", lambda: [4444])
    engine = engine_of(kind, rootless)
    container = user_command.container_for(engine, site := Site(tmp_path), None)
    words = user_command.engine_flags(engine, container, None, None, site)
    assert [word for word in words if word.startswith(("--group", "--annotation"))] == flags


def test_the_checks_keep_them_to_open_a_gpu_only():
    requests = []
    for gpu in (GpuRequest("cdi", ("all",)), None):
        engine_of("podman", True, requests)._create("name", ContainerSpec("image", gpu=gpu))
    assert [body["annotations"] for body in requests] == [{"run.oci.keep_original_groups": "1"}, {}]
