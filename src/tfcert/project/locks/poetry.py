"""poetry.lock, from Poetry 1.0 on. Poetry's export is a plug-in that needs all of Poetry, so the file is read here."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from tfcert.project.declared import Declared, as_list, read_toml, table_at
from tfcert.project.formats.tables import address_in
from tfcert.project.locks.model import Entry, Need
from tfcert.project.rules import PYPI
from tfcert.project.where import LOCK_LIMIT, Where, not_understood


def entries(path: Path, _declared: Declared, extras: frozenset[str]) -> Iterator[Entry]:
    """From Poetry 2 on, each entry says for which groups and markers it is installed."""
    document = read_toml(path, LOCK_LIMIT)
    if (version := str(table_at(document, "metadata").get("lock-version", "1"))).partition(".")[0] not in ("1", "2"):
        raise not_understood(Where(path, ("lock-version",)), f"lock-version {version}")
    apart = {canonicalize_name(name): files for name, files in table_at(document, "metadata", "files").items()}
    for package in document.get("package", ()):
        name, source = canonicalize_name(package["name"]), table_at(package, "source")
        kind, where = source.get("type", "legacy"), Where(path, (f'name = "{package["name"]}"',))
        if kind not in ("legacy", "git", "url", "file", "directory"):
            raise not_understood(where.at(kind), kind)
        groups = [one for one in package.get("groups", ["main"]) if canonicalize_name(one) in ("main", *extras)]
        if kind == "directory" or not groups:
            continue
        files = package.get("files", apart.get(name, ()) if kind in ("legacy", "file") else ())
        markers = package.get("markers", "")
        markers = [markers.get(one) for one in groups] if isinstance(markers, dict) else [markers]
        ref = source.get("reference", "") if kind == "git" else ""
        url = source.get("url", "").replace("file://None/", "file:///")  # As Poetry writes a local repository.
        place = {kind: url, "ref": ref.replace("HEAD", ""), "subdirectory": source.get("subdirectory")}
        yield Entry(
            name,
            package["version"],
            marker=" or ".join(f"({one})" for one in markers) if all(markers) else "",
            hashes=tuple(file["hash"] for file in files),
            index=source.get("url", PYPI) if kind == "legacy" else None,
            address=address_in(place, where),
            commit=source.get("resolved_reference", ref),
            is_selected="groups" in package,
            pythons=package.get("python-versions", ""),
            needs=tuple(_needs(package)),
        )


def _needs(package: dict[str, Any]) -> Iterator[Need]:
    extras = {
        canonicalize_name(extra): {canonicalize_name(re.split(r"[^\w.-]", text)[0]) for text in texts}
        for extra, texts in table_at(package, "extras").items()
    }
    for name, given in table_at(package, "dependencies").items():
        name = canonicalize_name(name)
        for one in (one if isinstance(one, dict) else {"version": one} for one in as_list(given)):
            own = frozenset(map(canonicalize_name, one.get("extras", ())))
            for extra in [extra for extra in extras if name in extras[extra]] if one.get("optional") else [""]:
                yield Need(name, one.get("version", ""), own, one.get("markers", ""), extra)
