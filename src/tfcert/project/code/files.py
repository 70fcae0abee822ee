"""Lists the files that tell what a project needs. Environments, ignored folders and data are passed over."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tfcert.errors import InputError
from tfcert.project.ignoring import GitRules

CODE = (".py", ".ipynb")
COMPILED = (".c", ".cc", ".cpp", ".cxx", ".cu", ".pyx", ".f90")
_OTHERS = re.compile(r"(gnu)?makefile|cmakelists\.txt|(.*[._-])?(docker|container)file([._-].*)?|.*\.(sh|so|proto)")
_NOT_THE_PROJECTS = re.compile(r"\..*|__pycache__|__macosx|node_modules|(site|dist)-packages|.*\.(egg|dist)-info")
ENVIRONMENT_SIGNS = {"pyvenv.cfg", "conda-meta"}
_DATA_FILES, _DATA_FOLDERS = 2000, 50
"""A folder is data if it starts with this many files, or folders, that hold no code."""
_MODELS = 20

Stamp = str


@dataclass
class Listing:
    root: Path
    files: dict[str, Stamp] = field(default_factory=dict)
    """By path within the project. Not all have been held against the ignore files yet."""
    models: list[str] = field(default_factory=list)
    """The first files that may hold a Keras model."""
    rules: GitRules = field(default_factory=GitRules)
    rule_stamps: list[Stamp] = field(default_factory=list)

    def is_ignored(self, path: str) -> bool:
        """A folder's path ends in a slash."""
        return self.rules.ignore(path)


def list_files(root: Path) -> Listing:
    listing = Listing(root)
    _add_folder(listing, "")
    return listing


def _add_folder(listing: Listing, top: str) -> None:
    entries = list(_entries(listing.root / top, may_be_data=bool(top)))
    names, before = {one.name for one in entries}, len(listing.files)
    if top and (names & ENVIRONMENT_SIGNS or top.count("/") > 40):
        return
    if ".gitignore" in names:
        _add_rules(listing, top)
    for entry in entries:
        if _tells(entry.name) and entry.is_file(follow_symlinks=False):
            listing.files[top + entry.name] = _stamp(entry.stat())
    models = sorted(top + name for name in names if name.lower().endswith((".h5", ".hdf5")))
    listing.models += models[: min(_MODELS // 4, _MODELS - len(listing.models))]
    folders = sorted(one.name for one in entries if one.is_dir(follow_symlinks=False))
    for count, name in enumerate(name for name in folders if not _NOT_THE_PROJECTS.fullmatch(name.lower())):
        if top and count == _DATA_FOLDERS and len(listing.files) == before:
            return
        is_built = top.endswith("build/") and name.startswith(("lib", "bdist", "temp"))
        if not (is_built or listing.is_ignored(f"{top}{name}/")):
            _add_folder(listing, f"{top}{name}/")


def _entries(folder: Path, may_be_data: bool) -> Iterator[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            for count, entry in enumerate(entries):
                may_be_data = may_be_data and not _tells(entry.name)
                if may_be_data and count == _DATA_FILES:
                    return
                yield entry
    except OSError:  # What the user cannot read is no code of theirs.
        return


def _tells(name: str) -> bool:
    name = name.lower()
    return name[0] != "." and (name.endswith(CODE + COMPILED) or bool(_OTHERS.fullmatch(name))) and name.isprintable()


def _add_rules(listing: Listing, top: str) -> None:
    path = listing.root / top / ".gitignore"
    with suppress(InputError):
        listing.rules.add(path, top)
        listing.rule_stamps.append(top + _stamp(path.lstat()))


def _stamp(status: os.stat_result) -> Stamp:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
