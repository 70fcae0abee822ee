"""`export`, and what a SIF's certificate counts for."""

import hashlib
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from support.daemons import is_a_process_with
from support.derived import Change, derived
from support.folders import own_folders
from support.places import WORKER
from support.slurm_cluster import USER_ID
from support.tiny_cells import made_up_lock

from tfcert.export.origin import CarriedCell
from tfcert.export.sources import from_archive, from_engine
from tfcert.export.writing import export
from tfcert.matrix.selection import Selection
from tfcert.matrix.variants import make_variant, with_variant
from tfcert.project.wants import Wants

pytestmark = pytest.mark.exhaustive
NO_ENGINE = {"DOCKER_HOST": "unix:///nowhere", "TFCERT_ENGINE": "docker"}


@pytest.fixture(scope="module")
def image(engine, small, tmp_path_factory):
    """Its last layer deletes, replaces and links. Without TensorFlow, its checks end soon."""
    script = "rm -r $SITE/tensorflow* /etc/apt /etc/issue; mkdir /etc/issue; echo new > /etc/apt; ln /etc/apt /etc/twin"
    with derived(engine, small, Change(script), tmp_path_factory.mktemp("image")) as ref:
        yield ref


def certified(place, sif, *flags):
    done = place.cluster.tfcert("certify", "--image", sif, "--level", "simulated", "--json", *flags, env=place.env)
    assert done.returncode == 1, done.stderr
    (certificate,) = json.loads(done.stdout)
    assert certificate["sif"]["sha256"] == hashlib.sha256(sif.read_bytes()).hexdigest()
    return certificate


def test_an_archive_is_carried_over_and_made_a_sif_by_an_ordinary_user(engine, on_apptainer, image, run_tfcert):
    cluster, archive = on_apptainer.cluster, on_apptainer.cluster.home / "my image.tar"
    done = run_tfcert("export", "--image", image, "--out", archive, "--json")
    assert json.loads(done.stdout) == {"image": image, "file": str(archive), "size": archive.stat().st_size}
    words = "export", "--image", archive.name, "--out", "in:here/a:b,c.sif"
    cluster.as_user(sys.executable, "-m", "tfcert", *words, env=NO_ENGINE, check=True)
    assert not list(cluster.home.rglob(".tfcert-export*"))

    certificate = certified(on_apptainer, cluster.home / "in:here/a:b,c.sif")
    content_id = engine.image(image).content_id
    assert (certificate["content_id"], certificate["sif"]["made_from"]) == (content_id, content_id)
    assert [limit for limit in certificate["limits"] if "~/.local" in limit] == []

    with archive.open("r+b") as stream:
        stream.seek(archive.stat().st_size // 2)
        stream.write(b"damage")
    done = run_tfcert("export", "--image", archive, "--out", archive.with_name("damaged.sif"), env=NO_ENGINE)
    assert done.returncode == 2 and "is damaged" in done.stderr and not archive.with_name("damaged.sif").exists()


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("true", None),
        ("echo >> etc/debian_version; rm etc/twin; touch opt/new", "/etc/debian_version differs"),
        ("echo 'export A=1' >> .singularity.d/env/90-environment.sh", "90-environment.sh was added"),
        ("echo 'export A=1' >> .singularity.d/env/10-docker2singularity.sh", "10-docker2singularity.sh differs"),
    ],
)
def test_a_rebuilt_sif_counts_for_the_image_only_if_nothing_changed(engine, on_apptainer, image, script, said):
    rebuilt = on_apptainer.cluster.home / "rebuilt.sif"
    steps = f"""
        apptainer build --sandbox root "$0"; (cd root; {script})
        apptainer build --force --mksquashfs-args='-comp lz4 -mem 256M' rebuilt.sif root; rm -rf root
    """
    on_apptainer.cluster.as_user("sh", "-ec", steps, on_apptainer.name(image), check=True)
    certificate = certified(on_apptainer, rebuilt)
    assert certificate["sif"]["made_from"] == engine.image(image).content_id
    assert certificate["sif"]["files_match"] == (said is None)
    if said:
        assert certificate["content_id"] == f"sif:{certificate['sif']['sha256']}"
        assert any("for this SIF alone" in limit and said in limit for limit in certificate["limits"])


def test_root_can_compare_what_another_user_owns(engine, on_apptainer, image, tmp_path):
    cluster, sif = on_apptainer.cluster, on_apptainer.cluster.folder / "owned.sif"
    with derived(engine, image, Change("mkdir -m 700 /opt/theirs; chown 42 /opt/theirs"), tmp_path) as ref:
        export(from_engine(engine, ref, engine.image(ref)), sif)
    words = sys.executable, "-m", "tfcert", "certify", "--image", sif, "--level", "simulated", "--json"
    done = cluster.run(*words, env=own_folders(cluster.folder / "roots-cache"), check=False)
    assert json.loads(done.stdout)[0]["sif"]["files_match"], done.stdout


