"""Poetry's tables in pyproject.toml. poetry-core reads its ranges, such as ^1.3."""

import re
from collections.abc import Iterator
from typing import Any

from packaging.markers import Marker
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.project.declared import Declared, Line, as_list, file_in, read_toml, table_at
from tfcert.project.formats.tables import Source, table_line, with_sources
from tfcert.project.rules import PYPI, PackageIndex, location
from tfcert.project.where import Where, checked, not_understood

_KEYS = """
    version source git branch tag rev url path file subdirectory python platform markers optional extras develop
    allow-prereleases allows-prereleases
""".split()
_PRIORITIES = ("default", "primary", "secondary", "supplemental", "explicit")


def add_poetry(declared: Declared, poetry: dict[str, Any]) -> None:
    """From Poetry 2 on, `[project]` may list the dependencies, and these tables then add to them."""
    try:
        _add(declared, poetry)
        _add_sources(declared, poetry)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        where = declared.where("tool.poetry")
        raise InputError(f"{where}: [tool.poetry] is not valid: {error}", "Run `poetry check`.") from error


def _add(declared: Declared, poetry: dict[str, Any]) -> None:
    dependencies = dict(table_at(poetry, "dependencies"))
    python = dependencies.pop("python", "*")
    declared.python = declared.python or _ranges(python)[-1]
    if poetry.get("package-mode", True):
        declared.name = declared.name or str(poetry.get("name", ""))
    declared.version = declared.version or str(poetry.get("version", ""))
    declared.scripts |= {
        name: target for name, target in table_at(poetry, "scripts").items() if isinstance(target, str)
    }
    declared.source_folders += [str(package["from"]) for package in poetry.get("packages", ()) if "from" in package]
    main = _sources(declared, dependencies, "tool.poetry.dependencies")
    required = {name: [one for one in given if not one[0].get("optional")] for name, given in main.items()}
    declared.lines = with_sources(declared.lines, main) if declared.lines else _lines(required)
    declared.optional = {name: with_sources(lines, main) for name, lines in declared.optional.items()}
    groups = {name: _group(declared, poetry, name) for name in table_at(poetry, "group")}
    if old := table_at(poetry, "dev-dependencies"):
        groups["dev"] = groups.get("dev", {}) | _sources(declared, old, "dev-dependencies")
    for extra, names in table_at(poetry, "extras").items():
        groups[extra] = {name: main[name] for name in map(canonicalize_name, names) if name in main}
    for name, group in ((str(canonicalize_name(name)), group) for name, group in groups.items()):
        standard = declared.optional.get(name)
        declared.optional[name] = with_sources(standard, group) if standard else _lines(group)
    for name, limits in table_at(poetry, "build-constraints").items():
        lines = _lines(_sources(declared, limits, name))
        declared.rules.build_extras[canonicalize_name(name)] = [line.text for line in lines]


def _group(declared: Declared, poetry: dict[str, Any], name: str) -> dict[str, list[Source]]:
    table = checked(poetry["group"][name], ("dependencies", "optional", "include-groups"), declared.where(name))
    found = _sources(declared, table_at(table, "dependencies"), f"group.{name}")
    for other in table.get("include-groups", ()):
        for package, given in _group(declared, poetry, other).items():
            found[package] = found.get(package, []) + given
    return found


def _lines(sources: dict[str, list[Source]]) -> list[Line]:
    return [table_line(name, entry, where) for name, given in sources.items() for entry, where in given]


def _sources(declared: Declared, dependencies: dict[str, Any], table: str) -> dict[str, list[Source]]:
    return {
        canonicalize_name(name): list(_entries(declared, canonicalize_name(name), given, declared.where(table, name)))
        for name, given in dependencies.items()
    }


