"""A `pip freeze` of Colab or Kaggle. It lists all that the service installed, with builds that exist only there."""

import re
from dataclasses import replace
from urllib.parse import unquote

from packaging.utils import canonicalize_name

from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.project.declared import Declared
from tfcert.project.lines import is_a_name, name_in
from tfcert.project.modules import known_modules
from tfcert.project.names import names_table

_PLACES = {"Colab": r"file:///(colabtools|content)/|/colab-wheels/|\+zzzcolab", "Kaggle": r"file:///kaggle/"}
_FILE = re.compile(r"/[\w.-]+?-(\d[\w.]*?)(\+[\w.]+)?(-[^/]+\.whl|\.tar\.gz|\.zip)(#.*)?$")
_A_FREEZE = 3
"""Fewer pins than this were written by hand."""


def host_of(declared: Declared) -> str:
    texts = [line.text for line in declared.lines]
    for host, packages in names_table("names")["hosted"].items():
        is_frozen = sum("==" in text or "@" in text for text in texts) >= _A_FREEZE
        if any((is_frozen and name_in(text) in packages) or re.search(_PLACES[host], unquote(text)) for text in texts):
            return str(host)
    return ""


def for_other_machines(declared: Declared) -> tuple[Declared, list[str]]:
    """The file with the public release in place of each local build, and what had to be left out."""
    lines, left_out = [], []
    own = {name for packages in names_table("names")["hosted"].values() for name in packages}
    for line in declared.lines:
        text = _public(unquote(line.text)) if name_in(line.text) not in own else None
        lines += [replace(line, text=text, hashes=())] if text else []
        left_out += [] if text else [name_in(line.text) or line.text.rstrip("/").rpartition("/")[2]]
    return replace(declared, lines=lines), left_out


def _public(text: str) -> str | None:
    """A name from an address is taken to an index only if it is known there: anyone can register one."""
    name = canonicalize_name(name_in(text))
    if is_a_name(text):
        return re.sub(r"(==\s*[\w.!]+)\+[\w.]+", r"\1", text)
    if "git+" in text or text.startswith("."):
        return None if re.search(r"(?i)/(googlecolab|kaggle)/", text) else text
    built = _FILE.search(text)
    if name in TENSORFLOW_NAMES or known_modules(name) or re.search(r"_\d{10,13}/work(/|$)", text):
        return f"{name}=={built[1]}" if built else name or None
    return None
