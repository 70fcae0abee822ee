"""Only a check that ran to its end and said what it found counts as passed."""

from types import SimpleNamespace

import pytest

from tfcert.certify.checklist import not_applicable
from tfcert.certify.pytest_run import run_checks
from tfcert.errors import MachineError, OwnFaultError

SUITE = """
import pytest
from tfcert.certify.verdicts import fail
from tfcert.engine.model import StartError
from tfcert.errors import MachineError

def test_fine(found): found("all \\x1b[31mwell")
def test_silent(): pass
def test_skipped(found): found("early"); pytest.skip("no")
@pytest.mark.skip
def test_marked(found): found("never")
@pytest.mark.xfail
def test_expected(found): found("early"); fail("broken", fix="Mend it.")
def test_crashes(found): found("early"); {}["key"]
def test_no_fixture(absent): pass
def test_nccl(found): found("two GPUs")
def test_no_start(): raise StartError("The hook refused.")
def test_machine(): raise MachineError("The engine stopped.")
def test_interrupted(): raise KeyboardInterrupt
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suite")
    (folder / "test_made_up_checks.py").write_text(SUITE)
    (folder / "conftest.py").write_text("raise SystemExit(9)")
    return lambda *names: run_checks(SimpleNamespace(limits=[], limits_of={}, real=None), names, suites=folder)


@pytest.mark.parametrize("name", ["silent", "skipped", "marked", "crashes", "no-fixture", "unwritten"])
def test_a_check_that_goes_wrong_is_neither_a_pass_nor_the_images_fault(run, name):
    with pytest.raises(OwnFaultError):
        run(name, "fine")


def test_a_failure_cannot_be_excused(run):
    assert [check.status for check in run("expected", "fine")] == ["failed", "passed"]


@pytest.mark.parametrize(
    ("release", "applies"), [("1.12.3", False), ("1.14.0", True), ("2.23.0rc0", True), ("odd", True)]
)
def test_the_compile_check_is_mandatory_from_1_14(release, applies):
    subject = SimpleNamespace(wheel=lambda: SimpleNamespace(version=release))
    assert (not_applicable("compile", subject) is None) == applies


def test_not_applicable_comes_from_the_list(run):
    assert run("nccl")[0].status == "not-applicable"


def test_the_users_settings_are_ignored_and_nothing_is_printed(run, monkeypatch, capfd):
    monkeypatch.setenv("PYTEST_ADDOPTS", "-k nothing")
    monkeypatch.setenv("PYTEST_PLUGINS", "no_such_plugin")
    assert run("fine")[0].detail == "all [31mwell"
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("name", "error"), [("machine", MachineError), ("no-start", MachineError), ("interrupted", KeyboardInterrupt)]
)
def test_a_stopped_run_gives_no_results(run, name, error):
    with pytest.raises(error):
        run(name, "fine")