def _entries(declared: Declared, name: str, given: object, where: Where) -> Iterator[Source]:
    from poetry.core.factory import Factory

    for one in as_list(given):
        entry = checked(one if isinstance(one, dict) else {"version": one}, _KEYS, where)
        Marker(entry.get("markers") or "os_name == 'posix'")  # poetry-core's own error is of no common kind.
        conditions: dict[str, Any] = {key: entry[key] for key in ("python", "platform", "markers") if key in entry}
        marker = str(Factory.create_dependency(name, {"version": "*", **conditions}).marker) if conditions else ""
        ranges = _ranges(entry.get("version", "*"))
        if len(ranges) == 1 or name in TENSORFLOW_NAMES:
            entry = entry | {"version": ranges[-1]}
        else:
            entry = entry | {"version": "", "ranges": ranges}
        if "git" in entry:  # Poetry passes over a ref in the address.
            entry["git"] = re.sub(r"(/[^/@]+)@[^/:@]+$", r"\1", entry["git"])
        if entry.get("allow-prereleases") or entry.get("allows-prereleases"):
            declared.rules.uv.setdefault("prerelease-package", {})[name] = "allow"
        yield entry | {"markers": marker, "index": entry.get("source", "")}, where


def _ranges(constraint: str) -> tuple[str, ...]:
    """In pip's spelling, oldest first. There are several only for an `or`, such as `^1 || ^3`."""
    from poetry.core.constraints.version import VersionUnion, parse_constraint

    parsed = parse_constraint(constraint)
    if isinstance(parsed, VersionUnion) and "||" in str(parsed):
        if "!=" in constraint and "|" not in constraint:
            return (",".join(_ranges(part)[-1] for part in constraint.split(",")),)
        return tuple(_ranges(str(part))[0] for part in parsed.ranges)
    return ("" if parsed.is_any() else f"=={parsed}" if str(parsed)[0].isdigit() else str(parsed),)


def _add_sources(declared: Declared, poetry: dict[str, Any]) -> None:
    """Primary sources are searched as one, and replace PyPI. `default` and `secondary` are Poetry 1's."""
    rules, folder, ranked = declared.rules, declared.path.parent, []
    rules.tool, rules.folder = "poetry", folder
    for given in as_list(poetry.get("source", [])):
        where = declared.where("tool.poetry.source")
        source = checked(given, ("name", "url", "priority", "default", "secondary"), where)
        name = str(source["name"])
        priority = next((key for key in _PRIORITIES if source.get(key)), str(source.get("priority", "primary")).lower())
        if priority not in _PRIORITIES:
            raise not_understood(where.at(priority), priority)
        url = PYPI if name.lower() == "pypi" and "url" not in source else location(str(source["url"]), folder)
        role: Any = priority if priority in ("supplemental", "explicit") else "extra"
        ranked.append((_PRIORITIES.index(priority), PackageIndex(url, name, role, url.endswith((".htm", ".html")))))
        rules.no_pypi |= url == PYPI or priority in ("default", "primary")
    rules.indexes += [index for _, index in sorted(ranked, key=lambda one: one[0])]
    if ranked:
        searched = sum(index.role == "extra" for index in rules.indexes) + (not rules.no_pypi)
        rules.strategy = "unsafe-best-match" if searched > 1 else "unsafe-first-match"


def add_poetry_settings(declared: Declared) -> None:
    """Those of the project's poetry.toml that choose files."""
    if not (path := file_in(declared.path.parent, "poetry.toml")):
        return
    settings, rules = read_toml(path), declared.rules
    for key, names in (("no-binary", rules.no_binary), ("only-binary", rules.only_binary)):
        given = as_list(table_at(settings, "installer").get(key) or [])
        words = [word.strip() for one in given for word in (":all:" if one is True else str(one)).split(",")]
        names += [canonicalize_name(word) for word in words if word != ":none:"]
    checked(table_at(settings, "solver"), ("lazy-wheel", "min-release-age"), Where(path))
    if days := table_at(settings, "solver").get("min-release-age"):
        rules.uv["exclude-newer"] = f"{days} days"
    if "build-config-settings" in table_at(settings, "installer"):
        raise not_understood(Where(path, ("build-config-settings",)), "build-config-settings")
