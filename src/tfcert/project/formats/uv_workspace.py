"""Finds uv's settings in a folder, and the workspace that the folder belongs to."""

import glob
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.project.declared import file_in, listed, read_toml, table_at
from tfcert.project.where import Where, checked


@dataclass(frozen=True)
class Table:
    """A `[tool.uv]` or a uv.toml."""

    values: dict[str, Any]
    where: Where


def tool_table(folder: Path) -> Table:
    path = file_in(folder, "pyproject.toml")
    values = table_at(read_toml(path), "tool", "uv") if path else {}
    return Table(values, Where(path or folder / "pyproject.toml", ("tool.uv",)))


def workspace_root(folder: Path) -> Path:
    """The folder itself, unless it is a member of a workspace above."""
    folder = folder.resolve()
    above = next((one for one in folder.parents if (one / "pyproject.toml").is_file()), None)
    return above if above and folder in members(above) else folder


def members(root: Path) -> list[Path]:
    table = tool_table(root)
    workspace = checked(table.values.get("workspace", {}), ("members", "exclude"), table.where.at("workspace"))

    def matching(key: str) -> set[Path]:
        patterns = [line.text for line in listed(workspace.get(key, []), table.where.at(key))]
        return {(root / path).resolve() for one in patterns for path in glob.glob(one, root_dir=root, recursive=True)}  # noqa: PTH207

    return [
        root,
        *sorted(one for one in matching("members") - matching("exclude") - {root} if file_in(one, "pyproject.toml")),
    ]


def _name_of(folder: Path) -> str:
    path = file_in(folder, "pyproject.toml")
    return canonicalize_name(str(table_at(read_toml(path), "project").get("name", ""))) if path else ""


def member(name: str, root: Path, where: Where) -> Path:
    for folder in members(root):
        if _name_of(folder) == canonicalize_name(name):
            return folder
    raise InputError(f"{where}: the workspace has no member called {name}.", "Check `members` in [tool.uv.workspace].")
