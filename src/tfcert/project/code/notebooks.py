"""Reads a notebook: its cells as one file of Python, and its magics and shell commands apart."""

import json
import re
from typing import Any

from tfcert.project.code.model import Place, Reading
from tfcert.project.code.python import parse, read_python

_ESCAPED = re.compile(r"(?m)^([ \t]*)(?:[\w, ]+=[ \t]*)?(?:([!%]|pip3? (?=install ))((?:.*\\\n)*.*)|\??[\w.]+\?+)$")
"""A line that IPython takes for itself."""
_AROUND_PYTHON = ("time", "timeit", "capture", "prun", "debug", "python", "python3")
_SHELLS = ("bash", "sh", "shell", "script", "system", "sx")


def read_notebook(text: str) -> Reading:
    """Raises SyntaxError if it is no notebook."""
    try:
        cells = _cells(json.loads(text))
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise SyntaxError("it is not a notebook's JSON") from error
    lines: list[str] = []
    places: list[Place] = []
    shell, broken = [], []
    for number, source in cells:
        code, commands = _apart(source)
        shell += [(command, f"cell {number}") for command in commands]
        if code is None:
            broken.append(number)
        else:
            lines += code.split("\n")
            places += [f"cell {number}, line {line + 1}" for line in range(len(lines) - len(places))]
    found = read_python("\n".join(lines), lambda line: places[line - 1])
    for command, place in shell:
        if command.startswith("matplotlib"):
            found.setdefault("imports", {}).setdefault("matplotlib", place)
    return found | Reading(shell=shell) | (Reading(problem=f"cell {broken[0]} is not Python 3") if broken else {})


def _cells(document: Any) -> list[tuple[int, str]]:
    about = document.get("metadata", {})
    language = about.get("kernelspec", {}).get("language") or about.get("language_info", {}).get("name") or "python"
    cells = [cell for sheet in document.get("worksheets", [document]) for cell in sheet.get("cells")]
    return [
        (number, "".join(cell.get("source") or cell.get("input") or "").replace("\r\n", "\n"))
        for number, cell in enumerate(cells, 1)
        if cell.get("cell_type") == "code" and language.lower().startswith("python")
    ]


def _apart(source: str) -> tuple[str | None, list[str]]:
    """A cell's Python, or None if that does not parse; and its commands."""
    if magic := re.match(r"\s*%%(\w+).*", source):
        if magic[1] not in _AROUND_PYTHON:
            return "", [source[magic.end() :]] * (magic[1] in _SHELLS)
        source = source[magic.end() :]
    commands = []

    def masked(line: re.Match[str]) -> str:
        commands.append((line[2] or "").lstrip("!%") + (line[3] or ""))
        return f"{line[1]}pass" + "\n" * line[0].count("\n")

    if _parses(source):
        return source, []
    code = _ESCAPED.sub(masked, source)
    return code if _parses(code) else None, commands


def _parses(code: str) -> bool:
    try:
        return bool(parse(code))
    except SyntaxError:
        return False
