"""Gives cells a project's code, and says what that holds."""

import os
import shlex
from collections import defaultdict
from dataclasses import replace
from typing import IO

from tfcert.build.code.archive import pack
from tfcert.build.code.command import default_command
from tfcert.build.code.selection import Selected, select_code
from tfcert.console import say
from tfcert.engine.user_container import WORKSPACE
from tfcert.errors import InputError
from tfcert.matrix.cell import Cell, Code, Matrix
from tfcert.plan.naming import variant_for
from tfcert.plan.settings import Settings
from tfcert.project.contents import SECRET
from tfcert.project.wants import Wants
from tfcert.text import human_size, printable

_SHOWN, _SECRETS_SHOWN = 8, 40


def packed_code(settings: Settings) -> tuple[Code, IO[bytes]]:
    """It has no name yet. Nothing else has been read by now, so a project that is too large is refused at once."""
    if not settings.with_code:
        raise InputError("--cmd is the default command of an image with code.", "Add --with-code, or leave it out.")
    if not (settings.project and settings.folder.is_dir()):
        raise InputError(f"--with-code needs a project's folder, and {settings.project} is none.", "Check --project.")
    command = default_command(settings.cmd) if settings.cmd else ()
    selected = select_code(settings.folder)
    _tell(selected)
    if not selected.sizes:
        raise InputError(
            f"No file of {selected.root} is left for the image.", "Check --project, .dockerignore and .gitignore."
        )
    _require_the_script(selected, command)
    digest, archive = pack(selected)
    checkout = selected.checkout
    return Code("", digest, command, checkout.commit, checkout.has_changes(selected.contents.entries)), archive


def with_code(matrix: Matrix, settings: Settings, cell: Cell, code: Code) -> Cell:
    """A project that adds no packages has a stock cell, so its code alone carries its name."""
    return cell.with_code(replace(code, name=(cell.variant or variant_for(matrix, settings, Wants())).name))


def _tell(selected: Selected) -> None:
    count, left_out = len(selected.sizes), selected.contents.left_out
    say(f"The code: {count} file{'s' * (count != 1)}, {human_size(max(sum(selected.sizes), 1000))}.")
    by_reason = defaultdict(list)
    for path in sorted(left_out, key=lambda path: (path.count("/"), path)):
        if not _reason_for(selected, path.rpartition("/")[0]):
            by_reason[left_out[path]].append(path)
    for reason, paths in sorted(by_reason.items(), key=lambda pair: (pair[0] != SECRET, pair[0])):
        most = _SECRETS_SHOWN if reason == SECRET else _SHOWN
        names = (
            one + "/" * (not (place := selected.root / one).is_symlink() and place.is_dir()) for one in paths[:most]
        )
        more = f" and {len(paths) - most} more" * (len(paths) > most)
        say(printable(f"  Left out ({reason}): {', '.join(names)}{more}".replace("\n", "?")))


def _reason_for(selected: Selected, path: str) -> str | None:
    """Why it, or a folder above it, is left out."""
    while path and path not in selected.contents.left_out:
        path = path.rpartition("/")[0]
    return selected.contents.left_out.get(path)


def _require_the_script(selected: Selected, command: tuple[str, ...]) -> None:
    """Data that the command names may be mounted later. Its script is meant to be in the image."""
    words = shlex.split(command[2], comments=True) if command[:2] == ("bash", "-c") and command[2:] else command
    for word in (word for word in words if word.endswith((".py", ".sh", ".ipynb"))):
        path = os.path.normpath(word.removeprefix(f"{WORKSPACE}/"))
        if (reason := _reason_for(selected, path)) and os.path.lexists(selected.root / path):
            raise InputError(
                printable(f"--cmd names {path}, which is left out of the image ({reason})."),
                "Change that, or name another script.",
            )
