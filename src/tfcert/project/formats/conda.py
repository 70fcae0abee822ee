"""conda's environment.yml, and the listing that `conda list --export` writes. rattler reads each entry."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES, is_conda_cuda
from tfcert.project.declared import Declared, as_list, read_requirements_text
from tfcert.project.formats.requirements_txt import add_requirements
from tfcert.project.wants import CondaWant
from tfcert.project.where import Where, checked, not_understood
from tfcert.text import quoted
from tfcert.versions import minor_of

_LISTED = re.compile(r"^[\w.-]+=[\w.+!]+=[\w.]+$", re.MULTILINE)
_OF_EXPORTS = {"ca-certificates", "openssl"}
"""Every environment holds these, and only a listing of all that was installed names them."""
_GENERAL = re.compile(r"(.*/)?(conda-forge|pkgs/\w+)(/(linux-64|noarch))?/?|defaults|nodefaults|anaconda|main")
"""Public channels, or their mirrors. Their packages are builds of those that PyPI and conda-forge have."""
_OF_MAKERS = re.compile(r"(nvidia|pytorch)(/label/.*)?")
_FOR_OTHER_SYSTEMS = re.compile(r"^\s*-.*#\s*\[(win|osx|not linux|not unix)\w*\]\s*$", re.MULTILINE)


def read_environment(path: Path) -> Declared:
    try:
        document = yaml.load(_FOR_OTHER_SYSTEMS.sub("", read_requirements_text(path)), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        where = Where(path, line=mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else 0)
        problem = getattr(error, "problem", "")  # The whole error quotes a piece of the line, and so of a password.
        raise InputError(f"{where}: this is not valid YAML: {problem}", "Check its indentation.") from error
    entries = document.get("dependencies") or [] if isinstance(document, dict) else None
    if not isinstance(entries, list):
        raise InputError(f"{path} has no list of `dependencies`.", "Name another file with --requirements.")
    declared = Declared(path)
    _add_packages(declared, [entry for entry in entries if isinstance(entry, str)])
    channels = [line.text for line in declared.listed(as_list(document.get("channels") or []), "channels")]
    declared.rules.channels = [one for one in channels if not (_GENERAL.fullmatch(one) or _OF_MAKERS.fullmatch(one))]
    for entry in entries:
        if not isinstance(entry, str) and checked(entry, ["pip"], declared.where("dependencies")).get("pip"):
            add_requirements(declared, path, "\n".join(line.text for line in declared.listed(entry["pip"])))
    return declared


def is_conda_listing(text: str) -> bool:
    return bool(_LISTED.search(text))


def read_listing(path: Path) -> Declared:
    declared = Declared(path)
    lines = [line.text for line in declared.listed(read_requirements_text(path))]
    _add_packages(declared, [line for line in lines if not line.endswith("=pypi_0")])
    declared.lines = declared.listed(["==".join(line.split("=")[:2]) for line in lines if line.endswith("=pypi_0")])
    return declared


def _add_packages(declared: Declared, entries: Sequence[str]) -> None:
    from rattler import MatchSpec
    from rattler.exceptions import InvalidMatchSpecError

    specs = {}
    for entry in entries:
        try:
            spec = MatchSpec(entry)
        except InvalidMatchSpecError as error:
            raise InputError(
                f"{declared.where(entry)}: {quoted(entry)} is not a conda package.", "Write it like `pandas=2.2`."
            ) from error
        name = str(spec.name.normalized)
        channel = entry.rpartition("::")[0] or (spec.channel and (spec.channel.name or spec.channel.base_url))
        elsewhere = (channel and not _GENERAL.fullmatch(channel)) or (not channel and "://" in entry)
        if (elsewhere or spec.md5 or spec.sha256) and not (is_conda_cuda(name) or name in TENSORFLOW_NAMES):
            raise not_understood(
                declared.where(entry),
                entry,
                "Only conda-forge's and PyPI's builds can be installed. To take those, write the name alone.",
            )
        specs[name] = spec
    exported = specs.keys() >= _OF_EXPORTS
    for name, spec in specs.items():
        versions = _as_pip(spec.version or "")
        if name == "python":  # Images have the last patch of each Python.
            exact = re.fullmatch(r"==(\d+\.\d+)[\d.*]*", versions)
            declared.python = f"=={minor_of(exact[1])}.*" if exact else versions
        else:
            build = "" if exported else spec.build or ""  # An export's is of whichever channel it was made from.
            whole = " ".join(filter(None, [name, spec.version or "*" * bool(build), build]))
            declared.conda.append(CondaWant(name, versions, exported and bool(spec.version), whole))


def _as_pip(versions: str) -> str:
    """Of `1.2|1.4` the last is taken. A version that only conda has, such as `9e`, sets no limit."""
    from packaging.specifiers import InvalidSpecifier, SpecifierSet

    parts = [
        part if part[0] in "<>=!~" else f"=={part}" for part in versions.split("|")[-1].split(",") if part.strip("*")
    ]
    try:
        return str(SpecifierSet(",".join(parts)))
    except InvalidSpecifier:
        return ""
