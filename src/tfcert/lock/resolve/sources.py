"""Learns what source archives, repositories and wheels at an address need, with none of their code run here."""

import os
import re
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from email.parser import BytesHeaderParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.markers import Marker
from packaging.requirements import InvalidRequirement
from packaging.utils import canonicalize_name
from pydantic import ValidationError

from tfcert.cache import cache_dir
from tfcert.console import say
from tfcert.errors import InputError
from tfcert.fetch.downloads import cached_path, fetch_file
from tfcert.fetch.locked_file import LockedFile
from tfcert.fetch.repositories import archive_commit
from tfcert.fetch.resuming import file_sha256, transfer
from tfcert.lock.resolve.offers import Catalogue
from tfcert.lock.resolve.tags import wheel_fits
from tfcert.lock.resolve.wheels import has_hash, lock_wheel
from tfcert.project.collect import valid_version
from tfcert.project.declared import Declared, table_at
from tfcert.project.formats.setuptools_files import Arguments
from tfcert.project.formats.uv_workspace import tool_table
from tfcert.project.lines import ARCHIVES, parse_requirement
from tfcert.project.markers import all_of
from tfcert.project.names import is_for_python_2_or_other_systems
from tfcert.project.package import build_requirements, needs_compiler, read_package
from tfcert.project.wants import Direct
from tfcert.text import read_text, redact

RunSetupOn = Callable[[Path, str], Arguments]
"""Runs a setup.py in a container with that Python."""


def no_container(script: Path, _python: str) -> Arguments:
    raise InputError(
        f"{script.name} computes its dependencies, and runs only in a container.", "Run `tfcert lock` first."
    )


@dataclass(frozen=True)
class Source:
    file: LockedFile
    requires: tuple[str, ...]
    """As in a wheel's metadata, so those of extras have markers."""
    extras: tuple[str, ...] = ()
    build_requires: tuple[str, ...] = ()
    needs_compiler: bool = False
    redirected: tuple[str, ...] = ()
    """Those of `requires` for which it names an address or an index. Only the project's own files may do that."""


