"""The CycloneDX bill of materials: Python and conda packages from the lock, base packages from the image."""

import json
import re
from collections.abc import Iterator
from email.parser import HeaderParser
from importlib.metadata import version

from cyclonedx.model import HashAlgorithm, HashType, Property
from cyclonedx.model.bom import Bom
from cyclonedx.model.component import Component, ComponentType, Pedigree
from cyclonedx.output.json import JsonV1Dot6
from packageurl import PackageURL

from tfcert.engine.client import Engine
from tfcert.engine.model import ContainerSpec
from tfcert.errors import ProblemError
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.model import Lock
from tfcert.matrix.cell import RETARGETED


def image_sbom(engine: Engine, image_id: str, lock: Lock, digest: str) -> bytes:
    """The container is never started: nothing in the image runs."""
    with engine.container(ContainerSpec(image_id, command=["none"])) as container:
        status = container.read_file("/var/lib/dpkg/status")
        release = container.read_file("/usr/lib/os-release") or b""
    if status is None:
        raise ProblemError(
            "The image has no /var/lib/dpkg/status, so its SBOM would lack the base packages.",
            "Build it on a Debian or Ubuntu base that keeps its package list.",
        )
    return make_sbom(lock, status.decode(errors="replace"), release.decode(errors="replace"), digest)


def make_sbom(lock: Lock, dpkg_status: str, os_release: str, digest: str) -> bytes:
    """It holds no time and no random number, so one image always gives the same bytes."""
    release = dict(re.findall(r"""^(\w+)=["']?([^"'\n]*)""", os_release, re.MULTILINE))
    system, system_version = release.get("ID") or "debian", release.get("VERSION_ID")
    image = Component(type=ComponentType.CONTAINER, name=lock.cell, version=digest, bom_ref=digest)
    components = [
        Component(type=ComponentType.OPERATING_SYSTEM, name=system, version=system_version, bom_ref=f"os:{system}"),
        *_base_packages(dpkg_status, system, system_version),
        *(_locked_package(file, lock) for file in lock.installed),
    ]
    bom = Bom(components=components)
    bom.metadata.component = image
    bom.metadata.tools.components.add(
        Component(type=ComponentType.APPLICATION, name="tfcert", version=version("tfcert"), bom_ref="tfcert")
    )
    bom.register_dependency(image, components)
    return _without_run_details(JsonV1Dot6(bom).output_as_string())


def _without_run_details(text: str) -> bytes:
    document = json.loads(text)
    document.pop("serialNumber", None)
    document["metadata"].pop("timestamp", None)
    return json.dumps(document, sort_keys=True, separators=(",", ":")).encode()


def _locked_package(file: LockedFile, lock: Lock) -> Component:
    if file.is_conda:
        channel, _, subdir = file.source.partition("/")
        build = re.sub(r"\.(conda|tar\.bz2)$", "", file.file).rpartition("-")[2]
        purl = PackageURL(
            "conda", None, file.name, file.version, {"build": build, "channel": channel, "subdir": subdir}
        )
    elif file.source != "pypi":  # An index's package of that name may be another one.
        purl = PackageURL("generic", None, file.name, file.commit or file.version)
    else:
        purl = PackageURL("pypi", None, file.name, file.version)
    component = _package(purl)
    component.hashes.add(HashType(alg=HashAlgorithm.SHA_256, content=file.sha256))
    component.properties.add(Property(name="tfcert:file", value=file.file))
    if "kernels" in lock.inputs and file in lock.layers["tensorflow"]:  # The hash is that of the wheel as it came.
        component.pedigree = Pedigree(notes=RETARGETED)
    return component


def _base_packages(status: str, system: str, system_version: str | None) -> Iterator[Component]:
    for paragraph in status.split("\n\n"):
        fields = HeaderParser().parsestr(paragraph.lstrip("\n"))
        if fields["Package"] and fields.get("Status", "").endswith(" installed"):
            qualifiers = {"arch": fields.get("Architecture", "all")}
            if system_version:
                qualifiers["distro"] = f"{system}-{system_version}"
            if source := fields.get("Source", "").split():
                qualifiers["upstream"] = source[0]  # Security advisories name the source package.
            yield _package(PackageURL("deb", system, fields["Package"], fields["Version"], qualifiers))


def _package(purl: PackageURL) -> Component:
    return Component(type=ComponentType.LIBRARY, name=purl.name, version=purl.version, purl=purl, bom_ref=str(purl))
