"""Withdraws libraries' requests for an executable stack, for which glibc 2.41 and later refuse to load them.

The request is nearly always an accident: a linker makes it for any file of assembly that does not say otherwise.
"""

import base64
import csv
import hashlib
import os
import re
import struct
from collections.abc import Iterable
from pathlib import Path

_LIBRARY = re.compile(r".*\.so(\.[\w.]+)?")
_NVIDIAS = re.compile(r".*/site-packages/(nvidia|tensorrt\w*)/.*")
_HEADER = struct.Struct("<6s10xH14xQ14xHH")
_SEGMENT = struct.Struct("<II48x")
_LITTLE_64, _SHARED_OBJECT = b"\x7fELF\x02\x01", 3
_NOTE, _STACK = 4, 0x6474E551
_EXECUTE, _READ_WRITE = 1, 6


def mend_stacks(paths: "Iterable[str]") -> None:
    """`paths` are a layer's files. Their wheels' RECORD files are kept true."""
    files = [Path(path) for path in paths if not _NVIDIAS.fullmatch(path)]
    libraries = [one for one in files if _LIBRARY.fullmatch(one.name) and one.is_file() and not one.is_symlink()]
    mended = {str(one) for one in libraries if _withdraw_request(one)}
    if mended:
        for record in (one for one in files if one.match("*.dist-info/RECORD")):
            _record_anew(record, mended)


def _withdraw_request(library: Path) -> bool:
    """One that says nothing of its stack asks for it too. The entry of a note, which no loader needs, then says it."""
    with library.open("rb") as stream:
        magic, kind, table, size, count = _HEADER.unpack(stream.read(_HEADER.size).ljust(_HEADER.size))
        if (magic, kind, size) != (_LITTLE_64, _SHARED_OBJECT, _SEGMENT.size):
            return False
        if table + size * count > library.stat().st_size:
            return False
        stream.seek(table)
        entries = _SEGMENT.iter_unpack(stream.read(size * count))
    segments = {kind: (index, flags) for index, (kind, flags) in enumerate(entries)}
    if _STACK in segments:
        index, flags = segments[_STACK]
        if not flags & _EXECUTE:
            return False
        entry = struct.pack("<II", _STACK, flags & ~_EXECUTE)
    elif _NOTE in segments:
        index, entry = segments[_NOTE][0], _SEGMENT.pack(_STACK, _READ_WRITE)
    else:
        return False
    with library.open("r+b") as stream:
        stream.seek(table + index * size)
        stream.write(entry)
    return True


def _record_anew(record: Path, mended: "set[str]") -> None:
    rows = list(csv.reader(record.read_text(encoding="utf-8").splitlines()))
    own = [row for row in rows if row and os.path.normpath(record.parent.parent / row[0]) in mended]
    for row in own:
        with (record.parent.parent / row[0]).open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").digest()
        row[1] = "sha256=" + base64.urlsafe_b64encode(digest).decode().rstrip("=")
    if own:
        with record.open("w", encoding="utf-8", newline="") as text:
            csv.writer(text, lineterminator="\n").writerows(rows)
