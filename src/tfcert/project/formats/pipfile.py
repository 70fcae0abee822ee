"""Pipenv's Pipfile."""

import io
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from dotenv import dotenv_values
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.logins import admit
from tfcert.project.declared import Declared, Line, as_list, read_toml, table_at
from tfcert.project.formats.tables import table_line
from tfcert.project.markers import image_environment
from tfcert.project.rules import PackageIndex, location, unless_pypi
from tfcert.project.where import Where, checked
from tfcert.text import read_text
from tfcert.versions import minor_of

_NOT_PACKAGES = ("source", "requires", "scripts", "pipenv", "pipfile", "build-system", "packages")
_MARKERS = tuple(image_environment("3"))
_KEYS = ("version", "index", "extras", "markers", "git", "ref", "subdirectory", "path", "file", "editable", "hashes")
_SETTINGS = """
    allow_prereleases install_search_all_sources cool-down-period disable_pip_input keep_outdated package_name_case
    prefetch_index_manifests resolver resolver_backend resolver_timeout_seconds sort_pipfile use_default_constraints
    use_pylock pylock_only venv_in_project
""".split()


def read_pipfile(path: Path) -> Declared:
    """A package comes from the first source alone, unless it names another."""
    document, declared = read_toml(path), Declared(path)
    declared.lines = _lines(declared, document, "packages")
    for name in (name for name in document if name not in _NOT_PACKAGES):
        declared.optional[canonicalize_name(name.removesuffix("-packages"))] = _lines(declared, document, name)
    requires = table_at(document, "requires")
    python = str(requires.get("python_version") or requires.get("python_full_version") or "")
    declared.python = f"=={minor_of(python)}.*" if "." in python else ""
    rules = declared.rules
    rules.tool, rules.folder = "pipenv", path.parent
    for number, given in enumerate(as_list(document.get("source", []))):
        source = checked(given, ("name", "url", "verify_ssl"), declared.where("source"))
        if "url" not in source:
            raise InputError(f"{declared.where('source')}: a source has no `url`.", "Add it.")
        url = source_url(str(source["url"]), path.parent)
        if url or number or len(document["source"]) > 1 or source.get("name") != "pypi":
            rules.indexes.append(PackageIndex(url, str(source.get("name", "")), "explicit" if number else "default"))
        if url and source.get("verify_ssl") is False:
            rules.trusted_hosts.append(urlsplit(url).netloc.rpartition("@")[2])
    settings = checked(document.get("pipenv", {}), _SETTINGS, declared.where("pipenv"))
    rules.uv |= {"prerelease": "allow"} if settings.get("allow_prereleases") else {}
    rules.uv |= {"exclude-newer": settings["cool-down-period"]} if settings.get("cool-down-period") else {}
    return declared


def _lines(declared: Declared, document: dict[str, Any], category: str) -> list[Line]:
    lines = []
    for name, given in table_at(document, category).items():
        where = declared.where(category, name)
        entry = package_table(given, where)
        is_made_up = re.fullmatch(r"[0-9a-f]{7}", name) and {"path", "file", "git"} & entry.keys()
        lines.append(table_line("" if is_made_up else name, entry, where))
    return lines


def package_table(given: object, where: Where) -> dict[str, Any]:
    """An entry of a Pipfile or of its lock, in pip's spelling."""
    entry = checked(given if isinstance(given, dict) else {"version": given}, (*_KEYS, *_MARKERS), where)
    version = str(entry.get("version", "*")).strip()
    markers = [f"{key} {entry[key]}" for key in _MARKERS if key in entry]
    markers += [f"({entry['markers']})"] if entry.get("markers") else []
    version = "" if version == "*" else f"=={version}" if version[:1].isalnum() else version
    places = {key: _expanded(str(entry[key]), where.path.parent) for key in ("git", "file", "path") if key in entry}
    return entry | places | {"version": version, "markers": " and ".join(markers)}


def source_url(given: str, folder: Path) -> str:
    return unless_pypi(location(_expanded(given, folder), folder)) or os.environ.get("PIPENV_PYPI_MIRROR", "")


def _expanded(text: str, folder: Path) -> str:
    """With the variables of the environment and of the project's .env."""
    if "$" not in text:
        return text
    values: Mapping[str, str | None] = {**os.environ, **_dotenv(folder)}
    login = re.match(r"[\w+]+://[^/]*@", text)

    def value(found: re.Match[str]) -> str:
        if (given := values.get(found[2] or found[3])) is None:
            return found[0]
        return quote(given, safe=":") if login and found.start() < login.end() else given

    return admit(re.sub(r"(%27|)\$(?:\{(\w+)\}|(\w+))\1", value, text))


def _dotenv(folder: Path) -> Mapping[str, str | None]:
    path = folder / os.environ.get("PIPENV_DOTENV_LOCATION", ".env")
    wanted = path.is_file() and not os.environ.get("PIPENV_DONT_LOAD_ENV")
    return dotenv_values(stream=io.StringIO(read_text(path, "file"))) if wanted else {}
