"""Chooses the versions of a project's packages: those of the release's time, unless the project says otherwise."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from packaging.markers import Marker
from packaging.requirements import Requirement

from tfcert.facts.companions import KERAS_2, ceilings, companions, needing_keras_2
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.inputs import LEAVES, tensorflow_package
from tfcert.lock.resolve import protection
from tfcert.lock.resolve.offers import Catalogue, Release
from tfcert.lock.resolve.pins import Pinner
from tfcert.lock.resolve.request import Request
from tfcert.lock.resolve.sources import Source
from tfcert.lock.resolve.uv import ConflictError, Metadata, Pin, Problem
from tfcert.matrix.cell import Cell
from tfcert.project.names import wheels_only
from tfcert.project.tensorflow import tensorflow_want
from tfcert.project.wants import Wants, image_environment
from tfcert.versions import numbers

ERA = timedelta(days=30)
"""How long after a release its dependencies may have come out."""
_LONG = timedelta(days=365)
_WITH_TENSORFLOW = ("tensorboard", "tensorflow-estimator", "tensorflow-io-gcs-filesystem", "keras")


@dataclass(frozen=True)
class Ground:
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
    loosened: list[Requirement] = field(default_factory=list)
    """The project's requirements that the pins do not meet."""
    fell_back: list[str] = field(default_factory=list)
    """Packages that the project names, and that had to go far back from their release of the time."""


