"""Which markers hold in an image."""

import functools
import re
from collections.abc import Collection

from packaging.markers import Marker
from packaging.utils import canonicalize_name

from tfcert.versions import numbers

_EXTRA = re.compile(r"""\bextra\s*([=!])=\s*["']([\w.-]+)["']""")
_PYTHONS = [f"3.{minor}" for minor in range(7, 20)]


def image_environment(python: str) -> dict[str, str]:
    """What markers see in an image. conda-forge's Python is the last patch of its series, or close to it."""
    version = ".".join(map(str, (*numbers(python), 99)[:3]))
    return {
        **{"os_name": "posix", "sys_platform": "linux", "platform_system": "Linux", "platform_machine": "x86_64"},
        **{"implementation_name": "cpython", "platform_python_implementation": "CPython"},
        **{"python_version": python, "python_full_version": version, "implementation_version": version},
        **{"platform_release": "5.15", "platform_version": "", "extra": ""},
    }


@functools.cache
def holds(marker: str, python: str, extras: frozenset[str] = frozenset()) -> bool:
    """`extras` are the extras and groups that are chosen."""
    chosen = {"extras": extras, "dependency_groups": extras}
    return not marker or Marker(with_extras(marker, extras)).evaluate({**image_environment(python), **chosen})


def holds_in_no_image(marker: str) -> bool:
    return not any(holds(marker, python) for python in _PYTHONS)


def with_extras(text: str, extras: Collection[str]) -> str:
    """With each test for an extra replaced by one that is as true."""

    def settled(found: re.Match[str]) -> str:
        return f'os_name {"=" if (canonicalize_name(found[2]) in extras) == (found[1] == "=") else "!"}= "posix"'

    return _EXTRA.sub(settled, text)


def all_of(*markers: object) -> str:
    given = [str(one) for one in markers if one]
    return given[0] if len(given) == 1 else " and ".join(f"({one})" for one in given)
