"""The folder that stands in for a SIF's /workspace, so that what the code writes beside itself is kept.

It is a plain folder, since an overlay cannot write to NFS or Lustre, nor serve two tasks at once.
"""

import copy
import os
import shutil
import stat
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tfcert.cache import exclusive, write_atomic
from tfcert.console import say
from tfcert.engine.user_container import WORKSPACE
from tfcert.errors import MachineError
from tfcert.keys import key_of
from tfcert.plan.homes import home_of
from tfcert.run.sif import code
from tfcert.run.sif.folders import Folders
from tfcert.run.sif.links import link
from tfcert.runners.apptainer import ApptainerRunner
from tfcert.text import printable

_SUFFIX, _MOST_NAMED = ".workspace", 3


def make_workspace(runner: ApptainerRunner, folders: Folders) -> Path:
    sif = runner.sif
    for top in filter(_is_ours, _candidates(sif.path, folders)):
        with exclusive("code", folder=top / code.OWN):
            record = code.read_record(top)
            # Another SIF of the same name may be running there. One that is gone has been moved, or copied to a node.
            if record.mark == sif.mark or record.sif == os.path.normpath(sif.path) or not Path(record.sif).is_file():
                _refresh(runner, top, record, folders)
                return top
    raise MachineError(f"No folder can be made for the code of {sif.path.name}.", "Start the job in another folder.")


def _candidates(sif: Path, folders: Folders) -> Iterator[Path]:
    """In the current folder, unless that cannot be written, or is everybody's, as /tmp is."""
    here = Path.cwd()
    names = sif.stem + _SUFFIX, f"{sif.stem}-{key_of(os.getuid(), os.path.normpath(sif))[:6]}{_SUFFIX}"
    if here.name in names and (here / code.OWN).is_dir():
        yield here
    if folders.is_passed and os.access(here, os.W_OK) and not here.stat().st_mode & stat.S_ISVTX:
        yield from _in(here, names)
    yield from _in(home_of(folders.project).folder, names)


def _in(folder: Path, names: tuple[str, str]) -> list[Path]:
    """A SIF that once had to take the second name keeps it, and its outputs."""
    usual, own = (folder / name for name in names)
    return [own] if (own / code.OWN).is_dir() else [usual, own]


def _is_ours(top: Path) -> bool:
    """Another task may be making it at this moment."""
    with suppress(FileExistsError):
        top.mkdir()
    with suppress(OSError):
        names = {one.name for one in top.iterdir()}
        return top.stat().st_uid == os.getuid() and (not names or code.OWN in names)
    return False


def _refresh(runner: ApptainerRunner, top: Path, record: code.Record, folders: Folders) -> None:
    sif, before, here = runner.sif, copy.deepcopy(record), Path.cwd()
    if not (top / ".gitignore").exists():  # This also keeps it out of the next image.
        write_atomic(top / ".gitignore", "*\n")
    if record.mark != sif.mark or not code.is_whole(top, record):
        sif.require_unchanged()  # Or a task that has waited would bring old code back.
        fresh = top / code.OWN / "fresh"
        shutil.rmtree(fresh, ignore_errors=True)
        fresh.mkdir()
        runner.copy_out(WORKSPACE, fresh)
        code.write_record(top, replace(record, mark=""))
        code.update(top, fresh, record)
        shutil.rmtree(fresh)
        record.sif, record.mark = os.path.normpath(sif.path), sif.mark
    hidden = []
    if folders.is_passed and here != top:
        hidden = link(top, record, here, folders.here_inside, with_hidden=not folders.is_home)
    for name in record.folders:  # The empty ones, which a folder of the user's may have replaced by now.
        if code.is_inside(top, name) and not os.path.lexists(top / name):
            (top / name).mkdir()
    if record != before or not (top / code.OWN / "code.json").exists():
        code.write_record(top, record)

    say(printable(f"The code in {sif.path.name} runs in {top}, at {WORKSPACE}. What it writes there is kept."))
    if changed := code.edited(top, record):
        say(printable(f"Changed there, and used as it is: {_some(changed)}. Delete a file to get the SIF's back."))
    if hidden:
        way = " To run the code in this folder, add --project ." * any(name in record.files for name in hidden)
        say(printable(f"The command sees that folder's own {_some(hidden)}, and not yours in {here}.{way}"))


def _some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
