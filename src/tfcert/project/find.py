"""Finds the file that says what a project needs, and reads it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from tfcert.errors import InputError
from tfcert.project.declared import Declared, file_in, read_requirements_text
from tfcert.project.formats import conda
from tfcert.project.formats.other_tools import add_other_tools
from tfcert.project.formats.pipfile import read_pipfile
from tfcert.project.formats.poetry import add_poetry_settings
from tfcert.project.formats.requirements_txt import read_requirements
from tfcert.project.formats.setuptools_files import RunSetup
from tfcert.project.formats.uv import add_uv
from tfcert.project.gather import FOR_TOOLS, Asked, gather, is_tensorflow, names_tensorflow, package_beside, shown
from tfcert.project.lines import name_in
from tfcert.project.locks.find import BESIDE, lock_of
from tfcert.project.locks.pylock import is_pylock, read_pylock
from tfcert.project.package import read_package, refuse_to_run
from tfcert.project.rules import Rules
from tfcert.project.wants import Wants
from tfcert.text import read_text

_USUAL = (
    "requirements.txt",
    "pyproject.toml",
    "environment.yml",
    "environment.yaml",
    "Pipfile",
    "setup.cfg",
    "setup.py",
    "pylock.toml",
)
_OTHERS = re.compile(r".*requirements?.*\.(txt|in)|requirements/.+\.txt|(.*env(ironment)?|conda)([-_.].*)?\.ya?ml")
_NOTHING_MORE = Asked()
_PACKAGE_FILES = ("pyproject.toml", "setup.cfg", "setup.py")


class NoDependenciesError(InputError):
    """The folder has no file that names a package."""


class SeveralProjectsError(NoDependenciesError):
    """Its subfolders each have one."""


def read_file(path: Path, root: Path, asked: Asked = _NOTHING_MORE) -> Wants:
    """Order, comments, spacing and letter case in the file do not change the wants."""
    if main := next((file for lock, file in BESIDE.items() if lock.lower() == path.name.lower()), None):
        path = file_in(path.parent, main) or path.with_name(main)
    wants = gather([_declared(path, root, asked.run_setup)], root, asked)
    if wants.empty:
        raise InputError(f"{path} names no package.", "List one package a line, such as `pandas>=2`.")
    return wants


def read_project(root: Path, asked: Asked = _NOTHING_MORE) -> Wants:
    """The first file that names TensorFlow, or else the first that names anything."""
    if not root.is_dir():
        raise InputError(f"The project {root} is not a folder.", "Name its folder, or a file with --requirements.")
    files = _files_to_read(root, replace(asked, packages=()))
    wants = gather(files, root, asked, package_beside(files[-1], root, asked))
    return replace(wants, elsewhere=_for_tools(root) | dict(wants.elsewhere))


def _files_to_read(root: Path, asked: Asked) -> list[Declared]:
    first: Declared | None = None
    for path in _candidates(root):
        declared = _declared(path, root, asked.run_setup)
        beside = package_beside(declared, root, asked) if asked.extras or declared.conda else None
        if asked.extras and not (declared.optional or (beside and beside.optional)):
            continue
        files = [declared]
        if first and first.path.suffix == path.suffix == ".txt":
            files = [first, read_requirements(path, deepcopy(first.rules)) if not declared.conda else declared]
        wants = gather(files, root, asked, beside)
        if names_tensorflow(wants) or (wants.lock and any(is_tensorflow(one.name) for one in wants.lock.entries)):
            return files
        if first is None and not replace(wants, own=()).empty:
            first = declared
    if first:
        return [first]
    afield = list(_further_afield(root))
    if len({path.parent for path in afield}) > 1 and afield[0].parent != root:
        listed = ", ".join(shown(path, root) for path in afield[:5])
        raise SeveralProjectsError(
            f"{root} holds several projects: {listed}.", "Name one with --project or --requirements."
        )
    for declared in (_declared(path, root, asked.run_setup) for path in afield):
        if names_tensorflow(gather([declared], root, asked)):
            return [declared]
    raise NoDependenciesError(
        f"{root} has no file that names {'extras or groups' if asked.extras else 'its dependencies'}.",
        f"Add one of {', '.join(_USUAL)}, or name another with --requirements. --tf alone gives stock TensorFlow.",
    )


def names_dependencies(root: Path, further_afield: bool = False) -> bool:
    """A pyproject.toml or setup.cfg that holds only tools' settings does not. A file that cannot be read does."""
    try:
        for path in _candidates(root):
            if path.name.lower() not in _PACKAGE_FILES[:2]:
                return True
            if (declared := _declared(path, root, refuse_to_run)).name or declared.lines or declared.optional:
                return True
    except InputError:
        return True
    return further_afield and any(_further_afield(root))


