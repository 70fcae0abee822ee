"""Locks what a project adds to an image: its packages, what builds those that come as source, and system libraries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from packaging.requirements import InvalidRequirement
from packaging.utils import canonicalize_name

from tfcert.console import say
from tfcert.errors import InputError
from tfcert.facts.companions import KERAS_2, needing_keras_2
from tfcert.facts.distributions import is_conda_cuda
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock import inputs
from tfcert.lock.model import Added, LayerName, Lock
from tfcert.lock.resolve import conflicts, protection
from tfcert.lock.resolve.packages import ERA, Ground, PackageSolver, Solution
from tfcert.lock.resolve.session import Session
from tfcert.lock.resolve.sources import Source
from tfcert.lock.resolve.uv import ConflictError, Problem
from tfcert.lock.resolve.wheels import release_day
from tfcert.matrix.cell import Cell
from tfcert.project.names import overshadowed, system_for
from tfcert.project.wants import applying

_USES_THE_IMAGES = ("numpy", "oldest-supported-numpy", "tensorflow", "pip")
"""An extension has to be compiled against what it will run with."""


@dataclass
class UserLayers:
    session: Session
    cell: Cell
    parent: Lock
    own: Lock | None
    lock_wheels: Callable[[Mapping[str, str]], tuple[LockedFile, ...]]
    held: Mapping[str, str]
    """The project's versions without the flavor."""

    def resolve(self) -> tuple[dict[LayerName, tuple[LockedFile, ...]], Added]:
        installed = self.parent.site_packages
        recent = [file.name for file in self.parent.layers.get("flavor", ()) if not file.is_conda]
        ground = Ground(self.parent.as_of, [*installed], installed, self._last("user"), recent, held=self.held)
        solver = self.session.solver(self.cell, ground)
        try:
            solution = solver.solve()
        except ConflictError as error:
            if self.held:
                raise InputError(
                    f"The flavor {self.cell.flavor} cannot be added to the project's versions:\n{error.account}",
                    "Allow a later version of the package that this names.",
                ) from error
            raise conflicts.explain_conflict(solver, error) from error
        versions = {name: pin.version for name, pin in solution.pins.items()}
        provided = protection.met_by_image(self.cell, solution.pins)
        stated = {one.name for one in solver.request.requirements}
        doubles = {name: versions.pop(name) for name in overshadowed(versions, stated)}
        elsewhere = {*provided, *doubles, *solution.direct, *(one.name for one in solver.wants.own)}
        files = self.lock_wheels({n: v for n, v in versions.items() if installed.get(n) != v and n not in elsewhere})
        conflicts.refuse_other_hashes(solver.wants.requirements, [*self.parent.installed, *files])
        sources = [self._archive(file) for file in files if file.is_source]
        sources += [source for source in solution.direct.values() if source.file.is_source]
        tools = {source.file.name: self._build_tools(source, versions) for source in sources}
        layers: dict[LayerName, tuple[LockedFile, ...]] = {
            "system": self._system(solver, versions),
            "build": tuple(dict.fromkeys([*self._compiler(sources), *(one for own in tools.values() for one in own)])),
        }
        layers = {name: layer for name, layer in layers.items() if layer}
        layers["user"] = tuple(
            sorted([*files, *(one.file for one in solution.direct.values())], key=lambda one: one.name)
        )
        named = stated - solver.request.unchosen - elsewhere
        _tell(self.cell, solver, solution, provided)
        for name, why in self.session.pinner(self.cell.python).passed_over(solution.pins):
            say(f"Warning: {name} {solution.pins[name].version} is locked in place of a newer one. {why.message}")
        builds = {name: tuple(file.file for file in own) for name, own in tools.items()}
        return layers, Added(
            named=tuple(sorted({*named, *solution.direct})), provided=provided | doubles, builds=builds
        )

    def _last(self, layer: LayerName) -> tuple[LockedFile, ...]:
        return self.own.layers.get(layer, ()) if self.own else ()

    def _archive(self, file: LockedFile) -> Source:
        return self.session.pinner(self.cell.python).sources.archive(file.name, file.version)

    def _build_tools(self, source: Source, versions: Mapping[str, str]) -> tuple[LockedFile, ...]:
        """Wheels of the archive's own time, less those that the image has anyway."""
        file, python = source.file, self.cell.python
        try:
            listed = applying(source.build_requires, python)
        except InvalidRequirement as error:
            raise InputError(f"{file.file} has a build requirement that is not valid: {error}") from error
        wanted = [str(one) for one in listed if canonicalize_name(one.name) not in _USES_THE_IMAGES]
        made = release_day(self.session.index, file.name, file.version, python) if file.source == "pypi" else None
        era = self.parent.as_of and max(self.parent.as_of, (made or date.min) + ERA)
        kept = {one.name: one.version for one in self._last("build") if not one.is_conda}
        for as_of in dict.fromkeys([era, None]):
            try:
                problem = Problem(wanted, preferred={**versions, **kept}, as_of=as_of, wheels_only=[":all:"])
                pins = self.session.pinner(python).resolve(problem)
            except ConflictError as error:
                failure = error
            else:
                return self.lock_wheels({n: pin.version for n, pin in pins.items() if versions.get(n) != pin.version})
        raise InputError(
            f"{file.file} has to be built, and what it needs for that cannot be resolved:\n{failure.account}",
            "Choose a version of it that has a wheel, or build one and use --find-links.",
        )

    def _compiler(self, sources: Sequence[Source]) -> tuple[LockedFile, ...]:
        if self.cell.flavor == "devel" or not any(source.needs_compiler for source in sources):
            return ()
        from tfcert.lock.resolve.conda import solve_conda

        return solve_conda(self.session.index, inputs.COMPILER, [one for one in self._last("build") if one.is_conda])

    def _system(self, solver: PackageSolver, versions: Mapping[str, str]) -> tuple[LockedFile, ...]:
        automatic = system_for(versions)
        specs = list(dict.fromkeys([*solver.request.system, *(one for own in automatic.values() for one in own)]))
        if not specs:
            return ()
        from tfcert.lock.resolve.conda import solve_conda

        kept = {file.name: file for file in (*self.parent.layers["python"], *self._last("system"))}
        files = solve_conda(self.session.index, specs, kept.values(), "Check the names; `conda search` lists them.")
        if cuda := [file.name for file in files if is_conda_cuda(file.name) and file.name != "cuda-version"]:
            raise InputError(
                f"The system packages {', '.join(specs)} bring {cuda[0]}, which would shadow the image's CUDA.",
                "Leave that package out, or choose its build without CUDA.",
            )
        for wheel, packages in automatic.items():
            say(f"Added from conda-forge, for {wheel}: {', '.join(packages)}.")
        return files


def _tell(cell: Cell, solver: PackageSolver, solution: Solution, provided: Mapping[str, str]) -> None:
    pins = solution.pins
    for user in sorted({user for name in provided for user in pins[name].wanted_by} - {*provided}):
        needed = [name for name in provided if user in pins[name].wanted_by]
        say(f"Met by the image's own TensorFlow and CUDA, for {user}: {', '.join(needed)}.")
    if KERAS_2 in pins and not pins[KERAS_2].wanted_by and (users_of := needing_keras_2(cell.tf, pins)):
        say(f"{KERAS_2} is there for {', '.join(users_of)}, which needs Keras 2.")
    if solver.request.left_out:
        say(f"Left out, as parts of Python or of other systems: {', '.join(solver.request.left_out)}.")
    if solution.loosened:
        say(f"Warning: not every version could hold. Locked {conflicts.changes(solution)}.")
    for name in solution.fell_back:
        say(f"Warning: {name} {pins[name].version} is the last that fits, and is much older than TensorFlow {cell.tf}.")
