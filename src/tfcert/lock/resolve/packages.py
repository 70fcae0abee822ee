"""Chooses the versions of a project's packages: those of the release's time, unless the project says otherwise."""

import functools
from collections.abc import Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import compress

from packaging.requirements import Requirement

from tfcert.facts.companions import KERAS_2, ceilings, companions, needing_keras_2
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.inputs import LEAVES, PACKAGING, tensorflow_package
from tfcert.lock.resolve import protection
from tfcert.lock.resolve.amendments import is_skipped, with_archive
from tfcert.lock.resolve.direct import fetch_direct, is_asked_for, refuse_redirects
from tfcert.lock.resolve.offers import Release
from tfcert.lock.resolve.pins import VersionResolver
from tfcert.lock.resolve.request import Request, in_image
from tfcert.lock.resolve.sources import Source
from tfcert.lock.resolve.uv import ConflictError, Metadata, Pin, Problem, names_in
from tfcert.matrix.cell import Cell
from tfcert.project.names import wheels_only
from tfcert.project.rules import ALL
from tfcert.project.tensorflow import tensorflow_want
from tfcert.project.wants import applying, split_hashes
from tfcert.versions import numbers

ERA = timedelta(days=30)
"""How long after a release its dependencies may have come out."""
_LONG = timedelta(days=365)
_WITH_TENSORFLOW = ("tensorboard", "tensorflow-estimator", "tensorflow-io-gcs-filesystem", "keras")


@dataclass(frozen=True)
class StartingPoint:
    """What the packages are added to."""

    as_of: date | None
    present: Sequence[str]
    """Packages that have to stay, beside TensorFlow."""
    versions: Mapping[str, str]
    """Those that are installed, which change only if they must."""
    last: Sequence[LockedFile] = ()
    """The user's packages in the last lock, which are kept where they still fit."""
    recent: Sequence[str] = ()
    """Installed packages that are today's, not the era's."""
    patches: str = ""
    """The TensorFlow versions to choose from, if not only the cell's."""
    patch_yields: bool = False
    """Whether to take an earlier one of those, rather than an earlier version of a package."""
    held: Mapping[str, str] = field(default_factory=dict)
    """Packages that have to be there in these versions, whatever their day."""


@dataclass(frozen=True)
class Solution:
    pins: dict[str, Pin]
    direct: dict[str, Source]
    problem: Problem
    """What was solved, without the era."""
    loosened: list[Requirement] = field(default_factory=list)
    """The project's requirements that the pins do not meet."""
    fell_back: list[str] = field(default_factory=list)
    """Packages that the project names, and that had to go far back from their release of the time."""


