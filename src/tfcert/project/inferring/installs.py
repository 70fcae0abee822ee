"""What a Dockerfile and notebooks install, where no dependency file says."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES, cuda_library
from tfcert.project.code.reading import Code
from tfcert.project.code.shell import installs
from tfcert.project.era import Sign
from tfcert.project.formats.dockerfile import Dockerfile, dockerfiles, read_dockerfile
from tfcert.project.inferring.dating import releases_within
from tfcert.project.inferring.packages import TOOL
from tfcert.project.lines import is_a_name, name_in, parse_requirement
from tfcert.project.names import is_left_out, names_table, real_name
from tfcert.project.wants import Inferred
from tfcert.text import quoted


@dataclass
class Notebooks:
    packages: dict[str, Inferred] = field(default_factory=dict)
    tensorflow: dict[str, str] = field(default_factory=dict)
    """Each requirement with versions that some release meets, and where it is."""
    apt: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)


def notebooks_in(code: Code) -> Notebooks:
    found = Notebooks()
    for path, reading in code.files.items():
        for script, place in reading.get("shell", ()):
            where = f"{path}, {place}"
            if major := re.match(r"tensorflow_version\s+([12])", script):
                _add(found, f"tensorflow=={major[1]}.*", where)
            for command in installs(script):
                found.apt |= dict.fromkeys(command.apt, where)
                is_elsewhere = any("index-url" in option or "find-links" in option for option in command.options)
                for text in command.pip:
                    if is_a_name(text) and not is_elsewhere:
                        _add(found, text, where)
                    elif "://" in text or is_elsewhere:
                        found.notices.append(f"{where} takes {quoted(text)} from an address. --with adds it.")
    return found


def _add(found: Notebooks, text: str, where: str) -> None:
    with suppress(InvalidRequirement):
        requirement = parse_requirement(text)
        name = requirement.name = real_name(canonicalize_name(requirement.name))
        is_settled = name in found.packages and found.packages[name].wanted != name
        if name in TENSORFLOW_NAMES:
            if requirement.specifier and releases_within(requirement.specifier):
                found.tensorflow.setdefault(f"tensorflow{requirement.specifier}", where)
        elif not (is_left_out(name) or cuda_library(name) or name == "pip" or requirement.marker or is_settled):
            found.packages[name] = Inferred(str(requirement), where)


def dockerfile_in(code: Code) -> Dockerfile | None:
    """The first that names TensorFlow, or else the first that installs anything."""
    read = []
    for path in dockerfiles(code.files)[:10]:
        with suppress(InputError):  # Most are for other purposes, and none is sure to be the project's word.
            read.append(read_dockerfile(code.root / path, code.root))
    having = [one for one in read if one.declared.lines or one.apt]
    return min(having, key=lambda one: not tensorflow_signs(one, code), default=None)


def tensorflow_signs(dockerfile: Dockerfile, code: Code) -> list[Sign]:
    path = dockerfile.declared.path.relative_to(code.root)
    lines = [one for one in dockerfile.declared.lines if name_in(one.text) in TENSORFLOW_NAMES and is_a_name(one.text)]
    with suppress(InvalidRequirement):
        return [sign_of(one.text, f"{path}, line {one.where.line}") for one in lines]
    return []


def sign_of(requirement: str, where: str) -> Sign:
    return Sign(releases_within(Requirement(requirement).specifier), f"{where} installs {requirement}")


def from_apt(packages: Mapping[str, object]) -> tuple[list[Inferred], list[Inferred]]:
    """conda-forge's packages and the tools, for those that are well known."""
    table, system, tools = names_table("system")["from_apt"], dict[str, Inferred](), dict[str, Inferred]()
    for package, where in packages.items():
        starts = (start for start in table if package == start or (start[:3] == "lib" and package.startswith(start)))
        if name := table.get(next(starts, None)):
            own = tools if name.startswith(TOOL) else system
            own.setdefault(name, Inferred(name.removeprefix(TOOL), str(where)))
    return list(system.values()), list(tools.values())
