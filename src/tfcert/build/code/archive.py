"""Packs the chosen files into the same bytes on any machine, whatever their owner, times and umask."""

import hashlib
import os
import stat
import tarfile
import tempfile
from typing import IO

from tfcert.build.code.selection import Selected
from tfcert.build.in_image.layer import EPOCH, USER_ID
from tfcert.cache import cache_dir
from tfcert.engine.user_container import WORKSPACE
from tfcert.errors import InputError
from tfcert.text import printable


def pack(selected: Selected) -> tuple[str, IO[bytes]]:
    """The sha256, and the archive: a file with no name, which later edits leave alone and no run leaves behind."""
    file = tempfile.TemporaryFile(dir=cache_dir("partial"))  # noqa: SIM115
    with tarfile.open(fileobj=file, mode="w", format=tarfile.GNU_FORMAT) as archive:
        archive.addfile(_entry("", tarfile.DIRTYPE))
        for path in sorted(selected.contents.entries, key=os.fsencode):
            state = selected.contents.entries[path]
            if stat.S_ISREG(state.st_mode):
                _add_file(archive, selected, path)
            else:
                entry = _entry(path, tarfile.SYMTYPE if path in selected.links else tarfile.DIRTYPE)
                entry.linkname = selected.links.get(path, "")
                archive.addfile(entry)
    file.seek(0)
    return hashlib.file_digest(file, "sha256").hexdigest(), file


def _entry(path: str, kind: bytes, mode: int = 0o777) -> tarfile.TarInfo:
    """Any user may write, since a training writes beside its code and a container has one user."""
    entry = tarfile.TarInfo(f"{WORKSPACE}/{path}".strip("/"))
    entry.type, entry.mode, entry.mtime, entry.uid, entry.gid = kind, mode, EPOCH, USER_ID, USER_ID
    return entry


def _add_file(archive: tarfile.TarFile, selected: Selected, path: str) -> None:
    """Only the very file that was looked at, and no link that has taken its place."""
    seen = selected.contents.entries[path]
    entry = _entry(path, tarfile.REGTYPE, 0o777 if seen.st_mode & stat.S_IXUSR else 0o666)
    entry.size = seen.st_size
    try:
        descriptor = os.open(selected.root / path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    except OSError as error:
        raise _changed(path) from error
    with open(descriptor, "rb") as stream:  # noqa: PTH123
        now = os.fstat(descriptor)
        if now.st_ino != seen.st_ino or now.st_size < seen.st_size:  # A log may have grown.
            raise _changed(path)
        archive.addfile(entry, stream)


def _changed(path: str) -> InputError:
    return InputError(
        printable(f"{path} changed while the project was read."),
        "Run the same command again. If a running program writes that file, name it in .dockerignore.",
    )
