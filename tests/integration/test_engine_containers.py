"""Containers and builds behave alike on Docker, on Podman, and over TCP and SSH."""

from contextlib import ExitStack

import pytest
from docker.errors import APIError
from support.daemons import import_busybox, own_docker, own_podman
from support.remote_engine import over_ssh, over_tcp

from tfcert.certify.checks.testinfra_host import host_for
from tfcert.engine import connect
from tfcert.engine.model import ContainerSpec, StartError, Symlink
from tfcert.errors import InputError, ProblemError

TINY = "tiny:1"
local_only = pytest.mark.parametrize("any_engine", ["docker", "podman"], indirect=True)


@pytest.fixture(scope="module")
def daemons():
    with own_docker() as docker, own_podman() as podman:
        for daemon in (docker, podman):
            import_busybox(daemon.engine, TINY)
        yield {"docker": docker, "podman": podman}


@pytest.fixture(params=["docker", "podman", "tcp", "ssh"])
def any_engine(request, daemons, monkeypatch, tmp_path_factory):
    daemon = daemons.get(request.param, daemons["docker"])
    with ExitStack() as stack:
        env = {"DOCKER_HOST": daemon.host}
        if request.param == "tcp":
            env = stack.enter_context(over_tcp(daemon.host))
        elif request.param == "ssh":
            env = stack.enter_context(over_ssh(daemon.host, tmp_path_factory.mktemp("ssh")))
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        engine = connect()
        assert engine.kind == daemon.engine.kind == ("podman" if request.param == "podman" else "docker")
        assert engine.identity == daemon.engine.identity
        assert (engine.free_disk() is None) == (request.param in ("tcp", "ssh"))
        yield engine
    assert daemon.containers() == []
    assert not daemon.engine.api.volumes()["Volumes"]


def shell(script, **settings):
    return ContainerSpec(TINY, ["sh", "-c", script], **settings)


def build(engine, folder, instructions, **options):
    folder.mkdir(exist_ok=True)
    (folder / "Dockerfile").write_text(f"FROM {TINY} AS first\n{instructions}\n")
    engine.build(folder, folder / "Dockerfile", **options)


def test_a_built_image_runs_as_it_says_unless_overridden(any_engine, tmp_path):
    folder = tmp_path / "mon thé"
    folder.mkdir()
    (folder / "note").write_text("mounted")
    lines = []
    build(
        any_engine,
        folder,
        "ARG WORD\nRUN --mount=type=bind,source=note,target=/note cp /note /kept && ! ip link | grep -q 'eth.*UP'\n"
        'ENV WORD=$WORD\nUSER 1234\nVOLUME /data\nENTRYPOINT ["env", "VIA=entrypoint"]\n'
        'CMD ["sh", "-c", "echo $VIA $WORD $(id -u) $(cat /kept)"]',
        tag="built:1",
        build_args={"WORD": "hello"},
        labels={"a.label": "two words"},
        on_line=lines.append,
    )
    assert any("cp /note" in line for line in lines)
    image = any_engine.image("built:1")
    assert (image.tags, image.architecture, image.labels["a.label"]) == (("built:1",), "amd64", "two words")
    assert [found.id for found in any_engine.images(label="a.label=two words") if found.tags] == [image.id]

    assert any_engine.run(ContainerSpec(image.id)).stdout == "entrypoint hello 1234 mounted\n"
    changed = ContainerSpec("built:1", ["sh", "-c", "echo $VIA $WORD $(id -u)"], [], user="7", env={"WORD": "bye"})
    assert any_engine.run(changed).stdout == "bye 7\n"
    assert any_engine.run(ContainerSpec("built:1", entrypoint=["echo", "alone"])).stdout == "alone\n"

    any_engine.tag(image.id, "built:2")
    assert any_engine.remove_image("built:1")
    assert any_engine.image("built:2").content_id == image.content_id
    assert any_engine.remove_image("built:2")
    assert not any_engine.remove_image("built:2")


def test_files_exec_and_testinfra(any_engine, tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "secret").write_text("thé")
    (tmp_path / "inner" / "secret").chmod(0o600)
    files = {"/opt/a/tree": tmp_path, "/opt/a/link": Symlink("tree/inner/secret"), "/tmp/bytes": b"x" * 3_000_000}
    with any_engine.container(shell("sleep 600", files=files, user="1000")) as container:
        assert container.read_file("/opt/a/tree/inner/secret") == "thé".encode()
        assert container.read_file("/absent") is None
        container.start()
        host = host_for(container.exec)
        assert host.file("/opt/a/link").content_string == "thé"
        assert host.file("/tmp/bytes").size == 3_000_000
        assert host.file("/tmp").mode == 0o1777
        assert not host.file("/absent").exists

        done = container.exec(["sh", "-c", "echo b; id -u >&2; exit 3"])
        assert (done.exit_status, done.stdout, done.stderr) == (3, "b\n", "1000\n")
        hung = container.exec(["sleep", "600"], timeout=1)
        assert hung.timed_out
        assert container.exec(["true"]).exit_status == 0


