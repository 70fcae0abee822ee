"""The user's data folder: certificates, projects' locks and projects' homes, which cannot be made again."""

import functools
import os
from pathlib import Path

import platformdirs

from tfcert.cache import cache_root, can_make
from tfcert.errors import MachineError
from tfcert.migration import leave_the_cache


def data_root() -> Path:
    """It may not exist yet: `TFCERT_DATA`, else the user's, else, where their home is read-only, one in the cache."""
    if named := os.environ.get("TFCERT_DATA"):
        root = Path(named).expanduser().absolute()
    else:
        usual = platformdirs.user_data_path("tfcert")
        root = usual if usual.is_dir() or can_make(usual) else cache_root() / "data"
    _migrate_once(cache_root(), root)
    return root


_migrate_once = functools.cache(leave_the_cache)


def data_dir(name: str) -> Path:
    """A folder in it that only the user can enter, created if need be."""
    folder = data_root() / name
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise MachineError(
            f"Cannot create the data folder {folder}: {error.strerror}.",
            "Set TFCERT_DATA to a folder that you can write, on a disk with room.",
        ) from error
    return folder
