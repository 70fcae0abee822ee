"""Reads what an index, a page of links or a folder lists."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

import pypi_simple
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from tfcert.errors import MachineError
from tfcert.fetch.network import Network
from tfcert.fetch.resuming import file_sha256
from tfcert.project.rules import PackageIndex, local_path
from tfcert.text import redact


@dataclass(frozen=True)
class Offer:
    """A file as an index lists it. Only the name and the address are certain."""

    place: PackageIndex
    file: str
    page: str = field(repr=False)
    link: str = field(repr=False)
    size: int | None = None
    sha256: str | None = None
    uploaded: str | None = None
    yanked: bool = False
    requires_python: str | None = None

    def known_sha256(self) -> str | None:
        """Without a download."""
        path = None if self.sha256 else local_path(self.url)
        return file_sha256(path) if path and path.is_file() else self.sha256

    def allows(self, python: str) -> bool:
        try:
            return SpecifierSet(self.requires_python or "").contains(f"{python}.99")
        except InvalidSpecifier:
            return True

    @property
    def url(self) -> str:
        return urljoin(self.page, self.link)


def read_page(network: Network, place: PackageIndex, project: str) -> list[Offer]:
    if place.files:
        return [Offer(place, unquote(urlsplit(url).path.rpartition("/")[2]), "", url) for url in place.files]
    url = place.url if place.flat else f"{place.url.rstrip('/')}/{project}/"
    if path := local_path(url):
        return _local_page(place, project, path)
    extra = not place.flat and not network.settings.is_pypi(place)

    def attempt() -> list[Offer]:
        with network.get(url, {"Accept": pypi_simple.ACCEPT_JSON_PREFERRED}, optional=extra) as response:
            if response.status_code in (403, 404):
                return []
            response.content  # noqa: B018 - a dropped connection is met here, and retried.
            try:
                if "json" in response.headers.get("Content-Type", ""):
                    return [_json_offer(place, response.url, item) for item in json.loads(response.content)["files"]]
                return _offers(place, pypi_simple.ProjectPage.from_response(response, project))
            except (ValueError, KeyError, TypeError, pypi_simple.UnsupportedRepoVersionError) as error:
                raise MachineError(
                    f"{redact(url)} did not answer as a package index does.",
                    "Check the index URL; it usually ends in /simple.",
                ) from error

    return network.retrying(url, attempt)


def _local_page(place: PackageIndex, project: str, path: Path) -> list[Offer]:
    page = path / "index.html" if path.is_dir() and not (place.flat and any(path.glob("*.whl"))) else path
    if page.is_file():
        return _offers(place, pypi_simple.ProjectPage.from_html(project, page.read_bytes(), page.absolute().as_uri()))
    return [Offer(place, file.name, "", file.absolute().as_uri()) for file in sorted(path.glob("*"))]


def _offers(place: PackageIndex, page: pypi_simple.ProjectPage) -> list[Offer]:
    return [
        Offer(
            place,
            item.filename,
            "",
            item.url,
            item.size,
            item.digests.get("sha256"),
            None,
            item.is_yanked,
            item.requires_python,
        )
        for item in page.packages
    ]


def _json_offer(place: PackageIndex, page: str, item: dict[str, Any]) -> Offer:
    """Read directly: validating every entry of a page with ten thousand files would cost seconds of a build."""
    sha256, yanked = item["hashes"].get("sha256"), bool(item.get("yanked"))
    return Offer(
        place,
        item["filename"],
        page,
        item["url"],
        item.get("size"),
        sha256,
        item.get("upload-time"),
        yanked,
        item.get("requires-python"),
    )
