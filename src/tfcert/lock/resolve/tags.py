"""Which wheels suit an image, and which of them best."""

import functools

from packaging import tags

from tfcert.versions import numbers

GLIBC_MINOR = 31
"""Locks suit any base with glibc 2.31 or newer: Debian 11 and Ubuntu 20.04 on."""
_LEGACY = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}


def wheel_fits(file: str, python: str) -> bool:
    return rank(file, python) is not None


def rank(file: str, python: str) -> int | None:
    """0 is best, and a source archive comes last. None for a wheel that does not suit."""
    if not file.endswith(".whl"):
        return len(_tag_ranks(python))
    return _rank("-".join(file.removesuffix(".whl").split("-")[-3:]), python)


@functools.cache
def _rank(text: str, python: str) -> int | None:
    ranks = _tag_ranks(python)
    try:
        return min((ranks[tag] for tag in tags.parse_tag(text) if tag in ranks), default=None)
    except ValueError:  # Such as py2.7-none-any.
        return None


@functools.cache
def _tag_ranks(python: str) -> dict[tags.Tag, int]:
    version = numbers(python)
    names = (name for glibc in range(GLIBC_MINOR, 4, -1) for name in (f"manylinux_2_{glibc}", _LEGACY.get(glibc)))
    platforms = [f"{name}_x86_64" for name in (*names, "linux") if name]
    interpreter = "cp" + python.replace(".", "")
    abi = interpreter + ("m" if version < (3, 8) else "")
    ordered = [*tags.cpython_tags(version, [abi], platforms), *tags.compatible_tags(version, interpreter, platforms)]
    return {tag: rank for rank, tag in enumerate(dict.fromkeys(ordered))}
