"""Cells that build in seconds: the real installers, Python and dependencies, with tiny wheels for the rest."""

import hashlib
import os
import shutil

from support.folders import own_folders
from support.mirror import wheel

from tfcert.cache import cache_root
from tfcert.fetch.downloads import cached_path, fetch_files
from tfcert.lock.inputs import cell_inputs
from tfcert.lock.lockfile import cell_dir, stored_lock, write_lock
from tfcert.matrix.load import load_matrix
from tfcert.matrix.selection import Selection


def small_matrix(folder, releases, dependencies=("pip", "six"), base=None):
    """A matrix and a filled cache in `folder`. `dependencies` names those to keep; None keeps all."""
    (folder / "cache" / "downloads").mkdir(parents=True)
    shutil.copytree(cache_root() / "base", folder / "cache" / "base")
    path = folder / "matrix.yaml"
    rows = "".join(f"  - {{tf: {tf}}}\n" for tf in releases)
    path.write_text(f"version: 1\nreleases:\n{rows}" + (f"base: {base}\n" if base else ""))
    matrix = load_matrix(path)
    for cell in matrix.cells:
        bundled, (original,) = Selection(cell=(cell.id,)).resolve()
        lock = stored_lock(bundled, original)
        kept = tuple(file for file in lock.layers["dependencies"] if not dependencies or file.name in dependencies)
        real = [*lock.layers["tools"], *lock.layers["python"], *kept]
        fetch_files(real)
        for file in real:
            _copy(cached_path(file), folder / "cache" / "downloads" / file.sha256)
        tiny = {
            name: tuple(_tiny(file, folder) for file in lock.layers[name]) for name in ("cuda", "cudnn", "tensorflow")
        }
        changes = {"inputs": cell_inputs(cell), "layers": lock.layers | tiny | {"dependencies": kept}}
        write_lock(cell_dir(matrix, cell), lock.model_copy(update=changes))
    return {"TFCERT_MATRIX": str(path), **own_folders(folder / "cache")}


def _copy(source, target):
    if not target.exists():
        try:
            os.link(source, target)
        except OSError:
            shutil.copyfile(source, target)


def _tiny(file, folder):
    files = None if file.name.startswith("tensorflow") else {f"nvidia/{file.name}/lib/note": file.version}
    name, content = wheel(file.name, file.version, files=files)
    digest = hashlib.sha256(content).hexdigest()
    (folder / "cache" / "downloads" / digest).write_bytes(content)
    return file.model_copy(update={"source": "pypi", "file": name, "size": len(content), "sha256": digest})
