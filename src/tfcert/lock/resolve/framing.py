"""Frames a project's requirements as a problem for the resolver, with all that the image and the project add."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import compress

from packaging.requirements import Requirement

from tfcert.facts.companions import ceilings, companions
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.inputs import LEAVES, PACKAGING, tensorflow_package
from tfcert.lock.resolve import protection
from tfcert.lock.resolve.amendments import is_skipped, with_archive
from tfcert.lock.resolve.direct import fetch_direct, is_asked_for, refuse_redirects
from tfcert.lock.resolve.pins import VersionResolver
from tfcert.lock.resolve.problem import Metadata, Problem, names_in
from tfcert.lock.resolve.request import Request, in_image
from tfcert.lock.resolve.sources import Source
from tfcert.matrix.cell import Cell
from tfcert.project.names import wheels_only
from tfcert.project.rules import ALL
from tfcert.project.wants import applying, split_hashes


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


class Framing:
    def __init__(self, resolver: VersionResolver, cell: Cell, request: Request, start: StartingPoint) -> None:
        assert cell.variant is not None
        self.resolver, self._catalogue, self._start = resolver, resolver.catalogue, start
        self.cell, self.wants, self.request = cell, cell.variant.wants, request
        self.direct, self._direct_wanted = fetch_direct(resolver.sources, request.direct, start.last)
        for one in map(Requirement, self._direct_wanted):
            is_needed = functools.partial(is_asked_for, python=cell.python, extras=one.extras)
            refuse_redirects(self.wants, self.direct[one.name], self.is_settled, is_needed)
        sets_the_day = self.wants.newest or {"exclude-newer", "resolution"} & self.wants.rules.uv.keys()
        self.era = None if sets_the_day else start.as_of
        afresh = {one.name for one in request.requirements} if sets_the_day else set()
        self._installed, self.kept = self._standing(afresh)

    def is_settled(self, name: str) -> bool:
        """Whether the project itself says where the package comes from."""
        named = name in self.direct or name in self.request.recorded or name in {one.name for one in self.wants.own}
        return named or in_image(name) or self._catalogue.index.pin(name) is not None

    def _standing(self, afresh: set[str]) -> tuple[dict[str, str], dict[str, str]]:
        """The image's versions and the last lock's, less those that the project's places now outbid."""
        catalogue, settled = self._catalogue, {*self.direct, *self.request.recorded}

        def stays(name: str, version: str) -> bool:
            return in_image(name) or not (catalogue.has_other_places(name) and catalogue.is_outbid(name, version))

        installed = {name: one for name, one in self._start.versions.items() if name not in settled | afresh}
        last = [file for file in self._start.last if not file.origin and file.name not in settled]
        with ThreadPoolExecutor(8) as pool:
            staying = pool.map(stays, installed, installed.values())
            keeping = pool.map(lambda file: not catalogue.is_outbid(file.name, file.version, file.sha256), last)
            kept = {file.name: file.version for file in compress(last, keeping)}
            return dict(compress(installed.items(), staying)), kept

    @property
    def given(self) -> list[Metadata]:
        """The packages that no index is asked for."""
        own = [Metadata(one.name, one.version) for one in self.wants.own]
        of_the_image = [*protection.stood_in_for(self.cell), *protection.own_tensorflow(self.cell)]
        return [*of_the_image, *map(_metadata, self.direct.values()), *own]

    def problem(
        self, wanted: list[Requirement], limits: list[Requirement], preferred: dict[str, str], guard_cuda: bool
    ) -> Problem:
        cell, start, rules = self.cell, self._start, self.wants.rules
        constraints = [*map(str, [*limits, *self._following([*wanted, *limits])]), self._tensorflow]
        constraints += [f"{name}=={version}" for name, version in start.held.items() if name not in self.direct]
        constraints += protection.cuda_limits(cell) if guard_cuda else ()
        overrides = [Requirement(split_hashes(text)[0]) for text in rules.overrides]
        unwanted = [name for name in protection.unwanted_extras(cell) if name not in {one.name for one in wanted}]
        wheels = [*wheels_only(), *(rules.only_binary if ALL not in rules.only_binary or not rules.no_binary else ())]
        wheels, sources = [*wheels, *self.request.wheels_only], [*rules.no_binary, *self.request.sources_only]
        problem = Problem(
            requirements=self.with_the_image(wanted),
            constraints=constraints,
            preferred=self._installed | protection.stack_wheels(cell) | preferred,
            timeless=[*preferred, *LEAVES, *start.recent, *start.held, *protection.stack_wheels(cell)],
            given=self.given,
            wheels_only=[name for name in wheels if name not in self.direct],
            sources_only=[name for name in sources if name not in (ALL, *wheels) and not in_image(name)],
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
        required = names_in(problem.requirements) if self.wants.rules.tool != "uv" else set()
        names = {one.name for one in stated} & required
        for name in sorted((names | overridden) - {one.name for one in problem.given}):
            usable = [one.version for one in catalogue.usable(joined(name, [*stated, *overrides]), self.cell.python)]
            if usable and (name in overridden or all(is_skipped(catalogue.files(name)[one]) for one in usable)):
                version = next((one for one in usable if str(one) == problem.preferred.get(name)), usable[-1])
                problem = with_archive(self.resolver.sources, problem, name, version)
        return problem

    @property
    def _tensorflow(self) -> str:
        return tensorflow_package(self.cell) + (self._start.patches or f"=={self.cell.tf}")

    def with_the_image(self, wanted: Iterable[Requirement]) -> list[str]:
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
            if fatal or not (overruled or rule.name in self.direct):
                kept.append(rule)
        return kept


def joined(name: str, requirements: Iterable[Requirement]) -> Requirement:
    return Requirement(
        name + ",".join(str(one.specifier) for one in requirements if one.name == name and one.specifier)
    )


def _metadata(source: Source) -> Metadata:
    return Metadata(source.file.name, source.file.version, source.requires, source.extras)