class PackageSolver:
    def __init__(self, pinner: Pinner, catalogue: Catalogue, cell: Cell, request: Request, ground: Ground) -> None:
        assert cell.variant is not None
        self._pinner, self._catalogue, self._ground = pinner, catalogue, ground
        self.cell, self.wants, self.request = cell, cell.variant.wants, request
        self._direct, self._direct_wanted = self._fetch_direct(self.wants)

    def solve(self) -> Solution:
        """The requirements as they stand; or else with those that may give way as mere preferences."""
        soft = self.request.soft | {one.name for one in protection.stood_in_for(self.cell)}
        if self.cell.tf not in tensorflow_want(self.wants, self.cell.python).versions:  # --tf overrides the project.
            soft |= {*_WITH_TENSORFLOW, *companions(self.cell.tf)}
        try:
            return self.solve_loosening(set())
        except ConflictError:
            if not soft & {one.name for one in (*self.request.requirements, *self.request.constraints)}:
                raise
        return self.solve_loosening(soft)

    def solve_loosening(self, soft: set[str], guard_cuda: bool = True) -> Solution:
        stated = [one for one in self.request.requirements if one.name not in self._direct]
        wanted = [_without_versions(one) if one.name in soft else one for one in stated]
        limits = [one for one in self.request.constraints if one.name not in soft]
        liked = {one.name: str(best.version) for one in stated if one.name in soft and (best := self._nearest(one))}
        pins = self._resolve(wanted, limits, liked, guard_cuda)
        held = {name: version for name, version in liked.items() if name in pins and pins[name].version == version}
        if held != liked:  # What has to change anyway is then of the era.
            liked = held
            pins = self._resolve(wanted, limits, liked, guard_cuda)
        if KERAS_2 not in pins and needing_keras_2(self.cell.tf, pins):
            with suppress(ConflictError):  # Whether the package imports without it is for the checks to say.
                pins = self._resolve([*wanted, Requirement(KERAS_2)], limits, liked, guard_cuda)
        chosen = [(one, pins[one.name].version) for one in (*stated, *self.request.constraints) if one.name in pins]
        return Solution(
            pins,
            self._direct,
            loosened=[one for one, version in chosen if not one.specifier.contains(version, prereleases=True)],
            fell_back=[one.name for one in stated if one.name in pins and self._fell_back(one, pins[one.name])],
        )

    def _resolve(
        self, wanted: list[Requirement], limits: list[Requirement], liked: dict[str, str], guard_cuda: bool
    ) -> dict[str, Pin]:
        """As of the release; or else as of the project's latest want; or else as of today."""
        cell, ground = self.cell, self._ground
        following = self._following([*wanted, *limits])
        recorded = dict(self.wants.preferred) | liked
        kept = {file.name: file.version for file in ground.last if _allowed(wanted, file.name, file.version)}
        own = [Metadata(one.name, one.version) for one in self.wants.own]
        problem = Problem(
            requirements=self._with_the_image(wanted),
            constraints=[*map(str, [*limits, *following]), *(protection.cuda_limits(cell) if guard_cuda else ())],
            preferred=dict(ground.versions) | protection.stack_wheels(cell) | recorded | kept,
            timeless=[*recorded, *kept, *LEAVES, *ground.recent, *ground.held, *protection.stack_wheels(cell)],
            given=[*protection.stood_in_for(cell), *map(_metadata, self._direct.values()), *own],
            wheels_only=[name for name in wheels_only() if name not in self._direct],
            excluded=[name for name in protection.unwanted_extras(cell) if name not in {one.name for one in wanted}],
        )
        if ground.as_of is None:
            return self._pinner.resolve(problem)
        late = self._late(wanted, [*limits, *following], ground.as_of)
        problem = replace(problem, timeless=[*problem.timeless, *late])
        with suppress(ConflictError):
            return self._pinner.resolve(replace(problem, as_of=ground.as_of))
        pins = self._pinner.resolve(problem)
        with suppress(ConflictError):  # What can be of the era stays so.
            timely = self._with_the_image(one for one in wanted if one.name not in late)
            era = self._pinner.resolve(replace(problem, requirements=timely, as_of=ground.as_of))
            problem = replace(problem, preferred={name: pin.version for name, pin in era.items()} | recorded | kept)
            pins = self._pinner.resolve(problem)
        latest = max([ground.as_of, *filter(None, late.values())])
        for as_of in (latest + ERA, latest + _LONG):
            with suppress(ConflictError):
                return self._pinner.resolve(replace(problem, as_of=as_of))
        return pins

    def _with_the_image(self, wanted: Iterable[Requirement]) -> list[str]:
        package = tensorflow_package(self.cell)
        others = [name for name in self._ground.present if name != package]
        others += [f"{name}=={version}" for name, version in self._ground.held.items() if name not in self._direct]
        own = [package + (self._ground.patches or f"=={self.cell.tf}")]
        named = [*map(str, wanted), *self._direct_wanted]
        return [*(named + own if self._ground.patch_yields else own + named), *others]  # uv favours what comes first.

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
        """The wants that only later or undated releases meet, and the day from which they can be met."""
        late = {}
        for name in {one.name for one in wanted}:
            versions = ",".join(str(one.specifier) for one in (*wanted, *limits) if one.name == name and one.specifier)
            days = [one.day for one in self._catalogue.usable(Requirement(name + versions), self.cell.python)]
            if None in days or not any(day and day <= era for day in days):
                late[name] = min(filter(None, days), default=None)
        return late

    def _best(self, requirement: Requirement) -> Release | None:
        """The last release of the era that it allows, or the first one after."""
        usable, era = self._catalogue.usable(requirement, self.cell.python), self._ground.as_of or date.max
        return next((one for one in reversed(usable) if (one.day or date.min) <= era), usable[0] if usable else None)

    def _nearest(self, requirement: Requirement) -> Release | None:
        """For a pin that the index lacks for this Python, the best of the same series."""
        parts = next((numbers(one.version) for one in requirement.specifier if one.operator == "=="), ())
        series = [".".join(map(str, parts[:length])) for length in range(len(parts), 0, -1)]
        wider = (Requirement(f"{requirement.name}=={one}.*") for one in series)
        return next(filter(None, map(self._best, (requirement, *wider))), None)

    def _fell_back(self, requirement: Requirement, pin: Pin) -> bool:
        if requirement.name in self._ground.versions or requirement.name in companions(self.cell.tf):
            return False
        best = self._best(requirement)
        chosen = self._best(Requirement(f"{requirement.name}=={pin.version}"))
        pinned_by_others = set(pin.wanted_by) - {requirement.name}
        return bool(
            not pinned_by_others and best and chosen and best.day and chosen.day and best.day - chosen.day > _LONG
        )

    def _fetch_direct(self, wants: Wants) -> tuple[dict[str, Source], list[str]]:
        sources, wanted = {}, []
        for want in wants.direct:
            if not want.marker or Marker(want.marker).evaluate(image_environment(self.cell.python)):
                locked = next((file for file in self._ground.last if file.origin == want.origin), None)
                source = self._pinner.sources.direct(want, locked)
                if source.file.name not in TENSORFLOW_NAMES:
                    sources[source.file.name] = source
                    wanted.append(f"{source.file.name}[{','.join(want.extras)}]")
        return sources, wanted


def _without_versions(requirement: Requirement) -> Requirement:
    return Requirement(f"{requirement.name}[{','.join(sorted(requirement.extras))}]")


def _allowed(wanted: Iterable[Requirement], name: str, version: str) -> bool:
    return all(one.specifier.contains(version, prereleases=True) for one in wanted if one.name == name)


def _metadata(source: Source) -> Metadata:
    return Metadata(source.file.name, source.file.version, source.requires, source.extras)
