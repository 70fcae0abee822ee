"""setup.cfg and setup.py. setuptools' own readers would run the project's code, so they are not used here."""

import ast
import configparser
import warnings
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.logins import admit
from tfcert.project.declared import Declared, Line, file_in, read_requirements_text
from tfcert.project.formats.requirements_txt import add_requirements
from tfcert.text import read_text

Arguments = dict[str, Any]
RunSetup = Callable[[Path], Arguments]
"""Runs a setup.py in a container, and gives what it passes to `setup()`."""

_ESSENTIAL = ("install_requires", "extras_require", "python_requires")
_KEYS = (*_ESSENTIAL, "name", "version", "package_dir", "entry_points", "setup_requires", "pbr")


def setup_arguments(folder: Path, run_setup: RunSetup, also: tuple[str, ...] = ()) -> Arguments:
    """What both files say together. setup.py is run only if it computes its dependencies, or one of `also`."""
    config, script = file_in(folder, "setup.cfg"), file_in(folder, "setup.py")
    arguments = _config_arguments(config) if config else {}
    if script:
        literal, computed = literal_arguments(script)
        arguments |= run_setup(script) if computed & {*_ESSENTIAL, *also} else literal
    if arguments.get("pbr") and file_in(folder, "requirements.txt"):
        arguments.setdefault("install_requires", "-r requirements.txt")
    return arguments


def declared_by(path: Path, arguments: Arguments) -> Declared:
    declared = Declared(path, name=str(arguments.get("name") or ""), version=str(arguments.get("version") or ""))
    declared.python = str(arguments.get("python_requires") or "")
    declared.lines = _lines(declared, arguments.get("install_requires"))
    for key, texts in _mapping(arguments.get("extras_require")).items():
        extra, _, marker = key.partition(":")
        lines = _lines(declared, texts)
        lines = [replace(one, text=f"{one.text} ; {marker}") for one in lines] if marker else lines
        (declared.optional.setdefault(canonicalize_name(extra), []) if extra else declared.lines).extend(lines)
    declared.source_folders = [str(root)] if (root := _mapping(arguments.get("package_dir")).get("")) else []
    scripts = declared.listed(_mapping(arguments.get("entry_points")).get("console_scripts") or [])
    declared.scripts = _pairs("\n".join(line.text for line in scripts))
    return declared


def parsed(script: Path) -> ast.Module | None:
    """None for a script in another Python's syntax."""
    admit(text := read_text(script, "setup script"))  # A traceback from the container may quote it.
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return None


def literal_arguments(script: Path) -> tuple[Arguments, set[str]]:
    """The arguments of `setup()` that are written out, and the names of those that are not."""
    tree = parsed(script)
    nodes = list(ast.walk(tree)) if tree else []
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "setup"]
    if tree is None or len(calls) != 1 or any(keyword.arg is None for keyword in calls[0].keywords):
        return {}, set(_KEYS) - (set(_ESSENTIAL) if _plainly_needs_nothing(nodes) else set())
    uses = Counter(node.id for node in nodes if isinstance(node, ast.Name))
    uses.subtract(keyword.value.id for keyword in calls[0].keywords if isinstance(keyword.value, ast.Name))
    assigned = (node for node in tree.body if isinstance(node, ast.Assign))
    # A list that is named anywhere else may be changed there.
    constants = {
        target.id: node.value
        for node in assigned
        for target in node.targets
        if isinstance(target, ast.Name) and uses[target.id] == 1
    }
    literal, computed = {}, set()
    for key, value in ((str(keyword.arg), keyword.value) for keyword in calls[0].keywords if keyword.arg in _KEYS):
        try:
            literal[key] = ast.literal_eval(constants.get(value.id, value) if isinstance(value, ast.Name) else value)
        except (ValueError, TypeError):
            computed.add(key)
    return literal, computed


def _plainly_needs_nothing(nodes: list[ast.AST]) -> bool:
    """The script writes out a `dict(name=...)` to pass on, and has no word of requirements."""
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "dict"]
    written_out = any(keyword.arg == "name" for call in calls for keyword in call.keywords)
    return written_out and "_require" not in ast.unparse(nodes[0])


def _config_arguments(path: Path) -> Arguments:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(read_requirements_text(path), str(path))
    except configparser.Error as error:
        raise InputError(f"{path} is not valid: {error}", "Mend it there.") from error

    def section(name: str) -> dict[str, str]:
        return dict(parser[name]) if name in parser else {}

    found: Arguments = {
        key.replace("-", "_"): value for key, value in (section("metadata") | section("options")).items()
    }
    found["package_dir"] = _pairs(found.get("package_dir", ""))
    found["extras_require"] = {name: _list(value) for name, value in section("options.extras_require").items()}
    found["entry_points"] = section("options.entry_points")
    found |= {key: _list(found[key]) for key in ("install_requires", "setup_requires") if key in found}
    if ":" in found.get("version", ""):
        del found["version"]
    return {key: value for key, value in found.items() if key in _KEYS and value}


def _list(value: str) -> list[str]:
    """One a line, or on one line with semicolons, or `file:` and the files that hold them."""
    if value.strip().startswith("file:"):
        return [f"-r {name.strip()}" for name in value.strip().removeprefix("file:").split(",")]
    return value.splitlines() if "\n" in value else value.split(";")


def _lines(declared: Declared, texts: object) -> list[Line]:
    """Scripts often pass on the lines of a requirements file as they are, options and all."""
    own = Declared(declared.path, constraints=declared.constraints, rules=declared.rules)
    add_requirements(own, declared.path, "\n".join(line.text for line in declared.listed(texts or [])))
    return own.lines


def _pairs(text: str) -> dict[str, str]:
    parts = (line.partition("=") for line in text.splitlines())
    return {key.strip(): value.strip() for key, equals, value in parts if equals}


def _mapping(value: object) -> dict[str, Any]:
    return {str(key): one for key, one in value.items()} if isinstance(value, dict) else {}
