"""What a command writes is kept or fails at once, and it sees no more than it was given."""

import json
import os
import re
import shlex
import shutil
import subprocess

import pytest
from support.folders import own_folders
from support.mirror import wheel
from support.running import LEAVES, start
from support.sources import write_files

from tfcert.matrix.variants import project_name
from tfcert.plan.homes import home_of

PROBE = "id -u; id -G; echo $HOME $PYTHONUSERBASE; df --output=size /dev/shm; pwd; "
PROBE += "for f in / /opt/python ~ /tmp /var/tmp /workspace; do test -w $f && echo $f; done; true"


@pytest.fixture
def run(run_tfcert, leaves):
    def run(script, *flags, cwd=leaves, env=None):
        return run_tfcert("run", "--unchecked", *flags, "sh", "-ec", script, cwd=cwd, env=env)

    return run


def test_tmp_and_the_projects_own_paths_are_kept_and_other_writes_fail(run, leaves, tmp_path):
    (link := tmp_path / "reached by a link").symlink_to(leaves)
    places = ["/tmp/ckpt", "/var/tmp/more", f"{leaves}/ckpt", f"{link}/linked"]
    wrote = run(f"mkdir -p {shlex.join(places)}; mkdir /results", cwd=link, env={"PWD": link})
    assert (wrote.returncode, "/results" in wrote.stderr, "Read-only file system" in wrote.stderr) == (1, True, True)
    assert f"/tmp are kept in {home_of(leaves).folder}. The rest is read-only" in wrote.stderr
    assert (leaves / "ckpt").is_dir() and (leaves / "linked").is_dir()
    assert run("ls -d /tmp/ckpt /var/tmp/more").returncode == 0


def test_what_pip_installs_ends_with_its_container(run, leaves):
    code = "__version__ = '9.0'\ndef main(): print('command')"
    files = {"six.py": code, "six-9.0.dist-info/entry_points.txt": "[console_scripts]\nsix = six:main"}
    name, content = wheel("six", "9.0", files=files)
    (leaves / name).write_bytes(content)
    version = "python -c 'import six; print(six.__version__)'"
    installed = run(f"pip install -q --no-index {name}; six; {version}")
    assert installed.stdout == "command\n9.0\n", installed.stderr
    write_files(home_of(leaves).kept["home"], {".local/lib/python3.12/site-packages/six.py": code})
    assert run(f"! command -v six; {version}").stdout.startswith("1.")


def test_a_slip_in_a_mount_is_refused_and_the_spelling_that_is_named_works(run, leaves, engine):
    (leaves / "results").mkdir()
    for slip in ("results:/out", "./reslts:/out", "reslts:/out"):
        refused = run("touch /out/model", "-v", slip)
        assert (refused.returncode, "-v ./results:/out" in refused.stderr) == (2, True), refused.stderr
    assert not (engine.has_volume("results") or engine.has_volume("reslts") or (leaves / "reslts").exists())
    assert run("touch /out/model", "-v", "./results:/out").returncode == 0
    assert (leaves / "results/model").exists()


def test_a_mount_of_the_users_replaces_tfcerts_own(run, leaves, tmp_path):
    done = run(
        f"touch /tmp/mine; ! touch /workspace/x; ! touch {shlex.quote(f'{leaves}/x')}",
        "-v",
        f"{tmp_path}:/tmp",
        "-v",
        ".:/workspace:ro",
    )
    assert (done.returncode, (tmp_path / "mine").exists(), (leaves / "x").exists()) == (0, True, False), done.stderr


def test_a_link_out_of_the_project_gets_the_mount_that_it_needs(run, leaves, tmp_path):
    write_files(leaves.parent, {"beside/a": "1"})
    write_files(tmp_path, {"far away/b": "2"})
    links = {"near": "../beside", "docs/far": tmp_path / "far away", "own": leaves / "src"}
    for name, target in links.items():
        (leaves / name).symlink_to(target)
    try:
        script = "test -d own/; cat near/a docs/far/b"
        unfollowed = run(script)
        assert (unfollowed.returncode, unfollowed.stdout) == (1, "")
        followed = run(script, *shlex.split(re.search(r"To follow them, add (.*)", unfollowed.stderr)[1]))
        assert (followed.stdout, "To follow" in followed.stderr) == ("12", False)
    finally:
        for name in links:
            (leaves / name).unlink()


def test_a_home_folder_is_mounted_only_when_named(run, tmp_path, engine):
    home = write_files(tmp_path, {"proj/requirements.txt": "tensorflow==2.19.1", ".ssh/id": "private"})
    for folder in (home, "/"):
        refused = run(f"cat {home}/.ssh/id", "--tf", "2.19", cwd=folder)
        assert (refused.returncode, refused.stdout, f"--project {folder}" in refused.stderr) == (2, "", True)
    shutil.rmtree(home / "proj")
    assert run("cat .ssh/id", "--tf", "2.19", "--project", home).stdout == "private"