def test_a_projects_lock_travels_and_its_command_runs_in_its_folder(engine, on_apptainer, small, tmp_path):
    """The small image stands in for the project's."""
    cluster, project = on_apptainer.cluster, on_apptainer.cluster.home / "a:b,c"
    project.mkdir()
    project.chmod(0o777)
    _, (cell,) = Selection(tf=("2.19",)).resolve()
    cell = with_variant(cell, make_variant(Wants(), "mine"))
    lock = made_up_lock(cell)
    export(
        replace(from_engine(engine, small, engine.image(small)), cell=CarriedCell.of(cell, lock)), tmp_path / "mine.tar"
    )
    export(from_archive(tmp_path / "mine.tar"), cluster.folder / "mine.sif")
    certificate = certified(on_apptainer, cluster.folder / "mine.sif", "--project", project, "--smoke", "touch ran")
    assert (certificate["cell"]["id"], certificate["cell"]["lock_sha256"]) == (cell.id, lock.sha256)
    assert {"imports", "locked-packages"} <= {check["name"] for check in certificate["checks"]}
    assert (project / "ran").exists()
    steps = """
        apptainer build --sandbox root "$0"; touch root/opt/new
        apptainer build --force --mksquashfs-args='-comp lz4 -mem 256M' changed.sif root; rm -rf root
    """
    cluster.as_user("sh", "-ec", steps, cluster.folder / "mine.sif", check=True)
    changed = certified(on_apptainer, cluster.home / "changed.sif", "--project", project)
    assert changed["cell"] is None and "locked-packages" not in {check["name"] for check in changed["checks"]}
    with (tmp_path / "mine.tar").open("rb") as archive:
        assert "Loaded image" in str(list(engine.api.load_image(archive)))


def test_a_sif_that_apptainer_made_counts_for_itself(on_apptainer, tiny, run_tfcert, tmp_path):
    sif = on_apptainer.cluster.folder / "foreign.sif"
    run_tfcert("export", "--image", tiny, "--out", tmp_path / "tiny.tar")
    subprocess.run(["apptainer", "build", "--disable-cache", sif, f"docker-archive:{tmp_path}/tiny.tar"], check=True)
    certificate = certified(on_apptainer, sif)
    assert (certificate["sif"]["made_from"], certificate["content_id"][:4]) == (None, "sif:")
    assert any("lets the host's ~/.local" in limit for limit in certificate["limits"])

    os.truncate(sif, sif.stat().st_size // 2)
    done = run_tfcert("certify", "--image", sif)
    assert done.returncode == 2 and "cut short" in done.stderr


def test_the_users_home_and_modules_stay_out(on_apptainer, image):
    cluster = on_apptainer.cluster
    for folder in (".local/lib/python3.12/site-packages", "module"):
        (cluster.home / folder).mkdir(parents=True, exist_ok=True)
        (cluster.home / folder / "sitecustomize.py").write_text("print('from the host')")
        (cluster.home / folder / "libffi.so.8").write_text("no library")
    env = dict.fromkeys(("PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH"), cluster.home / "module")

    def printed(*options):
        words = "exec", *options, on_apptainer.name(image), "python", "-c", "import ctypes; print('clean')"
        return cluster.as_user("srun", "apptainer", *words, env=env, check=True).stdout

    try:
        assert printed() == "clean\n"
        assert printed("--env", f"PYTHONPATH={cluster.home}/module") == "from the host\nclean\n"
    finally:
        (cluster.home / ".local/lib/python3.12/site-packages/sitecustomize.py").unlink()


def test_a_job_that_was_allotted_no_gpu_uses_none(on_apptainer, image):
    flags = "certify", "--image", on_apptainer.name(image), "--level", "gpu"
    done = on_apptainer.cluster.tfcert(*flags, env=on_apptainer.env, srun=())
    assert done.returncode == 3 and "--gres=gpu:1" in done.stderr


def test_without_fuse_the_sif_is_unpacked_once(on_apptainer, image):
    cluster = on_apptainer.cluster
    cluster.run("chmod", "600", cluster.folder / "dev/fuse")
    try:
        assert certified(on_apptainer, on_apptainer.name(image))["sif"]["files_match"]
        assert on_apptainer.ask(image, "shell_script", "id -u")["stdout"] == f"{USER_ID}\n"
    finally:
        cluster.run("chmod", "666", cluster.folder / "dev/fuse")


def test_one_mount_serves_every_job_and_ends_with_the_run(on_apptainer, image):
    assert on_apptainer.ask(image, "mounts") == 1
    assert not is_a_process_with(str(on_apptainer.name(image)))


def test_a_lost_mount_is_a_fault_of_the_machine(on_apptainer, image):
    words = sys.executable, WORKER, "apptainer", on_apptainer.name(image), "mounts", "kill"
    done = on_apptainer.cluster.as_user(*words, env=on_apptainer.env)
    assert done.returncode == 3 and "serves the SIF's files was ended" in done.stderr, done.stderr


@pytest.mark.parametrize("forbidden", ["unshare", "nested containers"])
def test_where_one_mount_is_forbidden_apptainer_mounts_for_each_job(on_apptainer, image, forbidden):
    name, script = {
        "unshare": ("unshare", "exit 1"),
        "nested containers": ("nsenter", 'case "$*" in *" exec "*) exit 1; esac; exec /usr/bin/nsenter "$@"'),
    }[forbidden]
    folder = on_apptainer.cluster.folder / f"no-{name}"
    folder.mkdir()
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    words = sys.executable, WORKER, "apptainer", on_apptainer.name(image), "shell_script", "id -u"
    done = on_apptainer.cluster.as_user(*words, env=on_apptainer.env | {"PATH": f"{folder}:{os.environ['PATH']}"})
    assert json.loads(done.stdout)["stdout"] == f"{USER_ID}\n", done.stderr
