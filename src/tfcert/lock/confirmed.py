"""Notices when anything that says where a project's packages come from has changed since they were locked.

A lock holds no address, and must stay the same under a mirror. So what it was last confirmed against is kept beside
it, as hashes. If that differs, it is resolved again, and changes only if its files do.
"""

import functools
import hashlib
import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tfcert.cache import cache_root, write_atomic
from tfcert.console import say
from tfcert.data import data_root
from tfcert.keys import key_of
from tfcert.lock.model import Lock
from tfcert.logins import without_logins
from tfcert.project.rules import Rules, local_path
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
    saved: str = ""
    """The pins of tfcert.lock that it started from."""


def present_state(wants: Wants) -> Confirmed:
    from tfcert.fetch.machine import read_machine

    rules, layers = wants.rules, read_machine(wants.rules).layers
    addresses = [(one.url, one.hashes) for one in wants.direct if one.hashes or "?" in one.url]
    specs = [one.spec for one in wants.conda if one.spec != one.name]
    variables = [os.environ.get(name) for name in ("UV_RESOLUTION", "UV_PRERELEASE")]
    entries = wants.lock.entries if wants.lock else ()
    return Confirmed(
        project=_key(rules, rules_key(rules), _local_files(rules), entries, addresses, specs),
        machine=_key(rules, *map(rules_key, layers), *map(_local_files, layers), *variables),
        choosing=_key(rules, *(getattr(rules, name) for name in _CHOOSING), wants.newest, *variables),
    )


def rules_key(rules: Rules) -> str:
    return "" if rules.is_plain else _key(rules, replace(rules, folder=None))


def _key(rules: Rules, *parts: object) -> str:
    """The same under another login, and for a copy of the project in another folder."""

    def plain(value: object) -> object:
        return sorted(value) if isinstance(value, frozenset) else getattr(value, "__dict__", None) or str(value)

    text = without_logins(json.dumps(parts, default=plain))
    return key_of(text.replace(rules.folder.resolve().as_uri(), "") if rules.folder else text) if any(parts) else ""


def _local_files(rules: Rules) -> list[tuple[str, str]]:
    """A wheel may be built again under its name. The machine's folders may be huge, so their dates have to do."""
    from tfcert.project.lines import ARCHIVES

    found = []
    for place in (*rules.indexes, *rules.links):
        if place.url and (path := local_path(place.url)) and path.exists():
            inside = path.glob("*" if place.flat else "*/*") if place.flat or place.of_project else [path]
            files = sorted(inside) if path.is_dir() else [path]
            files = [one for one in files if one == path or (one.name.endswith((*ARCHIVES, ".html")) and one.is_file())]
            found += [(one.name, _content(one) if place.of_project else _stamp(one)) for one in files]
    return found


def _stamp(path: Path) -> str:
    status = path.stat()
    return key_of(str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def _content(path: Path) -> str:
    if not (known := cache_root() / "resolver" / "hashes" / _stamp(path)).exists():
        with path.open("rb") as stream:
            write_atomic(known, hashlib.file_digest(stream, "sha256").hexdigest())
    return known.read_text()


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
            _path(lock),
            f"The era of this TensorFlow (to {lock.as_of}) held back {', '.join(held[:3])}{more}. "
            "To lift it, ask for a later version, or add --newest.",
        )


@functools.cache
def _say_once(_about: Path, line: str) -> None:
    say(line)
