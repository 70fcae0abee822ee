"""What the places that a package may come from have of it."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import date

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from tfcert.fetch.index import Index
from tfcert.fetch.pages import Offer
from tfcert.lock.resolve.tags import wheel_fits
from tfcert.project.lines import SOURCE_ARCHIVES
from tfcert.project.rules import PackageIndex, local_path


@dataclass(frozen=True)
class Release:
    version: Version
    day: date | None
    """None where the index gives no dates, and for the project's own packages."""


class Catalogue:
    def __init__(self, index: Index) -> None:
        self.index = index
        self._files: dict[str, dict[Version, list[Offer]]] = {}
        self._usable: dict[tuple[str, str, str], list[Release]] = {}

    def load(self, names: Iterable[str]) -> None:
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(self.files, set(names)))

    def files(self, name: str) -> dict[Version, list[Offer]]:
        """In order of preference. Only PyPI's files have a date, and their copies wherever those are."""
        if name not in self._files:
            files, places = defaultdict(list), self.index.places(name)
            public = [place for place in places if self.index.has_an_era(place)]
            public = [place for place in public if self.index.network.settings.is_pypi(place)] or public
            for place in places:
                for offer in self.index.listing(place, name):
                    if version := release_of(offer.file, name):
                        files[version].append(offer)
            self._files[name] = {version: _dated(offers, public) for version, offers in files.items()}
        return self._files[name]

    def has_other_places(self, name: str) -> bool:
        """Whether the package may come from anywhere but PyPI. It asks PyPI nothing."""
        others = [place for place in self.index.places(name) if not self.index.network.settings.is_pypi(place)]
        return any(release_of(offer.file, name) for place in others for offer in self.index.listing(place, name))

    def is_the_projects_own(self, name: str) -> bool:
        offers = (one for own in self.files(name).values() for one in own) if self.has_other_places(name) else ()
        return any(one.place.of_project and not one.uploaded for one in offers)

    def is_outbid(self, name: str, version: str, sha256: str | None = None) -> bool:
        """Whether a version has to be chosen afresh: its file is gone, or a folder or another index has a later one.

        A later release on the same index is no reason, or no pin would last.
        """
        files = self.files(name)
        homes = {one.place for one in files.get(Version(version), ()) if sha256 in (None, one.known_sha256() or sha256)}
        for later in (offers for own, offers in files.items() if own > Version(version)):
            at_home = [one for one in later if one.place in homes and not local_path(one.place.url)]
            if not all(_original(one, at_home) for one in later):
                return True
        return not homes

    def usable(self, requirement: Requirement, python: str) -> list[Release]:
        """Oldest first: the allowed releases with a wheel for this Python, or with no wheel for any Linux."""
        key = requirement.name, str(requirement.specifier), python
        if key not in self._usable:
            self._usable[key] = list(self._find_usable(requirement, python))
        return self._usable[key]

    def _find_usable(self, requirement: Requirement, python: str) -> Iterator[Release]:
        for version, offers in self._allowed(requirement):
            fitting = [one for one in offers if one.file.endswith(".whl") and wheel_fits(one.file, python)]
            if not fitting and not any("linux" in one.file and one.file.endswith("x86_64.whl") for one in offers):
                fitting = [one for one in offers if not one.file.endswith(".whl")]
            if fitting := [one for one in fitting if one.allows(python)]:
                yield Release(version, first_day(fitting))

    def misfits(self, requirement: Requirement, python: str) -> bool:
        """Whether the versions that it allows were made for other Pythons."""
        return not self.usable(requirement, python) and bool(self._allowed(requirement))

    def _allowed(self, requirement: Requirement) -> list[tuple[Version, list[Offer]]]:
        files = self.files(requirement.name)
        return [(version, files[version]) for version in sorted(requirement.specifier.filter(files))]


def first_day(offers: Iterable[Offer]) -> date | None:
    day = min(one.uploaded or "" for one in offers)
    return date.fromisoformat(day[:10]) if day else None


def _dated(offers: list[Offer], public: Sequence[PackageIndex]) -> list[Offer]:
    originals = [one for one in offers if one.uploaded and one.place in public]
    if len(originals) == len(offers):
        return offers
    days = (original.uploaded if (original := _original(one, originals)) else None for one in offers)
    return [replace(offer, uploaded=day) for offer, day in zip(offers, days, strict=True)]


def _original(offer: Offer, originals: Sequence[Offer]) -> Offer | None:
    """Among files of one version. With no hash to go by, the machine's places hold copies and the project's not."""
    if offer.place in (one.place for one in originals):
        return offer
    if offer.sha256 and all(one.sha256 for one in originals):
        return next((one for one in originals if one.sha256 == offer.sha256), None)
    return None if offer.place.of_project else next(iter(originals), None)


def release_of(file: str, name: str) -> Version | None:
    """The version that a file holds of the package `name`, if it is one of its files."""
    if file.endswith(".whl"):
        found, version, *rest = *file.split("-"), ""
        version = version if len(rest) in (4, 5) else ""
    else:
        ending = next((one for one in SOURCE_ARCHIVES if file.endswith(one)), None)
        found, _, version = file.removesuffix(ending).rpartition("-") if ending else ("", "", "")
    return _version(version) if canonicalize_name(found) == name else None


@functools.cache
def _version(text: str) -> Version | None:
    try:
        return Version(text)
    except InvalidVersion:
        return None
