"""pip's requirements files."""

import re
from optparse import Values
from pathlib import Path

import pip_requirements_parser as pip
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.logins import admit, variable
from tfcert.project.declared import Declared, Line, read_requirements_text
from tfcert.project.rules import ALL, PackageIndex, Rules, local_path, location
from tfcert.project.where import Where, not_understood

MAX_FILES = 20


def read_requirements(path: Path, rules: Rules | None = None) -> Declared:
    """Its options add to `rules`."""
    declared = Declared(path, rules=rules or Rules())
    add_requirements(declared, path, read_requirements_text(path))
    return declared


def add_requirements(
    declared: Declared, path: Path, text: str, constraints: bool = False, seen: set[tuple[Path, bool]] | None = None
) -> None:
    """`text` is the file's, or a list that it holds."""
    seen = {(path.resolve(), constraints)} if seen is None else seen
    parse, is_a_part = pip.get_line_parser(), path.suffix.lower() in (".yml", ".yaml", ".py", ".cfg")
    for entry in pip.preprocess(text):
        if isinstance(entry, pip.CommentLine):
            continue
        where = Where(path, (entry.line,), 0 if is_a_part else entry.line_number)
        try:
            requirement, options, stray = parse(_expanded(entry.line))
        except (pip.OptionParsingError, ValueError) as error:
            raise InputError(f"{where}: tfcert does not know these options.", "Check their spelling.") from error
        if stray:
            raise InputError(f"{where}: the options are followed by other words.", "Put each on a line of its own.")
        if options.install_options or options.global_options:
            raise not_understood(where, entry.line, "Build a wheel with those options, and name that.")
        hashes = tuple(digest.lower() for digest in options.hashes or ())
        for one in [requirement] if requirement else options.editables or ():
            (declared.constraints if constraints else declared.lines).append(Line(one, where, hashes))
        if not requirement:  # Beside one, pip passes over all options but its own.
            _add_options(declared.rules, options, path.parent)
        for names, limits in ((options.requirements, constraints), (options.constraints, True)):
            for name in names or ():
                _include(declared, name, where, limits, seen)


def _add_options(rules: Rules, options: Values, folder: Path) -> None:
    def place(text: str) -> str:
        beside = local_path(text, folder)
        return location(text, folder if beside and beside.exists() else rules.folder or folder)

    if options.index_url:  # pip then forgets all the indexes that it knew.
        rules.indexes[:] = [PackageIndex(place(options.index_url), role="default")]
    rules.indexes += [PackageIndex(place(url)) for url in options.extra_index_urls or ()]
    rules.links += [PackageIndex(place(url), flat=True) for url in options.find_links or ()]
    rules.trusted_hosts += options.trusted_hosts or ()
    rules.no_index |= bool(options.no_index)
    rules.prefer_binary |= bool(options.prefer_binary)
    rules.require_hashes |= bool(options.require_hashes)
    rules.uv |= {"prerelease": "allow"} if options.pre else {}
    for given, own, other in (
        (options.no_binary, rules.no_binary, rules.only_binary),
        (options.only_binary, rules.only_binary, rules.no_binary),
    ):
        for name in (canonicalize_name(name.strip()) for names in given or () for name in names.split(",")):
            own[:] = [] if name == ":none:" else [ALL] if name == ALL else [*own, name]
            other[:] = [one for one in other if name not in (one, ALL)]


def _include(declared: Declared, name: str, where: Where, constraints: bool, seen: set[tuple[Path, bool]]) -> None:
    name = re.sub(r"^file:(//)?", "", name)
    if "://" in name:
        raise InputError(f"{where}: a file at an address can change, so it is not read.", "Save it in the project.")
    path = where.path.parent / name
    if (path.resolve(), constraints) not in seen:
        seen.add((path.resolve(), constraints))
        if len(seen) > MAX_FILES:
            raise InputError(f"{path}: more than {MAX_FILES} requirements files include each other.", "Merge some.")
        add_requirements(declared, path, read_requirements_text(path), constraints, seen)


def _expanded(line: str) -> str:
    """With pip's ${VARIABLES} filled in, and Windows paths and unquoted markers of `-e` as the parser needs them."""
    line = admit(re.sub(r"\$\{(\w+)\}", lambda match: variable(match[1], match[0]), line)).replace("\\", "/")
    editable = re.fullmatch(r"(?:-e\s*|--editable[=\s]\s*)([^\"'].*)", line)
    return (
        editable[1]
        if editable and ("/" in editable[1] or editable[1].startswith((".", "file:")))
        else re.sub(r"^-e\s+(?=\w)", "./", line)
    )
