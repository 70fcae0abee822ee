"""Rules that hold across the whole tree."""

import graphlib
import re
import subprocess
import sys
from pathlib import Path

import grimp
import pytest
from support.faults import FAULTS, ON_A_GPU

from tfcert.certify.pytest_run import SUITES, check_name
from tfcert.tasks import namespace
from tfcert.text import redact

ROOT = Path(__file__).parents[2]


def collected(*arguments):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-m", "", *arguments]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return [line.split("::", 1) for line in output.splitlines() if "::" in line]


def test_every_test_file_is_collected():
    on_disk = {str(path.relative_to(ROOT)) for path in (ROOT / "tests").rglob("test_*.py")}
    assert {file for file, _ in collected()} == on_disk


def test_every_check_has_a_fault_and_every_fault_a_check():
    checks = {check_name(name) for _, name in collected(SUITES)}
    assert checks == {fault.check for fault in FAULTS.values()} | ON_A_GPU


def test_no_files_import_each_other():
    graph = grimp.build_graph("tfcert", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports) > 100


@pytest.mark.parametrize(
    ("call", "homes"),
    [
        (r"\b(build_cell|add_code|pull_as)\(", {"plan/obtain.py"}),
        (r"(?<![\w.])choose\(", {"tasks", "plan/identity.py", "plan/choose.py", "plan/saving.py", "run/planning.py"}),
        (r"\.last_failed|\.checks_version [=<>]=", {"evidence/history.py"}),
        (r"\brepr\(|key=repr", set()),
    ],
)
def test_a_decision_has_one_home(call, homes):
    source = ROOT / "src/tfcert"
    calling = (path for path in source.rglob("*.py") if re.search(rf"(?<!def ){call}", path.read_text()))
    names = {str(path.relative_to(source)) for path in calling if "in_image" not in path.parts}
    assert {"tasks" if name.startswith("tasks/") else name for name in names} == homes


def test_with_no_task_the_guide_names_them_all(run_tfcert):
    done = run_tfcert()
    assert done.returncode == 0
    assert set(namespace.task_names) <= set(re.findall(r"[\w-]+", done.stdout))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("at https://me:p@ss@host/x?sig=1 and ssh://me@host", "at https://host/x and ssh://host"),
        ('Get "https://token@host/b?X-Key=1": EOF', 'Get "https://host/b": EOF'),
        ("https://host/t/secret/conda-forge", "https://host/t/***/conda-forge"),
        ("me:secret@host/repo", "host/repo"),
        ("repo@sha256:00 in /opt/t/file/x", "repo@sha256:00 in /opt/t/file/x"),
    ],
)
def test_one_redactor_serves_indexes_engines_and_registries(text, shown):
    assert redact(text) == shown