class PackageSolver:
    def __init__(self, resolver: VersionResolver, cell: Cell, request: Request, start: StartingPoint) -> None:
        assert cell.variant is not None
        self.resolver, self._catalogue, self._start = resolver, resolver.catalogue, start
        self.cell, self.wants, self.request = cell, cell.variant.wants, request
        self._direct, self._direct_wanted = fetch_direct(resolver.sources, request.direct, start.last)
        for one in map(Requirement, self._direct_wanted):
            is_needed = functools.partial(is_asked_for, python=cell.python, extras=one.extras)
            refuse_redirects(self.wants, self._direct[one.name], self.is_settled, is_needed)
        self._overridden = cell.tf not in tensorflow_want(self.wants, cell.python).versions  # By --tf.
        sets_the_day = self.wants.newest or {"exclude-newer", "resolution"} & self.wants.rules.uv.keys()
        self.era = None if sets_the_day else start.as_of
        afresh = {one.name for one in request.requirements} if sets_the_day else set()
        self._installed, self._kept = self._standing(afresh)

    def is_settled(self, name: str) -> bool:
        """Whether the project itself says where the package comes from."""
        named = name in self._direct or name in self.request.recorded or name in {one.name for one in self.wants.own}
        return named or in_image(name) or self._catalogue.index.pin(name) is not None

    def _standing(self, afresh: set[str]) -> tuple[dict[str, str], dict[str, str]]:
        """The image's versions and the last lock's, less those that the project's places now outbid."""
        catalogue, settled = self._catalogue, {*self._direct, *self.request.recorded}

        def stays(name: str, version: str) -> bool:
            return in_image(name) or not (catalogue.has_other_places(name) and catalogue.is_outbid(name, version))

        installed = {name: one for name, one in self._start.versions.items() if name not in settled | afresh}
        last = [file for file in self._start.last if not file.origin and file.name not in settled]
        with ThreadPoolExecutor(8) as pool:
            staying = pool.map(stays, installed, installed.values())
            keeping = pool.map(lambda file: not catalogue.is_outbid(file.name, file.version, file.sha256), last)
            return dict(compress(installed.items(), staying)), {
                one.name: one.version for one in compress(last, keeping)
            }

    def solve(self) -> Solution:
        """The requirements as they stand; or else with those that may give way as mere preferences."""
        soft = self.request.soft | {one.name for one in protection.stood_in_for(self.cell)}
        if self._overridden:
            soft |= {*_WITH_TENSORFLOW, *companions(self.cell.tf)}
        lock_yields = self._overridden or bool(self.request.behind)
        named = {one.name for one in (*self.request.requirements, *self.request.constraints)} | {*self.request.recorded}
        return self.solve_with_least(soft & named, lock_yields, lock_yields or self.wants.loosen)

    def solve_with_least(self, soft: set[str], lock_yields: bool, lock_may_yield: bool) -> Solution:
        """The lock file gives way before what the project states."""
        lock_may_yield = lock_may_yield and bool(self.request.recorded)
        attempts = [
            (frozenset[str](), lock_yields),
            *((frozenset(one), lock_yields or lock_may_yield) for one in ((), soft)),
        ]
        *earlier, last = dict.fromkeys(attempts)
        for attempt in earlier:
            with suppress(ConflictError):
                return self.solve_loosening(*attempt)
        return self.solve_loosening(*last)

    def solve_loosening(self, soft: Collection[str], lock_yields: bool, guard_cuda: bool = True) -> Solution:
        request = self.request
        stated = [one for one in request.requirements if one.name not in self._direct]
        wanted = [_without_versions(one) if one.name in {*soft, *self._direct} else one for one in request.requirements]
        locked = [Requirement(f"{name}=={version}") for name, version in request.recorded.items()]
        firm = [] if lock_yields else [one for one in locked if one.name not in soft]
        limits = [*(one for one in request.constraints if one.name not in soft), *firm]
        wanted += [Requirement(one.name) for one in locked if one in firm or self._is_private(one.name)]
        liked = {one.name: str(best.version) for one in stated if one.name in soft and (best := self._nearest(one))}
        pins, problem = self._resolve(wanted, limits, liked, guard_cuda)
        held = {name: version for name, version in liked.items() if name in pins and pins[name].version == version}
        if held != liked:  # What has to change anyway is then of the era.
            liked = held
            pins, problem = self._resolve(wanted, limits, liked, guard_cuda)
        if KERAS_2 not in pins and needing_keras_2(self.cell.tf, pins):
            with suppress(ConflictError):  # Whether the package imports without it is for the checks to say.
                pins, problem = self._resolve([*wanted, Requirement(KERAS_2)], limits, liked, guard_cuda)
        chosen = [(one, pins[one.name].version) for one in (*stated, *request.constraints, *locked) if one.name in pins]
        unpinned = [one for one in stated if one.name in pins and one.name not in request.recorded]
        return Solution(
            pins,
            {name: source for name, source in self._direct.items() if name in pins},
            problem,
            loosened=[one for one, version in chosen if not one.specifier.contains(version, prereleases=True)],
            fell_back=[one.name for one in unpinned if self._fell_back(one, pins[one.name])],
        )

    def _is_private(self, name: str) -> bool:
        index = self._catalogue.index
        return (place := index.pin(name)) is not None and not index.has_an_era(place)

    def _resolve(
        self, wanted: list[Requirement], limits: list[Requirement], liked: dict[str, str], guard_cuda: bool
    ) -> tuple[dict[str, Pin], Problem]:
        """As of the release; or else as of the project's latest want; or else as of today."""
        kept = {name: version for name, version in self._kept.items() if _allowed(wanted, name, version)}
        own = liked | kept | self.request.recorded
        problem, era, resolve = self._problem(wanted, limits, own, guard_cuda), self.era, self.resolver.resolve
        if era is None:
            return resolve(problem), problem
        late = self._late(wanted, list(map(Requirement, problem.constraints)), era)
        problem = replace(problem, timeless=[*problem.timeless, *late])
        with suppress(ConflictError):
            return resolve(replace(problem, as_of=era)), problem
        pins = resolve(problem)
        with suppress(ConflictError):  # What can be of the era stays so.
            timely = self._with_the_image(one for one in wanted if one.name not in late)
            of_the_era = resolve(replace(problem, requirements=timely, as_of=era))
            problem = replace(problem, preferred={name: pin.version for name, pin in of_the_era.items()} | own)
            pins = resolve(problem)
        latest = max([era, *filter(None, late.values())])
        for as_of in (latest + ERA, latest + _LONG):
            with suppress(ConflictError):
                return resolve(replace(problem, as_of=as_of)), problem
        return pins, problem

    def _problem(
        self, wanted: list[Requirement], limits: list[Requirement], preferred: dict[str, str], guard_cuda: bool
    ) -> Problem:
        cell, start, rules = self.cell, self._start, self.wants.rules
        constraints = [*map(str, [*limits, *self._following([*wanted, *limits])]), self._tensorflow]
        constraints += [f"{name}=={version}" for name, version in start.held.items() if name not in self._direct]
        constraints += protection.cuda_limits(cell) if guard_cuda else ()
        overrides = [Requirement(split_hashes(text)[0]) for text in rules.overrides]
        own = [Metadata(one.name, one.version) for one in self.wants.own]
        unwanted = [name for name in protection.unwanted_extras(cell) if name not in {one.name for one in wanted}]
        wheels = [*wheels_only(), *(rules.only_binary if ALL not in rules.only_binary or not rules.no_binary else ())]
        problem = Problem(
            requirements=self._with_the_image(wanted),
            constraints=constraints,
            preferred=self._installed | protection.stack_wheels(cell) | preferred,
            timeless=[*preferred, *LEAVES, *start.recent, *start.held, *protection.stack_wheels(cell)],
            given=[*protection.stood_in_for(cell), *map(_metadata, self._direct.values()), *own],
            wheels_only=[name for name in wheels if name not in self._direct],
            sources_only=[name for name in rules.no_binary if name not in (ALL, *wheels) and not in_image(name)],
            excluded=[*unwanted, *(name for name in rules.excluded if name not in TENSORFLOW_NAMES)],
            overrides=[one.name if one.name in TENSORFLOW_NAMES else str(one) for one in overrides],
            settings=rules.uv,
        )
        if self.era is None:  # The project's own day, if it has one, holds for all but the image's tools.
            problem = replace(problem, timeless=[*PACKAGING, tensorflow_package(cell), *self.request.recorded])
        return self._with_what_uv_would_miss(problem, [*wanted, *limits])

    def _with_what_uv_would_miss(self, problem: Problem, stated: list[Requirement]) -> Problem:
        """uv skips a .tar.bz2, and forgets the index of a package that is overridden. Those are described to it."""
        catalogue, overrides = self._catalogue, applying(self.wants.rules.overrides, self.cell.python)
        overridden = {one.name for one in overrides if catalogue.index.pin(one.name)}
        names = (
            {one.name for one in stated} & names_in(problem.requirements) if self.wants.rules.tool != "uv" else set()
        )
        for name in sorted((names | overridden) - {one.name for one in problem.given}):
            versions = ",".join(
                str(one.specifier) for one in (*stated, *overrides) if one.name == name and one.specifier
            )
            usable = [one.version for one in catalogue.usable(Requirement(name + versions), self.cell.python)]
            if usable and (name in overridden or all(is_skipped(catalogue.files(name)[one]) for one in usable)):
                version = next((one for one in usable if str(one) == problem.preferred.get(name)), usable[-1])
                problem = with_archive(self.resolver.sources, problem, name, version)
        return problem

    @property
    def _tensorflow(self) -> str:
        return tensorflow_package(self.cell) + (self._start.patches or f"=={self.cell.tf}")

    def _with_the_image(self, wanted: Iterable[Requirement]) -> list[str]:
        others = [name for name in (*self._start.present, *self._start.held) if name != tensorflow_package(self.cell)]
        own, named = [self._tensorflow], [*map(str, wanted), *self._direct_wanted]
        return [*(named + own if self._start.patch_yields else own + named), *others]  # uv favours what comes first.

    def _following(self, stated: Sequence[Requirement]) -> list[Requirement]:
        """The limits that go with the release. The project's own versions win, unless TensorFlow could not import."""
        rules = [(one.requirement, False) for one in companions(self.cell.tf).values()]
        rules += [(one.requirement, one.fatal) for one in ceilings(self.cell.tf) if one.fatal]
        kept = []
        for rule, fatal in ((Requirement(text), fatal) for text, fatal in rules):
            own = [one for one in stated if one.name == rule.name and one.specifier]
            overruled = any((one.specifier & rule.specifier).is_unsatisfiable() for one in own)
            if fatal or not (overruled or rule.name in self._direct):
                kept.append(rule)
        return kept

    def _late(self, wanted: list[Requirement], limits: list[Requirement], era: date) -> dict[str, date | None]:
        """The wants that only later releases meet, and the day from which they can be met."""
        late = {}
        for name in {one.name for one in wanted}:
            versions = ",".join(str(one.specifier) for one in (*wanted, *limits) if one.name == name and one.specifier)
            days = [one.day for one in self._catalogue.usable(Requirement(name + versions), self.cell.python)]
            if all(day and day > era for day in days):
                late[name] = min(filter(None, days), default=None)
        return late

    def _best(self, requirement: Requirement) -> Release | None:
        """The last release of the era that it allows, or the first one after."""
        usable, era = self._catalogue.usable(requirement, self.cell.python), self.era or date.max
        return next((one for one in reversed(usable) if (one.day or date.min) <= era), usable[0] if usable else None)

    def _nearest(self, requirement: Requirement) -> Release | None:
        """For a pin that the index lacks for this Python, the best of the same series."""
        parts = next((numbers(one.version) for one in requirement.specifier if one.operator == "=="), ())
        series = [".".join(map(str, parts[:length])) for length in range(len(parts), 0, -1)]
        wider = (Requirement(f"{requirement.name}=={one}.*") for one in series)
        return next(filter(None, map(self._best, (requirement, *wider))), None)

    def _fell_back(self, requirement: Requirement, pin: Pin) -> bool:
        if requirement.name in self._start.versions or requirement.name in companions(self.cell.tf):
            return False
        best = self._best(requirement)
        chosen = self._best(Requirement(f"{requirement.name}=={pin.version}"))
        pinned_by_others = set(pin.wanted_by) - {requirement.name}
        return bool(
            not pinned_by_others and best and chosen and best.day and chosen.day and best.day - chosen.day > _LONG
        )


def _without_versions(requirement: Requirement) -> Requirement:
    return Requirement(f"{requirement.name}[{','.join(sorted(requirement.extras))}]")


def _allowed(wanted: Iterable[Requirement], name: str, version: str) -> bool:
    return all(one.specifier.contains(version, prereleases=True) for one in wanted if one.name == name)


def _metadata(source: Source) -> Metadata:
    return Metadata(source.file.name, source.file.version, source.requires, source.extras)
