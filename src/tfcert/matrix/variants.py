"""Names variants, and gives cells theirs."""

import hashlib
import re
from dataclasses import replace
from pathlib import Path

from tfcert.errors import InputError
from tfcert.matrix.cell import FLAVORS, Cell, Variant
from tfcert.project.wants import Wants

_RESERVED = {*FLAVORS, "simulated", "gpu", "staging"}
_LIKE_STOCK = ("cuda1", "sha256")


def make_variant(wants: Wants, name: str | None = None) -> Variant:
    return Variant(variant_name(name) if name else f"custom-{wants.digest[:8]}", wants)


def variant_name(name: str) -> str:
    """The name as it stands in tags. It may not make a variant's tag look like a stock one."""
    name = name.lower()
    stock = name.startswith(_LIKE_STOCK) or _RESERVED & set(name.split("-"))
    if stock or not re.fullmatch(r"[a-z0-9]+([_-][a-z0-9]+)*", name) or len(name) > 32:
        raise InputError(
            f"{name[:60]!r} cannot be a variant's name.",
            f"Use up to 32 letters, digits and dashes, without the words {', '.join(sorted(_RESERVED))}.",
        )
    return name


def project_name(folder: Path, attempt: int = 0) -> str:
    """It stays as the project's files change, and differs for two folders of one name, and for each attempt."""
    folder = folder.resolve()
    words = "_".join(re.findall(r"[a-z0-9]+", folder.name.lower()))[:24].strip("_")
    usable = words and words not in _RESERVED and not words.startswith(_LIKE_STOCK)
    return f"{words if usable else 'project'}-{hashlib.sha256(bytes(folder) + bytes(attempt)).hexdigest()[:6]}"


def with_variant(cell: Cell, variant: Variant) -> Cell:
    old = f"-{cell.variant.name}" if cell.variant else ""
    aliases = tuple(f"{alias.removesuffix(old)}-{variant.name}" for alias in cell.aliases)
    return replace(cell, variant=variant, aliases=aliases)
