"""The programs that a project needs in its image."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from tfcert.errors import InputError
from tfcert.project.code.files import COMPILED
from tfcert.project.code.reading import Code
from tfcert.project.inferring.imports import OwnModules
from tfcert.project.inferring.packages import stated_versions
from tfcert.project.names import names_table
from tfcert.project.wants import Inferred, Wants
from tfcert.text import read_text

TOOLCHAIN = ("compiler", "fortran", "nvcc")
"""Those that are no packages of conda-forge's. `--system` takes them too."""

_NOT_BUILT_HERE = re.compile(r"(?i)(^|/)(docs?|documentation|android|ios|arduino)/")
_MAKEFILES = ("makefile", "gnumakefile")
_MOST_SCRIPTS = 200
_COMMAND = re.compile(r"(?:^|[;&|(`]|\b(?:then|do|sudo|time|shell) )(?= ?[@-]?(?:[\w./-]*/)?([\w+-]+)(?: |$|\)))")
_COMPILES = re.compile(r"\$[({](CC|CXX)[)}]|^(CC|CXX)\s*[:?]?=|\bbuild_ext\b")


def tools_for(code: Code, wants: Wants, named: Iterable[Inferred]) -> tuple[Inferred, ...]:
    """`named` are those that uses.yaml, or a line for apt, asks for."""
    found: dict[str, Inferred] = {}
    for one in (*named, *_for_files(code), *_for_commands(code), *_for_gitpython(code, wants)):
        found.setdefault(one.wanted, one)
    return tuple(found[name] for name in sorted(found))


def packages_for_tools(code: Code) -> list[Inferred]:
    return [Inferred("cython", f"for {path}") for path in _built_here(code) if path.endswith(".pyx")][:1]


def _built_here(code: Code) -> Iterator[str]:
    return (path for path in code.files if not path.endswith(".py") and not _NOT_BUILT_HERE.search(path))


def _for_files(code: Code) -> Iterator[Inferred]:
    for path in _built_here(code):
        name = path.rpartition("/")[2].lower()
        needs = {
            "compiler": name.endswith(COMPILED) or name == "cmakelists.txt",
            "cmake": name == "cmakelists.txt",
            "nvcc": name.endswith((".cu", ".cu.cc", ".cu.cpp")),
            "fortran": name.endswith(".f90"),
        }
        yield from (Inferred(tool, f"for {path}") for tool, is_needed in needs.items() if is_needed)


def _for_commands(code: Code) -> Iterator[Inferred]:
    for path, reading in code.files.items():
        for program, place in reading.get("programs", {}).items():
            yield from _for_program(program.rpartition("/")[2], f"{path}, {place}")
        for script, place in reading.get("shell", ()):
            yield from (one for line in script.splitlines() for one in _for_line(line, f"{path}, {place}"))
    scripts = (path for path in _built_here(code) if path.endswith(".sh") or _is_a_makefile(path))
    for path in islice(scripts, _MOST_SCRIPTS):
        with suppress(InputError):
            text = read_text(code.root / path, "script", 1 << 17)
            if _is_a_makefile(path) and not ("/" in path and "SPHINXBUILD" in text):
                yield Inferred("make", f"for {path}")
            for number, line in enumerate(text.split("\n"), 1):
                yield from _for_line(line, f"{path}, line {number}")


def _is_a_makefile(path: str) -> bool:
    return path.rpartition("/")[2].lower() in _MAKEFILES


def _for_line(line: str, where: str) -> Iterator[Inferred]:
    code = " ".join(re.sub(r"(^|\s)#.*", "", line[:500]).split())
    for program in (*_COMMAND.findall(code), *["cc"] * bool(_COMPILES.search(code))):
        yield from _for_program(program, where)


def _for_program(program: str, where: str) -> Iterator[Inferred]:
    if tool := names_table("programs")["tools"].get(program):
        yield Inferred(tool, where)


def _for_gitpython(code: Code, wants: Wants) -> Iterator[Inferred]:
    """It cannot even be imported without git."""
    if "gitpython" in stated_versions(wants):
        yield Inferred("git", "for GitPython")
    for path, reading in code.files.items():
        for module, place in reading.get("imports", {}).items():
            if module.partition(".")[0] == "git":
                if not OwnModules(code.files, code.root.name).has(module, path):
                    yield Inferred("git", f"for GitPython in {path}, {place}")
                return
