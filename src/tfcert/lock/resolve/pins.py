"""Resolves Python requirements to exact versions."""

import functools
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from packaging.version import Version

from tfcert.cache import cache_dir
from tfcert.errors import InputError
from tfcert.lock.resolve.amendments import OF_ALL, OF_CHOICES, Amendment, Chosen
from tfcert.lock.resolve.no_builds import NonBuildingPython
from tfcert.lock.resolve.offers import Catalogue
from tfcert.lock.resolve.problem import ConflictError, Metadata, Pin, Problem, names_in
from tfcert.lock.resolve.sources import RunSetupOn, Sources
from tfcert.lock.resolve.uv import compile_pins

MAX_UNREADABLE = 5


class VersionResolver:
    """For one Python. Each source archive that uv stops at is described to it, and it starts again."""

    def __init__(self, catalogue: Catalogue, python: str, run_setup: RunSetupOn, builder: NonBuildingPython) -> None:
        self.catalogue, self.python, self._builder = catalogue, python, builder
        self.sources = Sources(catalogue, python, run_setup)
        self._unreadable: dict[tuple[str, str], InputError] = {}

    def resolve(self, problem: Problem) -> dict[str, Pin]:
        pins, seen = self._solve(problem), {(one.name, one.version) for one in problem.given}
        while new := sorted({(name, pin.version) for name, pin in pins.items()} - seen):
            seen |= set(new)
            with ThreadPoolExecutor(8) as pool:
                due = [one for own in pool.map(functools.partial(self._due, problem), new) for one in own]
            batches = [due] if due else []
            for batch in batches:  # All at once; and if that fails, each by itself.
                other = problem
                for amend, one in batch:
                    other = amend(one, other) or other
                try:
                    pins, problem = self._solve(other), other
                except ConflictError:
                    batches += [[one] for one in batch] if len(batch) > 1 else []
        return pins

    def _due(self, problem: Problem, package: tuple[str, str]) -> list[tuple[Amendment, Chosen]]:
        name, version = package
        is_kept = problem.preferred.get(name) == version
        chosen = Chosen(self.catalogue, self.sources, self.python, name, Version(version))
        if (is_kept and not self.catalogue.has_other_places(name)) or chosen.version not in chosen.files:
            return []
        return [(amend, chosen) for amend in (*OF_CHOICES * (not is_kept), *OF_ALL) if amend(chosen, problem)]

    def _solve(self, problem: Problem) -> dict[str, Pin]:
        pins = self._compile(problem)
        known = names_in(problem.requirements) | {one.name for one in problem.given}
        pinned = [name for name in pins if name not in known and self.catalogue.index.pin(name)]
        if not pinned:
            return pins
        return self._solve(replace(problem, requirements=[*problem.requirements, *pinned]))  # uv pins only those.

    def _compile(self, problem: Problem) -> dict[str, Pin]:
        index = self.catalogue.index
        with tempfile.TemporaryDirectory(dir=cache_dir("partial")) as name:
            while True:
                known = [Metadata(*key, one.requires, one.extras) for key, one in self.sources.archives.items()]
                limited = replace(problem, constraints=[*problem.constraints, *map("!=".join, self._unreadable)])
                try:
                    return compile_pins(index, self.python, limited, known, Path(name), self._builder.python)
                except ConflictError as error:
                    if not self._learn(self._builder.stopped()):
                        reasons = (one.message for one in self._unreadable.values())
                        raise ConflictError("\n".join([error.account, *reasons])) from error

    def passed_over(self, pins: Mapping[str, Pin]) -> list[tuple[str, InputError]]:
        """The packages that are pinned below an archive that could not be read, each with the reason."""
        return [
            (name, error)
            for (name, version), error in self._unreadable.items()
            if name in pins and Version(pins[name].version) < Version(version)
        ]

    def _learn(self, archives: set[tuple[str, str]]) -> bool:
        """Whether anything is known now that was not."""
        new = archives - self.sources.archives.keys() - self._unreadable.keys()
        for name, version in new:
            try:
                self.sources.archive(name, version)
            except InputError as error:
                self._unreadable[name, version] = error
        return bool(new) and len(self._unreadable) <= MAX_UNREADABLE
