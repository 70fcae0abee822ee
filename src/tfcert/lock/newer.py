"""Finds TensorFlow releases that the matrix lacks."""

from packaging.version import Version

from tfcert.fetch.index import Index
from tfcert.lock.resolve.offers import Catalogue
from tfcert.matrix.cell import Matrix


def newer_releases(index: Index, matrix: Matrix) -> list[str]:
    """Later patches of the matrix's releases, and the last patch of each release after its newest."""
    have = {version.release[:2]: version for version in sorted(Version(cell.tf) for cell in matrix.cells)}
    published = {
        version
        for version, offers in Catalogue(index).files("tensorflow").items()
        for offer in offers
        if "linux" in offer.file and "x86_64" in offer.file and not offer.yanked and not version.is_prerelease
    }
    if not published:
        raise index.not_listed("tensorflow", "tensorflow")
    last = {version.release[:2]: version for version in sorted(published)}
    return [str(version) for series, version in last.items() if version > have.get(series, max(have.values()))]
