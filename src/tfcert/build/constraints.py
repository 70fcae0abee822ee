"""The limits that keep a later `pip install` from replacing what makes an image work."""

from tfcert.facts.companions import ceilings
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.lock.inputs import cuda_wheels, cudnn_wheels, rival_cuda_wheels, tensorflow_package, tensorflow_version
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell

PATH = "/etc/tfcert/constraints.txt"


def pip_constraints(cell: Cell, lock: Lock) -> str:
    """`<0` admits no version. The image adds TensorFlow's own limits, from its metadata."""
    installed = {file.name: file.version for file in lock.installed if not file.is_conda}
    met = lock.added.provided if lock.added else {}
    own = {
        tensorflow_package(cell): tensorflow_version(cell),
        **cuda_wheels(cell.stack),
        **cudnn_wheels(cell.stack),
    } | met
    barred = [name for name in (*TENSORFLOW_NAMES, *rival_cuda_wheels(cell.stack)) if name not in own]
    lines = [
        "# pip and uv keep to these limits. To go past them, set PIP_CONSTRAINT or UV_CONSTRAINT to /dev/null.",
        *(f"{name}=={version}" for name, version in own.items()),
        *(f"{name}<0" for name in barred),
        *(one.requirement for one in ceilings(cell.tf) if one.fits(installed.get(one.package, "0"))),
    ]
    return "".join(f"{line}\n" for line in lines)