class Sources:
    """For one Python. Whatever has been described stays known to later resolutions."""

    def __init__(self, catalogue: Catalogue, python: str, run_setup: RunSetupOn) -> None:
        self._catalogue, self._index, self._python, self._run_setup = catalogue, catalogue.index, python, run_setup
        self.archives: dict[tuple[str, str], Source] = {}
        self._direct: dict[str, Source] = {}

    def archive(self, name: str, version: str) -> Source:
        if (name, version) not in self.archives:
            self.archives[name, version] = self.describe(lock_wheel(self._catalogue, name, version, self._python))
        return self.archives[name, version]

    def describe(self, file: LockedFile) -> Source:
        if (known := self.archives.get((file.name, file.version))) and known.file == file:
            return known
        path = fetch_file(self._index, file)
        if not file.is_source:  # The wheel came out after the era, so uv saw only the archive.
            return self._wheel(file, file.file)
        with _unpacked(path, file.file) as folder:
            return self._source(file, folder, self._package(folder, file.file))

    def direct(self, want: Direct, locked: LockedFile | None) -> Source:
        """`locked` is its file in the last lock, whose commit is kept unless the project's lock has another."""
        if want.origin not in self._direct:
            partial = cache_dir("partial") / os.urandom(8).hex()
            try:
                self._direct[want.origin] = self._fetch(want, locked, partial)
            except ValidationError as error:
                raise InputError(f"{redact(want.url)} has no usable name or version.", "Check the address.") from error
            finally:
                partial.unlink(missing_ok=True)
        source = self._direct[want.origin]
        if want.name not in ("", source.file.name):
            raise InputError(f"{want.where}: that is {source.file.name}, not {want.name}.", "Check the address.")
        return source

    def _fetch(self, want: Direct, locked: LockedFile | None, partial: Path) -> Source:
        say(f"Fetching {redact(want.url)}")
        commit, tag, given = None, "", unquote(urlsplit(want.url).path).rpartition("/")[2]
        if want.git:
            commit, tag = archive_commit(want.url, want.commit or (locked and locked.commit) or want.ref, partial)
        else:
            transfer(self._index.network, want.url, partial, None, False, lambda _count: None)
        sha256, size = file_sha256(partial), partial.stat().st_size
        if want.hashes and not has_hash(partial, want.hashes):
            raise InputError(
                f"{want.where}: {redact(want.url)} has the hash {sha256}, which the project does not list.",
                "Check the address and the hash.",
            )
        file = LockedFile(
            name="unknown", version="0", source="git" if want.git else "url", file="unknown", size=size, sha256=sha256
        ).model_copy(update={"origin": want.origin, "commit": commit})
        partial.replace(cache_dir("downloads") / sha256)
        if not want.git and not given.endswith(ARCHIVES):  # A script may serve it, as in `get?file=NAME`.
            given = next(iter(re.findall(r"[\w.+!-]+\.whl\b", unquote(want.url))), given)
        if given.endswith(".whl") and not want.git:
            return self._wheel(file, given)
        ending = ".tar" if want.git else next((one for one in ARCHIVES if given.endswith(one)), None)
        ending = ending or _ending(cached_path(file))
        with _unpacked(cached_path(file), f"{given}{ending}") as top:
            folder = (top / want.subdirectory).resolve()
            if not folder.is_relative_to(top.resolve()):
                raise InputError(f"The subdirectory of {redact(want.url)} is outside it.", "Check the part after #.")
            declared = self._package(folder, redact(want.url), needs_version=True)
            name, version = canonicalize_name(declared.name), valid_version(declared.version)
            version = valid_version(tag) if version in ("0", "0.0.0") else version
            named = {"name": name, "version": version, "file": f"{name}-{commit or version}{ending}"}
            return self._source(LockedFile.model_validate(file.model_dump() | named), folder, declared)

    def _wheel(self, file: LockedFile, name: str) -> Source:
        if not wheel_fits(name, self._python):
            raise InputError(f"{name} is not for Python {self._python} on Linux x86-64.", "Name a wheel that is.")
        try:
            with zipfile.ZipFile(cached_path(file)) as archive:
                member = next(one for one in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", one))
                metadata = BytesHeaderParser().parsebytes(archive.read(member))
        except (zipfile.BadZipFile, StopIteration) as error:
            raise InputError(f"{name} is not a wheel.", "Check the address.") from error
        named = {"name": canonicalize_name(str(metadata["Name"])), "version": str(metadata["Version"]), "file": name}
        requires, extras = (tuple(metadata.get_all(key, [])) for key in ("Requires-Dist", "Provides-Extra"))
        plain, redirected = _requires((text, "", False) for text in requires)
        return Source(LockedFile.model_validate(file.model_dump() | named), plain, extras, redirected=redirected)

    def _package(self, folder: Path, shown: str, needs_version: bool = False) -> Declared:
        def run_setup(script: Path) -> Arguments:
            return _recorded_arguments(folder) or self._run_setup(script, self._python)

        try:
            declared = read_package(folder, run_setup, needs_version)
        except InputError as error:
            reason = error.message.replace(f"{folder}/", "")
            raise InputError(f"{shown} cannot be read: {reason}", "Choose a version that has a wheel.") from error
        if declared is None or (needs_version and not declared.name):
            raise InputError(f"{shown} holds no Python package.", "If it is in a folder, add #subdirectory=FOLDER.")
        return declared

    def _source(self, file: LockedFile, folder: Path, declared: Declared) -> Source:
        groups = {"": declared.lines, **declared.optional}
        own = table_at(tool_table(folder).values, "sources") if file.commit and self._index.rules.tool == "uv" else {}
        names = set(map(canonicalize_name, own))  # Unlike pip, uv follows a repository's own sources.
        requires, redirected = _requires(
            (line.text, extra, canonicalize_name(re.split(r"[^\w.-]", line.text)[0]) in names)
            for extra, lines in groups.items()
            for line in lines
        )
        source = Source(file, requires, tuple(declared.optional), redirected=redirected)
        return replace(
            source, build_requires=tuple(build_requirements(folder, file.name)), needs_compiler=needs_compiler(folder)
        )


def _ending(archive: Path) -> str:
    """For an address that has none."""
    with archive.open("rb") as stream:
        start = stream.read(2)
    return {b"PK": ".zip", b"\x1f\x8b": ".tar.gz", b"BZ": ".tar.bz2", b"\xfd7": ".tar.xz"}.get(start, ".tar")


def _requires(lines: Iterable[tuple[str, str, bool]]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Of lines, each with its extra and whether it has a source: all as in metadata, and those that are redirected."""
    plain, redirected = [], []
    for text, extra, has_source in lines:
        try:
            requirement = parse_requirement(text)
        except InvalidRequirement:
            continue
        has_source, requirement.url = has_source or bool(requirement.url), None
        if extra:
            requirement.marker = Marker(all_of(requirement.marker, f"extra == '{extra}'"))
        plain.append(str(requirement))
        redirected += plain[-1:] * has_source
    return tuple(plain), tuple(redirected)


def _recorded_arguments(folder: Path) -> Arguments | None:
    """What setup.py said when the archive was made, less what only its author's Python or system needed."""
    records = [*folder.glob("*.egg-info/PKG-INFO"), *folder.glob("*/*.egg-info/PKG-INFO")]
    if not records or not (folder / "PKG-INFO").exists():
        return None
    metadata, listed = BytesHeaderParser().parsebytes(records[0].read_bytes()), records[0].with_name("requires.txt")
    sections: dict[str, list[str]] = {"": []}
    section = sections[""]
    for line in filter(None, map(str.strip, read_text(listed, "file").splitlines() if listed.exists() else ())):
        if line.startswith("["):
            section = sections.setdefault(line.strip("[]"), [])
        elif not is_for_python_2_or_other_systems(canonicalize_name(re.split(r"[^\w.-]", line)[0])):
            section.append(line)
    named = {"name": metadata["Name"], "version": metadata["Version"]}
    return {**named, "install_requires": sections.pop(""), "extras_require": sections}


@contextmanager
def _unpacked(archive: Path, name: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=cache_dir("partial")) as folder:
        try:
            if name.endswith(".zip"):
                shutil.unpack_archive(archive, folder, "zip")
            else:
                with tarfile.open(archive) as tar:
                    tar.extractall(folder, (one for one in tar if one.isfile() or one.isdir()), filter="data")
        except (tarfile.TarError, shutil.ReadError, zipfile.BadZipFile, EOFError) as error:
            raise InputError(f"{name} is not an archive that can be opened: {error}.", "Check its address.") from error
        inside = list(Path(folder).iterdir())
        yield inside[0] if len(inside) == 1 and inside[0].is_dir() else Path(folder)
