"""Notices when anything that says where a project's packages come from has changed since they were locked.

A lock holds no address, and must stay the same under a mirror. So what it was last confirmed against is kept beside
it, as hashes. If that differs, it is resolved again, and changes only if its files do.
"""

import functools
import json
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tfcert.cache import write_atomic
from tfcert.console import say
from tfcert.data import data_root
from tfcert.keys import key_of
from tfcert.lock.model import Lock
from tfcert.logins import without_logins
from tfcert.project.rules import PackageIndex, Rules, local_path
from tfcert.project.wants import Wants

_CHOOSING = ("uv", "only_binary", "no_binary", "prefer_binary")


class Confirmed(BaseModel):
    """Each hash is empty if there is nothing to say."""

    format: Literal[1] = 1
    project: str
    machine: str
    choosing: str
    """The rules for choosing among versions. Pins do not outlast a change of those."""
    held_back: list[str] = []


def present_state(wants: Wants) -> Confirmed:
    from tfcert.fetch.machine import read_machine

    rules, layers = wants.rules, read_machine(wants.rules).layers
    addresses = [(without_logins(one.url), one.hashes) for one in wants.direct if one.hashes or "?" in one.url]
    specs = [one.spec for one in wants.conda if one.spec != one.name]
    variables = [os.environ.get(name) for name in ("UV_RESOLUTION", "UV_PRERELEASE")]
    return Confirmed(
        project=_key(rules_key(rules), *_folders(rules), wants.lock and wants.lock.sha256, addresses, specs),
        machine=_key(*map(rules_key, layers), *(one for layer in layers for one in _folders(layer)), *variables),
        choosing=_key(*(getattr(rules, name) for name in _CHOOSING), wants.newest, *variables),
    )


def rules_key(rules: Rules) -> str:
    return "" if rules.is_plain else key_of(without_logins(json.dumps(asdict(rules) | {"folder": None}, default=str)))


def _key(*parts: object) -> str:
    return key_of(json.dumps(parts, default=str)) if any(parts) else ""


def _folders(rules: Rules) -> list[list[tuple[str, int, int]]]:
    return [
        _files(place, path) for place in (*rules.indexes, *rules.links) if place.url and (path := local_path(place.url))
    ]


def _files(place: PackageIndex, path: Path) -> list[tuple[str, int, int]]:
    """A wheel may be built again under its name."""
    from tfcert.project.lines import ARCHIVES

    found = path.glob("*" if place.flat else "*/*") if place.flat or place.of_project else ()
    files = sorted(one for one in found if one.name.endswith((*ARCHIVES, ".html")))
    listed = [one for one in (files if path.is_dir() and files else [path]) if one.exists()]
    return [(one.name, one.stat().st_size, one.stat().st_mtime_ns) for one in listed]


def last_state(lock: Lock) -> Confirmed | None:
    with suppress(OSError, ValidationError):
        return Confirmed.model_validate_json(_path(lock).read_bytes())
    return None


def confirm(lock: Lock, state: Confirmed) -> None:
    write_atomic(_path(lock), state.model_dump_json())


def _path(lock: Lock) -> Path:
    key = key_of(lock.cell, lock.inputs.get("requirements"), [file.sha256 for file in lock.files])
    return data_root() / "locks" / "confirmed" / f"{key}.json"


def tell_held_back(lock: Lock) -> None:
    if held := state.held_back if (state := last_state(lock)) else None:
        more = f" and {len(held) - 3} more" * (len(held) > 3)
        _say_once(
            f"The era of this TensorFlow (to {lock.as_of}) held back {', '.join(held[:3])}{more}. "
            "To lift it, ask for a later version, or add --newest."
        )


_say_once = functools.cache(say)
