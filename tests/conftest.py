import os
import signal
import subprocess
import sys

import pytest

from tfcert.cache import cache_root
from tfcert.data import data_root

WITHOUT_NETWORK = ["unshare", "--net"] if os.getuid() == 0 else ["unshare", "--net", "--map-current-user"]


@pytest.fixture(scope="session")
def run_tfcert():
    """Run the command as a user would. In `env`, None unsets a variable."""

    def run(*args, env=None, cwd=None, input=None, timeout=1800, offline=False):
        merged = {name: str(value) for name, value in {**os.environ, **(env or {})}.items() if value is not None}
        done = subprocess.run(
            [*(WITHOUT_NETWORK if offline else ()), sys.executable, "-m", "tfcert", *map(str, args)],
            env=merged,
            cwd=cwd,
            input=input.encode() if isinstance(input, str) else input or b"",
            capture_output=True,
            timeout=timeout,
        )
        done.stdout, done.stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        assert "a fault of its own" not in done.stderr, done.stderr
        return done

    return run


@pytest.fixture
def use_env(monkeypatch):
    def use(variables):
        for name, value in variables.items():
            monkeypatch.delenv(name, raising=False) if value is None else monkeypatch.setenv(name, value)

    return use


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In a parallel run a file stays whole, since its tests share daemons and images."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_configure():
    """Keep the caller's settings, and defaults that call public hosts, out of every test."""
    for name in ("TFCERT_MATRIX", "TFCERT_REGISTRY", "GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT", "CUDA_VISIBLE_DEVICES"):
        os.environ.pop(name, None)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each of some hundred runs would compile tfcert anew.
    data_root()  # What the caller's cache still holds goes to their own data folder, and not to the tests'.
    os.environ["TFCERT_DATA"] = str(cache_root() / "test-data")
    os.environ.update(TFCERT_BASE="bootstrap", UV_PYTHON_DOWNLOADS="never")
    # A background job ignores Ctrl-C, and the processes that the tests interrupt would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
