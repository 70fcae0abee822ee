"""Finds the project's links that lead nowhere in the container.

Their targets are never mounted unasked: a link in someone else's repository may point at anything of the user's.
"""

import os
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from tfcert.engine.user_container import UserContainer
from tfcert.runners.user_command import is_the_images
from tfcert.runners.work import Mount

_MOST_ENTRIES, _MOST_OF_A_FOLDER, _MOST_LINKS, _MOST_NAMED = 20_000, 200, 200, 4
_MOST_HOPS = 20


def link_advice(project: Path, container: UserContainer, users: Sequence[Mount]) -> str | None:
    mounts: dict[str, Path | None] = {place: Path(source) for place, source in container.mounts.items()}
    mounts |= {one.target: one.source for one in users}
    workspace = container.workspace
    needed: dict[tuple[Path, PurePosixPath], Path] = {}
    for link in islice(_links(project), _MOST_LINKS):
        real, name = Path(os.path.realpath(link)), link.relative_to(project)
        place, seen = _follow(PurePosixPath(workspace, name), mounts)
        is_replaced = any(place == PurePosixPath(one.target) for one in users)
        if seen != real and os.path.exists(real) and not (is_replaced or is_the_images(str(place))):  # noqa: PTH110
            needed.setdefault((real, place), name)
    if not needed:
        return None
    pairs = list(needed)
    if len(pairs) > _MOST_NAMED:  # As in a data set of links.
        folders = ((real.parent, place.parent) if real.name == place.name else (real, place) for real, place in pairs)
        pairs = [wide if not is_the_images(str(wide[1])) else own for wide, own in zip(folders, pairs, strict=True)]
    flags = [f"-v {shlex.quote(f'{real}:{place}')}" for real, place in dict.fromkeys(pairs)]
    first, *others = needed.values()
    links = f"The links {first} and {len(others)} more lead" if others else f"The link {first} leads"
    return (
        f"{links} out of what is mounted. To follow {'them' if others else 'it'}, add {' '.join(flags[:_MOST_NAMED])}"
    )


def _links(project: Path) -> Iterator[Path]:
    """Nearest first, within limits that keep a data set from slowing the start."""
    folders, left = [project], _MOST_ENTRIES
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as listing:
            entries = list(islice(listing, left if folder == project else _MOST_OF_A_FOLDER))
            left -= len(entries)
            if folder == project or not {"pyvenv.cfg", "conda-meta"} & {entry.name for entry in entries}:
                for entry in sorted(entries, key=lambda entry: entry.name):
                    if entry.is_symlink():
                        yield Path(entry)
                    elif entry.is_dir() and not entry.name.startswith("."):
                        folders.append(Path(entry))
        if left <= 0:
            return


def _follow(place: PurePosixPath, mounts: Mapping[str, Path | None]) -> tuple[PurePosixPath, Path | None]:
    """Where a path ends up in the container, and what of this machine is there."""
    for _ in range(_MOST_HOPS):
        on_the_way = ((one, _source(one, mounts)) for one in (*reversed(place.parents), place))
        if not (hop := next(((one, path) for one, path in on_the_way if path and os.path.islink(path)), None)):  # noqa: PTH114
            break
        place = PurePosixPath(os.path.normpath(hop[0].parent / hop[1].readlink() / place.relative_to(hop[0])))
    return place, _source(place, mounts)


def _source(place: PurePosixPath, mounts: Mapping[str, Path | None]) -> Path | None:
    top = max(filter(place.is_relative_to, mounts), key=len, default=None)
    return source / place.relative_to(top) if top and (source := mounts[top]) else None
