"""What uv adds to a pyproject.toml: sources, indexes, overrides, workspaces and its resolver's settings."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.project.declared import Declared, Line, as_list, file_in, listed, read_toml, table_at
from tfcert.project.formats.tables import Source, with_sources
from tfcert.project.formats.uv_workspace import Table, member, members, tool_table, workspace_root
from tfcert.project.rules import ALL, PackageIndex, Rules, location
from tfcert.project.where import Where, checked, not_understood

_FOR_THE_RESOLVER = """
    resolution prerelease prerelease-package exclude-newer exclude-newer-package dependency-metadata
""".split()
_FOLLOWED = """
    sources workspace no-sources no-sources-package index index-url extra-index-url find-links no-index index-strategy
    constraint-dependencies override-dependencies exclude-dependencies dev-dependencies default-groups
    build-constraint-dependencies extra-build-dependencies no-build no-build-package no-binary no-binary-package
    allow-insecure-host keyring-provider native-tls system-certs
""".split()
_OF_NO_BEARING = """
    add-bounds audit build-backend cache-dir cache-keys check-url compile-bytecode concurrent-builds
    concurrent-downloads concurrent-installs conflicts dependency-groups environments fork-strategy http-proxy
    https-proxy link-mode managed no-build-isolation no-build-isolation-package no-cache no-proxy offline package pip
    preview preview-features publish-url pypy-install-mirror python-downloads python-downloads-json-url
    python-install-mirror python-preference reinstall reinstall-package required-environments required-version
    trusted-publishing
