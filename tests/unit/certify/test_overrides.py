"""`pip check` is excused for what the project overrides, and for nothing else."""

import subprocess
import sys
import venv
from types import SimpleNamespace

import pytest
from support.sources import write_files

from tfcert.certify.checks import test_cell
from tfcert.certify.verdicts import CheckFailedError


def test_only_the_overridden_requirements_may_be_unmet(tmp_path):
    venv.create(tmp_path)
    packages = {"app": "Requires-Dist: Old_Lib<1\nRequires-Dist: absent\n", "old_lib": ""}
    files = {f"{name}-2.dist-info/METADATA": f"Name: {name}\nVersion: 2\n{more}" for name, more in packages.items()}
    write_files(next(tmp_path.glob("lib/*/site-packages")), files)
    done = subprocess.run([sys.executable, "-m", "pip", "--python", tmp_path, "check"], capture_output=True, text=True)
    result = SimpleNamespace(rc=done.returncode, stdout=done.stdout, stderr=done.stderr)
    host, said = SimpleNamespace(pip=SimpleNamespace(check=lambda **_: result)), []

    def check(*overridden):
        lock = SimpleNamespace(added=SimpleNamespace(overridden=overridden))
        test_cell.test_pip_check(host, SimpleNamespace(lock=lock, cell=None), said.append)

    for too_few in ((), ("old-lib",), ("app", "absent")):
        with pytest.raises(CheckFailedError):
            check(*too_few)
    check("old-lib", "absent")
    assert "but for what the project overrides: app 2 requires absent" in said[0]
