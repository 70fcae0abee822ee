"""pyproject.toml: PEP 621's table, dependency groups, and what setuptools and Poetry add."""

from pathlib import Path
from typing import Any

from packaging.dependency_groups import DependencyGroupResolver
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.project.declared import Declared, Line, listed, read_toml, table_at
from tfcert.project.formats.poetry import add_poetry
from tfcert.project.formats.requirements_txt import read_requirements


def read_pyproject(path: Path) -> Declared:
    document, declared = read_toml(path), Declared(path)
    project, setuptools = table_at(document, "project"), table_at(document, "tool", "setuptools")
    declared.name, declared.version = str(project.get("name", "")), str(project.get("version", ""))
    declared.python = str(project.get("requires-python", ""))
    declared.scripts = {name: str(target) for name, target in table_at(project, "scripts").items()}
    declared.lines = declared.listed(project.get("dependencies", []), "dependencies")
    declared.lines += _from_files(declared, table_at(setuptools, "dynamic", "dependencies"))
    declared.optional = _groups(declared, table_at(document, "dependency-groups"))
    declared.groups = list(declared.optional)
    for name, texts in table_at(project, "optional-dependencies").items():
        declared.optional[canonicalize_name(name)] = declared.listed(texts, name)
    for name in (dynamic := table_at(setuptools, "dynamic", "optional-dependencies")):
        declared.optional[canonicalize_name(name)] = _from_files(declared, table_at(dynamic, name))
    where = table_at(setuptools, "package-dir").get("") or table_at(setuptools, "packages", "find").get("where", [])
    declared.source_folders = [line.text for line in declared.listed(where)]
    if poetry := table_at(document, "tool", "poetry"):
        add_poetry(declared, poetry)
    return declared


def leaves_dependencies_open(path: Path) -> bool:
    """Whether the package's dependencies are in another file, such as setup.py."""
    document = read_toml(path)
    if "dependencies" in table_at(document, "tool", "setuptools", "dynamic") or table_at(document, "tool", "poetry"):
        return False
    return "project" not in document or "dependencies" in table_at(document, "project").get("dynamic", ())


def _from_files(declared: Declared, entry: dict[str, Any]) -> list[Line]:
    files = declared.listed(entry.get("file", []))
    return [line for file in files for line in read_requirements(declared.path.parent / file.text).lines]


def _groups(declared: Declared, groups: dict[str, Any]) -> dict[str, list[Line]]:
    where = declared.where("dependency-groups")
    try:
        resolver = DependencyGroupResolver(groups)
        return {canonicalize_name(name): listed(list(map(str, resolver.resolve(name))), where) for name in groups}
    except (ExceptionGroup, ValueError, TypeError, LookupError) as error:
        reason = str(error.exceptions[0] if isinstance(error, ExceptionGroup) else error).splitlines()
        where = where.at(*map(str.strip, reason[1:2]))  # The entry, if it is one that cannot be parsed.
        raise InputError(f"{where}: a dependency group is not valid: {reason[0]}", "Mend it there.") from error
