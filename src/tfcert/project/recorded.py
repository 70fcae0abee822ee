"""What a project's lock file settles for one Python, and where it has fallen behind the project."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.project.declared import Line
from tfcert.project.lines import interpret, origin_of
from tfcert.project.locks.model import Entry, Need, ProjectLock
from tfcert.project.markers import holds
from tfcert.project.rules import same_place
from tfcert.project.wants import Direct, Wants, applying
from tfcert.project.where import Where
from tfcert.text import redact


@dataclass
class Recorded:
    entries: dict[str, Entry] = field(default_factory=dict)
    """Of the packages that come from an index."""
    direct: list[Direct] = field(default_factory=list)
    """All that come from an address: the project's own lines, with their locked commits and hashes, and the lock's."""
    behind: list[str] = field(default_factory=list)
    """The packages that the project asks for in a way that the lock does not meet."""


def stated(wants: Wants, python: str, texts: Iterable[str]) -> list[Requirement]:
    """Those of these requirements that hold, as the project's overrides and exclusions leave them."""
    rules, listed = wants.rules, applying(texts, python)
    replaced = {Requirement(text).name for text in rules.overrides}
    names = {one.name for one in listed}
    listed = [one for one in listed if one.name not in replaced]
    listed += [one for one in applying(rules.overrides, python) if one.name in names]
    return [one for one in listed if one.name not in rules.excluded]


def recorded(wants: Wants, python: str) -> Recorded:
    if wants.lock:
        return _recorded(wants, wants.lock, wants.by_flag, python)
    return Recorded(direct=[one for one in wants.direct if holds(one.marker, python)])


@functools.lru_cache(maxsize=64)
def _recorded(wants: Wants, lock: ProjectLock, by_flag: frozenset[str], python: str) -> Recorded:
    direct = [one for one in wants.direct if holds(one.marker, python)]
    addressed = {one.name for one in direct}
    required = [one for one in stated(wants, python, wants.requirements) if one.name not in addressed]
    entries, found = _installed(lock, python, required, direct), Recorded()
    for want in direct:
        entry = entries.pop(want.name, None) if want.name else _pop_by_address(entries, want, lock)
        if entry and _is_the_same(entry, want, lock):
            found.direct.append(replace(want, commit=entry.commit, hashes=want.hashes or entry.hashes, needed=True))
        else:
            found.direct.append(want)
            found.behind += [want.name] if want.name and want.needed else []
    limits = [one for one in applying(wants.constraints, python) if one.name in entries]
    found.behind += [one.name for one in (*required, *limits) if not _meets(entries.get(one.name), one, wants, python)]
    entries = {name: entry for name, entry in entries.items() if not (name in by_flag and name in found.behind)}
    found.behind = [name for name in found.behind if name not in by_flag]
    for entry in entries.values():
        if entry.name in found.behind:
            is_a_preference = not entry.address and entry.name not in TENSORFLOW_NAMES
            found.entries |= {entry.name: Entry(entry.name, entry.version)} if is_a_preference else {}
        elif entry.address and entry.name not in TENSORFLOW_NAMES:
            found.direct.append(_direct(entry, lock))
        else:
            found.entries[entry.name] = entry
    return found


def _meets(entry: Entry | None, requirement: Requirement, wants: Wants, python: str) -> bool:
    name, rules = requirement.name, wants.rules
    if entry is None or (entry.address and not (name in TENSORFLOW_NAMES and entry.version)):
        return False
    ranges = [one for own, marker, one in rules.ranges if own == name and holds(marker, python)]
    pins = [index.url for own, marker, index in rules.pins if own == name and holds(marker, python)]
    return (
        requirement.specifier.contains(entry.version, prereleases=True)
        and all(any(SpecifierSet(one).contains(entry.version, prereleases=True) for one in own) for own in ranges)
        and (entry.index is None or all(same_place(url, entry.index) for url in pins))
    )


def _direct(entry: Entry, lock: ProjectLock) -> Direct:
    line = Line(f"{entry.name} @ {entry.address}", Where(lock.path, (f'"{entry.name}"',)), entry.hashes)
    want = interpret(line, lock.path.parent)
    assert isinstance(want, Direct)
    has_query = "?" in want.url  # Another's address may differ in nothing else.
    return replace(want, commit=entry.commit, origin=origin_of(want.origin, entry.name) if has_query else want.origin)


def _pop_by_address(entries: dict[str, Entry], want: Direct, lock: ProjectLock) -> Entry | None:
    name = next((name for name, entry in entries.items() if _is_the_same(entry, want, lock)), "")
    return entries.pop(name, None)


def _is_the_same(entry: Entry, want: Direct, lock: ProjectLock) -> bool:
    if not entry.address or entry.address.startswith("file:") != (want.url.startswith("file:") and not want.git):
        return False
    if entry.address.startswith("file:"):
        return entry.address.partition("#")[0] == want.url
    locked = _direct(entry, lock)
    places = [re.sub(r"(\.git)?/?$", "", redact(one.url) if one.git else one.url) for one in (locked, want)]
    if not same_place(*places) or locked.subdirectory != want.subdirectory:
        return False
    if re.fullmatch(r"[0-9a-f]{7,}", want.ref) and want.ref != locked.ref:
        return entry.commit.startswith(want.ref)
    return locked.ref in (want.ref, entry.commit) or (not want.ref and locked.ref in ("master", "main"))


def _installed(
    lock: ProjectLock, python: str, required: Sequence[Requirement], direct: Sequence[Direct]
) -> dict[str, Entry]:
    if all(entry.is_selected for entry in lock.entries):
        return {entry.name: entry for entry in lock.entries if holds(entry.marker, python, lock.extras)}
    needs = [Need(one.name, str(one.specifier), frozenset(one.extras)) for one in required]
    needs += [Need(one.name, extras=frozenset(one.extras)) for one in direct if one.needed]
    versions, reached = _one_of_each(lock, python, needs), defaultdict[str, set[str]](set)
    for need in needs:
        if (entry := versions.get(need.name)) and not {"", *need.extras} <= reached[need.name]:
            reached[need.name] |= {"", *need.extras}
            extras = frozenset(reached[need.name])
            needs += [one for one in entry.needs if one.for_extra in extras and holds(one.marker, python, extras)]
    return {name: versions[name] for name in reached}


def _one_of_each(lock: ProjectLock, python: str, stated_needs: Sequence[Need]) -> dict[str, Entry]:
    """Of a package that is locked at several versions, the latest that suits this Python and all that need it."""
    versions = defaultdict(list)
    for entry in lock.entries:
        versions[entry.name].append(entry)
    for name, own in versions.items():
        if len(own) > 1:
            own = [one for one in own if holds(one.marker, python, lock.extras)] or own
            versions[name] = [one for one in own if _allows(one.pythons, f"{python}.99")] or own
    others = (need for own in versions.values() if len(own) == 1 for need in own[0].needs if not need.for_extra)
    for need in [*stated_needs, *others]:
        if len(own := versions.get(need.name, [])) > 1 and holds(need.marker, python):
            versions[need.name] = [one for one in own if _allows(need.versions, one.version)] or own
    return {name: max(own, key=lambda one: Version(one.version or "0")) for name, own in versions.items()}


def _allows(versions: str, version: str) -> bool:
    from poetry.core.constraints.version import Version, parse_constraint

    return parse_constraint(versions or "*").allows(Version.parse(version))
