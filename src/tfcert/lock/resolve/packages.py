"""Chooses the versions of a project's packages: those of the release's time, unless the project says otherwise."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from packaging.requirements import Requirement

from tfcert.facts.companions import KERAS_2, companions, needing_keras_2
from tfcert.lock.resolve import protection
from tfcert.lock.resolve.framing import Framing, StartingPoint, joined
from tfcert.lock.resolve.offers import Release
from tfcert.lock.resolve.pins import VersionResolver
from tfcert.lock.resolve.problem import ConflictError, Pin, Problem
from tfcert.lock.resolve.request import Request
from tfcert.lock.resolve.sources import Source
from tfcert.matrix.cell import Cell
from tfcert.project.tensorflow import tensorflow_want
from tfcert.versions import numbers

ERA = timedelta(days=30)
"""How long after a release its dependencies may have come out."""
_LONG = timedelta(days=365)
_WITH_TENSORFLOW = ("tensorboard", "tensorflow-estimator", "tensorflow-io-gcs-filesystem", "keras")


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
        self.framing = Framing(resolver, cell, request, start)
        self._direct, self.era = self.framing.direct, self.framing.era
        self._overridden = cell.tf not in tensorflow_want(self.wants, cell.python).versions  # By --tf.

    @property
    def of_the_image(self) -> list[str]:
        return [name for name in self._start.versions if name not in self._start.recent]

    def for_request(self, request: Request) -> "PackageSolver":
        return PackageSolver(self.resolver, self.cell, request, self._start)

    def solve(self) -> Solution:
        """The requirements as they stand; or else with those that may give way as mere preferences."""
        soft = self.request.soft | {one.name for one in protection.stood_in_for(self.cell)}
        if self._overridden:
            soft |= {*_WITH_TENSORFLOW, *companions(self.cell.tf)}
        if self.request.frozen:  # Such a machine's pins hardly ever all hold, and they are preferred anyway.
            return self.solve_loosening(soft, lock_yields=True)
        lock_yields = self._overridden or bool(self.request.behind)
        named = {one.name for one in (*self.request.requirements, *self.request.constraints)} | {*self.request.recorded}
        return self.solve_with_least(soft & named, lock_yields, lock_yields or self.wants.loosen)

    def solve_with_least(self, soft: set[str], lock_yields: bool, lock_may_yield: bool) -> Solution:
        """The lock file gives way before what the project states."""
        none, yields = frozenset[str](), lock_yields or (lock_may_yield and bool(self.request.recorded))
        *earlier, last = dict.fromkeys([(none, lock_yields), (none, yields), (frozenset(soft), yields)])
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
        unpinned = [one for one in unpinned if one.name in request.soft or one.name not in request.unchosen]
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
        kept = {name: version for name, version in self.framing.kept.items() if _allowed(wanted, name, version)}
        own = liked | kept | self.request.recorded
        problem, era, resolve = self.framing.problem(wanted, limits, own, guard_cuda), self.era, self.resolver.resolve
        if era is None:
            return resolve(problem), problem
        late = self._late(wanted, list(map(Requirement, problem.constraints)), era)
        problem = replace(problem, timeless=[*problem.timeless, *late])
        with suppress(ConflictError):
            return resolve(replace(problem, as_of=era)), problem
        pins = resolve(problem)
        with suppress(ConflictError):  # What can be of the era stays so.
            timely = self.framing.with_the_image(one for one in wanted if one.name not in late)
            of_the_era = resolve(replace(problem, requirements=timely, as_of=era))
            problem = replace(problem, preferred={name: pin.version for name, pin in of_the_era.items()} | own)
            pins = resolve(problem)
        latest = max([era, *filter(None, late.values())])
        for as_of in (latest + ERA, latest + _LONG):
            with suppress(ConflictError):
                return resolve(replace(problem, as_of=as_of)), problem
        return pins, problem

    def _late(self, wanted: list[Requirement], limits: list[Requirement], era: date) -> dict[str, date | None]:
        """The wants that only later releases meet, and the day from which they can be met."""
        late = {}
        for name in {one.name for one in wanted}:
            days = [one.day for one in self._catalogue.usable(joined(name, [*wanted, *limits]), self.cell.python)]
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
