"""A cell as something to use: the command that gets it, its size, and the line that runs it."""

import json
import os
import shlex
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tfcert.advise.causes import cause
from tfcert.advise.fixes import setting_tags
from tfcert.advise.logs.releases import span
from tfcert.advise.model import Diagnosis, Setup
from tfcert.engine.user_container import shell_command
from tfcert.facts.gpus import GpuModel
from tfcert.matrix.cell import Cell, Matrix
from tfcert.matrix.recommend import Recommendation, recommend
from tfcert.text import human_size
from tfcert.versions import major_of, minor_of

_NO_USE_FOR_AN_IMAGE = {"hosted", "ci", "no-gpu", "amd"}


@dataclass(frozen=True)
class Offer:
    id: str
    image: str
    size: str
    get: str
    run: str


def offer(matrix: Matrix, cell: Cell, tool: str = "docker", more_flags: tuple[str, ...] = ()) -> Offer:
    """`tool` is what runs it: docker, podman, apptainer or kubernetes."""
    registry = os.environ.get("TFCERT_REGISTRY") or matrix.registry
    published = registry and cell in matrix.cells
    get = ["tfcert", "pull" if published else "build", "--cell", cell.id, *more_flags]
    get += ["--registry", registry] if registry and published else []
    get += [] if matrix.bundled else ["--matrix", str(matrix.path)]
    if tool == "apptainer":
        get = ["tfcert", "export", "--cell", cell.id, "--out", f"{cell.id}.sif", *more_flags]
        get += [] if matrix.bundled else ["--matrix", str(matrix.path)]
    image = f"{cell.id}.sif" if tool == "apptainer" else cell.image
    return Offer(cell.id, cell.image, _size(matrix, cell), shlex.join(get), run_command(tool, image, cell.flavor))


def run_command(tool: str, image: str, flavor: str) -> str:
    jupyter = flavor == "jupyter"
    if tool == "kubernetes":
        return "# In the pod: that image, and resources.limits with nvidia.com/gpu: 1"
    if tool == "apptainer":
        return f"apptainer run --nv {image}" if jupyter else f"apptainer exec --nv {image} python"
    return shell_command(tool, f"-p 127.0.0.1:8888:8888 {image}" if jupyter else f"{image} python")


def _size(matrix: Matrix, cell: Cell) -> str:
    """Reads the lock as plain JSON: loading its model would take a third of the time of a whole answer."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        return f"{human_size(_stored(matrix.images_dir / 'results.json')['cells'][cell.id]['size'])} on disk"
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        layers = _stored(matrix.images_dir / cell.id / "lock.json")["layers"].values()
        sizes = {file["sha256"]: file["size"] for layer in layers for file in layer}
        return f"{human_size(sum(sizes.values()))} to download"
    return "size unknown until it is locked"


def _stored(path: Path) -> Any:
    stored = json.loads(path.read_bytes())
    if stored["format"] != 1:
        raise ValueError(f"{path} has an unknown format")
    return stored


@dataclass(frozen=True)
class Remedy:
    """Whether an image helps with a diagnosis, and which."""

    note: str
    offer: Offer | None = None


def remedy(diagnosis: Diagnosis, matrix: Matrix) -> Remedy | None:
    setup, tags = diagnosis.setup, setting_tags(diagnosis.setup)
    if not diagnosis.findings or tags & _NO_USE_FOR_AN_IMAGE:
        return None
    kind = cause(diagnosis.cause).image
    if kind == "run":
        return Remedy("Another image will not help: the fault is in how the container is started.")
    if setup.arm or setup.platform == "macos":
        return Remedy("No tfcert image can fix this: they need an x86-64 machine with an NVIDIA GPU.")
    if kind == "cannot":
        note = "No image can fix this: the fault lies outside any image."
        older = _best_cell(matrix, setup).cell if diagnosis.cause == "driver-too-old" and setup.driver else None
        if older:
            note = f"No image can bring a newer driver, but TensorFlow {older.tf} runs on {setup.driver} as it is."
        return Remedy(note, _offer_for(matrix, older, setup) if older else None)
    if kind == "unrelated" or (
        diagnosis.cause == "native-runtime-cannot-load" and "glibc" not in diagnosis.findings[0].case
    ):
        return None
    release_is_known = setup.tf or "." in (setup.cuda_wanted or "")
    any_release_will_do = diagnosis.cause == "missing-tensorflow" or (
        diagnosis.cause == "unsupported-gpu" and setup.capability
    )
    if not any_release_will_do and (not release_is_known or diagnosis.cause == "unsupported-gpu"):
        lacking = "GPU" if diagnosis.cause == "unsupported-gpu" else "TensorFlow release"
        return Remedy(
            f"An image can avoid this, but the log does not say which {lacking} it must suit. `tfcert "
            f"recommend` picks one, and takes yours as `--tf` and `--gpu`."
        )
    chosen = _best_cell(matrix, setup)
    if chosen.cell is None:
        return Remedy(f"No image fits. {chosen.reason}")
    cell = chosen.cell
    note = f"It has TensorFlow {cell.tf} with CUDA {cell.cuda} and cuDNN {cell.cudnn}. {chosen.reason}"
    if setup.tf and minor_of(setup.tf) != minor_of(cell.tf):
        note += f" Your code is for TensorFlow {minor_of(setup.tf)}, and may need changes."
    elif not setup.tf and setup.tf_possible:
        note += f" The log fits TensorFlow {span(setup.tf_possible)}; `--tf` builds another of those."
    if setup.platform == "windows":
        note += " Run it from a WSL2 shell, with Docker Desktop."
    if "pod" in tags:
        note += " `tfcert publish` puts it where the cluster can pull it."
    if not setup.capability:
        note += " The GPU is not known here; `tfcert recommend` checks that it fits."
    return Remedy(note, _offer_for(matrix, cell, setup))


def _offer_for(matrix: Matrix, cell: Cell, setup: Setup) -> Offer:
    tags = setting_tags(setup)
    tool = "kubernetes" if "pod" in tags else "apptainer" if tags & {"slurm", "apptainer"} else setup.engine
    return offer(matrix, cell, tool)


def _best_cell(matrix: Matrix, setup: Setup) -> Recommendation:
    """The user's own release if it can run; else one of its era, which their code suits best; else any."""
    gpus = [GpuModel(setup.gpu or setup.capability, setup.capability)] if setup.capability else []
    possible = [cell for cell in matrix.cells if minor_of(cell.tf) in setup.tf_possible]
    era = [cell for cell in matrix.cells if setup.cuda_wanted and major_of(cell.cuda) == major_of(setup.cuda_wanted)]
    windows = setup.platform in ("windows", "wsl2")
    for cells in filter(None, (possible, era)):
        if (answer := recommend(cells, gpus, setup.driver, windows=windows)).cell:
            return Recommendation(answer.cell, answer.reason.replace("is the newest cell that supports", "supports"))
    return recommend(matrix.cells, gpus, setup.driver, windows=windows)
