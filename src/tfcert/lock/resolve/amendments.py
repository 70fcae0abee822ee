"""Where the project's own tool, or the era, would choose otherwise than uv does.

Each looks at one package of a solution, and gives the problem to try instead. If that fails, the first stands.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date

from packaging.requirements import Requirement
from packaging.version import Version

from tfcert.fetch.pages import Offer
from tfcert.fetch.settings import MERGED
from tfcert.lock.resolve.offers import Catalogue, first_day
from tfcert.lock.resolve.problem import Metadata, Problem
from tfcert.lock.resolve.sources import Sources
from tfcert.lock.resolve.tags import wheel_fits
from tfcert.lock.resolve.uv_files import searched_by_uv
from tfcert.project.rules import ALL, PackageIndex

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

    @property
    def pools_indexes(self) -> bool:
        return self.catalogue.index.network.settings.strategy == MERGED

    def read_by_uv(self, version: Version) -> PackageIndex:
        index, places = self.catalogue.index, [one.place for one in self.files[version]]
        return next(
            (one for one in (*index.network.settings.links, *searched_by_uv(index)) if one in places), places[0]
        )

    def pinned(self, problem: Problem, versions: str, place: PackageIndex) -> Problem:
        requirements = [*problem.requirements, self.name + versions]
        return replace(problem, requirements=requirements, pins={**problem.pins, self.name: place})

    def has_wheel(self, offers: Iterable[Offer]) -> bool:
        return any(one.file.endswith(".whl") and wheel_fits(one.file, self.python) for one in offers)


Amendment = Callable[[Chosen, Problem], Problem | None]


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


def look_past_the_first_index(chosen: Chosen, problem: Problem) -> Problem | None:
    """uv gives up a version that the first index has only for other systems, or too late. pip tries the next."""
    era = date.max if not problem.as_of or chosen.name in problem.timeless else problem.as_of
    for version in chosen.later(problem) if chosen.pools_indexes else ():
        offers = chosen.files[version]
        places = [
            one.place for one in offers if wheel_fits(one.file, chosen.python) and (first_day([one]) or era) <= era
        ]
        if places and chosen.read_by_uv(version) not in places:
            return chosen.pinned(problem, f">{chosen.version.public}", places[0])
    return None


def read_the_file_that_is_installed(chosen: Chosen, problem: Problem) -> Problem | None:
    """Of two packages with one name and version, uv may have read what the other one needs."""
    if not chosen.pools_indexes or chosen.name in problem.pins:
        return None
    own = [one for one in chosen.files[chosen.version] if wheel_fits(one.file, chosen.python)][:1]
    if own and not own[0].uploaded and own[0].place != chosen.read_by_uv(chosen.version):
        return chosen.pinned(problem, f"=={chosen.version}", own[0].place)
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


OF_CHOICES = (
    keep_the_era,
    keep_to_the_python,
    prefer_primary_sources,
    prefer_binary,
    look_past_the_first_index,
    take_other_archives,
)
"""For a version that uv chose, and that was not kept from before."""
OF_ALL = (read_the_file_that_is_installed,)
