"""Chooses the file of each of a project's packages, by the hashes and the rules that the project gives."""

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor

from packaging.requirements import Requirement
from packaging.version import Version

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.resolve.offers import Catalogue
from tfcert.lock.resolve.wheels import Allowed, lock_wheel
from tfcert.project.markers import holds
from tfcert.project.names import wheels_only
from tfcert.project.recorded import recorded
from tfcert.project.wants import Wants, split_hashes


def user_files(
    catalogue: Catalogue,
    wants: Wants,
    python: str,
    versions: Mapping[str, str],
    installed: Iterable[LockedFile],
    last: Iterable[LockedFile],
) -> list[LockedFile]:
    """The files that the image lacks. One of its own is replaced if the project takes another of the same version."""
    in_image, locked = ({one.name: one for one in files if not one.is_conda} for files in (installed, last))
    hashed, entries, rules = _hashed(wants, python), recorded(wants, python).entries, wants.rules

    def choose(name: str, version: str) -> LockedFile | None:
        have, before = (
            one if (one := own.get(name)) and one.version == version else None for own in (in_image, locked)
        )
        listed = [own for one, own in hashed if one.name == name and one.specifier.contains(version, prereleases=True)]
        hashes, where = {one for own in listed for one in own}, wants.line_of(name)
        if name in TENSORFLOW_NAMES:
            if have and any(one.startswith("sha256:") for one in hashes) and f"sha256:{have.sha256}" not in hashes:
                raise InputError(f"{have.file} has a hash which {where} does not list.", "Add it: the build is PyPI's.")
            return None
        if not hashes and wants.lock and (entry := entries.get(name)) and Version(entry.version) == Version(version):
            hashes, where = set(entry.hashes), wants.lock.path.name
        if name in rules.no_binary and name in wheels_only():
            raise InputError(f"{wants.where} takes no wheel of {name}, which is never built here.", "Allow its wheel.")
        only_source = name in rules.no_binary or (
            rules.takes_only_source(name) and not have and name not in wheels_only()
        )
        if (
            have
            and not only_source
            and (f"sha256:{have.sha256}" in hashes or not (hashes or catalogue.has_other_places(name)))
        ):
            return None
        file = lock_wheel(catalogue, name, version, python, Allowed(hashes, where, only_source), before or have)
        if file.is_source and rules.takes_only_wheels(name):
            raise InputError(
                f"{wants.where} takes only wheels, and {name} {version} has none.", "Name another version."
            )
        if rules.require_hashes and not hashes and file != have:
            raise InputError(f"{wants.where} requires hashes, and has none for {name}.", "Pin it, with its hashes.")
        return None if file == have else file

    with ThreadPoolExecutor(8) as pool:
        return list(filter(None, pool.map(choose, versions, versions.values())))


def _hashed(wants: Wants, python: str) -> list[tuple[Requirement, set[str]]]:
    split = map(split_hashes, (*wants.requirements, *wants.constraints))
    found = [(Requirement(text), hashes) for text, hashes in split if hashes]
    return [(one, hashes) for one, hashes in found if holds(str(one.marker or ""), python)]
