"""Finds a package's files on the user's indexes."""

import re
from collections.abc import Collection

from packaging.utils import canonicalize_name

from tfcert.errors import MachineError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.fetch.locked_file import LockedFile
from tfcert.fetch.network import Network
from tfcert.fetch.pages import Offer, read_page
from tfcert.fetch.settings import FIRST_INDEX, read_settings
from tfcert.project.markers import holds
from tfcert.project.recorded import recorded
from tfcert.project.rules import PackageIndex, local_path
from tfcert.project.wants import Wants
from tfcert.text import redact


class Index:
    """Knows which places each package may come from, for one project and one Python."""

    def __init__(self, network: Network, wants: Wants | None = None, python: str = "") -> None:
        self.network, self.rules, self._settings = network, (wants or Wants()).rules, network.settings
        self._recorded = recorded(wants or Wants(), python)
        self._pins = {name: index for name, marker, index in self.rules.pins if holds(marker, python)}
        self._lent: Collection[str] = ()
        self._pages: dict[tuple[str, PackageIndex], list[Offer]] = {}

    def narrowed(self, wants: Wants, python: str, lent: Collection[str] = ()) -> "Index":
        """`lent` are packages of the image that the project's places lack. They come from PyPI."""
        other = Index(self.network, wants, python)
        other._pages, other._lent = self._pages, lent
        return other

    def pin(self, name: str) -> PackageIndex | None:
        """The only place that a package may come from, if there is one."""
        settings, entry = self._settings, self._recorded.entries.get(name)
        if name in self._lent:
            return settings.pypi
        if name in TENSORFLOW_NAMES:  # Its build is the image's.
            return None
        if name in self._pins:
            return settings.place(self._pins[name].url)
        if entry is None:
            return None
        if entry.index is not None and (known := settings.place(entry.index)):
            return known if self.rules.names_places or not settings.is_pypi(known) else None
        if entry.index and settings.pypi is None:
            return None
        listed = (f"sha256:{offer.sha256}" for place in self._searched(name) for offer in self.listing(place, name))
        if entry.hashes and not set(listed).isdisjoint(entry.hashes):  # A mirror serves as well as what a lock names.
            return None
        if entry.index:
            folder = local_path(entry.index)
            return PackageIndex(entry.index, flat=bool(folder and not (folder / name).is_dir()))
        return PackageIndex(f"lock:{name}", flat=True, files=entry.files) if entry.files else None

    def places(self, name: str) -> list[PackageIndex]:
        """In order of preference."""
        return [pin] if (pin := self.pin(name)) else self._searched(name)

    def _searched(self, name: str) -> list[PackageIndex]:
        settings, indexes = self._settings, list(self._settings.searched)
        if settings.strategy == FIRST_INDEX:
            indexes = [next((one for one in indexes[:-1] if self.listing(one, name)), indexes[-1])] if indexes else []
        return [*indexes, *settings.links] if settings.as_pip else [*settings.links, *indexes]

    def listing(self, place: PackageIndex, name: str) -> list[Offer]:
        key = "" if place.flat else name, place
        if key not in self._pages:
            self._pages[key] = read_page(self.network, place, name)
        if not place.flat:
            return self._pages[key]
        return [one for one in self._pages[key] if re.match(rf"{re.escape(name)}-\d", canonicalize_name(one.file))]

    def has_an_era(self, place: PackageIndex) -> bool:
        """Whether it is PyPI or a mirror, with dates. All else holds the project's own packages, which no era hides."""
        if place.flat:
            return False
        listing = self.listing(place, "tensorflow")
        return any(offer.uploaded for offer in listing) if listing else self._settings.is_pypi(place)

    def address(self, file: LockedFile) -> str:
        """The hash is checked afterwards, so any place that has the file will do."""
        if file.is_conda:
            return f"{self.conda_url()}/{file.source.partition('/')[2]}/{file.file}"
        if file.origin:
            return next(one.url for one in self._recorded.direct if one.origin == file.origin)
        fallback = None
        for place in [*self.places(file.name), *self._settings.searched, *filter(None, [self._settings.pypi])]:
            for offer in (offer for offer in self.listing(place, file.name) if offer.file == file.file):
                if offer.known_sha256() in (None, file.sha256):
                    return offer.url
                fallback = fallback or offer.url
        if fallback:
            return fallback
        raise self.not_listed(file.file, file.name)

    def conda_url(self) -> str:
        channel = self.network.settings.conda_channel
        if "://" in channel:
            return channel
        from rattler import Channel

        return str(Channel(channel).base_url).rstrip("/")

    def not_listed(self, what: str, name: str) -> MachineError:
        return MachineError(
            f"No index lists {what}. Asked: {', '.join(redact(place.url) for place in self.places(name))}.",
            "If the index answers with a login page, put your login in its URL or in ~/.netrc. "
            "If it is a mirror, have it fetch that file.",
        )


def open_index(wants: Wants | None = None, python: str = "") -> Index:
    return Index(Network(read_settings(wants.rules if wants else None)), wants, python)
