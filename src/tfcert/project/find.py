"""Finds the file that says what a project needs, and reads it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.project.collect import Collector
from tfcert.project.declared import Declared, Line, file_in, read_requirements_text
from tfcert.project.formats import conda
from tfcert.project.formats.other_tools import add_other_tools
from tfcert.project.formats.pipfile import read_pipfile
from tfcert.project.formats.poetry import add_poetry_settings
from tfcert.project.formats.requirements_txt import read_requirements
from tfcert.project.formats.setuptools_files import RunSetup
from tfcert.project.formats.uv import add_uv
from tfcert.project.locks.find import BESIDE, lock_of, read_project_lock, recorded_python
from tfcert.project.locks.pylock import is_pylock, read_pylock
from tfcert.project.package import read_package, refuse_to_run
from tfcert.project.rules import Rules
from tfcert.project.wants import Wants
from tfcert.text import did_you_mean, read_text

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
_FOR_TOOLS = re.compile(r"(?<![a-z])(dev|docs?|tests?|lint|ci|mac(os)?|osx|win(dows)?|m1|arm)(?![a-z])")
_PACKAGE_FILES = ("pyproject.toml", "setup.cfg", "setup.py")


class NoDependenciesError(InputError):
    """The folder has no file that names a package."""


def read_file(path: Path, root: Path, extras: Sequence[str] = (), run_setup: RunSetup = refuse_to_run) -> Wants:
    """Order, comments, spacing and letter case in the file do not change the wants."""
    if main := next((file for lock, file in BESIDE.items() if lock.lower() == path.name.lower()), None):
        path = file_in(path.parent, main) or path.with_name(main)
    wants = _collect([_declared(path, root, run_setup)], root, extras, run_setup)
    if wants.empty:
        raise InputError(f"{path} names no package.", "List one package a line, such as `pandas>=2`.")
    return wants


def read_project(root: Path, extras: Sequence[str] = (), run_setup: RunSetup = refuse_to_run) -> Wants:
    """The first file that names TensorFlow, or else the first that names anything."""
    if not root.is_dir():
        raise InputError(f"The project {root} is not a folder.", "Name its folder, or a file with --requirements.")
    first: tuple[Declared, Wants] | None = None
    for path in _candidates(root):
        declared = _declared(path, root, run_setup)
        if extras and not declared.optional:
            continue
        files = [declared]
        if first and first[0].path.suffix == path.suffix == ".txt":
            files = [first[0], read_requirements(path, deepcopy(first[0].rules)) if not declared.conda else declared]
        wants = _collect(files, root, extras, run_setup)
        if _names_tensorflow(wants) or (wants.lock and any(_is_tensorflow(one.name) for one in wants.lock.entries)):
            return wants
        if first is None and not replace(wants, own=()).empty:
            first = declared, wants
    if first:
        return first[1]
    afield = list(_further_afield(root))
    if len({path.parent for path in afield}) > 1 and afield[0].parent != root:
        listed = ", ".join(_shown(path, root) for path in afield[:5])
        raise NoDependenciesError(
            f"{root} holds several projects: {listed}.", "Name one with --project or --requirements."
        )
    for path in afield:
        if _names_tensorflow(wants := _collect([_declared(path, root, run_setup)], root, extras, run_setup)):
            return wants
    raise NoDependenciesError(
        f"{root} has no file that names {'extras or groups' if extras else 'its dependencies'}.",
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
    others = [name for name in names if _OTHERS.fullmatch(name) and not _FOR_TOOLS.search(name)]
    for name in sorted(others, key=lambda name: ("gpu" not in name, not name.endswith(".txt"), len(name), name)):
        if names[name].is_file() and names[name] not in usual and _may_list_packages(names[name]):
            yield names[name]


def _further_afield(root: Path) -> Iterator[Path]:
    """Environment files of any name, and dependency files one folder down, if they speak of TensorFlow."""
    patterns = ("*.yml", "*.yaml", "[!.]*/requirements*.txt", "[!.]*/*.yml", "[!.]*/*.yaml")
    for path in (path for pattern in patterns for path in sorted(root.glob(pattern))):
        if not _FOR_TOOLS.search(path.relative_to(root).as_posix().lower()) and path.is_file():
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


def _collect(files: Sequence[Declared], root: Path, extras: Sequence[str], run_setup: RunSetup) -> Wants:
    main = files[-1]
    collector = Collector(root, replace(main.rules, folder=main.rules.folder or root), run_setup)
    chosen = [str(canonicalize_name(extra)) for extra in extras]
    if unknown := [extra for extra in chosen if extra not in main.optional]:
        hint = did_you_mean(unknown[0], main.optional) if main.optional else "Name the right file with --requirements."
        raise InputError(f"{main.path} has no extra or group '{unknown[0][:60]}'.", hint)
    chosen += [
        group for group in dict.fromkeys(main.default_groups) if group not in chosen and not _FOR_TOOLS.search(group)
    ]
    for declared in files:
        collector.add(declared, chosen)
    if not _names_tensorflow(collector.wants()) and (extra := _tensorflow_extra(main)):
        if _FOR_TOOLS.search(extra):  # The rest of such a group is for the project's developers.
            main.optional[extra] = [line for line in main.optional[extra] if line.text.lower().startswith("tensorflow")]
        collector.add(main, [extra])
        chosen.append(extra)
    names = [_shown(declared.path, root) for declared in files]
    names[-1] += f" [{', '.join(chosen)}]" if chosen else ""
    lock = read_project_lock(main, chosen)
    names += [lock.path.name] if lock and lock.path != main.path else []
    versions = {(one.name, one.version) for one in (lock.entries if lock else ())}
    return replace(
        collector.wants(),
        files=tuple(names),
        lock=lock,
        preferred=tuple(sorted(versions)),
        liked_python=recorded_python(main.path),
    )


def _shown(path: Path, root: Path) -> str:
    return str(path.relative_to(root) if path.is_relative_to(root) else path)


def _names_tensorflow(wants: Wants) -> bool:
    return any(_is_tensorflow(text) for text in (*wants.requirements, *(one.name for one in wants.conda)))


def _tensorflow_extra(declared: Declared) -> str | None:
    """Libraries leave TensorFlow to an extra, so that users can choose its build. The smallest one adds least else."""

    def rank(item: tuple[str, list[Line]]) -> tuple[bool, int, bool]:
        return bool(_FOR_TOOLS.search(item[0])), len(item[1]), "gpu" not in item[0] and "cuda" not in item[0]

    having = [item for item in declared.optional.items() if any(_is_tensorflow(line.text) for line in item[1])]
    return min(having, key=rank)[0] if having else None


def _is_tensorflow(text: str) -> bool:
    return canonicalize_name(re.split(r"[^\w.-]", text, maxsplit=1)[0]) in TENSORFLOW_NAMES
