"""pdm.lock."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name

from tfcert.project.declared import Declared, read_toml, table_at
from tfcert.project.formats.tables import address_in
from tfcert.project.lines import ARCHIVES, parse_requirement
from tfcert.project.locks.model import Entry, Need
from tfcert.project.where import LOCK_LIMIT, Where


def entries(path: Path, _declared: Declared, _extras: frozenset[str]) -> Iterator[Entry]:
    """A package is listed once more for each set of its extras, with their needs."""
    document = read_toml(path, LOCK_LIMIT)
    found: dict[tuple[str, str], Entry] = {}
    for package in sorted(document.get("package", ()), key=lambda one: "extras" in one):
        if not package.get("path", ".whl").endswith(ARCHIVES):
            continue
        name, version = canonicalize_name(package["name"]), package.get("version", "")
        files = package.get("files") or table_at(document, "metadata", "files").get(f"{name} {version}", ())
        entry = Entry(
            name,
            version,
            marker=package.get("marker", ""),
            hashes=tuple(file["hash"] for file in files),
            address=address_in(package, Where(path)),
            commit=package.get("revision", ""),
            is_selected=False,
            pythons=package.get("requires_python", ""),
        )
        entry = found.get((name, version), entry)
        needs = [
            Need(canonicalize_name(one.name), str(one.specifier), frozenset(one.extras), str(one.marker or ""), extra)
            for one in (parse_requirement(text) for text in package.get("dependencies", ()) if text[:1] != "-")
            for extra in map(canonicalize_name, package.get("extras", [""]))
        ]
        found[name, version] = replace(entry, needs=(*entry.needs, *needs))
    yield from found.values()