def test_a_port_that_the_engine_would_drop_is_refused(run, engine):
    flags = ("--network", "host") if engine.has_bridge else ()
    refused = run("echo served", "-p", "127.0.0.1:9000:8000", *flags)
    assert (refused.returncode, refused.stdout) == (2 if flags else 3, "")
    assert "listen on 127.0.0.1:9000" in refused.stderr
    on_a_bridge = run("echo served", "-p", "127.0.0.1::8000", "--network", "bridge")
    assert on_a_bridge.returncode == (0 if engine.has_bridge else 3)


@pytest.mark.exhaustive
def test_a_home_follows_its_project_and_only_clean_project_removes_it(run, run_tfcert, new_project, engine, tmp_path):
    folder = new_project(LEAVES)
    assert run("head -c 3000000 /dev/zero > ~/weights", cwd=folder).returncode == 0
    folder = folder.rename(folder.with_name("renamed"))
    weights = home_of(folder).kept["home"] / "weights"
    assert weights.parent.stat().st_mode & 0o077 == 0

    with start(
        folder, "--unchecked", "sh", "-c", "ls ~; cat", stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as running:
        assert running.stdout.readline() == "weights\n"
        busy = run_tfcert("clean", "--project", folder, "--yes")
        assert (busy.returncode, "is using" in busy.stderr) == (3, True)
    for answer, status in (("", 2), ("n\n", 0)):
        asked = run_tfcert("clean", "--project", folder, input=answer)
        assert (asked.returncode, "3 MB" in asked.stderr, weights.exists()) == (status, True, True)
    assert (run_tfcert("clean", "--project", folder, input="y\n").returncode, weights.exists()) == (0, False)


def test_a_home_in_the_cache_survives_clean_while_a_container_writes_to_it(
    run, run_tfcert, engine, real_image, tmp_path
):
    folder = write_files(tmp_path / "plain", {"note": ""})
    old = write_files(tmp_path / "cache/homes" / project_name(folder), {"early": ""})
    env = own_folders(tmp_path / "cache") | {"DOCKER_HOST": engine.endpoint.host}
    flags = "--rm", "-i", "--network=none", f"--user={os.getuid()}", f"--volume={old}:/kept"
    command = ["docker", "run", *flags, real_image, "sh", "-c", "echo ready; cat; touch /kept/late"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=engine.endpoint.cli_environment(), **pipes) as running:
        assert running.stdout.readline() == b"ready\n"
        assert run_tfcert("clean", "--everything", "--keep-images", env=env).returncode == 0
    assert (run("ls ~", "--tf", "2.19", cwd=folder, env=env).stdout, old.exists()) == ("early\nlate\n", False)


@pytest.mark.parametrize(
    ("flags", "said"), [("--gpus 0", "device=0"), ("--memory 16", "16g"), ("--command-timeout 5", "timeout SECONDS")]
)
def test_a_flag_that_would_not_do_what_it_says_starts_nothing(run, leaves, flags, said):
    refused = run("touch started", *flags.split())
    assert (refused.returncode, said in refused.stderr, (leaves / "started").exists()) == (2, True, False)


def test_the_dev_container_and_the_printed_command_are_what_run_starts(run, run_tfcert, engine, real_image, tmp_path):
    folder, env = write_files(tmp_path / "plain", {"note": ""}), engine.endpoint.cli_environment()
    expected = run(f"touch ~/shared; {PROBE}", "--tf", "2.19", cwd=folder).stdout
    assert expected.endswith("/workspace\n/home/tfcert\n/tmp\n/var/tmp\n/workspace\n")

    settings = run_tfcert("init", "--tf", "2.19", "--print", cwd=folder).stdout
    write_files(folder, {".devcontainer/devcontainer.json": settings})  # As in a fresh clone.
    settings = json.loads(settings.replace("${localWorkspaceFolder}", str(folder)))
    assert run_tfcert(*settings["initializeCommand"][1:], cwd=folder).returncode == 0
    flags = [f"--mount={one}" for one in (settings["workspaceMount"], *settings["mounts"])]
    flags += [f"--env={name}={value}" for name, value in settings["containerEnv"].items()]
    flags += [f"--user={os.getuid()}:{os.getgid()}", f"--workdir={settings['workspaceFolder']}", *settings["runArgs"]]
    command = [
        "docker",
        "run",
        "--rm",
        "--network=none",
        *flags,
        settings["image"],
        "sh",
        "-ec",
        f"rm ~/shared; {PROBE}",
    ]
    assert subprocess.run(command, env=env, capture_output=True, text=True).stdout == expected

    offered = json.loads(run_tfcert("recommend", "--tf", "2.19", "--gpu", "T4", "--driver", "550", "--json").stdout)
    volume = f"tfcert-test-{os.urandom(3).hex()}"
    printed = offered["run"].replace("-it --gpus all", "--network=none").replace("tfcert-$(id -u)", volume)
    try:
        script = printed.removesuffix("python") + shlex.join(["sh", "-ec", PROBE])
        assert (
            subprocess.run(["sh", "-c", script], cwd=folder, env=env, capture_output=True, text=True).stdout == expected
        )
    finally:
        engine.api.remove_volume(volume)
