"""What names in users' files stand for, and which system libraries go with which wheels."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.facts.tables import load_yaml
from tfcert.versions import at_least


@cache
def names_table(name: str) -> Any:
    return load_yaml(Path(__file__).with_name("data") / f"{name}.yaml")


def real_name(name: str) -> str:
    return str(names_table("names")["renamed"].get(name, name))


def name_on_pypi(conda_name: str) -> str:
    name = canonicalize_name(conda_name)
    return str(names_table("names")["conda_renamed"].get(name, name))


def is_left_out(name: str) -> bool:
    """Whether a Linux image with Python 3.7 or later has no use for the package."""
    return name in names_table("names")["other_systems"] or name in names_table("names")["in_python"]


def is_for_python_2_or_other_systems(name: str) -> bool:
    return name in names_table("names")["python_2_only"] or name in names_table("names")["other_systems"]


def is_conda_renamed(conda_name: str) -> bool:
    return name_on_pypi(conda_name) != canonicalize_name(conda_name)


def is_conda_library(conda_name: str) -> bool:
    return conda_name in names_table("names")["conda_libraries"] or is_conda_program(conda_name)


def is_conda_program(conda_name: str) -> bool:
    return conda_name in names_table("names")["conda_programs"]


def is_conda_plumbing(conda_name: str) -> bool:
    return bool(re.fullmatch(names_table("names")["conda_plumbing"], conda_name))


def overshadowed(packages: Collection[str], named: Collection[str]) -> list[str]:
    """The builds that give way to another of the same package: one that the user named, or else the fullest."""
    groups = ([name for name in group if name in packages] for group in names_table("names")["overlapping"])
    return [name for group in groups for name in sorted(group, key=lambda name: name not in named)[1:]]


def module_to_import(name: str) -> str:
    """Empty if the package's own top module will do."""
    return str(names_table("names")["modules"].get(name, ""))


def wheels_only() -> list[str]:
    return list(names_table("names")["wheels_only"])


def build_imports() -> dict[str, str]:
    return dict(names_table("names")["build_imports"])


def undeclared_build_requirements(name: str) -> list[str]:
    return list(names_table("names")["undeclared_build_requirements"].get(name, ()))


def system_for(versions: Mapping[str, str]) -> dict[str, list[str]]:
    """For each of these Python packages that needs some, the conda-forge packages."""
    found = {name: list(packages) for name, packages in names_table("system")["for_wheels"].items() if name in versions}
    for name, row in names_table("system")["for_old_wheels"].items():
        if name in versions and not at_least(versions[name], row["below"]):
            found[name] = list(row["add"])
    return found


def provider_of(error: str) -> str | None:
    """The conda-forge package with the library that an import's error names."""
    return next((str(package) for start, package in names_table("system")["providers"].items() if start in error), None)


def system_package(text: str) -> str:
    """A `--system` value, checked: a conda-forge package, perhaps with versions."""
    text = text.strip().lower()
    if not re.fullmatch(r"[a-z0-9_][a-z0-9_.+-]{0,80}((==?|[<>]=?)[\w.*]{1,40})?", text, re.ASCII):
        raise InputError(f"{text[:60]!r} is not a conda-forge package.", "Name one like `ffmpeg` or `ffmpeg=6`.")
    return text
