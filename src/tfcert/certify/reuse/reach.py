"""Which parts of an image a run could have reached. Every part counts, unless it is shown to be out of reach."""

import re
from collections.abc import Collection, Mapping

from packaging.utils import canonicalize_name

from tfcert.certify.in_image.lookups import ANYTHING, CODE
from tfcert.certify.reports.holdings import Distribution, Holdings

_ALWAYS = re.compile(r"(site|user)customize|nvidia|ptxas|fatbinary|cuobjdump|nv(cc|link|disasm|idia-smi)")
"""What Python and TensorFlow's native code look for where no record is kept."""
_MODULE = re.compile(r"(\w+)(\.py|(\.[\w-]+)?\.so)?")
_ONLY_COMMANDS = {"console_scripts", "gui_scripts"}


def within_reach(holdings: Holdings, looked_for: Collection[str]) -> dict[str, str]:
    """The hash of each part, but for those that only distributions out of reach have installed, and code
    that nothing looked for.
    """
    if ANYTHING in looked_for:
        return dict(holdings.parts)
    names = {canonicalize_name(name) for name in looked_for}
    apart: set[str] = set()
    reached: set[str] = set()
    if {ANYTHING, *looked_for}.isdisjoint(holdings.code_names):
        apart.add(CODE)
    for one in holdings.distributions:
        (apart if _is_out_of_reach(one, holdings, names) else reached).update(one.parts)
    return {part: digest for part, digest in holdings.parts.items() if part in reached or part not in apart}


def differing(before: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    return sorted({part for part, _ in before.items() ^ now.items()})


def _is_out_of_reach(distribution: Distribution, holdings: Holdings, looked_for: Collection[str]) -> bool:
    """Whether it can be got at only by a name, and by none that the run looked for."""
    names = [distribution.name]
    for part in distribution.parts:
        folder, _, entry = part.rpartition("/")
        if part in holdings.exposed:
            return False
        if part in holdings.scripts:
            names.append(entry)
        elif folder == holdings.site and (module := _MODULE.fullmatch(entry)):
            names.append(module[1])
        elif folder != holdings.site or not entry.endswith((".dist-info", ".libs")):
            return False
    wanted = any(name in looked_for or _ALWAYS.fullmatch(name) for name in map(canonicalize_name, names))
    return not wanted and _ONLY_COMMANDS.issuperset(distribution.entry_points)
