"""Lets conda's compiler link the extensions of old Pythons, which pass it `--sysroot=/`."""

import re
from pathlib import Path


def free_from_sysroot(prefix: Path) -> None:
    """The linker's scripts, such as libc.so, name files by paths that hold only there. Bare names are searched for."""
    for script in prefix.glob("*/sysroot/usr/lib64/lib*.so"):
        if not script.is_symlink() and script.read_bytes().startswith(b"/* GNU ld script"):
            script.write_text(re.sub(r"(?<= )(/usr)?/lib64/", "", script.read_text()))
