"""Which of the code's imports are of other packages."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from tfcert.project.code.reading import Code
from tfcert.project.gather import FOR_TOOLS
from tfcert.project.modules import is_among, package_with
from tfcert.project.names import names_table

_MODULES = (".py", ".pyx", ".so", ".cc", ".cpp", ".c", ".proto")
_NOT_RUN = ("docs/conf.py", "doc/conf.py", "docs/source/conf.py", "doc/source/conf.py")


class OwnModules:
    """Scripts are started from any folder and extend `sys.path`, so every folder that is no package may be on it."""

    def __init__(self, paths: Collection[str], project: str) -> None:
        packages = {path.rpartition("/")[0] for path in paths if path.endswith("/__init__.py")}
        self._sure: dict[str, set[str]] = defaultdict(set)
        self._folders: dict[str, set[str]] = defaultdict(set)
        self._anywhere = {project}
        for path in (path for path in paths if path.endswith(_MODULES)):
            *folders, file = path.split("/")
            parts = [*folders, file.partition(".")[0] + "_pb2" * file.endswith(".proto")]
            self._anywhere.update(parts)
            for index, part in enumerate(parts):
                is_a_module = path.endswith((".py", ".pyx", ".so")) if index == len(folders) else False
                if not (is_a_module or "/".join(parts[: index + 1]) in packages):
                    self._folders[part].update(parts[index + 1 : index + 2])
                elif "/".join(parts[:index]) not in packages:
                    self._sure[part].add(path)

    def has(self, module: str, importer: str) -> bool:
        """A script that is named after a package and imports that name means the package."""
        top, *rest = module.split(".")
        if (paths := self._sure.get(top)) and paths != {importer}:
            return True
        return bool(rest) and rest[0] in self._folders.get(top, ())

    def may_have(self, module: str) -> bool:
        return module.partition(".")[0] in self._anywhere


def is_for_tools(path: str) -> bool:
    return bool(FOR_TOOLS.search(path.lower())) or "conftest" in path


def foreign_imports(code: Code) -> Iterator[tuple[str, str | None, str]]:
    """Each module once, with its package if that is known, and where it is first imported. Tests come last."""
    own, names, seen = OwnModules(code.files, code.root.name), names_table("names"), set()
    present = {*names["in_every_image"], *names["once_in_python"]}
    for path, reading in sorted(code.files.items(), key=lambda one: is_for_tools(one[0])):
        for module, place in reading.get("imports", {}).items() if path not in _NOT_RUN else ():
            if module in seen or own.has(module, path):
                continue
            seen.add(module)
            if not is_among(module, present) and ((package := package_with(module)) or not own.may_have(module)):
                yield module, package, f"{path}, {place}"
