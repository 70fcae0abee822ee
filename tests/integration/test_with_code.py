"""Images with a project's code, on the real TensorFlow image, engine and registry."""

import json
import os
import shutil
import subprocess
import time

import pytest
from support.certifying import examine
from support.daemons import import_busybox, own_docker, own_podman
from support.publishing import NO_WAY_OUT
from support.registries import running_registry
from support.running import LEAVES
from support.shipping import PATHS, files_of
from support.small_cell import small_matrix
from support.sources import commit, write_files

from tfcert.build import labels
from tfcert.build.base import BOOTSTRAP
from tfcert.build.code.image import add_code
from tfcert.build.dockerfile import CODE_SCRIPT
from tfcert.certify.checklist import REUSABLE, WORKLOADS
from tfcert.engine.model import ContainerSpec
from tfcert.plan.choose import choose
from tfcert.plan.settings import Settings
from tfcert.registry.attestations.statements import PREDICATE_ANNOTATION, PROVENANCE

TRAIN = """import os, sys
os.makedirs("checkpoints")
for name in ("checkpoints/1", "docs/new", "docs/notes.txt", "setup.cfg.new"):
    open(name, "w").write("x")
os.replace("setup.cfg.new", "setup.cfg")
import leaves
print(os.getuid(), sys.argv[1:], sorted(os.listdir(b"odd")), os.path.exists(".env"), open("link").read() == "x")
"""
ODD = [b"-a b\n'\"$c", "é".encode() * 100, b"\xff\xfe"]
ON_THE_CPU = "--level", "simulated"


@pytest.fixture
def task(run_tfcert):
    def run(folder, name, *flags, status=0):
        done = run_tfcert(name, "--with-code", "--json", *flags, cwd=folder)
        assert done.returncode == status, done.stderr
        result = json.loads(done.stdout)
        return result[0] if isinstance(result, list) else result

    return run


def plain_run(image, *words, user="12345"):
    command = ["docker", "run", "--rm", "--network=none", f"--user={user}", image, *words]
    return subprocess.run(command, capture_output=True, text=True)


def edit(folder, name="train.py"):
    with (folder / name).open("a") as stream:
        stream.write(f"# {os.urandom(4).hex()}\n")


def test_it_runs_as_any_user_and_an_edit_builds_one_layer(engine, new_project, task):
    folder = new_project(LEAVES | {"train.py": TRAIN, ".env": "A=1", ".dockerignore": "*.tar\ncode\n", "odd/a": ""})
    (folder / "odd/a").unlink()
    for name in ODD:
        (folder / "odd" / os.fsdecode(name)).touch()
    (folder / "link").symlink_to(folder / "docs/notes.txt")
    flags = "--cmd", """python train.py '$HOME "é"\\' 'a\nRUN b' && fall"""
    built = task(folder / "docs", "build", *flags)
    done = plain_run(built["image"])
    arguments = ['$HOME "é"\\', "a\nRUN b"]
    assert (done.returncode, done.stdout) == (7, f"12345 {arguments} {ODD} False True\n/workspace 12345 []\n")

    first, below = engine.image(built["image"]), engine.image(built["image"].removesuffix(".code"))
    edit(folder)
    second = engine.image(task(folder, "build", *flags)["image"])
    assert first.diff_ids[:-1] == second.diff_ids[:-1] == below.diff_ids
    assert first.diff_ids[-1] != second.diff_ids[-1] and labels.CODE not in below.labels


@pytest.mark.exhaustive
def test_a_copy_of_the_project_gives_the_same_image_and_drop_leaves_the_one_below(engine, new_project, task, tmp_path):
    folder = new_project({"train.py": "print(1)", "a/b/c": ""})
    (folder / "a/link").symlink_to("b")
    flags = "--tf", "2.19", "--variant", f"copy{os.urandom(3).hex()}", "--cmd", "python train.py", "--drop"
    first = task(folder, "build", *flags)
    assert engine.image("tfcert:2.19") and not engine.image(first["image"])
    copy = shutil.copytree(folder, tmp_path / "copy", symlinks=True, copy_function=shutil.copyfile)
    assert task(copy, "build", *flags) == first


