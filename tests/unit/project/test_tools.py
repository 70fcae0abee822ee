"""Which tools a project's files ask for."""

import json

import pytest
from support.sources import write_files

from tfcert.project.inferring.whole import with_code
from tfcert.project.wants import Wants

SPHINX = "SPHINXBUILD ?= sphinx-build\nhtml:\n\t@$(SPHINXBUILD) -M html . _build\n"
NOTEBOOK = {"nbformat": 4, "metadata": {}, "cells": [{"cell_type": "code", "source": "!cd x && git clone y"}]}


@pytest.mark.parametrize(
    ("files", "tools"),
    [
        ({"Makefile": "all:\n\tg++ --version\n"}, "compiler make"),
        ({"src/makefile": "a: a.o\n\t$(CC) -o a a.o\n"}, "compiler make"),
        ({"Makefile": "V := $(shell git describe)\ntest:\n\tpytest  # gcc is not needed\n"}, "git make"),
        ({"docs/Makefile": SPHINX, "manual/Makefile": SPHINX, "docs/example.c": "", "android/CMakeLists.txt": ""}, ""),
        ({"CMakeLists.txt": ""}, "cmake compiler"),
        ({"ops/a.cu.cc": ""}, "compiler nvcc"),
        ({"a.f90": ""}, "compiler fortran"),
        ({"compile.sh": "#!/bin/sh\n/usr/local/cuda/bin/nvcc -c a\necho make sure of git\n"}, "nvcc"),
        ({"a.py": "import subprocess\nsubprocess.run(['git', 'status'])"}, "git"),
        ({"a.py": "from git import Repo"}, "git"),
        ({"a.py": "import git", "git.py": ""}, ""),
        ({"a.ipynb": json.dumps(NOTEBOOK)}, "git"),
        ({".gitignore": "out/", "out/a.c": "", "a.py": ""}, ""),
    ],
)
def test_tools_are_inferred_with_their_reason(tmp_path, files, tools):
    found = with_code(Wants(), write_files(tmp_path / "project", files)).tools
    assert " ".join(one.wanted for one in found) == tools
    assert all(any(name in one.why for name in files) for one in found)


@pytest.mark.parametrize(("stated", "inferred"), [((), ["cython"]), (("cython<3",), [])])
def test_cython_is_added_unless_the_project_names_it(tmp_path, stated, inferred):
    wants = with_code(Wants(requirements=stated), write_files(tmp_path / "project", {"fast.pyx": ""}))
    assert [one.wanted for one in wants.inferred] == inferred
