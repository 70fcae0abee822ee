"""Runs the shipped pytest suites on a subject, apart from the user's pytest set-up, and trusts only explicit passes."""

import os
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

import pytest

from tfcert.certify.checklist import not_applicable
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import CheckFailedError, NotApplicableError, plain
from tfcert.engine.model import StartError
from tfcert.errors import MachineError, OwnFaultError, TfcertError
from tfcert.evidence.certificate import Check, Status

SUITES = Path(__file__).with_name("checks")
_MAX_DETAIL = 2500


def check_name(test: str) -> str:
    """`test_cuda_build` is `cuda-build`. A parametrised test is named by its id."""
    function, _, parameter = test.partition("[")
    return parameter.removesuffix("]") or function.removeprefix("test_").replace("_", "-")


class _Recorder:
    """The pytest plugin. A check passes by calling `found` with what it saw and then returning."""

    def __init__(self, subject: Subject, planned: Sequence[str], on_check: Callable[[Check], None]) -> None:
        self._subject, self._planned, self._on_check = subject, planned, on_check
        self.checks: dict[str, Check] = {}
        self.fatal: BaseException | None = None
        self.collection_error = ""
        self._found = self._failure = self._excuse = ""

    @pytest.fixture(scope="session")
    def subject(self) -> Subject:
        return self._subject

    @pytest.fixture
    def found(self) -> Callable[[str], None]:
        return lambda detail: setattr(self, "_found", detail)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.collection_error = report.longreprtext[-500:]

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        wanted = (item for item in items if check_name(item.name) in self._planned)
        items[:] = sorted(wanted, key=lambda item: self._planned.index(check_name(item.name)))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, Any]:
        name, began = check_name(item.name), time.monotonic()
        self._found = self._failure = self._excuse = ""
        earlier_limits = len(self._subject.limits)
        outcome = yield
        self._subject.limits_of[name] = self._subject.limits[earlier_limits:]
        status: Status = "not-applicable" if self._excuse else "failed" if self._failure else "passed"
        if not (detail := self._excuse or self._failure or self._found):
            return outcome
        detail = plain(detail)
        if len(detail) > _MAX_DETAIL:
            detail = f"{detail[: _MAX_DETAIL - 600]} ... {detail[-590:]}"
        self.checks[name] = Check(name=name, status=status, detail=detail, seconds=round(time.monotonic() - began, 2))
        self._on_check(self.checks[name])
        return outcome

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self._excuse = not_applicable(check_name(item.name), self._subject) or ""
        if self._excuse:
            pytest.skip()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> pytest.TestReport:
        """pytest's own report would take half a second to format a traceback that nobody reads."""
        if call.excinfo and not self._excuse:
            self._note(call.excinfo.value)
        assert call.when != "collect"
        if self.fatal:
            item.session.shouldstop = "no verdict can be reached"
        return pytest.TestReport(
            item.nodeid, item.location, {}, "failed" if call.excinfo else "passed", None, call.when
        )

    def _note(self, error: BaseException) -> None:
        if isinstance(error, CheckFailedError):
            self._failure = str(error)
        elif isinstance(error, NotApplicableError):
            self._excuse = str(error)
        elif isinstance(error, StartError):  # The image has started before.
            self.fatal = MachineError(error.message, "Run `tfcert doctor` on that machine, then try again.")
        else:
            self.fatal = error if isinstance(error, TfcertError) else OwnFaultError.of(error)

    def pytest_keyboard_interrupt(self) -> None:
        self.fatal = self.fatal or KeyboardInterrupt()


@contextmanager
def _without_pytest_settings() -> Iterator[None]:
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    with mock.patch.dict(os.environ, kept | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}, clear=True):
        yield


def run_checks(
    subject: Subject,
    planned: Sequence[str],
    on_check: Callable[[Check], None] = lambda _: None,
    suites: Path = SUITES,
) -> list[Check]:
    """One result for each planned check, in that order. A fault of the machine or of tfcert is raised instead."""
    subject.planned = planned
    recorder = _Recorder(subject, planned, on_check)
    unused = ("cacheprovider", "stepwise", "terminal", "capture", "faulthandler", "logging", "junitxml", "pastebin")
    arguments = [str(suites), "-c", os.devnull, f"--rootdir={suites}", "--noconftest", "--assert=plain"]
    with _without_pytest_settings():
        pytest.main([*arguments, "--import-mode=importlib", *(f"-pno:{name}" for name in unused)], plugins=[recorder])
    if recorder.fatal:
        raise recorder.fatal
    if absent := [name for name in planned if name not in recorder.checks]:
        raise OwnFaultError(f"the check {absent[0]} found nothing, or did not run. {recorder.collection_error}")
    return [recorder.checks[name] for name in planned]
