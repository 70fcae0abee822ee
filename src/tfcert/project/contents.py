"""The files of a project that may leave this machine, in an image or for a remote engine."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

SECRET, ENVIRONMENT, HISTORY, BYTECODE = "secret", "environment", "history", "bytecode"


@dataclass
class Contents:
    entries: dict[str, os.stat_result] = field(default_factory=dict)
    """Folders, files and links, by path within the project. No link is followed."""
    left_out: dict[str, str] = field(default_factory=dict)
    """The reason, by the path of a file or of a whole folder."""


def contents_of(root: Path, also: Callable[[str, bool], str | None] = lambda *_: None) -> Contents:
    """`also` gives the caller's own reason to leave out a path, and is told whether that is a folder."""
    contents, tops = Contents(), [""]
    for top in tops:
        with os.scandir(root / top) as entries:
            for entry in sorted(entries, key=lambda one: one.name):
                path, is_folder = top + entry.name, entry.is_dir(follow_symlinks=False)
                if reason := _private(entry) or also(path, is_folder):
                    contents.left_out[path] = reason
                elif is_folder or entry.is_symlink() or entry.is_file():
                    contents.entries[path] = entry.stat(follow_symlinks=False)
                    tops += [f"{path}/"] * is_folder
    return contents


def _private(entry: os.DirEntry[str]) -> str | None:
    if entry.is_dir(follow_symlinks=False) and any(Path(entry, sign).exists() for sign in ("pyvenv.cfg", "conda-meta")):
        return ENVIRONMENT
    return {".git": HISTORY, "__pycache__": BYTECODE, ".env": SECRET}.get(entry.name.lower())
