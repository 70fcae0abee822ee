"""What makes a project's own command work, or says why it does not: advice, compilers and executable stacks."""

import json
import os
import pickle
import pty
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

import pytest
from support.daemons import import_busybox, is_a_process_with, own_podman, wait_until
from support.mirror import Mirror
from support.running import start
from support.sources import source_archive

from tfcert.engine.containers.strays import COMMAND_LABEL
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.selection import Selection
from tfcert.plan.model import Plan

COMPILING = {path.name: path.read_text() for path in (Path(__file__).parents[1] / "data/compiling").iterdir()}
BUILDS = "make && cmake -B out >&2 && make -C out >&2 && python setup.py build_ext --inplace >&2 && python use.py"
KERNEL = """
#define GOOGLE_CUDA 1
#define EIGEN_USE_GPU
#include <cublas_v2.h>
#include "tensorflow/core/framework/op_kernel.h"
__global__ void twice(float* numbers) { numbers[threadIdx.x] *= 2; }
extern "C" int runtime() { int version = 0; cudaRuntimeGetVersion(&version); return version; }
"""
GPU_MAKEFILE = """
kernel.so: kernel.cu
\t@nvcc -w -shared -Xcompiler -fPIC --expt-relaxed-constexpr -DNDEBUG -cudart shared -lcublas $< -o $@ \\
\t  $(shell python -c 'import tensorflow as tf; print(*tf.sysconfig.get_compile_flags())')
"""
ASKS_FOR_A_STACK = {
    "setup.py": "from setuptools import *\nsetup(name='labold', version='1.0', "
    "ext_modules=[Extension('labold', ['old.c'], extra_link_args=['-Wl,-z,execstack'])])",
    "old.c": '#include <Python.h>\nstatic PyModuleDef m = {PyModuleDef_HEAD_INIT, "labold"};\n'
    "PyMODINIT_FUNC PyInit_labold(void) { return PyModule_Create(&m); }",
}


LAUNCH = """
import pickle, sys
from tfcert.engine import connect
from tfcert.run import on_engine, options, readiness
ready = readiness.Ready(connect(), pickle.loads(bytes.fromhex(sys.argv[1])), None, [])
on_engine.plan_launch(ready, options.Options(network="none"), sys.argv[2:]).start()
"""


def commands_left(engine):
    return engine.api.containers(all=True, filters={"label": COMMAND_LABEL})


def test_a_failure_ends_with_the_command_that_mends_it(engine, leaves):
    before = commands_left(engine)
    command, pipes = ["python", "-c", "print(input()); import yaml"], dict.fromkeys(("stdin", "stdout", "stderr"), PIPE)
    with start(leaves, "--unchecked", *command, **pipes) as process:
        stdout, stderr = process.communicate("out\n")
    mended = ["Try:", "tfcert", "run", "--unchecked", "--with", "pyyaml", *command]
    assert (process.returncode, stdout, shlex.split(stderr.splitlines()[-1])) == (1, "out\n", mended)
    assert commands_left(engine) == before

    ours, theirs = pty.openpty()
    with start(leaves, "--unchecked", "ffmpeg", stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # That is how a terminal ends.
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    assert (process.returncode, shown.splitlines()[-1]) == (127, b"Try: tfcert run --unchecked --system ffmpeg ffmpeg")


@pytest.mark.exhaustive
def test_podman_gets_the_same_advice(tmp_path):
    matrix, (cell,) = Selection(tf=("2.19",)).resolve()
    with own_podman() as podman:
        engine = podman.engine
        import_busybox(engine, "tiny:1")
        plan = Plan(matrix, cell, stored_lock(matrix, cell), tmp_path, engine.image("tiny:1"))
        # Podman 4.3 can lose the start of a log's first line.
        for command in (["ffmpeg"], ["sh", "-c", "echo first >&2; ffmpeg"]):
            words = [sys.executable, "-c", LAUNCH, pickle.dumps(plan).hex(), *command]
            env = os.environ | {"DOCKER_HOST": podman.host}
            done = subprocess.run(words, env=env, input="", capture_output=True, text=True)
            assert done.stderr.endswith(f"Try: tfcert run --system ffmpeg {shlex.join(command)}\n"), done.stderr
        assert commands_left(engine) == []
        wait_until(lambda: not is_a_process_with(f"--root\0{podman.folder}"), "Podman")


@pytest.mark.exhaustive
@pytest.mark.parametrize("tf", ["1.15.5", "2.9.3", "2.15.1", "2.19.1"])
def test_a_custom_op_and_the_projects_own_extensions_compile_and_load(run_tfcert, new_project, tf):
    folder = new_project(COMPILING | {"requirements.txt": f"tensorflow=={tf}"})
    done = run_tfcert("run", "--unchecked", "sh", "-c", BUILDS, cwd=folder)
    assert done.stdout.splitlines()[-1:] == ["2.0 3 4"], done.stderr


@pytest.mark.exhaustive
def test_nvcc_compiles_against_tensorflow_for_the_images_own_cuda_and_the_checks_pass(run_tfcert, new_project):
    folder = new_project({"requirements.txt": "tensorflow==2.19.1", "kernel.cu": KERNEL, "Makefile": GPU_MAKEFILE})
    asks = "python -c 'import ctypes; ctypes.CDLL(\"./kernel.so\").runtime()'"
    done = run_tfcert("run", "sh", "-c", f"make && {asks} && ldd kernel.so", cwd=folder)
    assert done.returncode == 0 and "libcudart.so.12 => /opt/nvidia/" in done.stdout, done.stderr


@pytest.mark.exhaustive
def test_a_library_that_asks_for_an_executable_stack_imports(run_tfcert, new_project):
    """The image's copy needs no variable. One that pip installs in the container does, and has it."""
    with Mirror() as mirror:
        mirror.add_file("labold", *source_archive("labold", "1.0", ASKS_FOR_A_STACK))
        lines = f"--extra-index-url {mirror.url}/simple\ntensorflow==2.19.1\nlabold"
        folder = new_project(
            {"requirements.txt": lines} | {f"own/{name}": text for name, text in ASKS_FOR_A_STACK.items()}
        )
        script = "env -i /opt/python/bin/python -c 'import labold' && echo image"
        script += " && pip -q install --no-index --no-build-isolation --ignore-installed ./own"
        script += " && python -c 'import labold; print(labold.__file__[:8])'"
        script += " && ! GLIBC_TUNABLES= python -c 'import labold' 2>&-"
        done = run_tfcert("run", "--unchecked", "sh", "-c", script, cwd=folder)
    assert (done.returncode, done.stdout) == (0, "image\n/opt/pip\n"), done.stderr


@pytest.mark.exhaustive
def test_a_jupyter_command_gets_that_flavor(run_tfcert, new_project):
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cell["source"] = "import tensorflow as tf, tabulate\nprint(int(tf.add(40, 2)))"
    notebook = json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    words = "jupyter", "nbconvert", "--execute", "--to=markdown", "--stdout", "a.ipynb"
    done = run_tfcert("run", "--tf", "2.19", "--unchecked", *words, cwd=new_project({"a.ipynb": notebook}))
    assert (done.returncode, "    42" in done.stdout) == (0, True), done.stderr


@pytest.mark.exhaustive
def test_a_source_archive_with_a_requirement_that_only_old_tools_took_installs(run_tfcert, new_project):
    folder = new_project({"requirements.txt": "tensorflow==2.4.0\ngym==0.21.0"})
    done = run_tfcert("run", "--unchecked", "sh", "-c", "python -c 'import gym' && pip check", cwd=folder)
    assert done.returncode == 0, done.stdout + done.stderr
