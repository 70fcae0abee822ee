"""Builds that are interrupted, overlap, fail or are cleaned away, on an engine that also holds a user's things."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support.daemons import AS_ROOT, import_busybox, own_docker, wait_until
from support.mirror import Mirror
from support.project import MATRIX, Project, start_tfcert
from support.registries import free_port, running_registry
from support.small_cell import small_matrix

from tfcert.build.base import BOOTSTRAP, bootstrap_base
from tfcert.engine.model import OWNER_LABEL, ContainerSpec


@pytest.fixture(scope="module")
def daemon():
    with own_docker() as daemon:
        yield daemon


@pytest.fixture(scope="module")
def env(daemon, base_image, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "mön projet"
    folder.mkdir()
    return small_matrix(folder, ["2.19", "2.18"]) | {"DOCKER_HOST": daemon.host}


def tags(daemon):
    return {tag for image in daemon.engine.images() for tag in image.tags}


@pytest.mark.exhaustive
def test_interrupted_builds_then_two_at_once(daemon, env):
    for how, status, step in [(signal.SIGINT, 130, ": tools"), (signal.SIGKILL, -9, ": python")]:
        with start_tfcert(env, "build", "--tf", "2.19") as process:
            assert any(line.rstrip().endswith(step) for line in process.stderr)
            wait_until(lambda: any(record.in_use for record in daemon.engine.build_cache()), "the step")
            process.send_signal(how)
            assert "Traceback" not in process.communicate(timeout=120)[1]
        assert process.returncode == status
        assert "tfcert:2.19" not in tags(daemon)
    with (
        start_tfcert(env, "build", "--tf", "2.19", "--json") as one,
        start_tfcert(env, "build", "--tf", "2.19", "--json") as other,
    ):
        results = [json.loads(process.communicate(timeout=600)[0]) for process in (one, other)]
    assert results[0] == results[1]
    assert results[0][0]["content_id"] == daemon.engine.image("tfcert:2.19").content_id
    assert not daemon.containers()


def test_a_filled_cache_builds_with_no_network_at_all(daemon, env):
    command = [*AS_ROOT, "unshare", "--net", *(["--setuid", str(os.getuid())] if AS_ROOT else []), "env"]
    command += [f"{name}={value}" for name, value in (env | {"TFCERT_BASE": "bootstrap"}).items()]
    subprocess.run([*command, sys.executable, "-m", "tfcert", "build", "--tf", "2.18"], check=True)
    assert "tfcert:2.18" in tags(daemon)


def test_all_goes_on_after_a_failure_and_drops(daemon, env, run_tfcert):
    matrix = Path(env["TFCERT_MATRIX"]).with_name("other.yaml")
    matrix.write_text("version: 1\nreleases: [{tf: 2.19, python: 3.11}, {tf: 2.18}]")
    result = run_tfcert("build", "--all", "--drop", "--json", "--matrix", matrix, env=env)
    failed, built = json.loads(result.stdout)
    assert (result.returncode, failed["image"], built["id"][:6]) == (2, None, "2.18.1")
    assert "no lock yet" in failed["error"]
    assert not {tag for tag in tags(daemon) if tag.startswith("tfcert:2.18")}


@pytest.fixture
def new_daemon():
    """A killed build can leave a second copy of its context, which nothing marks as ours."""
    with own_docker() as daemon:
        yield daemon


def test_clean_removes_ours_and_keeps_the_users(new_daemon, env, run_tfcert, tmp_path):
    daemon, engine, env = new_daemon, new_daemon.engine, env | {"DOCKER_HOST": new_daemon.host}
    assert run_tfcert("build", "--tf", "2.19", env=env).returncode == 0
    (tmp_path / "theirs").mkdir()
    dockerfile = tmp_path / "theirs" / "Dockerfile"
    dockerfile.write_text(f"FROM {import_busybox(engine, 'their-base:1')}\nRUN echo theirs > /theirs\n")
    engine.build(dockerfile.parent, dockerfile, tag="their-app:1")
    dockerfile.write_text("FROM tfcert:2.19\nENV THEIRS=1\n")
    engine.build(dockerfile.parent, dockerfile, tag="tfcert:theirs")
    assert OWNER_LABEL in engine.image("tfcert:theirs").labels

    before = tags(daemon)
    assert (run_tfcert("--dry", "clean", env=env).returncode, tags(daemon)) == (2, before)
    cleaned = run_tfcert("clean", "--json", env=env)
    assert "tfcert:2.19" in json.loads(cleaned.stdout)["removed"]
    assert tags(daemon) == {"their-base:1", "their-app:1", "tfcert:theirs"}
    records = engine.build_cache()
    assert any("echo theirs" in record.description for record in records)
    assert [record for record in records if record.size > 1_000_000] == []
    assert not Path(env["TFCERT_CACHE"], "downloads").exists()


@pytest.mark.exhaustive
def test_a_named_base_with_its_own_user_and_entrypoint(daemon, base_image, run_tfcert, tmp_path):
    engine = daemon.engine
    bootstrap_base(engine)
    (tmp_path / "Dockerfile").write_text(
        f"FROM {BOOTSTRAP}\nRUN useradd --uid 1000 app && echo ours > /company\n"
        'USER app\nWORKDIR /srv\nENTRYPOINT ["false"]\n'
    )
    engine.build(tmp_path, tmp_path / "Dockerfile", tag="company-base:1")
    own = small_matrix(tmp_path / "project", ["2.19"], base="company-base:1") | {"DOCKER_HOST": daemon.host}
    built = run_tfcert("build", "--all", "--json", env=own)
    assert built.returncode == 0, built.stderr
    image = engine.image(json.loads(built.stdout)[0]["image"])
    assert image.labels["org.opencontainers.image.base.name"] == "company-base:1"
    result = engine.run(ContainerSpec(image.id, ["sh", "-ec", "cat /company; id -un; pwd; python -c 'import six'"]))
    assert (result.exit_status, result.stdout.split()) == (0, ["ours", "app", "/workspace"]), result.output


def test_a_named_base_never_falls_back(run_tfcert, tmp_path, base_image):
    matrix = tmp_path / "matrix.yaml"
    matrix.write_text(f"version: 1\nbase: 127.0.0.1:{free_port()}/base:1\nreleases: [{{tf: 2.19}}]")
    assert run_tfcert("lock", "--matrix", matrix).returncode == 0
    refused = run_tfcert("build", "--all", "--matrix", matrix)
    assert refused.returncode == 3
    assert "which the matrix names" in refused.stderr


def test_an_upgrade_pins_a_named_base_by_digest(engine, run_tfcert, tmp_path):
    (tmp_path / "registry").mkdir()
    with running_registry(tmp_path / "registry") as registry, Mirror() as mirror:
        ref = import_busybox(engine, f"{registry.host}/base:1")
        try:
            digest = engine.push(ref)
        finally:
            engine.remove_image(ref)
        project = Project(tmp_path, mirror, run_tfcert)
        project.matrix.write_text(f"{MATRIX}base: {ref}\n")
        assert project.run("lock", "--upgrade").returncode == 0
        assert project.run("lock").returncode == 0
    assert f"ARG BASE={ref}@{digest}\n" in project.lock_path().with_name("Dockerfile").read_text()


def test_a_full_cache_disk_is_named_and_a_rerun_succeeds(run_tfcert, tmp_path):
    with Mirror() as mirror:
        project = Project(tmp_path, mirror, run_tfcert)
        mirror.projects["protobuf"].clear()
        mirror.add_wheel("protobuf", "5.0.9", files={"big": bytes(4 << 20)})
        assert project.run("lock").returncode == 0
        subprocess.run([*AS_ROOT, "mount", "-t", "tmpfs", "-o", "size=1m,mode=777", "tmpfs", project.cache], check=True)
        try:
            full = project.run("build", "--all", "--fetch-only")
            assert (full.returncode, "The disk is full" in full.stderr) == (3, True)
            subprocess.run([*AS_ROOT, "mount", "-o", "remount,size=20m", project.cache], check=True)
            assert project.run("build", "--all", "--fetch-only").returncode == 0
        finally:
            subprocess.run([*AS_ROOT, "umount", project.cache], check=True)
