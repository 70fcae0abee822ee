"""Writes an image to a file. The file appears whole or not at all."""

import io
import shutil
import tarfile
import tempfile
from pathlib import Path

from tfcert.console import say
from tfcert.engine import janitor
from tfcert.errors import InputError, MachineError
from tfcert.export import apptainer
from tfcert.export.layout import BadArchiveError, write_layout
from tfcert.export.origin import CELL_MEMBER
from tfcert.export.sif import read_sif
from tfcert.export.sources import Source
from tfcert.text import human_size

SIF, ARCHIVE = ".sif", ".tar"
_MKSQUASHFS = "-comp zstd -Xcompression-level 3 -mem 512M -all-root"
"""gzip, the default, is several times slower both ways. In a user namespace root cannot read what others own."""
_ROOM = {ARCHIVE: 1.05, SIF: 3.5}
"""Times the image's size. A SIF needs the layers twice, their files, and the compressed files."""


def output_path(typed: str | None) -> Path:
    """Checked before any work, so that a wrong one costs nothing."""
    path = Path(typed or "").expanduser().absolute()
    if path.suffix.lower() not in _ROOM or path.is_dir():
        raise InputError(
            f"--out '{typed}' is not a .sif or .tar file." if typed else "No file is named.",
            "Pass --out FILE.sif for Apptainer, or --out FILE.tar for an archive.",
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.", "Name a folder that you can write.") from error
    if path.suffix.lower() == SIF:
        apptainer.program(
            "Or write --out FILE.tar, carry it over, and run `tfcert export --image FILE.tar --out FILE.sif` there."
        )
    return path


def export(source: Source, out: Path) -> None:
    kind = out.suffix.lower()
    needed, free = source.size * _ROOM[kind], shutil.disk_usage(out.parent).free
    if free < needed:
        raise MachineError(
            f"Writing {out.name} takes about {human_size(needed)} in {out.parent}, and {human_size(free)} is free.",
            "Free some space, or write it to another disk.",
        )
    with tempfile.TemporaryDirectory(prefix=".tfcert-export-", dir=out.parent) as name:
        janitor.watch("folder", name)
        partial = Path(name, f"image{kind}")
        say(f"Reading {source.name} ({human_size(source.size)})")
        if kind == SIF:
            _write_sif(source, partial)
        else:
            _write_archive(source, partial)
        partial.replace(out)


def _write_archive(source: Source, path: Path) -> None:
    with source.open() as archive, path.open("wb") as stream:
        shutil.copyfileobj(archive, stream, 1 << 20)
    if source.cell:
        content, entry = source.cell.model_dump_json().encode(), tarfile.TarInfo(CELL_MEMBER)
        entry.size = len(content)
        with tarfile.open(path, "a") as tar:
            tar.addfile(entry, io.BytesIO(content))


def _write_sif(source: Source, path: Path) -> None:
    try:
        with source.open() as archive:
            write_layout(archive, path.with_name("layout"), source.cell)
    except BadArchiveError as error:
        raise InputError(f"The archive of {source.name} {error}.", "Export or copy it again.") from error
    say("Making the SIF")
    # Its own temporary folder is often small, or held in memory. But in one with a colon, it drops the labels.
    scratch = tempfile.gettempdir() if ":" in str(path.parent.resolve()) else str(path.parent)
    defaults = {"APPTAINER_TMPDIR": scratch, "APPTAINER_MKSQUASHFS_ARGS": _MKSQUASHFS}
    arguments = "build", "--disable-cache", path.name, "oci:layout"
    apptainer.call("make the SIF", *arguments, defaults=defaults, folder=path.parent)
    if read_sif(path).origin is None:
        raise MachineError(
            "Apptainer left the image's labels out of the SIF.",
            "Set APPTAINER_TMPDIR to a folder with no colon in its path.",
        )
