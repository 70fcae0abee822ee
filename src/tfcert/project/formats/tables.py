"""Poetry, Pipenv and uv spell a requirement as a table, with nearly the same keys."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from packaging.requirements import InvalidRequirement
from packaging.utils import canonicalize_name

from tfcert.project.declared import Line
from tfcert.project.lines import parse_requirement
from tfcert.project.markers import all_of
from tfcert.project.rules import location
from tfcert.project.where import Where

Source = tuple[dict[str, Any], Where]


def table_line(name: str, entry: dict[str, Any], where: Where) -> Line:
    """The table as pip would take it. `version` and `markers` must be in pip's spelling already."""
    extras = f"[{','.join(map(str, entry['extras']))}]" if entry.get("extras") else ""
    marker = f" ; {entry['markers']}" if entry.get("markers") else ""
    if not (address := address_in(entry, where)):
        text = f"{name}{extras}{entry.get('version', '')}{marker}"
        return Line(text, where, (), str(entry.get("index", "")), entry.get("ranges", ()))
    return Line(f"{name}{extras} @ {address}{marker}" if name else f"{address}{extras}{marker}", where)


def address_in(entry: Mapping[str, Any], where: Where) -> str:
    if "git" in entry:
        url = re.sub(r"^(?:ssh://)?([\w.-]+@[\w.-]+):(?!\d+/)", r"ssh://\1/", str(entry["git"]).removeprefix("git+"))
        ref = next((f"@{entry[key]}" for key in ("rev", "ref", "tag", "branch") if entry.get(key)), "")
        url, _, fragment = location(url, where.path.parent).partition("#")
        address = f"git+{re.sub(r'(://[^/]*/[^@]*)@.*', lambda found: found[1], url) if ref else url}{ref}"
        address += f"#{fragment}" * bool(fragment)
    elif place := str(entry.get("url") or entry.get("file") or entry.get("path") or ""):
        address = location(place.replace("\\", "/"), where.path.parent)
    else:
        return ""
    folder = entry.get("subdirectory")
    return f"{address}{'&' if '#' in address else '#'}subdirectory={folder}" if folder else address


def with_sources(lines: Sequence[Line], sources: Mapping[str, Sequence[Source]]) -> list[Line]:
    """The lines, each from where the tool's own table says. Where no source's marker holds, it stays as it is."""
    found = []
    for line in lines:
        try:
            requirement = parse_requirement(line.text)
        except InvalidRequirement:
            found.append(line)  # It is reported with the other lines that are not requirements.
            continue
        own = sources.get(canonicalize_name(requirement.name), ())
        own = [(entry, where) for entry, where in own if not requirement.url or address_in(entry, where)]
        if all(entry.get("markers") for entry, _ in own):
            found.append(line)
        for entry, where in own:
            joined = {
                "extras": sorted({*requirement.extras, *entry.get("extras", ())}),
                "version": ",".join(filter(None, [str(requirement.specifier), entry.get("version")])),
                "markers": all_of(requirement.marker, entry.get("markers")),
            }
            found.append(table_line(requirement.name, entry | joined, where))
    return found
