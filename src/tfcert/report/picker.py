"""The data behind the status page's picker: `recommend`'s own order and reasons, worked out for every kind of GPU."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tfcert.advise.offer import run_command
from tfcert.facts.fit import table_fit
from tfcert.facts.gpus import BETWEEN_GPUS, GRACE, NO_GPU_NAME, GpuArchitecture, GpuModel, architectures
from tfcert.facts.tables import table
from tfcert.matrix.cell import Cell, Matrix
from tfcert.matrix.recommend import Candidate, arm_only, candidates, why_none_fits
from tfcert.report.entries import Entry
from tfcert.versions import numbers

_BARRED = {"failed": "it failed its checks", "refused": "its published evidence does not hold"}


def picker_data(entries: Sequence[Entry], matrix: Matrix | None, published: bool) -> dict[str, Any]:
    by_cell = {entry.cell: entry for entry in entries if entry.cell}
    return {
        "images": {
            entry.id: _image(entry, entry.cell, matrix, published) | {"anchor": f"image-{number}"}
            for number, entry in enumerate(entries, 1)
            if entry.cell
        },
        "architectures": [_architecture(gpu, by_cell) for gpu in architectures()],
        "names": {"models": table("gpus"), "grace": GRACE, "between": BETWEEN_GPUS, "other": NO_GPU_NAME},
        "armOnly": arm_only("That GPU"),
    }


def _image(entry: Entry, cell: Cell, matrix: Matrix | None, published: bool) -> dict[str, Any]:
    pulled = published and entry.best is not None
    image = entry.image if pulled else cell.image
    flags = ["--cell", cell.id, *(["--matrix", matrix.path.name] if matrix and not matrix.bundled else [])]
    sources = {
        "docker": image,
        "podman": image,
        "apptainer": f"docker://{image}" if pulled else f"docker-daemon:{image}",
    }
    return {
        "tf": cell.tf,
        "flavor": cell.flavor,
        "status": entry.status,
        "testedOn": [one.tested_on for one in entry.passes if one.level == "gpu"],
        "limits": entry.best.limits if entry.best else [cell.change] * bool(cell.change),
        "build": None if pulled else shlex.join(["tfcert", "build", *flags]),
        "certify": shlex.join(["tfcert", "certify", *flags, "--level", "gpu"]),
        "run": {tool: run_command(tool, shlex.quote(source), cell.flavor) for tool, source in sources.items()},
    }


def _architecture(gpu: GpuArchitecture, by_cell: dict[Cell, Entry]) -> dict[str, Any]:
    """Each list of pairs has an answer for every driver, with the version that it holds from."""
    ranked = candidates(list(by_cell), [GpuModel(gpu.capability, gpu.capability)]) if not gpu.arm else []
    ranked = [_with_evidence(one, by_cell[one.cell], gpu.capability) for one in ranked]
    edges = sorted({edge for one in ranked for edge, _ in one.fit.by_driver()}, key=numbers)
    name = f"{gpu.name} (compute capability {gpu.capability})"
    return {
        "capability": gpu.capability,
        "name": gpu.name,
        "listed": gpu.listed,
        "arm": gpu.arm,
        "ranked": [
            {
                "id": one.cell.id,
                "problems": one.fit.by_driver(),
                "minDriver": one.fit.min_driver,
                "slow": one.fit.slow_start,
            }
            for one in ranked
        ],
        "whyNone": [(edge, why_none_fits(ranked, name, edge, "This driver")) for edge in edges],
    }


def _with_evidence(candidate: Candidate, entry: Entry, capability: str) -> Candidate:
    """What the checks found counts too, which `recommend` cannot know."""
    fit = candidate.fit
    if entry.best and entry.best.architectures:
        found = table_fit(entry.best.architectures, [capability], floor=fit.min_driver)
        fit = replace(fit, obstacle=fit.obstacle or found.obstacle, min_driver=found.min_driver)
    return replace(candidate, fit=replace(fit, obstacle=fit.obstacle or _BARRED.get(entry.status, "")))
