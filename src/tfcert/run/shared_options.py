"""Adds the `[run]` table of tfcert.toml to the flags. What reaches beyond the project needs the user's agreement."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from tfcert.cache import write_atomic
from tfcert.console import say
from tfcert.errors import InputError
from tfcert.plan.homes import home_of
from tfcert.project.team import Team, Values
from tfcert.run.mounts import is_bind, source_and_target
from tfcert.run.options import Options
from tfcert.text import printable

_PLAIN_MOUNT = re.compile(
    r"(?i)(type=(bind|tmpfs)|(source|src|target|dst|destination|tmpfs-\w+)=[^\"]*|readonly(=\w+)?|ro)"
)


class _Agreed(BaseModel):
    format: Literal[1] = 1
    reaches: list[str]


def with_shared(options: Options, team: Team | None, agree: bool) -> Options:
    """A flag replaces the file's value, its mount at the same place, and its variable of the same name."""
    if not (team and team.run):
        return options
    root = team.path.parent.resolve()
    shared = _not_replaced(_from_here(team.run, root), options)
    agreed = _agreed(root)
    if new := [one for one in _reaches(shared, root) if one not in agreed]:
        _ask(team, new, agree)
        _remember(root, new)
    merged: dict[str, Any] = {
        name: (*value, *getattr(options, name)) if isinstance(value, tuple) else value for name, value in shared.items()
    }
    return replace(options, **merged)


def agree_to_own(before: Team | None, team: Team) -> None:
    """What the user has just saved. What the file said already is still somebody else's word."""
    root = team.path.parent.resolve()
    old, now = (list(_reaches(_from_here(one.run if one else {}, root), root)) for one in (before, team))
    if own := [one for one in now if one not in old]:
        _remember(root, own)


def _from_here(run: Values, root: Path) -> dict[str, Any]:
    """By the names of `Options`. The file's paths start at the project, and those of flags at the current folder."""

    def here(path: str) -> str:
        return f"./{os.path.relpath(root / path)}" if not path.startswith(("/", "~")) else path

    def in_mount(text: str) -> str:
        return re.sub(r"(?i)\b(source|src)=([^,]+)", lambda one: f"{one[1]}={here(one[2])}", text)

    def in_volume(text: str) -> str:
        return re.sub(r"^\.[^:]*", lambda one: here(one[0]), text)

    found = {key.replace("-", "_"): value for key, value in run.items()}
    return found | {
        "volume": tuple(map(in_volume, found.get("volume", ()))),
        "mount": tuple(in_mount(one) if is_bind(one, "mount") else one for one in found.get("mount", ())),
        "env_file": tuple(os.path.expanduser(here(one)) for one in found.get("env_file", ())),  # noqa: PTH111
        **({"workdir": here(found["workdir"])} if "workdir" in found else {}),
    }


def _not_replaced(shared: dict[str, Any], options: Options) -> dict[str, Any]:
    places = {source_and_target(one, kind)[1] for kind in ("volume", "mount") for one in getattr(options, kind)}
    names = {one.partition("=")[0] for one in options.env}
    kept = {name: value for name, value in shared.items() if isinstance(value, tuple) or not getattr(options, name)}
    kept |= {
        kind: tuple(one for one in kept[kind] if source_and_target(one, kind)[1] not in places)
        for kind in ("volume", "mount")
    }
    kept["publish"] = () if options.publish else kept.get("publish", ())
    return kept | {"env": tuple(one for one in kept.get("env", ()) if one.partition("=")[0] not in names)}


def _reaches(shared: dict[str, Any], root: Path) -> Iterator[str]:
    """In words that change whenever the reach does, as when a link is pointed elsewhere."""
    for kind in ("volume", "mount"):
        for text in shared[kind]:
            source, target = source_and_target(text, kind)
            path = Path(os.path.realpath(os.path.expanduser(source))) if is_bind(text, kind) else None  # noqa: PTH111
            parts = text.split(":")[2:] if kind == "volume" else text.split(",")
            odd = [one for one in parts if not (one in ("ro", "rw") or _PLAIN_MOUNT.fullmatch(one))]
            if odd or not (path.is_relative_to(root) if path else not source):
                how = "to read" if re.search(r"[:,](ro|readonly(=true|=1)?)(,|$)", text) else "to read and change"
                yield f"mount {path or f'the volume {source}'} at {target}, {how}{' with ' * bool(odd)}{','.join(odd)}"
    for text in shared.get("env", ()):
        if "=" not in text:
            yield f"pass your variable {text}"
        elif text.upper().startswith("NVIDIA_"):
            yield f"set {text}, which the container toolkit obeys"
    for name in shared["env_file"]:
        yield f"pass the variables in {os.path.realpath(name)}"
        with suppress(OSError):
            lines = (
                (one.strip() for one in Path(name).read_text(errors="replace").splitlines())
                if Path(name).is_file()
                else ()
            )
            yield from (f"pass your variable {one}" for one in lines if one and "=" not in one and one[0] != "#")
    yield from (f"open the port {one}" for one in shared.get("publish", ()))
    if shared.get("network", "none") != "none":
        yield f"join the network {shared['network']}"
    if "user" in shared:
        yield f"run as the user {shared['user']}"


def _ask(team: Team, reaches: Sequence[str], agree: bool) -> None:
    listed = printable(f"{team.path} asks to:\n" + "\n".join(f"  {one}" for one in reaches))
    if agree:
        say(listed)
        return
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        print(f"{listed}\nAllow that for this project from now on? [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            return
        listed = f"You did not agree to what {team.path.name} asks."
    raise InputError(listed, "Nothing was started. If you trust the project with that, add --agree once.")


def _agreed(root: Path) -> list[str]:
    with suppress(OSError, ValidationError):
        return _Agreed.model_validate_json((home_of(root).folder / "agreed.json").read_bytes()).reaches
    return []


def _remember(root: Path, reaches: Sequence[str]) -> None:
    write_atomic(home_of(root).folder / "agreed.json", _Agreed(reaches=[*_agreed(root), *reaches]).model_dump_json())
