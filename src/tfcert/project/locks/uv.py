"""uv.lock. uv's own export says which entries are installed where; only their sources are read from the file."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import tomli_w
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from tfcert.project.declared import Declared, read_toml, table_at
from tfcert.project.formats.tables import address_in
from tfcert.project.locks.model import Entry
from tfcert.project.rules import location
from tfcert.project.where import LOCK_LIMIT, Where, checked
from tfcert.text import read_text


def entries(path: Path, declared: Declared, extras: frozenset[str]) -> Iterator[Entry]:
    packages = read_toml(path, LOCK_LIMIT)["package"]
    for line in _exported(path, declared, extras, packages):
        requirement, *hashes = line.split(" --hash=")
        wanted, _, marker = (part.strip() for part in requirement.partition(" ; "))
        package = _package_of(wanted, {one.strip() for one in hashes}, packages)
        name, version, source = package["name"], package.get("version", ""), package["source"]
        where, known = Where(path, (f'name = "{name}"',)), _hashes(package)
        if "registry" in checked(source, ("registry", "git", "url", "path", "subdirectory"), where):
            yield Entry(name, version, marker, known, location(source["registry"], path.parent))
        elif "git" in source:
            parts = urlsplit(source["git"])
            asked = checked(dict(parse_qsl(parts.query)), ("rev", "tag", "branch", "subdirectory"), where)
            address = address_in({"git": source["git"].partition("#")[0].partition("?")[0], **asked}, where)
            yield Entry(name, version, marker, address=address, commit=parts.fragment)
        else:
            yield Entry(name, version, marker, known, address=address_in(source, where))


def _exported(path: Path, declared: Declared, extras: frozenset[str], packages: list[dict[str, Any]]) -> Iterator[str]:
    """From a copy of the lock in UTF-8, beside a bare project. With --frozen, uv builds nothing and needs no Python."""
    own = next((one for one in packages if _is_folder(one) and one["name"] == canonicalize_name(declared.name)), None)
    command = [find_uv_bin(), "export", "--frozen", "--offline", "--no-config", "--no-cache", "--color=never"]
    command += ["--no-header", "--no-annotate", "--no-default-groups"]
    command += [] if own else ["--all-packages"]
    project: dict[str, Any] = {"project": {"name": own["name"], "version": "0"}} if own else {}
    project |= {"dependency-groups": {name: [] for name in declared.groups}, "tool": {"uv": {"workspace": {}}}}
    for extra in sorted(extras):  # One that the lock lacks is noticed with all else that it is behind in.
        command += [f"--extra={extra}"] * (extra in table_at(own or {}, "optional-dependencies"))
        command += [f"--group={extra}"] * (extra in (table_at(own, "dev-dependencies") if own else declared.groups))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "uv.lock").write_text(read_text(path, "lock", LOCK_LIMIT), encoding="utf-8")
        Path(folder, "pyproject.toml").write_text(tomli_w.dumps(project), encoding="utf-8")
        env = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise ValueError(" ".join(done.stderr.replace(f"{folder}/", "").split()))
    folders = {place for one in packages if _is_folder(one) for place in one["source"].values()}
    for line in done.stdout.replace("\\\n", "").splitlines():
        place = line.partition(" ; ")[0].removeprefix("-e ").strip()
        if not {place, place.removeprefix("./"), place.removeprefix("file://")} & folders:
            yield line


def _package_of(wanted: str, hashes: set[str], packages: list[dict[str, Any]]) -> dict[str, Any]:
    """The export names a version, an address or a path, and one version may be locked from several sources."""
    name, _, version = wanted.partition("==") if " @ " not in wanted else wanted.partition(" @ ")

    def is_it(package: dict[str, Any]) -> bool:
        source = package["source"]
        if "path" in source:
            return Path(source["path"]).name == unquote(wanted.rpartition("/")[2])
        if "registry" in source:
            return bool(package["name"] == name and package["version"] == version)
        mark = urlsplit(source["git"]).fragment if "git" in source else source.get("url", "\0")
        return package["name"] == name and mark in version

    found = [package for package in packages if is_it(package)]
    return max(found, key=lambda package: len(hashes.intersection(_hashes(package))))


def _is_folder(package: dict[str, Any]) -> bool:
    return bool({"editable", "directory", "virtual"} & package["source"].keys())


def _hashes(package: dict[str, Any]) -> tuple[str, ...]:
    return tuple(file["hash"] for file in (*package.get("wheels", ()), package.get("sdist", {})) if "hash" in file)