def test_a_hang_is_cut_short(any_engine):
    result = any_engine.run(shell("trap '' TERM; echo begun; sleep 600", timeout=2))
    assert (result.timed_out, result.stdout) == (True, "begun\n")


@local_only
def test_output_can_be_watched(any_engine):
    lines = []
    with any_engine.container(shell("echo one; printf tw; sleep 4; echo o")) as container:
        container.start()
        container.wait(watch=lines.append)
    assert lines == ["one", "two"]


@local_only
def test_the_container_is_shut_in(any_engine):
    with any_engine.container(shell("sleep 600", pids=40)) as container:
        container.start()
        assert "eth" not in container.exec(["ip", "link"]).stdout
        details = any_engine.api.inspect_container(container.name)
        assert (details["Mounts"], details["HostConfig"]["PidsLimit"]) == ([], 40)


@local_only
def test_memory_is_limited(any_engine):
    assert (
        any_engine.run(shell("exec dd if=/dev/zero of=/dev/null bs=200M count=1", memory=32 << 20)).exit_status == 137
    )


@local_only
def test_output_is_bounded(any_engine):
    result = any_engine.run(shell("echo first; seq 20000; echo last", max_output=1000))
    assert result.stdout.startswith("first\n")
    assert result.stdout.endswith("\n20000\nlast\n")
    assert len(result.stdout) < 1100


@local_only
def test_a_read_only_root(any_engine):
    script = "touch /tmp/ok && ! touch /etc/no"
    result = any_engine.run(shell(script, read_only=True, tmpfs=["/tmp"]))
    assert result.exit_status == 0
    assert "Read-only" in result.stderr


@local_only
@pytest.mark.parametrize(
    ("spec", "named"),
    [
        (ContainerSpec(TINY, ["/no/such/program"]), "/no/such/program"),
        (ContainerSpec(TINY, ["true"], user="nobody-here"), "nobody-here"),
        (ContainerSpec("127.0.0.1:9/absent:1", ["true"]), "(?i)no such image|image not known"),
    ],
)
def test_a_container_that_cannot_start_says_why(any_engine, spec, named):
    with pytest.raises(StartError, match=named):
        any_engine.run(spec)


@local_only
def test_an_error_in_the_block_removes_the_container(any_engine):
    with pytest.raises(KeyboardInterrupt), any_engine.container(shell("sleep 600")) as container:
        container.start()
        raise KeyboardInterrupt
    assert any_engine.api.containers(all=True) == []


@local_only
def test_tmp_outlives_a_step_that_mounts_over_it(any_engine, tmp_path):
    build(any_engine, tmp_path, "RUN --mount=type=tmpfs,target=/tmp \\\n    touch /tmp/scratch\nUSER 1000", tag="tmp:1")
    result = any_engine.run(ContainerSpec("tmp:1", ["sh", "-c", "touch /tmp/mine && ls /tmp"]))
    assert result.output == "mine\n"


@local_only
def test_a_failed_step_shows_its_output(any_engine, tmp_path):
    with pytest.raises(ProblemError, match="answer 42"):
        build(any_engine, tmp_path, "RUN echo answer $((6 * 7)) && false", tag="failed:1")
    assert any_engine.image("failed:1") is None


@local_only
@pytest.mark.parametrize("ref", ["", "Upper/Case:1", "a b", "--help", "../../info", "tiny:1?x", "a:b:c"])
def test_a_wrong_name_is_wrong_input(any_engine, ref):
    with pytest.raises(InputError, match="not an image name"):
        any_engine.image(ref)


def test_a_container_goes_although_podman_first_refuses(daemons, monkeypatch):
    """Podman 4.3 answers so in about one run of fifty, when the container ends between its look and its signal."""
    engine = daemons["podman"].engine

    def refuse_once(*_, **__):
        monkeypatch.undo()
        raise APIError("500 Server Error", explanation="container state improper: stopped")

    monkeypatch.setattr(engine.api, "remove_container", refuse_once)
    assert engine.run(shell("true")).exit_status == 0
    assert daemons["podman"].containers() == []


def test_build_cache_is_removed_by_id_only(daemons, tmp_path):
    engine = daemons["docker"].engine
    images = engine.images()
    for word in ("ours-1", "ours-2", "theirs"):
        build(engine, tmp_path, f"RUN echo {word} > /word")
    assert engine.images() == images
    before = {record.id for record in engine.build_cache()}
    ours = {record.id for record in engine.build_cache() if "ours-" in record.description}
    assert len(ours) == 2

    engine.remove_build_cache([])
    engine.remove_build_cache([".*", "", *(id[:8] for id in before)])
    assert {record.id for record in engine.build_cache()} == before
    engine.remove_build_cache(ours)
    assert {record.id for record in engine.build_cache()} == before - ours
    assert engine.images() == images
