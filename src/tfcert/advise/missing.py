"""What an error says that an image lacks, and the flags that add it. A package's name comes only from data."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from packaging.utils import canonicalize_name

from tfcert.project.modules import is_among, known_modules, package_with
from tfcert.project.names import names_table, provider_of

_PROGRAM = r"([\w.+-]{1,60})"
_NO_MODULE = re.compile(
    r"No module named '?(\w{1,60}(?:\.\w{1,60}){0,9})(?![\w.]*'; '[\w.]+' is not a package)(?![\w.])"
)
_NO_LIBRARY = re.compile(r"(?<![\w.+-])([\w.+-]{1,80}\.so[\d.]{0,20}): cannot open shared object")
_NO_PROGRAM = re.compile(
    rf"(?:sh|zsh): (?:(?:line )?\d+: )?(?:exec: )?{_PROGRAM}: (?:command )?not found"
    rf"|/env: .{_PROGRAM}.: No such file|command '{_PROGRAM}' failed: No such file|unable to execute '{_PROGRAM}'"
)
_PERHAPS_NO_PROGRAM = re.compile(
    rf"^make(?:\[\d+\])?: {_PROGRAM}: (?:No such file|Command not found)|No such file or directory: '{_PROGRAM}'"
    rf"|failed to execute \w*Path\('{_PROGRAM}'\)|\"{_PROGRAM}\" not found in path"
)
"""These may as well be about a file, so they count only for a known program."""


@dataclass(frozen=True)
class Remedy:
    says: str
    flags: tuple[str, ...] = ()
    """Those of `tfcert run` that mend it."""
    hint: str = ""
    """What to do where no flag is known to."""


@dataclass(frozen=True)
class Stock:
    """What is there already, and so is not missing for want of a package."""

    installed: Collection[str] = ()
    elsewhere: Mapping[str, str] = field(default_factory=dict)
    """As in `Wants`."""
    own: Collection[str] = ()
    """The names of the project's modules and folders."""

    def flags_for(self, package: str) -> tuple[str, ...]:
        return tuple(self.elsewhere.get(package, f"--with {package}").split(" ", 1))


def missing_in(lines: Iterable[str], stock: Stock) -> list[Remedy]:
    """`lines` are errors. Not every library that a log mentions is missing."""
    return list(dict.fromkeys(remedy for line in lines if (remedy := _missing(line[:2000], stock))))


def as_a_fix(remedies: list[Remedy]) -> str:
    """For a check, which has no command line to add to."""
    flags = " ".join(dict.fromkeys(" ".join(one.flags) for one in remedies if one.flags))
    return f"Add {flags}." if flags else next((f"{one.says} {one.hint}" for one in remedies), "")


def missing_program(name: str, stock: Stock) -> Remedy:
    table, says = names_table("programs"), f"The image has no program `{name}`."
    if (package := table["packages"].get(name, canonicalize_name(name))) in stock.elsewhere:
        return Remedy(says, stock.flags_for(package))
    if flavor := table["flavors"].get(name):
        return Remedy(says, ("--flavor", flavor))
    if system := table["tools"].get(name) or table["system"].get(name):
        return Remedy(says, ("--system", system))
    if name in table["packages"] and package not in stock.installed:
        return Remedy(says, stock.flags_for(package))
    return Remedy(says, hint="Add its package with --with PACKAGE (from PyPI) or --system PACKAGE (from conda-forge).")


def _missing(line: str, stock: Stock) -> Remedy | None:
    if found := _NO_MODULE.search(line):
        return _missing_module(found[1], stock)
    if found := _NO_PROGRAM.search(line):
        return missing_program(found[found.lastindex or 0], stock)
    if found := _PERHAPS_NO_PROGRAM.search(line):
        remedy = missing_program(found[found.lastindex or 0], stock)
        return remedy if remedy.flags else None
    library = _NO_LIBRARY.search(line)
    if not (library or re.search(r"(?i)not found|(unable|failed) to (find|load)|cannot load|no library|Bad git", line)):
        return None
    if provider := provider_of(library[1] if library else line):
        return Remedy(f"The image lacks {library[1] if library else provider}.", ("--system", provider))
    if library and library[1].startswith("lib") and not re.match(r"lib(cu|nv|nccl)(?!rl|ps)", library[1]):
        return Remedy(f"The image lacks {library[1]}.", hint="If a conda-forge package has it, add that with --system.")
    return None


def _missing_module(module: str, stock: Stock) -> Remedy | None:
    """A part of a package that is there is absent for another reason."""
    if module.partition(".")[0] in stock.own:
        return None
    unselected = (name for name in stock.elsewhere if is_among(module, known_modules(name) or {name.replace("-", "_")}))
    package, says = next(unselected, None) or package_with(module), f"The image has no module `{module}`."
    if package:
        return None if package in stock.installed else Remedy(says, stock.flags_for(package))
    return None if "." in module else Remedy(says, hint="If it is a package's, add that with --with PACKAGE.")
