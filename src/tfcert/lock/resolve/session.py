"""What the resolutions of one run share, so that an index is asked, and an archive is read, only once."""

import functools
from collections.abc import Iterable
from dataclasses import replace

from tfcert.fetch.index import open_index
from tfcert.lock.inputs import tensorflow_package
from tfcert.lock.resolve.framing import StartingPoint
from tfcert.lock.resolve.no_builds import NonBuildingPython
from tfcert.lock.resolve.offers import Catalogue
from tfcert.lock.resolve.packages import PackageSolver
from tfcert.lock.resolve.pins import VersionResolver
from tfcert.lock.resolve.request import Request, conda_kinds, make_request
from tfcert.lock.resolve.sources import RunSetupOn, no_container
from tfcert.matrix.cell import Cell
from tfcert.project.rules import Rules
from tfcert.project.wants import Wants


class Session:
    """For one project, or for images without one."""

    def __init__(self, wants: Wants, run_setup: RunSetupOn | None) -> None:
        self.wants, self._run_setup = wants, run_setup or no_container
        self.index = open_index(Wants(rules=replace(wants.rules, pins=[])))
        self._builder = NonBuildingPython()
        self._resolver = functools.cache(self._make_resolver)

    def resolver(self, python: str, of_the_image: Iterable[str] = ()) -> VersionResolver:
        """The packages `of_the_image` stay available, though the project's own indexes lack them."""
        plain = self._resolver(python, frozenset())
        if not self.is_closed:
            return plain
        plain.catalogue.load(names := [name for name in of_the_image if not plain.catalogue.index.pin(name)])
        return self._resolver(python, frozenset(name for name in names if not plain.catalogue.files(name)))

    def _make_resolver(self, python: str, lent: frozenset[str]) -> VersionResolver:
        catalogue = Catalogue(self.index.narrowed(self.wants, python, lent))
        return VersionResolver(catalogue, python, self._run_setup, self._builder)

    @property
    def is_closed(self) -> bool:
        """Whether the project takes nothing from PyPI, as this machine reaches it."""
        settings = self.index.network.settings
        return settings.pypi is not None and not any(map(settings.is_pypi, settings.searched))

    @functools.cached_property
    def below(self) -> "Session":
        """For the image below the project's layer. Of the project's indexes, only one that replaces PyPI counts."""
        own = self.index.network.settings.searched if self.is_closed else ()
        mirrors = [replace(place, role="default") for place in own if self.index.listing(place, "tensorflow")]
        rules = self.wants.rules
        rules = Rules(rules.tool, rules.folder, mirrors[:1], trusted_hosts=rules.trusted_hosts)
        return Session(Wants(rules=rules), self._run_setup)

    @functools.cached_property
    def _kinds(self) -> dict[str, bool]:
        return conda_kinds(self.index, self.wants)

    def request(self, python: str) -> Request:
        return make_request(self.wants, python, self.resolver(python).catalogue, self._kinds)

    def solver(self, cell: Cell, start: StartingPoint) -> PackageSolver:
        resolver = self.resolver(cell.python, [tensorflow_package(cell), *start.present])
        return PackageSolver(resolver, cell, self.request(cell.python), start)

    def without_containers(self, resolver: VersionResolver) -> VersionResolver:
        return VersionResolver(resolver.catalogue, resolver.python, no_container, self._builder)