@pytest.mark.exhaustive
def test_the_plain_dockerfile_gives_the_same_on_an_old_python(base_image, run_tfcert, tmp_path):
    env, context = small_matrix(tmp_path, ["2.1"]), tmp_path / "context"
    folder = write_files(tmp_path / "project", {"a/b": "held", ".dockerignore": "code\n**/*.tar\n**/*.py"})
    (folder / os.fsdecode(b"\xff")).symlink_to("a")
    words = "build", "--with-code", "--tf", "2.1", "--cmd", "touch a/c && cat */b", "--json"
    assert run_tfcert(*words, "--context", context, env=env, cwd=folder).returncode == 0
    with own_docker() as daemon:
        built, engine = run_tfcert(*words, env=env | {"DOCKER_HOST": daemon.host}, cwd=folder), daemon.engine
        assert built.returncode == 0, built.stderr
        ours = engine.image(json.loads(built.stdout)[0]["image"])
        assert engine.run(ContainerSpec(ours.id, user="12345")).stdout == "heldheld"
        engine.build(context, context / "Dockerfile", tag="by-hand:1", build_args={"BASE": BOOTSTRAP}, no_cache=True)
        by_hand = engine.image("by-hand:1")
        assert (by_hand.diff_ids, by_hand.config["Cmd"]) == (ours.diff_ids, ours.config["Cmd"])


@pytest.mark.exhaustive
def test_on_podman_it_is_one_repeatable_layer_too(tmp_path):
    folder = write_files(tmp_path / "project", {"a/b": "held"})
    (folder / os.fsdecode(b"\xff")).symlink_to("a")
    script = "cd /workspace && echo > a/c && echo '$A' >> a/b && cat */b"
    choice = choose(Settings(tf=("2.19",), project=str(folder), with_code=True, cmd=json.dumps(["sh", "-c", script])))
    with own_podman() as podman:
        engine, (cell,) = podman.engine, choice.cells
        below = engine.image(import_busybox(engine, "tiny:1"))
        first = add_code(engine, cell, below, choice.archive, fresh=False)
        time.sleep(1)
        again = add_code(engine, cell, below, choice.archive, fresh=True)
        assert first.id != again.id and first.content_id == again.content_id
        assert engine.run(ContainerSpec(again.id, user="12345")).stdout == "held$A\n" * 2


@pytest.mark.exhaustive
def test_edits_do_not_pile_up(engine, new_project, task):
    def records():
        return sum(CODE_SCRIPT in one.description and one.size > 3_000_000 for one in engine.build_cache())

    folder = new_project(LEAVES | {"train.py": "#" * 3_000_000})
    before = records()
    for _ in range(8):
        edit(folder)
        built = task(folder, "build")
    assert len(engine.images(f"{labels.CELL}={built['id']}")) == 2
    assert records() <= before + 2


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "rules",
    [
        "*.log\n!keep.log\ndata\n/build/\n # a\n#hash\nst\\*r\nb[^1]\n",
        "**/*.log\n**/data\n./src/../docs\n",
        "data\n!data/keep\n!data/sub/y.py\n*/deep/*.tmp\n",
        "*\n!src\n!a.py\nsrc/**/*.tmp\n",
        "!a.log\n*.log\ndata/**\n!data/keep\nb?\n",
    ],
)
def test_dockerignore_means_what_it_does_to_docker(engine, base_image, tmp_path, rules):
    folder = write_files(tmp_path / "project", dict.fromkeys(PATHS, "") | {".dockerignore": rules})
    (tmp_path / "Dockerfile").write_text(f"FROM {base_image}\nCOPY . /copy\n")
    engine.build(folder, tmp_path / "Dockerfile", tag=(image := f"tfcert-test:{os.urandom(6).hex()}"))
    try:
        listed = engine.run(ContainerSpec(image, ["find", "/copy", "-type", "f", "-printf", "%P\\n"])).stdout
    finally:
        engine.remove_image(image)
    assert files_of(folder) == set(listed.splitlines())


@pytest.mark.exhaustive
def test_only_code_that_a_check_can_come_upon_repeats_it(new_project, task):
    def failures(files, *flags):
        write_files(folder, files)
        found = task(folder, "certify", *ON_THE_CPU, *flags, status=1)
        for name in files:
            (folder / name).unlink()
        return {check["name"]: check["detail"] for check in found["checks"] if check["status"] == "failed"}

    training = {"train.py": "raise SystemExit('started')", "server.py": "", "code/a.py": "", "keras.md": "", ".env": ""}
    folder, flags = new_project(LEAVES | training), ("--cmd", "python train.py")
    first = task(folder, "certify", *flags)
    edit(folder)
    second = task(folder, "certify", *flags, "--smoke", "test -f train.py -a ! -e .env && touch here")
    assert first["content_id"] != second["content_id"] and not (folder / "here").exists()
    assert {"compile", "gpu-rehearsal", *WORKLOADS} <= set(second["reused"]["checks"]) <= REUSABLE

    assert "/workspace/numpy.py" in failures({"numpy.py": ""})["tensorflow"]
    hiding = {"src/sitecustomize.py": "import os; os.environ['CUDA_VISIBLE_DEVICES'] = ''"}
    assert {"settings", "discovery"} <= failures(hiding).keys()
    assert "keras-fit" in failures({"optree.py": "raise SystemExit(5)"})


