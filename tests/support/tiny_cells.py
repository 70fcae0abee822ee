"""Cells whose images are a few KB, with locks and certificates made up here.

They test what happens to evidence, not TensorFlow. No GPU ran anything: the GPUs named here are test data.
"""

import hashlib
import io
import itertools
import os
import tarfile
from dataclasses import asdict
from datetime import UTC, date, datetime, timedelta

from tfcert.build import labels
from tfcert.engine.model import OWNER_LABEL
from tfcert.evidence.certificate import CHECKS_VERSION, CellRecord, Certificate, Check, Gpu
from tfcert.facts.support import support_table
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.inputs import cell_inputs
from tfcert.lock.lockfile import cell_dir, write_lock
from tfcert.lock.model import Lock
from tfcert.matrix.load import load_matrix

T4 = Gpu(name="Test T4", capability="7.5", driver="550.54.15")
A100 = Gpu(name="Test A100", capability="8.0", driver="535.104.05")
DPKG_STATUS = (
    "Package: libc6\nStatus: install ok installed\nArchitecture: amd64\nSource: glibc (2.41-12)\nVersion: 2.41-12\n"
    "Description: GNU C Library\n Shared libraries.\n\n"
    "Package: removed\nStatus: deinstall ok config-files\nArchitecture: all\nVersion: 1:1.0\n"
)
_MATRIX = """\
version: 1
releases:
  - {{tf: 2.19.1, stack: cuda12.5-cudnn9.3, python: "3.12", requirements: extra.txt, variant: {variant}}}
  - {{tf: 2.18.1, stack: cuda12.5-cudnn9.3, python: "3.12", requirements: extra.txt, variant: {variant}}}
"""
_ticks = itertools.count()


def made_up_lock(cell, salt=""):
    def file(name, version, source="pypi"):
        filename = f"{name}-{version}-h1_0.conda" if source != "pypi" else f"{name}-{version}-py3-none-any.whl"
        sha256 = hashlib.sha256(f"{filename}{salt}".encode()).hexdigest()
        return LockedFile(name=name, version=version, source=source, file=filename, size=1, sha256=sha256)

    inputs = cell_inputs(cell)
    others = ("flavor", "as_of", "base", "requirements", "python")
    layers = {
        "tools": (file("micromamba", "2.3.0", "conda-forge/linux-64"),),
        **dict.fromkeys(("cuda", "cudnn"), ()),
        "python": (file("python", f"{cell.python}.1", "conda-forge/linux-64"),),
        "dependencies": (file("numpy", "2.1.3"),),
        "tensorflow": tuple(file(name, version) for name, version in inputs.items() if name not in others),
        **({"flavor": ()} if cell.flavor != "runtime" else {}),
        **({"user": (file("six", "1.17.0"),)} if cell.variant else {}),
    }
    return Lock(cell=cell.id, inputs=inputs, as_of=date(2025, 9, 1), layers=layers)


def made_up_certificate(cell, lock, content_id, level="gpu", gpu=T4, **changes):
    """Each is a second younger than the one before."""
    checks = [
        Check(name="libraries", status="passed", detail="all found"),
        Check(name="convolution", status="failed" if level == "none" else "passed", detail="compared with NumPy"),
        Check(name="two-gpus", status="not-applicable", detail="fewer than two GPUs"),
    ]
    versions = {name: getattr(cell, name) for name in ("id", "tf", "cuda", "cudnn", "python", "flavor")}
    fields = {
        "checks_version": CHECKS_VERSION,
        "tfcert_version": "0.1.0",
        "created": datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=next(_ticks)),
        "image": cell.image,
        "content_id": content_id,
        "size": 4_500_000_000,
        "cell": CellRecord(**versions, lock_sha256=lock.sha256),
        "level": level,
        "gpus": [gpu] if gpu and level != "simulated" else [],
        "checks": checks,
        "limits": ["Work across two GPUs was not tested."],
        "architectures": [asdict(row) for row in support_table(cell.parts)],
    }
    return Certificate(**fields | changes)


def tiny_matrix(folder):
    """Two locked cells. They are variants with a random name, so that their local tags are nobody else's."""
    (folder / "extra.txt").write_text("six\n")
    (folder / "matrix.yaml").write_text(_MATRIX.format(variant=f"t{os.urandom(3).hex()}"))
    matrix = load_matrix(folder / "matrix.yaml")
    for cell in matrix.cells:
        write_lock(cell_dir(matrix, cell), made_up_lock(cell))
    return matrix


def import_tiny_image(engine, cell, lock, folder):
    """An image of new content under the cell's local name."""
    files = {
        "var/lib/dpkg/status": DPKG_STATUS.encode(),
        "usr/lib/os-release": b'ID=debian\nVERSION_ID="13"\n',
        "noise": os.urandom(2000),
    }
    with tarfile.open(folder / "rootfs.tar", "w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    marks = {OWNER_LABEL: "test", labels.CELL: cell.id, labels.LOCK: lock.sha256}
    return engine.import_rootfs(folder / "rootfs.tar", cell.image, marks)
