"""Writes the kernel facts of every TensorFlow release from its wheel. A wheel that was read before is not fetched."""

import sys
import zipfile
from pathlib import Path

import yaml

from tfcert import facts
from tfcert.cache import write_atomic
from tfcert.console import say
from tfcert.facts.builds import TfBuild, tf_builds
from tfcert.facts.tables import table
from tfcert.facts.wheels import wheel_kernels
from tfcert.fetch.downloads import fetch_file, not_cached
from tfcert.fetch.index import Index, open_index
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.lockfile import stored_lock
from tfcert.lock.resolve.offers import Catalogue
from tfcert.lock.resolve.tags import wheel_fits
from tfcert.lock.resolve.wheels import lock_wheel
from tfcert.matrix.load import bundled_matrix_path, load_matrix
from tfcert.versions import minor_of

HEAD = """\
# The kernels in each TensorFlow release. scripts/kernel-facts writes this file from the wheels.
# `modules` counts the fatbins by the forms that they hold: machine code (sm_80), and PTX with its version.
"""


def wheel_of(build: TfBuild, index: Index) -> LockedFile | None:
    """That of the matrix, or else the first patch, since a late one may be an odd build: 1.12.3 has only sm_37."""
    matrix = load_matrix(bundled_matrix_path())
    if cell := next((cell for cell in matrix.cells if build.version in cell.aliases), None):
        return stored_lock(matrix, cell).layers["tensorflow"][0]
    catalogue = Catalogue(index)
    for patch, offers in sorted(catalogue.files(build.package).items()):
        usable = (python for python in build.pythons if any(wheel_fits(one.file, python) for one in offers))
        if minor_of(str(patch)) == build.version and not patch.is_prerelease and (python := next(usable, None)):
            return lock_wheel(catalogue, build.package, str(patch), python)
    return None


def main(afresh: bool) -> None:
    index, known, rows = open_index(), table("kernels"), {}
    for build in tf_builds():
        if (file := wheel_of(build, index)) is None:
            say(f"No index has a wheel of {build.version}.")
        elif not afresh and known.get(build.version, {}).get("sha256") == file.sha256:
            rows[build.version] = known[build.version]
        else:
            say(f"Reading {file.file}")
            is_new, path = not_cached([file]), fetch_file(index, file)
            with zipfile.ZipFile(path) as wheel:
                rows[build.version] = {"wheel": file.file, "sha256": file.sha256, "modules": dict(wheel_kernels(wheel))}
            if is_new:
                path.unlink()
    text = HEAD + yaml.safe_dump(rows, sort_keys=False, width=120)
    write_atomic(Path(facts.__file__).with_name("data") / "kernels.yaml", text)


if __name__ == "__main__":
    main(afresh="--afresh" in sys.argv[1:])
