"""Unpacks a project's code, with the owner, modes and time that its archive gives. The image's own Python runs this."""

import os
import tarfile
from pathlib import Path


def main() -> None:
    with tarfile.open(str(Path(__file__).parent.parent / "project.tar")) as archive:
        archive.extraction_filter = lambda member, _: member  # Python's own would take away others' right to write.
        archive.extractall("/", numeric_owner=True)
        for link in filter(tarfile.TarInfo.issym, archive):
            os.utime("/" + link.name, (link.mtime, link.mtime), follow_symlinks=False)


if __name__ == "__main__":
    main()
