"""What the probes record and sum up, on a made-up image, and which changes that puts within a run's reach."""

import os
import shutil
import subprocess
import sys
from itertools import count

import pytest
from support.sources import write_files

from tfcert.certify.image.launcher import probe_scripts
from tfcert.certify.reports import read_report
from tfcert.certify.reports.holdings import Holdings
from tfcert.certify.reuse.reach import differing, within_reach

SCRIPT = "#!/opt/python/bin/python\n"
SUM_UP = """
import sys, types
package = sys.modules["probes"] = types.ModuleType("probes")
package.__path__ = [sys.argv[1] + "/probes"]
from probes import holdings
top, walk, python = sys.argv[1] + "/image", holdings.walk, sys.executable
holdings.walk = lambda folder: walk(top if folder == "/" else folder)
holdings.WORKSPACE = top + "/workspace"
sys.executable = top + "/bin/python"
holdings.main(holdings.Path(top, "site-packages/tensorflow"))
"""
LOOKED_FOR = ["tensorflow", "pandas", "Helper.Tool", "dot"]


class Image:
    def __init__(self, folder):
        self.folder, self.top, self.site = folder, folder / "image", folder / "image/site-packages"
        (folder / "probes").mkdir()
        for name, path in probe_scripts().items():
            shutil.copy(path, folder / "probes" / name)
        write_files(self.top, {"usr/bin/ld": "", "etc/ld.so.cache": "", "bin/old": SCRIPT})
        (self.top / "bin/python").symlink_to(sys.executable)
        self.install("tensorflow", {"tensorflow/__init__.py": ""})
        self.next_layer()

    def next_layer(self):
        """Waits for the file system's clock."""
        last, clock = (self.site / "tensorflow/__init__.py").stat().st_ctime_ns, self.folder / "clock"
        next(tick for tick in count() if clock.touch() or clock.stat().st_ctime_ns > last)

    def install(self, name, files, **info):
        own = {f"{name}-1.dist-info/{file}.txt": text for file, text in info.items()}
        record = "".join(f"{path},,\n" for path in {**files, **own})
        write_files(self.site, {**own, f"{name}-1.dist-info/RECORD": record, **files})

    def holdings(self):
        env = os.environ | {"PATH": f"{self.top}/bin:{self.top}/usr/bin"}
        done = subprocess.run([sys.executable, "-c", SUM_UP, self.folder], env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return read_report(Holdings, done.stdout)

    def changes(self, change, looked_for=LOOKED_FOR):
        before = within_reach(self.holdings(), looked_for)
        change()
        return differing(before, within_reach(self.holdings(), looked_for))


@pytest.fixture
def image(tmp_path):
    return Image(tmp_path)


def test_packages_that_nothing_looked_for_are_out_of_reach(image):
    def add():
        files = {"bar/__init__.py": "", "bar.libs/libz-0a1b.so.1": "", "../bin/bar": SCRIPT}
        image.install("bar", files, entry_points="[console_scripts]\nbar = bar:main\n")
        image.install("lone", {"lone.py": "", "_lone.cpython-312-x86_64-linux-gnu.so": ""})
        write_files(image.site, {"__pycache__/lone.cpython-312.pyc": ""})

    (image.site / "__pycache__").mkdir()
    assert image.changes(add) == []


@pytest.mark.parametrize(
    ("name", "files", "info"),
    [
        ("start-up", {"extra.pth": "import os"}, {}),
        ("start-up", {"sitecustomize.py": ""}, {}),
        ("start-up", {"usercustomize/__init__.py": ""}, {}),
        ("optional", {"pandas/__init__.py": ""}, {}),
        ("optional", {"pandas.cpython-312-x86_64-linux-gnu.so": ""}, {}),
        ("helper_tool", {"other.py": ""}, {}),
        ("intruder", {"tensorflow/extra.py": ""}, {}),
        ("plugin", {"tensorflow-plugins/device.so": ""}, {}),
        ("plugin", {"plugin.py": ""}, {"entry_points": "[tensorboard_plugins]\nmine = plugin:Mine\n"}),
        ("library", {"library/lib/libnvinfer.so.8": ""}, {}),
        ("library", {"library.libs/libcudart.so.12": ""}, {}),
        ("cuda", {"nvidia/cuda_nvcc/nvvm/libdevice/empty": ""}, {}),
        ("cuda", {"tools/ptxas": ""}, {}),
        ("program", {"../bin/nvlink": SCRIPT}, {}),
        ("program", {"../bin/dot": SCRIPT}, {}),
        ("program", {"../bin/ld": SCRIPT}, {}),
        ("program", {"../bin/native": "\x7fELF"}, {}),
        ("elsewhere", {"../etc/ld.so.preload": ""}, {}),
    ],
)
def test_a_package_that_could_be_reached_is_a_change(image, name, files, info):
    assert image.changes(lambda: image.install(name.replace("-", "_"), files, **info))


@pytest.mark.parametrize(
    "change",
    [
        lambda image: write_files(image.site, {"unowned.py": ""}),
        lambda image: (image.top / "etc/ld.so.cache").write_text(""),
        lambda image: (image.top / "usr/bin/ld").unlink(),
        lambda image: (image.site / "pandas").chmod(0o700),
        lambda image: (image.site / "pandas/__init__.py").write_text("two"),
        lambda image: (image.site / "pandas.libs/libblas-0a1b.so").write_text("two"),
        lambda image: (image.site / "linked/data").write_text("two"),
        lambda image: shutil.rmtree(image.site / "pandas"),
    ],
)
def test_so_is_any_other_difference_in_what_was_there(image, change):
    image.install("pandas", {"pandas/__init__.py": "one", "pandas.libs/libblas-0a1b.so": "one"})
    image.install("linked", {"linked/data": "one"})
    (image.top / "etc/data").symlink_to(image.site / "linked/data")
    assert image.changes(lambda: change(image))


def test_a_package_within_reach_may_be_installed_anew_beside_another(image):
    def install(code):
        header = "h" * 16
        image.install("pandas", {"pandas/__init__.py": "", "pandas/__pycache__/__init__.pyc": header + code})

    install("as compiled alone")
    assert image.changes(lambda: (install("as compiled after bar"), image.install("bar", {"bar.py": ""}))) == []


@pytest.mark.parametrize(
    ("added", "is_reached"),
    [
        ("train.py dot.py pandas.md json/a.py deep/pandas.py deep/matplotlibrc __main__.py", False),
        ("pandas.py", True),
        ("pandas/a.py", True),
        ("json/__init__.py", True),
        ("matplotlibrc", True),
        ("deep/bin/ptxas", True),
        ("a-1.dist-info/entry_points.txt", True),
    ],
)
def test_code_is_within_reach_only_by_a_name_that_was_looked_for(image, added, is_reached):
    code = image.top / "workspace"
    code.mkdir()
    write_files(image.folder / "probes", {"code-folders.json": f'["{code}"]'})
    looked_for = [*LOOKED_FOR, "import:pandas", "import:json", "import:__main__", "./matplotlibrc"]
    changes = image.changes(lambda: write_files(code, dict.fromkeys(added.split(), "")), looked_for)
    assert changes == ["the project's code"] * is_reached


def test_a_module_and_a_file_of_the_working_folder_are_recorded_as_ways_into_the_code(image):
    watch = f"import os, lookups; lookups.RECORD = '{image.folder}/record'; lookups.watch()\n"
    code = "os.path.exists('rc'); os.path.exists(os.getcwd() + '/conf/a'); os.path.exists('/x/y'); import absent.a"
    subprocess.run([sys.executable, "-c", watch + code], cwd=image.folder / "probes", capture_output=True, check=False)
    assert {"./rc", "./conf", "import:absent"} <= set((image.folder / "record").read_text().split())


def test_with_an_incomplete_record_everything_is_within_reach(image):
    assert image.changes(lambda: image.install("bar", {"bar.py": ""}), ["*"])


def test_pythons_own_start_is_on_record(image):
    assert {"sitecustomize", "site"} <= set(image.holdings().at_start)


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("import absent.inner", "absent"),
        ("import importlib.util; importlib.util.find_spec('absent')", "absent"),
        ("import importlib.metadata; importlib.metadata.version('absent')", "absent"),
        ("open('/x/site-packages/absent/data.json')", "absent"),
        ("import os.path; os.path.isdir('/x/site-packages/tensorflow/../absent')", "absent"),
        ("import ctypes; ctypes.CDLL('/x/site-packages/absent/_native.so')", "absent"),
        ("import shutil; shutil.which('absent', path='/x/bin')", "absent"),
        ("import subprocess; subprocess.run(['absent', '--version'])", "absent"),
        ("import subprocess; subprocess.run('true && absent', shell=True)", "absent"),
        ("import os; os.wait() if os.fork() else __import__('absent')", "absent"),
        ("import pkgutil; list(pkgutil.iter_modules())", "*"),
    ],
)
def test_what_is_looked_for_in_vain_is_recorded(image, code, name):
    watch = f"import lookups; lookups.RECORD = '{image.folder}/record'; lookups.watch()\n"
    subprocess.run([sys.executable, "-c", watch + code], cwd=image.folder / "probes", capture_output=True, check=False)
    assert set((image.folder / "record").read_text().split()) & {"absent", "*"} == {name}
