"""Locks what a project adds to an image: its packages, what builds those that come as source, and system libraries."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from tfcert.console import say
from tfcert.errors import InputError
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.model import Added, LayerName, Lock
from tfcert.lock.resolve import conflicts, protection
from tfcert.lock.resolve.direct import refuse_redirects
from tfcert.lock.resolve.framing import StartingPoint
from tfcert.lock.resolve.notices import held_back, tell
from tfcert.lock.resolve.optional import with_optional
from tfcert.lock.resolve.packages import ERA, PackageSolver, Solution
from tfcert.lock.resolve.pins import VersionResolver
from tfcert.lock.resolve.problem import ConflictError, Problem
from tfcert.lock.resolve.session import Session
from tfcert.lock.resolve.sources import Source
from tfcert.lock.resolve.system_layers import compiler_files, system_files
from tfcert.lock.resolve.user_files import user_files
from tfcert.lock.resolve.wheels import lock_wheel, release_day
from tfcert.matrix.cell import Cell
from tfcert.project.names import overshadowed
from tfcert.project.rules import ALL
from tfcert.project.wants import applying

_USES_THE_IMAGES = ("numpy", "oldest-supported-numpy", "tensorflow", "pip")
"""An extension has to be compiled against what it will run with."""


@dataclass
class UserLayers:
    session: Session
    cell: Cell
    parent: Lock
    own: Lock | None
    held: Mapping[str, str]
    """The project's versions without the flavor."""

    def resolve(self) -> tuple[dict[LayerName, tuple[LockedFile, ...]], Added, list[str]]:
        """The layers, what else they hold, and what the era held back."""
        installed = self.parent.site_packages
        recent = [file.name for file in self.parent.layers.get("flavor", ()) if not file.is_conda]
        start = StartingPoint(self.parent.as_of, [*installed], installed, self._last("user"), recent, held=self.held)
        solver = self.session.solver(self.cell, start)
        outcome = with_optional(solver, self._solve(solver))
        solver, solution, wants, resolver = outcome.solver, outcome.solution, solver.wants, solver.resolver
        versions = {name: pin.version for name, pin in solution.pins.items()}
        provided = protection.met_by_image(self.cell, solution.pins)
        stated = {one.name for one in solver.request.requirements}
        doubles = {name: versions.pop(name) for name in overshadowed(versions, stated)}
        elsewhere = {*provided, *doubles, *solution.direct, *(one.name for one in wants.own)}
        of_indexes = {name: version for name, version in versions.items() if name not in elsewhere}
        last = self._last("user")
        files = user_files(resolver.catalogue, wants, self.cell.python, of_indexes, self.parent.installed, last)
        described = [*(resolver.sources.describe(file) for file in files if file.is_source), *solution.direct.values()]
        for source in described:
            refuse_redirects(wants, source, solver.framing.is_settled, functools.partial(_is_for, source, solution))
        sources = [source for source in described if source.file.is_source]
        tools = {source.file.name: self._build_tools(resolver, source, versions) for source in sources}
        compiler = compiler_files(self.session, self.cell, sources, self._last("build"))
        layers: dict[LayerName, tuple[LockedFile, ...]] = {
            "system": system_files(
                self.session, solver, versions, (*self.parent.layers["python"], *self._last("system"))
            ),
            "build": tuple(dict.fromkeys([*compiler, *(one for own in tools.values() for one in own)])),
        }
        layers = {name: layer for name, layer in layers.items() if layer}
        layers["user"] = tuple(
            sorted([*files, *(one.file for one in solution.direct.values())], key=lambda one: one.name)
        )
        named = (stated if wants.requirements or wants.conda else {*solver.request.recorded}) - solver.request.unchosen
        tell(outcome, provided, doubles)
        overridden = {*(Requirement(text).name for text in wants.rules.overrides), *wants.rules.excluded}
        added = Added(
            named=tuple(sorted({*(named - elsewhere), *solution.direct})),
            provided=provided | doubles,
            builds={name: tuple(file.file for file in own) for name, own in tools.items()},
            overridden=tuple(sorted(overridden)) or None,
        )
        users = {*named, *(file.name for file in files)} - elsewhere
        return layers, added, held_back(solver, solution, users, self.session.without_containers(resolver))

    def _solve(self, solver: PackageSolver) -> Solution:
        try:
            solution = solver.solve()
        except ConflictError as error:
            if self.held:
                raise InputError(
                    f"The flavor {self.cell.flavor} cannot be added to the project's versions:\n{error.account}",
                    "Allow a later version of the package that this names.",
                ) from error
            raise conflicts.explain_conflict(solver, error) from error
        for name, why in solver.resolver.passed_over(solution.pins):
            older = f"{name} {solution.pins[name].version}"
            if not solver.wants.loosen:
                raise InputError(
                    f"{solver.wants.line_of(name)} allows a later release than {older}, but {why.message}",
                    f"Ask for {older.replace(' ', '==')}, or add --loosen to take it.",
                )
            say(f"Warning: {older} is locked in place of a newer one. {why.message}")
        return solution

    def _last(self, layer: LayerName) -> tuple[LockedFile, ...]:
        return self.own.layers.get(layer, ()) if self.own else ()

    def _build_tools(
        self, resolver: VersionResolver, source: Source, versions: Mapping[str, str]
    ) -> tuple[LockedFile, ...]:
        """Wheels of the archive's own time, less those that the image has anyway."""
        file, python, catalogue, rules = source.file, self.cell.python, resolver.catalogue, self.session.wants.rules
        try:
            listed = applying([*source.build_requires, *rules.build_extras.get(file.name, ())], python)
            limits = list(map(str, applying(rules.build_constraints, python)))
        except InvalidRequirement as error:
            raise InputError(f"{file.file} has a build requirement that is not valid: {error}") from error
        wanted = [str(one) for one in listed if canonicalize_name(one.name) not in _USES_THE_IMAGES]
        made = release_day(catalogue, file.name, file.version, python) if file.source == "pypi" else None
        era = self.parent.as_of and max(self.parent.as_of, (made or date.min) + ERA)
        last = {one.name: one for one in self._last("build") if not one.is_conda}
        kept = {
            name: one.version for name, one in last.items() if not catalogue.is_outbid(name, one.version, one.sha256)
        }
        for as_of in dict.fromkeys([era, None]):
            try:
                pins = resolver.resolve(Problem(wanted, limits, {**versions, **kept}, as_of, wheels_only=[ALL]))
            except ConflictError as error:
                failure = error
            else:
                lacking = sorted((name, pin.version) for name, pin in pins.items() if versions.get(name) != pin.version)
                return tuple(lock_wheel(catalogue, *one, python, last=last.get(one[0])) for one in lacking)
        raise InputError(
            f"{file.file} has to be built, and what it needs for that cannot be resolved:\n{failure.account}",
            "Choose a version of it that has a wheel, or build one and use --find-links.",
        )


def _is_for(source: Source, solution: Solution, requirement: Requirement) -> bool:
    pin = solution.pins.get(canonicalize_name(requirement.name))
    return pin is not None and source.file.name in pin.wanted_by
