"""The shell scripts that run in pods. They travel as an argument, so a Job needs nothing beside it."""

import re
from pathlib import Path

SHELL = "/bin/sh"


def shell(text: str, *arguments: object) -> list[str]:
    """The words that run a text with the functions of common.sh."""
    return [SHELL, "-c", script("common") + text, "tfcert", *map(str, arguments)]


def script(name: str) -> str:
    text = (Path(__file__).with_name("in_pod") / f"{name}.sh").read_text()
    return re.sub(r"(?m)^(#.*)?\n", "", text)
