"""Pipfile.lock. It is a flat list already, and Pipenv's export would lose each package's index."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from packaging.utils import canonicalize_name

from tfcert.project.declared import Declared, admitted, read_toml, table_at
from tfcert.project.formats.pipfile import package_table, source_url
from tfcert.project.formats.tables import address_in
from tfcert.project.lines import ARCHIVES
from tfcert.project.locks.model import Entry
from tfcert.project.rules import PYPI
from tfcert.project.where import LOCK_LIMIT, Where
from tfcert.text import read_text


def entries(path: Path, declared: Declared, extras: frozenset[str]) -> Iterator[Entry]:
    document = admitted(json.loads(read_text(path, "lock", LOCK_LIMIT)))
    sources = {
        one["name"]: source_url(one["url"], path.parent) for one in table_at(document, "_meta").get("sources", ())
    }
    sources |= {index.name: index.url for index in declared.rules.indexes}
    anywhere = table_at(read_toml(declared.path), "pipenv").get("install_search_all_sources")
    first = None if anywhere else next(iter(sources.values()), PYPI)
    chosen = {"develop" if extra == "dev" else extra for extra in extras}
    categories = [name for name in document if canonicalize_name(name.removesuffix("-packages")) in chosen]
    packages = {name: one for key in (*categories, "default") for name, one in table_at(document, key).items()}
    for name, given in packages.items():
        entry = package_table(given, where := Where(path, (name,)))
        address = address_in(entry, where)
        if address.startswith("file:") and not address.partition("#")[0].endswith(ARCHIVES):
            continue
        yield Entry(
            canonicalize_name(name),
            entry["version"].lstrip("="),
            entry["markers"],
            hashes=() if "git" in entry else tuple(entry.get("hashes", ())),
            index=sources.get(entry.get("index"), first),
            address=address,
            commit=entry["ref"] if re.fullmatch(r"[0-9a-f]{40,64}", entry.get("ref", "")) else "",
        )
