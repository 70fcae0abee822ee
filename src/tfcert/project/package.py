"""Reads a folder that holds a Python package: the project's own, a repository's or a source archive's."""

import ast
from pathlib import Path

from tfcert.errors import InputError
from tfcert.project.declared import Declared, file_in, read_toml, table_at
from tfcert.project.formats.pyproject import leaves_dependencies_open, read_pyproject
from tfcert.project.formats.setuptools_files import RunSetup, declared_by, parsed, setup_arguments
from tfcert.project.names import build_imports, undeclared_build_requirements

_NATIVE = {".c", ".cc", ".cpp", ".cxx", ".pyx"}


def read_package(folder: Path, run_setup: RunSetup, needs_version: bool = False) -> Declared | None:
    """None if nothing in the folder describes a package."""
    pyproject = file_in(folder, "pyproject.toml")
    script = file_in(folder, "setup.py") or file_in(folder, "setup.cfg")
    modern = read_pyproject(pyproject) if pyproject else None
    if pyproject and not leaves_dependencies_open(pyproject):
        return modern
    if script is None:
        return modern
    declared = declared_by(script, setup_arguments(folder, run_setup, ("name", "version") if needs_version else ()))
    if modern:
        declared.name, declared.version = modern.name or declared.name, modern.version or declared.version
        declared.python = modern.python or declared.python
        declared.optional |= modern.optional
        declared.groups = modern.groups
        declared.scripts |= modern.scripts
        declared.source_folders += modern.source_folders
    return declared


def refuse_to_run(script: Path) -> dict[str, object]:
    """The `RunSetup` of callers that have no engine."""
    raise InputError(
        f"{script} computes its dependencies, and is never run outside a container.",
        "Name the folder with --project, or write its dependencies out.",
    )


def build_requirements(folder: Path, name: str) -> list[str]:
    """What it says that it needs to be built, and what its setup.py imports without saying so."""
    pyproject, script = file_in(folder, "pyproject.toml"), file_in(folder, "setup.py")
    system = table_at(read_toml(pyproject), "build-system") if pyproject else {}
    wanted = [*system.get("requires", ()), *undeclared_build_requirements(name)]
    backend = str(system.get("build-backend", "setuptools"))
    if (folder / "CMakeLists.txt").exists() and "scikit" in f"{backend} {wanted}":  # It would ask for them as it runs.
        wanted += ["cmake", "ninja"]
    wanted += ["ninja", "patchelf"] * (backend == "mesonpy")
    if not backend.startswith("setuptools"):
        return wanted
    wanted += ["setuptools", "wheel"]
    declared = Declared(folder).listed(setup_arguments(folder, _nothing).get("setup_requires") or [])
    wanted += [line.text for line in declared]
    tree = parsed(script) if script else None
    for node in ast.walk(tree) if tree else ():
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        modules += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
        if isinstance(node, ast.keyword) and node.arg:
            modules.append(node.arg)
        if isinstance(node, ast.Constant) and str(node.value).endswith(".pyx"):
            modules.append("Cython")
        wanted += [package for module in modules if (package := build_imports().get(module.partition(".")[0]))]
    return list(dict.fromkeys(wanted))


def needs_compiler(folder: Path) -> bool:
    script = file_in(folder, "setup.py")
    builds_any = script is None or any(
        word in script.read_bytes() for word in (b"Extension", b"_modules=", b"ext_modules")
    )
    return builds_any and any(path.suffix in _NATIVE for path in folder.rglob("*"))


def _nothing(_script: Path) -> dict[str, object]:
    return {}
