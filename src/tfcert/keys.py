"""The hashes under which things are stored. None depends on how a class is written or printed."""

import hashlib
import json
from dataclasses import dataclass


def key_of(*parts: object) -> str:
    """For plain data, and for every new key."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Record:
    """Named values within a `format_1_key`."""

    kind: str
    values: "tuple[tuple[str, Value], ...]"


Value = str | bool | None | Record | tuple["Value", ...] | list["Value"]


def format_1_key(value: Value) -> str:
    """For the keys that locks of format 1, their images and their certificates carry. They can never change."""
    return hashlib.sha256(format_1_text(value).encode()).hexdigest()


def format_1_text(value: Value) -> str:
    match value:
        case str():
            quote = '"' if "'" in value and '"' not in value else "'"
            return quote + "".join(_escaped(character, quote) for character in value) + quote
        case Record(kind, values):
            return f"{kind}({', '.join(f'{name}={format_1_text(one)}' for name, one in values)})"
        case tuple():
            return f"({', '.join(map(format_1_text, value))}{',' * (len(value) == 1)})"
        case list():
            return f"[{', '.join(map(format_1_text, value))}]"
    return {None: "None", True: "True", False: "False"}[value]


def record(kind: str, source: object, *names: str) -> Record:
    return Record(kind, tuple((name, getattr(source, name)) for name in names))


def _escaped(character: str, quote: str) -> str:
    if character in (quote, "\\"):
        return "\\" + character
    return character if character.isprintable() else character.encode("unicode_escape").decode()
