"""Lets relative paths find the user's own files, from the folder in which a SIF's code runs."""

import filecmp
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tfcert.run.sif.code import OWN, Record, is_inside

_NOT_LINKED = re.compile(r"\.git|\.gitignore|\.tfcert.*|\.nfs.*|__pycache__|slurm-[\d_]+\.out|.*\.(sif|workspace)")
_COMPARED_BYTES = 1 << 20


def link(top: Path, record: Record, here: Path, inside: Path, with_hidden: bool) -> list[str]:
    """Link what `here` has and `top` lacks, and give the names of the user's files that differing ones hide.

    `inside` is the path of `here` in the container.
    """
    links, hidden = set(), []
    for name in record.links:
        if is_inside(top, name) and (top / name).is_symlink():
            if (top / name).readlink() == inside / name and os.path.lexists(here / name):
                links.add(name)
            else:
                (top / name).unlink()
    for name, is_taken in _entries(top, here, "", with_hidden):
        if name in links:
            continue
        if not is_taken:
            with suppress(FileExistsError):  # A running task has just made it.
                (top / name).symlink_to(inside / name)
        if (top / name).is_symlink() and (top / name).readlink() == inside / name:
            links.add(name)
        elif _differ(top / name, here / name):
            hidden.append(name)
    record.links = sorted(links)
    return hidden


def _entries(top: Path, here: Path, folder: str, with_hidden: bool) -> Iterator[tuple[str, bool]]:
    """The user's entries, each with whether its name is taken. A folder that both have stands for what is in it."""
    try:
        ours, theirs = ({one.name: one for one in list(os.scandir(side / folder))} for side in (top, here))
    except OSError:
        return
    for name in sorted(theirs):
        if name == OWN or _NOT_LINKED.fullmatch(name) or (name.startswith(".") and not (with_hidden or folder)):
            continue
        if name in ours and ours[name].is_dir(follow_symlinks=False) and os.path.isdir(theirs[name]):  # noqa: PTH112
            yield from _entries(top, here, f"{folder}{name}/", with_hidden)
        else:
            yield folder + name, name in ours


def _differ(ours: Path, theirs: Path) -> bool:
    """Large files of one size are taken to be the same."""
    if ours.is_symlink() and theirs.is_symlink():
        return False
    with suppress(OSError):
        if (size := ours.stat().st_size) == theirs.stat().st_size:
            return size < _COMPARED_BYTES and not filecmp.cmp(ours, theirs, shallow=False)
    return True
