"""Gathers the lines of dependency files, and of the project's own packages that they name, into wants."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from tfcert.errors import InputError
from tfcert.project.declared import Declared, Line
from tfcert.project.formats.setuptools_files import RunSetup
from tfcert.project.lines import Folder, interpret
from tfcert.project.package import read_package
from tfcert.project.wants import CondaWant, Direct, OwnCode, Wants, key_order, split_hashes


class Collector:
    def __init__(self, root: Path, run_setup: RunSetup) -> None:
        self._root, self._run_setup = root.resolve(), run_setup
        self._requirements: set[str] = set()
        self._constraints: set[str] = set()
        self._direct: set[Direct] = set()
        self._conda: list[CondaWant] = []
        self._python: list[str] = []
        self._options: list[tuple[str, str]] = []
        self._own: dict[str, OwnCode] = {}
        self._packages: dict[str, Declared] = {}
        self._added: set[tuple[Path, str]] = set()

    def add(self, declared: Declared, extras: Iterable[str] = ()) -> None:
        if self._is_new(declared, ""):
            self._python += [_python(declared)] if declared.python else []
            self._conda += declared.conda
            self._options += declared.options
            if declared.name:
                self._add_own(declared, declared.path.parent.resolve())
            limits = (interpret(line, self._root) for line in declared.constraints)
            self._constraints |= {one for one in limits if isinstance(one, str)}
            self._add_lines(declared.lines)
        for extra in extras:
            if self._is_new(declared, extra):
                self._add_lines(declared.optional.get(extra, []))

    def wants(self) -> Wants:
        while own := [one for one in self._requirements if _parsed(one).name in self._packages]:
            self._requirements -= set(own)  # An extra may name the package itself, with other extras.
            for requirement in map(_parsed, own):
                self.add(self._packages[requirement.name], requirement.extras)
        return Wants(
            requirements=tuple(sorted(self._requirements)),
            constraints=tuple(sorted(self._constraints)),
            python=str(SpecifierSet(",".join(self._python))),
            conda=tuple(sorted(self._conda, key=key_order)),
            direct=tuple(sorted(self._direct, key=key_order)),
            own=tuple(sorted(self._own.values(), key=key_order)),
            index_options=tuple(dict.fromkeys(self._options)),
        )

    def _is_new(self, declared: Declared, extra: str) -> bool:
        key = declared.path.resolve(), extra
        new = key not in self._added
        self._added.add(key)
        return new

    def _add_lines(self, lines: Sequence[Line]) -> None:
        for line in lines:
            wanted = interpret(line, self._root)
            if isinstance(wanted, str):
                self._requirements.add(wanted)
            elif isinstance(wanted, Direct):
                self._direct.add(wanted)
            else:
                self._add_folder(wanted, line)

    def _add_folder(self, folder: Folder, line: Line) -> None:
        if not folder.path.is_relative_to(self._root):
            raise InputError(
                f"{line.where}: {folder.path} is outside the project, so it would not be mounted.",
                "Name a folder that holds both with --project, and the file with --requirements; "
                "or build a wheel of it and name that.",
            )
        declared = read_package(folder.path, self._run_setup) or Declared(folder.path / "setup.py")
        declared.name = declared.name or "project"
        self.add(declared, folder.extras)
        self._add_own(declared, folder.path)

    def _add_own(self, declared: Declared, folder: Path) -> None:
        name = canonicalize_name(re.sub(r"[^A-Za-z0-9]+", "-", declared.name).strip("-") or "project")
        usual = ["src", "."] if (folder / "src").is_dir() and not (folder / "src/__init__.py").exists() else ["."]
        places = [(folder / place).resolve() for place in declared.source_folders or usual]
        inside = (place.relative_to(self._root).as_posix() for place in places if place.is_relative_to(self._root))
        scripts = [
            (script, target.partition("[")[0].strip())
            for script, target in sorted(declared.scripts.items())
            if re.fullmatch(r"\w[\w.-]*", script) and re.fullmatch(r"[\w.]+:[\w.]+( *\[.*\])?", target)
        ]
        folders = tuple(place for place in dict.fromkeys(inside) if place.isprintable())
        self._own[name] = OwnCode(name, valid_version(declared.version), folders, tuple(scripts))
        self._packages[name] = declared


def valid_version(text: str) -> str:
    """`0` stands for a version that only a build would tell."""
    try:
        return str(Version(text))
    except InvalidVersion:
        return "0"


def _parsed(text: str) -> Requirement:
    return Requirement(split_hashes(text)[0])


def _python(declared: Declared) -> str:
    try:
        return str(SpecifierSet(re.sub(r"(?<=[<>])(=?\s*[\d.]*\d)\.\*", r"\1", declared.python)))
    except InvalidSpecifier as error:
        raise InputError(
            f"{declared.path}: {declared.python[:60]!r} is not a range of Python versions.", "Write it like `>=3.9`."
        ) from error
