"""A small image with only a cell's Python and setuptools, for questions that need neither TensorFlow nor CUDA."""

from dataclasses import replace

from tfcert.build.base import find_base
from tfcert.build.layers import build_layers, missing_layers, name_layers
from tfcert.build.steps import plan_steps
from tfcert.console import progress_bars
from tfcert.engine.client import Engine
from tfcert.fetch.downloads import downloading
from tfcert.lock.inputs import PACKAGING
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.load import bundled_matrix_path, load_matrix
from tfcert.versions import numbers


def python_image(engine: Engine, python: str) -> str:
    """From the oldest release with that Python, whose setuptools still has what old scripts import."""
    matrix = load_matrix(bundled_matrix_path())
    cell = min(matrix.cells, key=lambda row: (abs(numbers(row.python)[1] - numbers(python)[1]), numbers(row.tf)))
    lock = stored_lock(matrix, cell)
    steps = {step.name: step for step in plan_steps(cell, lock)}
    packaging = tuple(file for file in steps["dependencies"].files if file.name in (*PACKAGING, "packaging"))
    base = find_base(engine, cell, lock)
    layers = name_layers(
        [steps["base"], steps["tools"], steps["python"], replace(steps["dependencies"], files=packaging)], base
    )
    if needed := missing_layers(engine, layers):
        files = [file for layer in needed for file in layer.step.files]
        with progress_bars() as bars, downloading(files, None, "", bars) as downloads:
            build_layers(
                engine, needed, base.ref, downloads, bars.add(f"Building Python {cell.python}", len(needed)), False
            )
    return layers[-1].tag
