"""A TensorFlow wheel that a row or a project brings. All that is known of it is read from the file."""

import hashlib
import re
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from email.parser import BytesHeaderParser
from pathlib import Path
from typing import Literal

from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from tfcert.cache import cache_root, write_atomic
from tfcert.console import say
from tfcert.errors import InputError
from tfcert.facts.builds import TfBuild
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.facts.wheels import wheel_kernels, wheel_stack
from tfcert.keys import key_of
from tfcert.project.wants import Direct
from tfcert.text import printable
from tfcert.versions import minor_of, numbers

_OFFICIAL = "Or name `tensorflow==VERSION` in its place, for the official GPU build."


@dataclass(frozen=True)
class OwnWheel:
    file: str
    size: int
    sha256: str
    version: str
    requires: tuple[str, ...]
    build: TfBuild
    place: Direct = field(default=Direct("", ""), compare=False)

    @property
    def release(self) -> str:
        """As a tag can hold it: 1.15.5 for 1.15.5+nv22.12."""
        return ".".join(map(str, (*numbers(self.version), 0, 0)[:3]))


def local_wheel(path: Path, place: Direct) -> OwnWheel:
    """It is read again only when it has changed."""
    state = path.stat()
    kept = cache_root() / "resolver" / "wheels" / key_of(str(path), state.st_size, state.st_ctime_ns)
    return own_wheel(path.name, place, kept, lambda: path)


def own_wheel(file: str, place: Direct, kept: Path, locate: Callable[[], Path]) -> OwnWheel:
    """From what is `kept` of it, or else from the file. A build without CUDA has no kernels."""
    from pydantic import TypeAdapter

    stored = TypeAdapter(tuple[Literal[1], int, str, str, tuple[str, ...], TfBuild])
    with suppress(OSError, ValueError):
        return OwnWheel(file, *stored.validate_json(kept.read_bytes())[1:], place)
    wheel = _read(locate(), file)
    write_atomic(kept, stored.dump_json((1, wheel.size, wheel.sha256, wheel.version, wheel.requires, wheel.build)))
    return replace(wheel, place=place)


def _read(path: Path, file: str) -> OwnWheel:
    try:
        name, version, _, tags = parse_wheel_filename(file)
    except InvalidWheelFilename as error:
        raise InputError(
            f"{file[:80]!r} is not the name of a wheel.", "Give it the name that its build gave it."
        ) from error
    pythons = {
        f"3.{tag.interpreter[3:]}"
        for tag in tags
        if re.fullmatch(r"cp3\d+ \w*linux\w*_x86_64", f"{tag.interpreter} {tag.platform}")
    }
    if name not in TENSORFLOW_NAMES or not pythons or not re.fullmatch(r"[\w.+-]+", file, re.ASCII):
        raise InputError(f"{file} is not TensorFlow for CPython on Linux x86-64.", f"Name one that is. {_OFFICIAL}")
    say(printable(f"Reading the kernels in {file}"))
    try:
        with zipfile.ZipFile(path) as wheel:
            member = next(one for one in wheel.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", one))
            requires = BytesHeaderParser().parsebytes(wheel.read(member)).get_all("Requires-Dist", [])
            kernels, (cuda, cudnn) = wheel_kernels(wheel), wheel_stack(wheel, str(version))
    except (zipfile.BadZipFile, zlib.error, StopIteration) as error:
        raise InputError(f"{file} is not a whole wheel.", "Fetch or build it again.") from error
    if kernels and not cudnn:
        raise InputError(f"{file} does not say which cuDNN it is for.", f"Build it with `--config=cuda`. {_OFFICIAL}")
    with path.open("rb") as stream:
        sha256 = hashlib.file_digest(stream, "sha256").hexdigest()
    build = TfBuild(
        minor_of(str(version)), name, cuda, cudnn, tuple(sorted(pythons, key=numbers)), kernels, source=file
    )
    return OwnWheel(file, path.stat().st_size, sha256, str(version), tuple(requires), build)