def _candidates(root: Path) -> Iterator[Path]:
    usual = [path for name in _USUAL if (path := file_in(root, name))]
    package = [path for path in usual if path.name.lower() in _PACKAGE_FILES]
    ranked = sorted(usual, key=lambda path: not (lock := lock_of(path)) or is_pylock(lock))  # A tool's lock goes first.
    yield from (path for path in ranked if path not in package[1:])  # Those three are read together.
    names = {
        path.relative_to(root).as_posix().lower(): path for path in [*root.glob("*"), *root.glob("requirements/*")]
    }
    others = [name for name in names if _OTHERS.fullmatch(name) and not FOR_TOOLS.search(name)]
    for name in sorted(others, key=lambda name: ("gpu" not in name, not name.endswith(".txt"), len(name), name)):
        if names[name].is_file() and names[name] not in usual and _may_list_packages(names[name]):
            yield names[name]


def _further_afield(root: Path) -> Iterator[Path]:
    """Environment files of any name, and dependency files one folder down, if they speak of TensorFlow."""
    patterns = ("*.yml", "*.yaml", "[!.]*/requirements*.txt", "[!.]*/*.yml", "[!.]*/*.yaml")
    for path in (path for pattern in patterns for path in sorted(root.glob(pattern))):
        if not FOR_TOOLS.search(path.relative_to(root).as_posix().lower()) and path.is_file():
            with suppress(InputError):  # A file that is not text is not a dependency file.
                if _may_list_packages(path) and "tensorflow" in read_text(path, "file").lower():
                    yield path


def _may_list_packages(path: Path) -> bool:
    return path.suffix.lower() not in (".yml", ".yaml") or "dependencies:" in read_text(path, "file")


def _declared(path: Path, root: Path, run_setup: RunSetup) -> Declared:
    if is_pylock(path):
        return read_pylock(path)
    name, text = path.name.lower(), read_requirements_text(path)
    if name in _PACKAGE_FILES:
        declared = read_package(path.parent, run_setup) or Declared(path)
        if pyproject := file_in(path.parent, "pyproject.toml"):
            add_uv(declared)
            add_other_tools(declared, pyproject)
            add_poetry_settings(declared)
        return declared
    if name.endswith((".yml", ".yaml")):
        return conda.read_environment(path)
    if name == "pipfile":
        return read_pipfile(path)
    return conda.read_listing(path) if conda.is_conda_listing(text) else read_requirements(path, Rules(folder=root))


def _for_tools(root: Path) -> dict[str, str]:
    """What files such as requirements-dev.txt name, each with the flag that adds it."""
    found: dict[str, str] = {}
    for path in sorted([*root.glob("*.txt"), *root.glob("*/*requirements*.txt"), *root.glob("requirements/*.txt")]):
        if _OTHERS.fullmatch(name := path.relative_to(root).as_posix().lower()) and FOR_TOOLS.search(name):
            with suppress(InputError):
                names = (name_in(line.text) for line in read_requirements(path).lines if line.where.path == path)
                found |= {one: f"--with {one}" for one in names} if path.is_file() else {}
    return found
