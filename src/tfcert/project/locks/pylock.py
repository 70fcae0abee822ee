"""pylock.toml, the standard lock file, which `pip lock` writes and most tools export. packaging reads it."""

import functools
from collections.abc import Iterator
from pathlib import Path

from packaging.pylock import PackageArchive, PackageSdist, PackageWheel, Pylock, is_valid_pylock_path

from tfcert.errors import InputError
from tfcert.project.declared import Declared, Line, read_toml
from tfcert.project.formats.tables import address_in
from tfcert.project.lines import is_hash
from tfcert.project.locks.model import Entry
from tfcert.project.markers import holds_in_no_image
from tfcert.project.rules import location
from tfcert.project.where import LOCK_LIMIT, Where


def is_pylock(path: Path) -> bool:
    return is_valid_pylock_path(Path(path.name.lower()))


def read_pylock(path: Path) -> Declared:
    """As the project's only file."""
    document, declared = read_toml(path, LOCK_LIMIT), Declared(path)
    declared.python = str(document.get("requires-python", ""))
    declared.optional = {str(name): [] for key in ("extras", "dependency-groups") for name in document.get(key, ())}
    for package in (one for one in document.get("packages", ()) if isinstance(one, dict)):
        if isinstance(folder := package.get("directory"), dict):
            where = declared.where("directory", folder.get("path"))
            declared.lines.append(Line(address_in(folder, where), where))
    return declared


def default_groups(path: Path) -> set[str]:
    return set(read_toml(path, LOCK_LIMIT).get("default-groups", ()))


def entries(path: Path, _declared: Declared, _extras: frozenset[str]) -> Iterator[Entry]:
    lock, where = Pylock.from_dict(read_toml(path, LOCK_LIMIT)), Where(path)
    if lock.environments and all(holds_in_no_image(str(one)) for one in lock.environments):
        raise InputError(f"{where.at('environments')}: the lock is not for Linux x86-64.", "Make one that is.")
    for package in lock.packages:
        entry = functools.partial(Entry, package.name, str(package.version or ""), str(package.marker or ""))
        if vcs := package.vcs:
            place = {"git": vcs.url or vcs.path, "ref": vcs.requested_revision or vcs.commit_id}
            address = address_in(place | {"subdirectory": vcs.subdirectory}, where)
            yield entry(address=vcs.type + address.removeprefix("git"), commit=vcs.commit_id)
        elif file := package.archive:
            place = {"url": file.url, "path": file.path, "subdirectory": file.subdirectory}
            yield entry(_hashes(file), address=address_in(place, where))
        elif not package.directory:
            files: list[PackageWheel | PackageSdist] = [*(package.wheels or ()), *filter(None, [package.sdist])]
            addresses = tuple(location(str(file.url or file.path), path.parent) for file in files)
            yield entry(tuple(one for file in files for one in _hashes(file)), package.index, addresses)


def _hashes(file: PackageArchive | PackageSdist | PackageWheel) -> tuple[str, ...]:
    hashes = [f"{kind}:{digest}" for kind, digest in file.hashes.items()]
    return tuple(filter(is_hash, hashes)) or tuple(hashes)