@pytest.mark.exhaustive
def test_its_command_is_not_started_even_as_anyones_image_or_for_jupyter(engine, new_project, task):
    folder = new_project({"a.py": ""})
    image = task(folder, "build", "--tf", "2.19", "--cmd", "no-such-program")["image"]
    assert [check.status for check in examine(engine, image, ["entrypoint", "tensorflow"])] == ["passed"] * 2
    image = task(folder, "build", "--tf", "2.19", "--flavor", "jupyter", "--cmd", "python a.py")["image"]
    assert [check.status for check in examine(engine, image, ["jupyter"])] == ["passed"]


def provenances(repository, digest, folder):
    """The projects that they name, as oras finds them."""

    def oras(*words):
        return subprocess.check_output(["oras", *words, "--plain-http"], env=os.environ | NO_WAY_OUT, cwd=folder)

    listed = json.loads(oras("discover", "--format=json", f"{repository}@{digest}"))
    for one in listed.get("referrers") or listed["manifests"]:
        if one.get("annotations", {}).get(PREDICATE_ANNOTATION) == PROVENANCE:
            oras("pull", f"{repository}@{one['digest']}")
            text = (folder / "provenance.intoto.json").read_text()
            assert "hunter2" not in text
            inputs = json.loads(text)["predicate"]["buildDefinition"]["resolvedDependencies"]
            project = next(one for one in inputs if one["name"] == "project")
            yield project["digest"]["gitCommit"], project["annotations"]["dirty"]


@pytest.mark.exhaustive
def test_publishing_pushes_one_layer_and_never_a_stale_image(engine, new_project, task, run_tfcert, tmp_path):
    folder = new_project(LEAVES | {"train.py": "print('trained')\n"})
    first_commit = commit(folder, {})
    subprocess.run(["git", "-C", folder, "remote", "add", "origin", "https://me:hunter2@git.test/a"], check=True)
    with running_registry(tmp_path) as registry:
        repository = f"{registry.host}/team/leaves"
        certify = "certify", *ON_THE_CPU, "--cmd", "python train.py", "--out", folder / "certificates"
        publish = "publish", *ON_THE_CPU, "--registry", repository

        def large_blobs():
            return {path for path in (tmp_path / "data").rglob("blobs/**/data") if path.stat().st_size > 1 << 20}

        name = task(folder, *certify)["cell"]["id"]
        first, blobs = task(folder, *publish), large_blobs()
        assert list(provenances(repository, first["digest"], tmp_path)) == [(first_commit, False)]
        assert all(".code" in tag for tag in registry.tags(repository) if not tag.startswith(("staging", "sha256")))

        assert "--cmd has changed" in task(folder, *publish, "--cmd", "bash", status=1)["error"]
        edit(folder)
        assert "files have changed" in task(folder, *publish, status=1)["error"]
        assert registry.tags(repository)[f"{name}-simulated"] == first["digest"]
        certified = task(folder, *certify, "--registry", repository)
        second = task(folder, *publish)
        assert second["digest"] != first["digest"] and large_blobs() == blobs and certified["reused"]
        shutil.rmtree(folder / "certificates")
        second_commit = commit(folder, {})
        assert task(folder, *publish)["digest"] == task(folder, *publish)["digest"] == second["digest"]
        states = [(first_commit, True), (second_commit, False)]
        assert sorted(provenances(repository, second["digest"], tmp_path)) == sorted(states)

        published = f"{repository}:{name}-simulated"
        assert run_tfcert("verify", "--image", published, *ON_THE_CPU).returncode == 0
        for tag in engine.image(f"tfcert:{name}").tags:
            engine.remove_image(tag)
        edit(folder)
        assert "files have changed" in task(folder, *publish, status=1)["error"]
        try:
            task(folder, "pull", *ON_THE_CPU, "--registry", repository)
            assert plain_run(published).stdout == "trained\n"
        finally:
            engine.remove_image(published)


@pytest.mark.exhaustive
def test_an_archive_and_its_sif_are_certified_as_that_cell(new_project, task, run_tfcert, tmp_path):
    folder, sif = new_project(LEAVES | {"train.py": "raise SystemExit(1)"}), tmp_path / "app.sif"
    flags = "--cmd", "python train.py"
    try:
        task(folder, "export", *flags, "--out", "app.tar")
        built = task(folder, "build", *flags)
        assert run_tfcert("export", "--image", folder / "app.tar", "--out", sif).returncode == 0
        (certificate,) = json.loads(run_tfcert("certify", "--image", sif, "--json", *ON_THE_CPU).stdout)
        assert certificate["level"] == "simulated"
        assert (certificate["content_id"], certificate["cell"]["id"]) == (built["content_id"], built["id"])
    finally:
        for path in (folder / "app.tar", sif):
            path.unlink(missing_ok=True)
