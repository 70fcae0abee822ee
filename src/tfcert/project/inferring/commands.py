"""The extras without which a command cannot even start."""

import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from tfcert.project.code.reading import Code, read_code
from tfcert.project.modules import is_among, known_modules, package_with, prefixes
from tfcert.project.wants import Wants


def extras_for(
    command: Sequence[str], root: Path, within: str, wants: Wants, installed: Collection[str]
) -> dict[str, str]:
    """Each with the import that needs it. `within` is the folder of the project that the command starts in."""
    offered = {name: flag.split()[1] for name, flag in wants.elsewhere.items() if flag.startswith("--extra")}
    if not offered.keys() - set(installed):
        return {}
    code, found = read_code(root), dict[str, str]()
    present = {module for name in installed for module in known_modules(name) or ()}
    for module, path in _imports_from(code, " ".join(command), within, wants):
        package = package_with(module) or module.partition(".")[0].replace("_", "-").lower()
        if package in offered and package not in installed and not is_among(module, present):
            found.setdefault(offered[package], f"{path} imports {module.partition('.')[0]}")
    return found


def _imports_from(code: Code, command: str, within: str, wants: Wants) -> Iterator[tuple[str, str]]:
    """What the command's scripts import from outside as they start, by themselves or through the project's modules."""
    words = re.findall(r"[\w./-]+", command)
    scripts = [path for word in words if (path := posixpath.normpath(f"{within}/{word}")) in code.files]
    tops = {
        within,
        ".",
        *(posixpath.dirname(path) for path in scripts),
        *(one for own in wants.own for one in own.folders),
    }

    def files_of(module: str, folders: Collection[str]) -> list[str]:
        names = (f"{top or '.'}/{name.replace('.', '/')}" for top in sorted(folders) for name in prefixes(module))
        paths = (posixpath.normpath(name + end) for name in names for end in (".py", "/__init__.py"))
        return [path for path in paths if path in code.files]

    modules = [f"{name}.__main__" for name in re.findall(r"\s-m\s*([\w.]+)", command)]
    modules += [target.partition(":")[0] for own in wants.own for name, target in own.scripts if name in words]
    queue = [*scripts, *(path for module in modules for path in files_of(module, tops))]
    seen = set(queue)
    for path in queue:
        for name in code.files[path].get("at_start", ()):
            if dots := re.match(r"\.+", name):
                own = files_of(
                    name[dots.end() :], [posixpath.join(posixpath.dirname(path), *[".."] * (dots.end() - 1))]
                )
            elif not (own := files_of(name, tops)):
                yield name, path
            queue += [one for one in own if one not in seen]
            seen.update(own)
