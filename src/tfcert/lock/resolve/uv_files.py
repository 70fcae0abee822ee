"""Writes a project's places and rules in uv's own terms."""

import html
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tfcert.fetch.index import Index
from tfcert.fetch.settings import MERGED
from tfcert.keys import key_of
from tfcert.lock.resolve.problem import Metadata, Problem
from tfcert.project.rules import PackageIndex

PROJECT = "your-project"


def searched_by_uv(index: Index) -> list[PackageIndex]:
    """Of merged indexes, uv reads a version from the first that has it. PyPI is likeliest to have every platform."""
    settings = index.network.settings
    if settings.strategy != MERGED:
        return list(settings.searched)
    return sorted(settings.searched, key=lambda place: not index.has_an_era(place))


def uv_toml(
    index: Index, problem: Problem, pinned: Mapping[str, PackageIndex], archives: Iterable[Metadata], folder: Path
) -> dict[str, Any]:
    settings, own = index.network.settings, dict(problem.settings)
    indexes = [_entry(index, problem, place, folder) for place in searched_by_uv(index)]
    indexes = indexes or [{"url": folder.as_uri(), "name": "none", "explicit": True}]
    indexes[-1]["default"] = True  # It is asked last, and in place of PyPI.
    described = [
        {"name": one.name, "version": one.version, "requires-dist": one.requires, "provides-extra": one.extras}
        for one in archives
    ]
    own["dependency-metadata"] = [*own.get("dependency-metadata", ()), *described]
    timeless = ["pip", *problem.timeless]  # pip has to understand today's wheels.
    if problem.as_of:
        own["exclude-newer"] = f"{problem.as_of}T23:59:59Z"
        timeless += [name for name, place in pinned.items() if not index.has_an_era(place)]
    own["exclude-newer-package"] = dict.fromkeys(timeless, False) | own.get("exclude-newer-package", {})
    links = [place.url for place in settings.links]
    return own | {"index": indexes, "index-strategy": settings.strategy, "find-links": links}


def pyproject(index: Index, problem: Problem, pinned: Mapping[str, PackageIndex], folder: Path) -> dict[str, Any]:
    """Only a project can pin a package to an index."""
    names = {place: f"pinned-{number}" for number, place in enumerate(dict.fromkeys(pinned.values()))}
    own = {
        "workspace": {},  # Or uv would look for one above.
        "index": [_entry(index, problem, one, folder) | {"name": names[one], "explicit": True} for one in names],
        "sources": {name: {"index": names[place]} for name, place in pinned.items()},
    }
    project = {"name": PROJECT, "version": "0", "dependencies": [*pinned]}
    return {"project": project, "tool": {"uv": own}}


def _entry(index: Index, problem: Problem, place: PackageIndex, folder: Path) -> dict[str, Any]:
    entry: dict[str, Any] = {"url": place.url, "format": "flat" if place.flat else "simple"}
    if place.files:
        page = folder / f"{key_of(place.files)}.html"
        page.write_text("".join(f'<a href="{html.escape(url)}"></a>' for url in place.files), encoding="utf-8")
        entry["url"] = page.as_uri()
    if place.ignored and place.role != "default":
        entry["ignore-error-codes"] = place.ignored
    if place.cutoff is not None:
        entry["exclude-newer"] = place.cutoff
    elif problem.as_of and not index.has_an_era(place):
        entry["exclude-newer"] = False
    return entry