""".split()
_INDEX_KEYS = ("name", "url", "default", "explicit", "format", "ignore-error-codes", "exclude-newer")
_INDEX_KEYS_OF_NO_BEARING = ("authenticate", "cache-control", "hash-algorithm", "publish-url")
_SOURCE_KEYS = ("index", "workspace", "url", "subdirectory", "marker", "extra", "group", "editable", "package")


def add_uv(declared: Declared) -> None:
    """For the project's main file. Settings are those of its workspace's root, where a uv.toml wins."""
    folder = declared.path.parent.resolve()
    root, rules = workspace_root(folder), declared.rules
    tables = [
        tool_table(root),
        *(Table(read_toml(path), Where(path)) for path in filter(None, [file_in(root, "uv.toml")])),
    ]
    if not any(table.values for table in tables) and not file_in(root, "uv.lock"):
        return
    if rules.tool == "pip" or file_in(root, "uv.lock"):
        rules.tool, rules.folder = "uv", root
    for table in reversed(tables):
        checked(table.values, (*_FOR_THE_RESOLVER, *_FOLLOWED, *_OF_NO_BEARING), table.where)
        add_places(rules, table)
        if not file_in(root, "uv.lock"):  # The project may then be one for `uv pip`.
            add_places(rules, Table(table_at(table.values, "pip"), table.where))
    for table in tables:
        _add_choices(declared, table)
    own = tool_table(folder)
    if old := listed(own.values.get("dev-dependencies", []), own.where):
        declared.optional["dev"], declared.groups = declared.optional.get("dev", []) + old, [*declared.groups, "dev"]
    groups = [str(canonicalize_name(line.text)) for line in listed(own.values.get("default-groups", []), own.where)]
    declared.default_groups = declared.groups if groups == ["all"] else groups
    if not declared.name:  # A root that is no package stands for all its members.
        declared.lines += [Line(one.as_uri(), own.where.at("members")) for one in members(folder)[1:]]
    add_uv_sources(declared)


def add_places(rules: Rules, table: Table, of_project: bool = True) -> None:
    """Its indexes go after those that are there."""
    values, folder = table.values, table.where.path.parent

    def places(key: str) -> list[str]:
        return [location(line.text, folder) for line in listed(values.get(key, []), table.where.at(key))]

    ignored = () if of_project else (403,)
    rules.indexes += _indexes(table, of_project)
    rules.indexes += [PackageIndex(url, ignored=ignored, of_project=of_project) for url in places("extra-index-url")]
    rules.indexes += [PackageIndex(url, role="default", of_project=of_project) for url in places("index-url")]
    rules.links += [PackageIndex(url, flat=True, of_project=of_project) for url in places("find-links")]
    rules.no_pypi |= any(one.get("default") and one.get("explicit") for one in as_list(values.get("index", [])))
    rules.no_index |= bool(values.get("no-index"))
    rules.strategy = rules.strategy or str(values.get("index-strategy", ""))
    rules.trusted_hosts += map(str, values.get("allow-insecure-host", ()))


def _indexes(table: Table, of_project: bool = True) -> Iterator[PackageIndex]:
    where = table.where.at("index")
    for given in as_list(table.values.get("index", [])):
        one = checked(given, (*_INDEX_KEYS, *_INDEX_KEYS_OF_NO_BEARING), where)
        if "url" not in one:
            raise InputError(f"{where}: an index has no `url`.", "Add it.")
        yield PackageIndex(
            url=location(str(one["url"]), where.path.parent),
            name=str(one.get("name", "")),
            role="explicit" if one.get("explicit") else "default" if one.get("default") else "extra",
            flat=one.get("format") == "flat",
            ignored=tuple(one.get("ignore-error-codes", () if of_project else (403,))),
            cutoff=one.get("exclude-newer"),
            of_project=of_project,
        )


def _add_choices(declared: Declared, table: Table) -> None:
    rules, values = declared.rules, table.values

    def lines(key: str) -> list[Line]:
        return listed(values.get(key, []), table.where.at(key))

    def names(key: str) -> list[str]:
        return [canonicalize_name(line.text) for line in lines(key)]

    declared.constraints += lines("constraint-dependencies")
    declared.overrides += lines("override-dependencies")
    rules.excluded += names("exclude-dependencies")
    rules.build_constraints += [line.text for line in lines("build-constraint-dependencies")]
    rules.only_binary += [ALL] if values.get("no-build") else names("no-build-package")
    rules.no_binary += [ALL] if values.get("no-binary") else names("no-binary-package")
    rules.uv |= {key: values[key] for key in _FOR_THE_RESOLVER if key in values}
    for name, needs in table_at(values, "extra-build-dependencies").items():
        texts = [one.get("requirement") if isinstance(one, dict) else one for one in as_list(needs)]
        rules.build_extras[canonicalize_name(name)] = [line.text for line in listed(texts, table.where.at(name))]


def add_uv_sources(declared: Declared) -> None:
    """For any package of the project. A workspace's sources hold for its members, unless they have their own."""
    folder = declared.path.parent.resolve()
    root = workspace_root(folder)
    own, shared = tool_table(folder), tool_table(root)
    if shared.values.get("no-sources"):
        return
    indexes = [index for table in (own, shared) for index in _indexes(table)]
    known = declared.rules.indexes
    known[:0] = [replace(index, role="explicit") for index in dict.fromkeys(indexes) if index not in known]
    sources = _sources(shared, root) | _sources(own, root)
    for name in shared.values.get("no-sources-package", ()):
        sources.pop(canonicalize_name(str(name)), None)

    def sourced(lines: list[Line], extra: str = "") -> list[Line]:
        fitting = {
            name: [(one, where) for one, where in given if one["for"] in ("", extra)] for name, given in sources.items()
        }
        return with_sources(lines, fitting)

    declared.lines, declared.overrides = sourced(declared.lines), sourced(declared.overrides)
    declared.optional = {name: sourced(lines, name) for name, lines in declared.optional.items()}


def _sources(table: Table, root: Path) -> dict[str, list[Source]]:
    sources: dict[str, list[Source]] = {}
    for name, given in table_at(table.values, "sources").items():
        where = table.where.at("sources", name)
        for one in as_list(given):
            more = ("git", "rev", "tag", "branch") if isinstance(one, dict) and "git" in one else ("path",)
            entry = dict(checked(one, (*_SOURCE_KEYS, *more), where))
            if entry.pop("workspace", False):
                entry["path"] = str(member(name, root, where))
            if not {"index", "git", "url", "path"} & entry.keys():
                raise not_understood(where, name)
            entry["for"] = canonicalize_name(str(entry.get("extra") or entry.get("group") or ""))
            sources.setdefault(canonicalize_name(name), []).append((entry | {"markers": entry.get("marker")}, where))
    return sources
