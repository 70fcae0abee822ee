"""Gathers the lines of dependency files, and of the project's own packages that they name, into wants."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.logins import admit
from tfcert.project.declared import Declared, Line
from tfcert.project.formats.setuptools_files import RunSetup
from tfcert.project.formats.uv import add_uv_sources
from tfcert.project.lines import Folder, Wheel, interpret, is_a_name, name_in, origin_of, parse_requirement
from tfcert.project.markers import with_extras
from tfcert.project.names import name_on_pypi
from tfcert.project.package import read_package
from tfcert.project.rules import PackageIndex, Rules
from tfcert.project.wants import CondaWant, Direct, OwnCode, Wants, key_order, split_hashes
from tfcert.project.where import Where
from tfcert.text import quoted


class Collector:
    """`rules` are the main file's. Of the packages that it names, only their own packages' sources count."""

    def __init__(self, root: Path, rules: Rules, run_setup: RunSetup) -> None:
        self._root, self._run_setup = root.resolve(), run_setup
        self._rules = replace(rules, pins=[], ranges=[], indexes=[*rules.indexes])
        self._requirements: set[str] = set()
        self._constraints: set[str] = set()
        self._overrides: set[str] = set()
        self._direct: list[Direct] = []
        self._wheels: list[Direct] = []
        self._conda: list[CondaWant] = []
        self._python: list[str] = []
        self._lines: dict[str, Where] = {}
        self._own: dict[str, OwnCode] = {}
        self._packages: dict[str, Declared] = {}
        self._added: set[tuple[Path, str]] = set()

    def add(self, declared: Declared, extras: Collection[str] = ()) -> None:
        if self._is_new(declared, ""):
            self._python += [_python(declared)] if declared.python else []
            self._conda += declared.conda
            names = [*(one.name for one in declared.conda), *declared.rules.channels]
            self._lines |= {name: declared.where(name) for name in names}
            if declared.name:
                self._add_own(declared, declared.path.parent.resolve())
            self._add_lines(declared, declared.constraints, extras, self._constraints)
            self._add_lines(declared, declared.overrides, extras, self._overrides)
            self._add_lines(declared, declared.lines, extras, self._requirements)
        for extra in extras:
            if self._is_new(declared, extra):
                self._add_lines(declared, declared.optional.get(extra, []), extras, self._requirements)

    def add_beside(self, package: Declared, extras: Collection[str], whole: bool) -> None:
        """The package in the folder of the main file, which wins where the two contradict each other."""
        if not whole:
            self._add_own(package, package.path.parent.resolve())
            return
        stated = [
            *map(_parsed, self._requirements),
            *(Requirement(name_on_pypi(one.name) + one.versions) for one in self._conda),
        ]

        def agreeing(lines: list[Line]) -> list[Line]:
            return [line for line in lines if not any(_contradict(one, line) for one in stated)]

        optional = {name: agreeing(lines) for name, lines in package.optional.items()}
        python = package.python * (not self._python)
        self.add(replace(package, lines=agreeing(package.lines), optional=optional, python=python), extras)

    def add_by_flag(self, texts: Sequence[str]) -> list[str]:
        """What `--with` names wins over the files. Returns the requirements that it replaces."""
        lines = [Line(admit(text), Where(Path("--with"))) for text in texts]
        addressed = {name_in(line.text) for line in lines if not is_a_name(line.text)}

        def gives_way(one: Requirement) -> bool:
            return one.name in addressed or any(_contradict(one, line) for line in lines)

        replaced = [text for text in sorted(self._requirements | self._constraints) if gives_way(_parsed(text))]
        self._requirements -= set(replaced)
        self._constraints -= set(replaced)
        self._direct = [one for one in self._direct if not one.name or one.name not in addressed]
        self._add_lines(Declared(Path("--with")), lines, (), self._requirements)
        return [split_hashes(text)[0] for text in replaced]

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
            direct=tuple(sorted(_told_apart(self._direct), key=key_order)),
            own=tuple(sorted(self._own.values(), key=key_order)),
            wheels=tuple(self._wheels),
            rules=replace(self._rules, overrides=sorted(self._overrides)),
            lines=self._lines,
        )

    def _is_new(self, declared: Declared, extra: str) -> bool:
        key = declared.path.resolve(), extra
        new = key not in self._added
        self._added.add(key)
        return new

    def _add_lines(self, declared: Declared, lines: Sequence[Line], extras: Collection[str], kind: set[str]) -> None:
        for line in lines:
            wanted = interpret(replace(line, text=with_extras(line.text, extras)), self._root)
            if isinstance(wanted, Wheel):
                self._wheels += [wanted.place] * (kind is not self._constraints)
                wanted = wanted.release
            if isinstance(wanted, str):
                kind.add(wanted)
                self._add_choice(_parsed(wanted), line, declared)
            elif isinstance(wanted, Direct):
                self._direct.append(replace(wanted, needed=kind is self._requirements))
                self._lines[wanted.name] = line.where
                if kind is self._overrides and wanted.name:
                    kind.add(wanted.name)
            elif wanted:
                name = self._add_folder(wanted, line)
                kind |= {name} if kind is self._overrides else set()

    def _add_choice(self, requirement: Requirement, line: Line, declared: Declared) -> None:
        name, marker = requirement.name, str(requirement.marker or "")
        self._lines[name] = line.where
        if line.ranges:
            self._rules.ranges.append((name, marker, line.ranges))
        if line.index:
            self._rules.pins.append((name, marker, self._index(line, declared)))

    def _index(self, line: Line, declared: Declared) -> PackageIndex:
        for index in (*declared.rules.indexes, *self._rules.indexes):
            if index.name.lower() == line.index.lower():
                if index not in self._rules.indexes:
                    self._rules.indexes.append(replace(index, role="explicit"))
                return index
        if line.index.lower() == "pypi" and self._rules.tool != "uv":
            return PackageIndex("", line.index)
        raise InputError(f"{line.where}: no index is called {quoted(line.index)}.", "Declare it in the same file.")

    def _add_folder(self, folder: Folder, line: Line) -> str:
        if not folder.path.is_relative_to(self._root):
            raise InputError(
                f"{line.where}: {folder.path} is outside the project, so it would not be mounted.",
                "Name a folder that holds both with --project, and the file with --requirements; "
                "or build a wheel of it and name that.",
            )
        declared = read_package(folder.path, self._run_setup) or Declared(folder.path / "setup.py")
        declared.name = declared.name or "project"
        add_uv_sources(declared)
        self.add(declared, folder.extras)
        return self._add_own(declared, folder.path)

    def _add_own(self, declared: Declared, folder: Path) -> str:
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
        return name


def _told_apart(wants: Iterable[Direct]) -> list[Direct]:
    """A query is often a signature that changes, so it is part of an origin only where the rest is the same."""
    queries: dict[str, set[str]] = {}
    for want in (wants := sorted(wants, key=lambda one: (not one.needed, not one.hashes, not one.name))):
        queries.setdefault(want.origin, set()).add(urlsplit(want.url).query)
    apart = (
        replace(one, origin=origin_of(one.origin, urlsplit(one.url).query)) if len(queries[one.origin]) > 1 else one
        for one in wants
    )
    return list(dict.fromkeys(apart))


def _contradict(requirement: Requirement, line: Line) -> bool:
    names = {requirement.name, name_in(line.text)}
    if not is_a_name(line.text) or not (len(names) == 1 or names <= {*TENSORFLOW_NAMES}):
        return False
    try:
        return (parse_requirement(line.text).specifier & requirement.specifier).is_unsatisfiable()
    except InvalidRequirement:  # That is reported when the line is added.
        return False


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
