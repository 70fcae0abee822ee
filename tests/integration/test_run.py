"""`tfcert run`, on a project of the real TensorFlow 2.19."""

import os
import pty
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import requests
from support.mirror import Mirror
from support.running import start
from support.sources import commit, source_archive, write_files
from support.tiny_cells import A100, T4, made_up_certificate

from tfcert.engine.model import GpuRequest
from tfcert.evidence.certificate import Check
from tfcert.evidence.store import save_certificate
from tfcert.matrix.variants import project_name
from tfcert.plan.choose import choose
from tfcert.plan.locking import plan_for
from tfcert.plan.obtain import Sourcing, obtain
from tfcert.plan.settings import Settings
from tfcert.run import readiness
from tfcert.run.gpus import Passed
from tfcert.run.options import Options

ROOT = Path(__file__).parents[2]
TWO_EXTRAS = """
[project]
name = "two"
version = "1"
dependencies = ["tensorflow==2.19.1"]
optional-dependencies = {a = ["iniconfig"], b = ["tabulate"]}
"""
HAS = "sh", "-c", "ls /opt/python/lib/python3.12/site-packages | grep -xE 'iniconfig|tabulate'"
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
WAITS = "import signal, sys, time; signal.signal(15, lambda *_: sys.exit(42)); print('ready'); time.sleep(120)"


def test_the_mounted_code_runs_as_the_caller_with_its_own_words_and_status(run_tfcert, leaves):
    done = run_tfcert("run", "--unchecked", "fall", "a b", "--tf", "$HOME", cwd=leaves)
    assert (done.returncode, done.stdout) == (7, f"/workspace {os.getuid()} ['a b', '--tf', '$HOME']\n"), done.stderr
    assert done.stderr.count("No GPU") <= 1


def test_the_home_is_kept_and_dockers_flags_are_passed_on(run_tfcert, leaves):
    flags = ("--unchecked", "-e", "NOTE=a b", "-v", f"{write_files(leaves.parent / 'data', {'x': 'y'})}:/data:ro")
    assert run_tfcert("run", *flags, "sh", "-c", 'echo "$NOTE" | cat - /data/x - > ~/kept', cwd=leaves).returncode == 0
    printed = run_tfcert("run", "--unchecked", "--print", "--", "sh", "-c", "cat ~/kept -", cwd=leaves)
    assert "Building" not in printed.stderr
    assert subprocess.run(printed.stdout, shell=True, input="z", capture_output=True, text=True).stdout == "a b\nyz"


