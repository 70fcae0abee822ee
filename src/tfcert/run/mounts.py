"""The user's own mounts. An engine would take a slip for a new, empty folder or volume, and results would be lost."""

import csv
import difflib
import os
import posixpath
import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tfcert.engine.user_container import bind, mount_text
from tfcert.errors import InputError
from tfcert.run.options import Options
from tfcert.runners.work import Mount

HasVolume = Callable[[str], bool]
_ALIKE = 0.75


def read_mounts(options: Options, project: Path, has_volume: HasVolume) -> list[Mount]:
    return [*(_volume(one, project, has_volume) for one in options.volume), *(_mount(one) for one in options.mount)]


def source_and_target(typed: str, flag: str) -> tuple[str, str]:
    if flag == "volume":
        return typed.partition(":")[0], posixpath.normpath([*typed.split(":"), ""][1])
    given = _given(typed)
    target = given.get("target") or given.get("dst") or given.get("destination") or ""
    return given.get("source") or given.get("src") or "", posixpath.normpath(target)


def is_bind(typed: str, flag: str) -> bool:
    return typed.startswith(("/", ".", "~")) if flag == "volume" else _given(typed).get("type", "").lower() == "bind"


def _fields(typed: str) -> list[str]:
    return next(csv.reader(typed.splitlines()), [])


def _given(typed: str) -> dict[str, str]:
    return {key.lower(): value for key, _, value in (field.partition("=") for field in _fields(typed))}


def _volume(typed: str, project: Path, has_volume: HasVolume) -> Mount:
    source, _, rest = typed.partition(":")
    target, _, modes = rest.partition(":")
    if not (source and target.startswith("/")):
        meant = source if source.startswith(("/", ".", "~")) else f"./{source}"
        raise InputError(
            f"-v {typed} does not name both a source and an absolute path in the container, so nothing would be kept.",
            f"Write it like {_spelled(meant, '/' + (target or Path(source).name))}.",
        )
    if source.startswith(("/", ".", "~")):  # Docker before 23 takes `./data` for a volume, and no engine knows `~`.
        path = _existing(source, lambda meant: _spelled(meant, rest))
        read_only = "ro" in modes.split(",")
        flag = f"--mount={bind(str(path), target, *['readonly'] * read_only)}"
        return Mount(
            flag if ":" in str(path) else f"--volume={path}:{rest}", posixpath.normpath(target), path, read_only
        )
    places = dict.fromkeys((Path.cwd(), project))
    exact = next((top / source for top in places if os.path.lexists(top / source)), None)
    alike = next(filter(None, (_nearest(top / source) for top in places)), None)
    if exact or "/" in source or (alike and not has_volume(source)):
        meant = _typed(exact or alike or Path(source))
        raise InputError(
            f"-v {typed} would use a volume of the engine called {source}, and not {meant}.",
            f"For that, write {_spelled(meant, rest)}. "
            f"For the volume, write --mount type=volume,source={source},target={target}.",
        )
    return Mount(f"--volume={typed}", posixpath.normpath(target))


def _mount(typed: str) -> Mount:
    (source, target), fields = source_and_target(typed, "mount"), _fields(typed)
    others = [field for field in fields if field.partition("=")[0].lower() not in ("type", "source", "src")]
    kind = _given(typed).get("type", "").lower()

    def spelled(meant: str) -> str:
        return mount_text(["type=bind", f"source={meant}", *others])

    if not target.startswith("/") or (kind != "tmpfs" and not source):
        raise InputError(
            f"--mount {typed} does not name both a source and an absolute target, so nothing would be kept.",
            "Write it like --mount type=bind,source=./results,target=/results.",
        )
    if kind == "bind":
        path = _existing(source, lambda meant: f"--mount {shlex.quote(spelled(meant))}")
        read_only = any(_given(typed).get(key, "0").lower() in ("", "true", "1") for key in ("ro", "readonly"))
        return Mount(f"--mount={spelled(str(path))}", posixpath.normpath(target), path, read_only)
    if not kind and ("/" in source or os.path.lexists(source)):
        raise InputError(
            f"--mount {typed} would use a volume of the engine called {source}.",
            f"For the folder, write --mount {shlex.quote(spelled(_typed(Path(source))))}. "
            "For a volume, add type=volume.",
        )
    return Mount(f"--mount={typed}", posixpath.normpath(target))


def _existing(source: str, spelled: Callable[[str], str]) -> Path:
    path = Path(os.path.realpath(os.path.expanduser(source)))  # noqa: PTH111
    with suppress(PermissionError):  # The engine may see what the user cannot.
        if not path.exists():
            guess = f"Did you mean {spelled(_typed(near))}? " if (near := _nearest(path)) else ""
            raise InputError(
                f"There is no {path} to mount.", f"{guess}To start an empty folder: mkdir -p {shlex.quote(str(path))}"
            )
    return path


def _nearest(path: Path) -> Path | None:
    """An existing path in which each part is this one's, or nearly."""
    found = Path(path.anchor)
    for part in path.parts[1:]:
        if not os.path.lexists(found / part):
            try:
                names = {name.lower(): name for name in os.listdir(found)}  # noqa: PTH208
                part = names[difflib.get_close_matches(part.lower(), names, 1, _ALIKE)[0]]
            except (OSError, IndexError):
                return None
        found /= part
    return found


def _typed(path: Path) -> str:
    path = path.absolute()
    return f"./{path.relative_to(Path.cwd())}".removesuffix("/.") if path.is_relative_to(Path.cwd()) else str(path)


def _spelled(source: str, rest: str) -> str:
    return f"-v {shlex.quote(f'{source}:{rest}')}"
