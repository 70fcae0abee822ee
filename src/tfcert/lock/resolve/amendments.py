"""Where the project's own tool, or the era, would choose otherwise than uv does.

Each looks at one package of a solution, and gives the problem to try instead. If that fails, the first stands.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date

from packaging.requirements import Requirement
from packaging.version import Version

from tfcert.fetch.index import Offer
from tfcert.fetch.settings import MERGED
from tfcert.lock.resolve.offers import Catalogue, first_day
from tfcert.lock.resolve.sources import Sources
from tfcert.lock.resolve.tags import wheel_fits
from tfcert.lock.resolve.uv import Metadata, Problem
from tfcert.project.rules import ALL

_READ_BY_UV = (".whl", ".tar.gz", ".zip")


@dataclass(frozen=True)
class Chosen:
    catalogue: Catalogue
    sources: Sources
    python: str
    name: str
    version: Version

    @property
    def files(self) -> dict[Version, list[Offer]]:
        return self.catalogue.files(self.name)

    def without(self, problem: Problem, is_unwanted: Callable[[list[Offer]], bool]) -> Problem:
        unwanted = [f"{self.name}!={version}" for version, offers in self.files.items() if is_unwanted(offers)]
        return replace(problem, constraints=[*problem.constraints, *unwanted])

    def later(self, problem: Problem) -> list[Version]:
        """The later releases that the era and the stated limits allow, newest first."""
        era = date.max if not problem.as_of or self.name in problem.timeless else problem.as_of
        own = [text for text in (*problem.requirements, *problem.constraints) if text.startswith(self.name)]
        limits = [one.specifier for one in map(Requirement, own) if one.name == self.name]
        return [
            version
            for version in sorted(self.files, reverse=True)
            if version > self.version and not version.is_prerelease and (first_day(self.files[version]) or era) <= era
            if all(version in limit for limit in limits)
        ]

    def has_wheel(self, offers: Iterable[Offer]) -> bool:
        return any(one.file.endswith(".whl") and wheel_fits(one.file, self.python) for one in offers)


def keep_the_era(chosen: Chosen, problem: Problem) -> Problem | None:
    """uv dates whole indexes. But a copy of a late release is late anywhere, and an undated file is never."""
    if not (era := problem.as_of) or chosen.name in ("pip", *problem.timeless):
        return None

    def is_late(offers: list[Offer]) -> bool:
        return (first_day(offers) or era) > era

    has_an_era = chosen.catalogue.index.has_an_era
    later = (one for version, offers in chosen.files.items() if version > chosen.version for one in offers)
    if is_late(chosen.files[chosen.version]) or any(not one.uploaded and has_an_era(one.place) for one in later):
        return replace(chosen.without(problem, is_late), timeless=[*problem.timeless, chosen.name])
    return None


def keep_to_the_python(chosen: Chosen, problem: Problem) -> Problem | None:
    """uv alone ignores a package's upper limit on Python."""

    def is_for_others(offers: list[Offer]) -> bool:
        return not any(one.allows(chosen.python) for one in offers)

    strict = chosen.catalogue.index.rules.tool != "uv"
    return chosen.without(problem, is_for_others) if strict and is_for_others(chosen.files[chosen.version]) else None


def prefer_primary_sources(chosen: Chosen, problem: Problem) -> Problem | None:
    def is_supplemental(offers: list[Offer]) -> bool:
        return all(one.place.role == "supplemental" for one in offers)

    has_others = not all(map(is_supplemental, chosen.files.values()))
    return (
        chosen.without(problem, is_supplemental)
        if has_others and is_supplemental(chosen.files[chosen.version])
        else None
    )


def prefer_binary(chosen: Chosen, problem: Problem) -> Problem | None:
    if not chosen.catalogue.index.rules.prefer_binary or chosen.has_wheel(chosen.files[chosen.version]):
        return None
    return replace(problem, wheels_only=[*problem.wheels_only, chosen.name])


def look_past_other_platforms(chosen: Chosen, problem: Problem) -> Problem | None:
    """uv gives up a version that the first index has only for other systems. pip takes the next index's file."""
    index, preferred = chosen.catalogue.index, problem.preferred.get(chosen.name)
    if index.rules.tool == "uv" or index.network.settings.strategy != MERGED:
        return None
    for version in [*filter(chosen.files.get, map(Version, filter(None, [preferred]))), *chosen.later(problem)]:
        offers = chosen.files[version]
        fitting = [one.place for one in offers if wheel_fits(one.file, chosen.python)]
        if fitting and offers[0].place not in fitting:
            limit = f"=={version}" if str(version) == preferred else f">{chosen.version}"
            pins = {**problem.pins, chosen.name: fitting[0]}
            return replace(problem, requirements=[*problem.requirements, chosen.name + limit], pins=pins)
    return None


def take_other_archives(chosen: Chosen, problem: Problem) -> Problem | None:
    """pip and Poetry also install a .tar.bz2 and the like."""
    rules = chosen.catalogue.index.rules
    if rules.tool == "uv" or rules.prefer_binary or {chosen.name, ALL} & set(problem.wheels_only):
        return None
    skipped = next((version for version in chosen.later(problem) if is_skipped(chosen.files[version])), None)
    return with_archive(chosen.sources, problem, chosen.name, skipped) if skipped else None


def is_skipped(offers: Iterable[Offer]) -> bool:
    return not any(one.file.endswith(_READ_BY_UV) or one.yanked for one in offers)


def with_archive(sources: Sources, problem: Problem, name: str, version: Version) -> Problem:
    source = sources.archive(name, str(version))
    return replace(problem, given=[*problem.given, Metadata(name, str(version), source.requires, source.extras)])


AMENDMENTS = (
    keep_the_era,
    keep_to_the_python,
    prefer_primary_sources,
    prefer_binary,
    look_past_other_platforms,
    take_other_archives,
)