def test_a_signal_and_the_terminal_reach_the_command(leaves):
    with start(
        leaves, "--unchecked", "python", "-c", WAITS, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline() == "ready\n"
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 42
    ours, theirs = pty.openpty()
    with start(leaves, "--unchecked", "test", "-t", "1", stdin=theirs, stdout=theirs, stderr=theirs) as process:
        assert process.wait(120) == 0
    os.close(ours), os.close(theirs)


def test_invoke_runs_it_the_same_from_a_subfolder_with_a_relative_workdir(leaves):
    command = [
        sys.executable,
        "-m",
        "invoke",
        "-r",
        ROOT,
        "run",
        "--unchecked",
        "-w",
        "../docs",
        "fall",
        "-V",
        "--",
        "a b",
    ]
    done = subprocess.run(command, cwd=leaves / "src", stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (7, f"/workspace/docs {os.getuid()} ['-V', '--', 'a b']\n"), done.stderr


@pytest.mark.exhaustive
def test_the_checked_image_runs_though_another_run_takes_its_name_and_both_stay(run_tfcert, new_project):
    folder = new_project({"pyproject.toml": TWO_EXTRAS})
    name = "--variant", project_name(folder)
    with start(folder, *name, "--extra", "a", *HAS, stdin=subprocess.DEVNULL, **PIPES) as first:
        assert any("Checking" in line for line in first.stderr)
        first.send_signal(signal.SIGSTOP)  # With reused results, it could be done before the second has built.
        try:
            second = run_tfcert("run", "--unchecked", *name, "--extra", "b", *HAS, cwd=folder, timeout=300)
        finally:
            first.send_signal(signal.SIGCONT)
        assert (second.stdout, first.poll()) == ("tabulate\n", None), second.stderr
        said = first.stderr.read()
        assert (first.stdout.read(), first.wait(), "reaches level simulated" in said) == ("iniconfig\n", 0, True), said

    for flags, package in ((("--extra", "a"), "iniconfig"), (("--extra", "b", "--unchecked"), "tabulate")):
        again = run_tfcert("run", *name, *flags, *HAS, cwd=folder, offline=True)
        assert (again.stdout, re.findall("Resolving|Building|Checking", again.stderr)) == (f"{package}\n", [])


def test_a_pass_counts_only_for_the_gpus_that_it_ran_on(engine, leaves, monkeypatch, tmp_path):
    """The certificates and the GPUs are made up; the image is real."""
    choice = choose(Settings(project=str(leaves)))
    plan, checked = obtain(engine, plan_for(choice, *choice.cells), Sourcing()), []
    monkeypatch.setenv("TFCERT_DATA", str(tmp_path))
    monkeypatch.setattr(readiness, "_certify", lambda *_: checked.append(True))

    def is_checked_with(*gpus):
        checked.clear()
        passed = Passed(request=GpuRequest("device-request", ("all",)), real=gpus) if gpus else None
        monkeypatch.setattr(readiness, "find_gpus", lambda *_: passed)
        readiness.make_ready(plan, Sourcing(), Options(), True, print)
        return bool(checked)

    driver = [Check(name="gpu-driver", status="passed", detail="made up")]
    save_certificate(made_up_certificate(plan.cell, plan.lock, plan.image.content_id, "simulated", checks=driver))
    assert (is_checked_with(), is_checked_with(T4)) == (False, True)
    save_certificate(made_up_certificate(plan.cell, plan.lock, plan.image.content_id, "gpu", T4))
    assert (is_checked_with(T4), is_checked_with(A100), is_checked_with(T4, T4)) == (False, True, True)


@pytest.mark.exhaustive
def test_jupyter_has_the_versions_of_plain_run(run_tfcert, new_project):
    """JupyterLab needs both packages, and would bring today's."""
    folder = new_project({"requirements.txt": "tensorflow==2.19.1\npsutil\nplatformdirs\n"})
    with_it, plain = (
        set(run_tfcert("run", "--unchecked", *flags, "pip", "list", "--format=freeze", cwd=folder).stdout.split())
        for flags in (("--flavor", "jupyter"), ())
    )
    assert any("psutil" in line for line in plain) and plain < with_it


@pytest.mark.exhaustive
def test_a_failing_image_does_not_run_and_names_the_system_package(run_tfcert, new_project):
    with Mirror() as mirror:
        mirror.add_wheel("labviewer", "1.0", files={"labviewer.py": "import ctypes; ctypes.CDLL('libGL.so.1')"})
        folder = new_project(
            {"requirements.txt": f"--extra-index-url {mirror.url}/simple\ntensorflow==2.19.1\nlabviewer"}
        )
        refused = run_tfcert("run", "echo", "ran", cwd=folder)
        assert (refused.returncode, refused.stdout, "--system libgl" in refused.stderr) == (1, "", True), refused.stderr
        mended = run_tfcert("run", "--system", "libgl", "--unchecked", "python", "-c", "import labviewer", cwd=folder)
    assert mended.returncode == 0, mended.stderr


@pytest.mark.exhaustive
def test_scripts_run_and_extensions_compile_only_in_containers(run_tfcert, new_project, tmp_path):
    trap = (
        f"import os\nif os.path.isdir({str(tmp_path)!r}): raise SystemExit('on the host')\nfrom setuptools import *\n"
    )
    computed = trap + "import absent.module\nsetup(name='own', install_requires=open('needs.list.txt').readlines())"
    native = {
        "setup.py": trap + "setup(name='labfast', version='1.0', install_requires=list(['six']), "
        "ext_modules=[Extension('labfast', ['fast.c'])])",
        "fast.c": '#include <Python.h>\nstatic PyModuleDef m = {PyModuleDef_HEAD_INIT, "labfast", "compiled"};\n'
        "PyMODINIT_FUNC PyInit_labfast(void) { return PyModule_Create(&m); }",
    }
    flit = '[build-system]\nrequires = ["flit_core"]\nbuild-backend = "flit_core.buildapi"\n'
    flit += '[project]\nname = "labtool"\nversion = "2.0"\ndescription = "x"\ndependencies = ["tensorflow-cpu"]'
    commit(tmp_path / "tool", {"py/pyproject.toml": flit, "py/labtool.py": "NOTE = 'from git'"})
    with Mirror() as mirror:
        mirror.add_file("labfast", *source_archive("labfast", "1.0", native))
        lines = [f"--extra-index-url {mirror.url}/simple", f"git+{(tmp_path / 'tool').as_uri()}#subdirectory=py", "."]
        files = {
            "requirements.txt": "\n".join(lines),
            "setup.py": computed,
            "needs.list.txt": "tensorflow==2.19.1\nlabfast",
        }
        script = "pip -q check && ! command -v gcc && "
        script += "python -c 'import labfast, labtool; print(labfast.__doc__, labtool.NOTE)'"
        done = run_tfcert("run", "--unchecked", "sh", "-c", script, cwd=new_project(files))
    assert (done.returncode, done.stdout) == (0, "compiled from git\n"), done.stderr


@pytest.mark.exhaustive
def test_jupyter_answers_on_loopback_to_its_token_alone(leaves):
    with start(leaves, "--unchecked", "--jupyter", stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as process:
        try:
            address, token = process.stdout.readline().strip().split("/lab?token=")
            assert address.startswith("http://127.0.0.1:")
            session = requests.Session()
            session.trust_env = False
            for _ in range(240):
                try:
                    listed = session.get(f"{address}/api/contents", headers={"Authorization": f"token {token}"})
                    break
                except requests.ConnectionError:
                    time.sleep(0.5)
            assert "requirements.txt" in listed.text
            session.cookies.clear()
            assert session.get(f"{address}/api/contents").status_code == 403
        finally:
            process.terminate()
