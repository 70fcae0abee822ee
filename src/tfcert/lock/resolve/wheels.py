"""Chooses the one file to install for a pinned Python package."""

import hashlib
import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from packaging.version import Version
from pydantic import ValidationError

from tfcert.cache import cache_dir
from tfcert.errors import InputError, MachineError
from tfcert.fetch.index import Index
from tfcert.fetch.locked_file import LockedFile
from tfcert.fetch.pages import Offer
from tfcert.fetch.resuming import transfer
from tfcert.fetch.settings import MERGED
from tfcert.lock.resolve.offers import Catalogue, first_day
from tfcert.lock.resolve.tags import rank


@dataclass(frozen=True)
class Allowed:
    """Which files of a version the project takes."""

    hashes: Collection[str] = ()
    where: object = ""
    """What lists them."""
    only_source: bool = False


ANY = Allowed()


def fitting_offers(catalogue: Catalogue, name: str, version: str, python: str) -> list[Offer]:
    """The best first: the most specific wheel for this Python, and source archives last."""
    index, files = catalogue.index, catalogue.files(name)
    if not files:
        raise index.not_listed(name, name)
    offers = [one for one in files.get(Version(version), ()) if rank(one.file, python) is not None]
    if not offers:
        raise InputError(
            f"The index has no {name} {version} for Python {python} on Linux x86-64.",
            f"Check the version and the Python; `pip index versions {name}` lists what exists.",
        )
    places, settings = list(dict.fromkeys(one.place for one in offers)), index.network.settings
    pooled = places if settings.as_pip and settings.strategy == MERGED else [*settings.links, places[0]]
    offers.sort(key=lambda one: (_build_number(one.file), one.file), reverse=True)
    return sorted(
        offers,
        key=lambda one: (
            *(one.yanked, not one.allows(python), 0 if one.place in pooled else places.index(one.place)),
            *(rank(one.file, python), places.index(one.place)),
        ),
    )


def lock_wheel(
    catalogue: Catalogue, name: str, version: str, python: str, allowed: Allowed = ANY, last: LockedFile | None = None
) -> LockedFile:
    """`last` stays if the place that is chosen still has it, even beside a better wheel."""
    offers = fitting_offers(catalogue, name, version, python)
    if not (offers := [one for one in offers if not (allowed.only_source and one.file.endswith(".whl"))]):
        raise InputError(
            f"The project takes no wheel of {name}, and {version} has no source archive.", "Allow its wheel."
        )
    offers = sorted(offers, key=lambda one: not (last and one.file == last.file and one.place == offers[0].place))
    refused = []
    for offer in offers:
        if offer.sha256 and allowed.hashes and all(one.startswith("sha256:") for one in allowed.hashes):
            is_allowed = f"sha256:{offer.sha256}" in allowed.hashes
        else:
            is_allowed = not allowed.hashes or has_hash(_download(catalogue.index, offer), allowed.hashes)
        if is_allowed:
            same = last and (offer.file, offer.known_sha256()) == (last.file, last.sha256)
            return last if last and same else _locked(catalogue.index, offer, name, version)
        refused.append(offer.file)
    raise InputError(
        f"{refused[0]} has a hash which {allowed.where} does not list.",
        "Add the hashes of the Linux x86-64 files, or check the index.",
    )


def has_hash(path: Path, hashes: Collection[str]) -> bool:
    for kind in {one.partition(":")[0] for one in hashes}:
        with path.open("rb") as stream:
            if f"{kind}:{hashlib.file_digest(stream, kind).hexdigest()}" in hashes:
                return True
    return False


def release_day(catalogue: Catalogue, name: str, version: str, python: str) -> date | None:
    dated = [one for one in fitting_offers(catalogue, name, version, python) if one.uploaded]
    return first_day(dated[:1]) if dated else None


def _locked(index: Index, offer: Offer, name: str, version: str) -> LockedFile:
    size, sha256 = offer.size, offer.sha256
    if not (size and sha256):
        path = _download(index, offer)
        size, sha256 = path.stat().st_size, path.name
    try:
        return LockedFile(name=name, version=version, source="pypi", file=offer.file, size=size, sha256=sha256)
    except ValidationError as error:
        raise MachineError(f"The index lists {offer.file!r} wrongly.", "Try another index.") from error


def _build_number(file: str) -> int:
    found = re.fullmatch(r"[^-]+-[^-]+-(\d+)[^-]*(-[^-]+){3}\.whl", file)
    return int(found[1]) if found else -1


def _download(index: Index, offer: Offer) -> Path:
    """For a file whose index gives no size or hash. It stays in the cache for the build, under its sha256."""
    partial = cache_dir("partial") / os.urandom(8).hex()
    try:
        sha256 = transfer(index.network, offer.url, partial, None, False, lambda _count: None)
        if offer.sha256 not in (None, sha256):
            raise MachineError(f"{offer.file} does not have the hash that its index lists.", "Check the mirror.")
        return partial.replace(cache_dir("downloads") / sha256)
    finally:
        partial.unlink(missing_ok=True)
