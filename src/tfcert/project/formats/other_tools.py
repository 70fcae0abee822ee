"""What PDM adds to a pyproject.toml, and the settings of other tools that tfcert cannot follow."""

import os
from pathlib import Path

from tfcert.logins import admit
from tfcert.project.declared import Declared, as_list, file_in, read_toml, table_at
from tfcert.project.rules import PackageIndex, location, unless_pypi
from tfcert.project.where import checked, not_understood

_INDEX_VARIABLES = (
    "PIP_INDEX_URL PIP_EXTRA_INDEX_URL PIP_FIND_LINKS UV_INDEX UV_DEFAULT_INDEX UV_INDEX_URL UV_EXTRA_INDEX_URL"
)
_NOT_FOLLOWED = {
    "rye": ["sources", "workspace"],
    "pixi": ["pypi-options", "pypi-dependencies", "dependencies"],
    "hatch.envs.default.env-vars": _INDEX_VARIABLES.split(),
}


def add_other_tools(declared: Declared, path: Path) -> None:
    tools, rules = table_at(read_toml(path), "tool"), declared.rules
    for table, keys in _NOT_FOLLOWED.items():
        for key in filter(table_at(tools, *table.split(".")).get, keys):
            raise not_understood(declared.where(f"tool.{table}", key), f"tool.{table}.{key}")
    pdm, where = table_at(tools, "pdm"), declared.where("tool.pdm")
    if rules.tool != "pip" and not file_in(path.parent, "pdm.lock"):
        return
    known = ("overrides", "excludes", "allow-prereleases", "respect-source-order")
    resolution = checked(pdm.get("resolution", {}), known, where)
    for given in as_list(pdm.get("source", [])):
        source = checked(given, ("name", "url", "type", "verify_ssl"), where.at("source"))
        if not source.get("url"):  # It is in PDM's own settings.
            raise not_understood(where.at("source"), source.get("name"))
        name, url = str(source.get("name")), location(admit(os.path.expandvars(str(source["url"]))), path.parent)
        rules.indexes.append(PackageIndex(unless_pypi(url), name, flat=source.get("type") == "find_links"))
        rules.tool, rules.no_pypi = "pdm", rules.no_pypi or name == "pypi"
        rules.strategy = "unsafe-first-match" if resolution.get("respect-source-order") else "unsafe-best-match"
    for name, given in table_at(resolution, "overrides").items():
        joint = " @ " if "://" in str(given) else "==" if str(given)[:1].isdigit() else ""
        declared.overrides += declared.listed(f"{name}{joint}{given}", "overrides", name)
    rules.excluded += [line.text for line in declared.listed(resolution.get("excludes", []), "excludes")]
    rules.uv |= {"prerelease": "allow"} if resolution.get("allow-prereleases") else {}
