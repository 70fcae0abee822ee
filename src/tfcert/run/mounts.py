"""The user's own mounts. An engine would take a slip for a new, empty folder or volume, and results would be lost."""

import csv
import difflib
import functools
import os
import posixpath
import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tfcert.console import say
from tfcert.engine.user_container import bind, mount_text
from tfcert.errors import InputError
from tfcert.run.options import Options
from tfcert.runners.engine_work.remote_site import RemoteSite
from tfcert.runners.work import Mount
from tfcert.text import printable

HasVolume = Callable[[str], bool]
Locate = Callable[[str, Callable[[str], str]], Path]
_ALIKE = 0.75


def read_mounts(
    options: Options, project: Path, has_volume: HasVolume, remote: RemoteSite | None = None
) -> list[Mount]:
    locate = functools.partial(_existing_on, remote) if remote else _existing
    volumes = (_volume(one, project, has_volume, locate) for one in options.volume)
    return [*volumes, *(_mount(one, locate) for one in options.mount)]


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


def _volume(typed: str, project: Path, has_volume: HasVolume, locate: Locate) -> Mount:
    source, _, rest = typed.partition(":")
    target, _, modes = rest.partition(":")
    if not (source and target.startswith("/")):
        meant = source if source.startswith(("/", ".", "~")) else f"./{source}"
        raise InputError(
            f"-v {typed} does not name both a source and an absolute path in the container, so nothing would be kept.",
            f"Write it like {_spelled(meant, '/' + (target or Path(source).name))}.",
        )
    if source.startswith(("/", ".", "~")):  # Docker before 23 takes `./data` for a volume, and no engine knows `~`.
        path = locate(source, lambda meant: _spelled(meant, rest))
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


def _mount(typed: str, locate: Locate) -> Mount:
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
        path = locate(source, lambda meant: f"--mount {shlex.quote(spelled(meant))}")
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


def _existing_on(site: RemoteSite, source: str, spelled: Callable[[str], str]) -> Path:
    """A part of the project is in its copy. Anything else is that machine's own, at the same path or in its home."""
    typed, project, host = (
        Path(os.path.normpath(Path(source).expanduser().absolute())),
        site.project.resolve(),
        site.ssh.host,
    )
    if (real := Path(os.path.realpath(typed))).is_relative_to(project):
        return site.source / _existing(source, spelled).relative_to(project)
    places = [real if typed.is_relative_to(project) else typed]
    places += [site.home / places[0].relative_to(Path.home())] if places[0].is_relative_to(Path.home()) else []
    if not (found := site.existing([str(place) for place in places])):
        copying = ["rsync", "-a", *[f"--rsh=ssh {shlex.join(site.ssh.login)}"] * bool(site.ssh.login)]
        copying += [str(places[0]), f"{host}:{places[-1].parent}/"]
        step = f"Copy it once with `{shlex.join(copying)}`" if real.exists() else "Make it there"
        raise InputError(
            f"There is no {places[-1]} on {host} to mount, and only the project is sent there.",
            f"{step}, or move it into the project.",
        )
    say(printable(f"{found[0]} is mounted from {host}, and what is written into it stays there."))
    return Path(found[0])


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
