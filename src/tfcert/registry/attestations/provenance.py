"""SLSA provenance: the commit, the lock, the base and any code that an image was built from."""

import os
import re
from importlib.metadata import version
from typing import Any

from tfcert.build import labels
from tfcert.engine.model import ImageInfo
from tfcert.git import git
from tfcert.lock.lockfile import LOCK_NAME, cell_dir
from tfcert.matrix.cell import Cell, Code, Matrix

_BUILD_TYPE = "urn:tfcert:build:1"


def provenance(matrix: Matrix, cell: Cell, image: ImageInfo) -> dict[str, Any]:
    inputs: list[dict[str, Any]] = [{"name": "lock", "digest": {"sha256": image.labels[labels.LOCK]}}]
    if base := re.fullmatch(r"(\S+) \(sha256:(\w+)\)", image.labels.get(labels.BASE, "")):
        inputs.append(
            {
                "name": "base",
                "uri": base[1],
                "digest": {"sha256": base[2]},
                "mediaType": "application/vnd.oci.image.layer.v1.tar",
            }
        )
    if commit := _commit(matrix, cell):
        inputs.append({"name": "source", "digest": {"gitCommit": commit}})
    if cell.code:
        inputs.append(_project(cell.code))
    workflow = (
        "{GITHUB_SERVER_URL}/{GITHUB_WORKFLOW_REF}".format_map(os.environ)
        if "GITHUB_WORKFLOW_REF" in os.environ
        else ""
    )
    return {
        "buildDefinition": {
            "buildType": _BUILD_TYPE,
            "externalParameters": {"cell": cell.id},
            "internalParameters": {"recipe": image.labels.get(labels.RECIPE)},
            "resolvedDependencies": inputs,
        },
        "runDetails": {"builder": {"id": workflow or "urn:tfcert:local", "version": {"tfcert": version("tfcert")}}},
    }


def _project(code: Code) -> dict[str, Any]:
    """It names no remote, whose address may hold a login."""
    if code.commit is None:
        return {"name": "project", "digest": {"sha256": code.digest}}
    digest = {"sha256": code.digest, "gitCommit": code.commit}
    return {"name": "project", "digest": digest, "annotations": {"dirty": code.changed}}


def _commit(matrix: Matrix, cell: Cell) -> str | None:
    """The checkout's commit, if it holds the cell's lock and Dockerfile as they are."""
    folder = cell_dir(matrix, cell)
    tracked = git(folder, "ls-files", "--error-unmatch", LOCK_NAME)
    unchanged = tracked and git(folder, "status", "--porcelain", "--", ".") == ""
    return (git(folder, "rev-parse", "HEAD") or "").strip() if unchanged else None
