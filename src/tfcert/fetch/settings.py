"""Where packages come from, and how to get there: the project's word, and the machine's where that is silent."""

import functools
import os
import ssl
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from pypi_simple import PYPI_SIMPLE_ENDPOINT

from tfcert.errors import InputError
from tfcert.fetch.condarc import conda_forge, read_condarc
from tfcert.fetch.machine import YES, Machine, read_machine
from tfcert.fetch.signing_in import signed_in
from tfcert.logins import admit
from tfcert.project.rules import PYPI, PackageIndex, Rules, local_path, same_place, unless_pypi

MERGED, FIRST_MATCH, FIRST_INDEX = "unsafe-best-match", "unsafe-first-match", "first-index"


@dataclass(frozen=True)
class Settings:
    """Addresses here may hold passwords."""

    searched: tuple[PackageIndex, ...]
    """The indexes for a package that is pinned to none, in order of preference."""
    strategy: str
    links: tuple[PackageIndex, ...]
    known: tuple[tuple[str, PackageIndex], ...] = field(repr=False)
    """Every place that is named, searched or not, under the address that is written for it."""
    pypi: PackageIndex | None
    """PyPI, or the machine's mirror of it. None on a machine that is set to use no index."""
    as_pip: bool
    """Whether a version's files are pooled from all places."""
    trusted_hosts: tuple[str, ...]
    ca_bundle: str | None
    client_cert: str | None
    proxy: str | None = field(repr=False)
    conda_channel: str = field(repr=False)
    conda_ca_bundle: str | None
    conda_proxy: str | None = field(repr=False)
    timeout: float

    def is_pypi(self, place: PackageIndex) -> bool:
        return self.pypi is not None and same_place(place.url, self.pypi.url)

    def place(self, url: str) -> PackageIndex | None:
        """The one at that address, with its login."""
        known = next((one for named, one in self.known if same_place(named, url) or same_place(one.url, url)), None)
        return known or (self.pypi if unless_pypi(url) == PYPI else None)


def read_settings(project: Rules | None = None) -> Settings:
    project = project or Rules()
    env, machine, conda = os.environ, read_machine(project), read_condarc()
    pip = machine.pip_values
    use_keyring = "subprocess" in (machine.of_uv("keyring-provider"), pip.get("keyring-provider"))
    pypi = _pypi(machine)

    @functools.cache
    def reached(index: PackageIndex) -> PackageIndex:
        index = replace(pypi, role=index.role) if index.url == PYPI else index
        if index.name and project.tool == "uv":  # A variable may give an index of that name another address.
            index = next(
                (replace(index, url=one.url) for one in machine.uv_variables.indexes if one.name == index.name), index
            )
        return replace(index, url=signed_in(index, project, use_keyring))

    def usable(places: Iterable[PackageIndex]) -> tuple[PackageIndex, ...]:
        found: dict[str, PackageIndex] = {}
        for place in map(reached, filter(_is_there, places)):
            found.setdefault(place.url, place)
        return tuple(found.values())

    searched, strategy = _search_order(project, machine, pypi)
    no_index = any(layer.no_index for layer in machine.layers)
    if no_index:  # That is a setting for pip, and for PyPI. Another tool still asks the indexes of its project.
        searched = [one for one in searched if one.of_project and one.url != PYPI and project.tool != "pip"]
    own_links = [layer.links for layer in machine.layers if no_index or _counts(layer, project, machine)]
    links = usable([*project.links, *(one for links in own_links for one in links)])
    known = [*(one for layer in (project, *machine.layers) for one in layer.indexes), *links]
    verify = env.get("CONDA_SSL_VERIFY") or conda.get("ssl_verify")
    uses_system_ca = {machine.of_uv("native-tls"), machine.of_uv("system-certs")} & YES
    system_ca = ssl.get_default_verify_paths().cafile if uses_system_ca else None
    return Settings(
        searched=() if project.no_index else usable(searched),
        strategy=strategy,
        links=links,
        known=tuple((one.url, reached(one)) for one in known if _is_there(one)),
        pypi=None if no_index else reached(pypi),
        as_pip=project.tool == "pip",
        trusted_hosts=tuple(host for layer in (project, *machine.layers) for host in layer.trusted_hosts),
        ca_bundle=env.get("SSL_CERT_FILE") or pip.get("cert") or env.get("REQUESTS_CA_BUNDLE") or system_ca,
        client_cert=env.get("SSL_CLIENT_CERT") or pip.get("client-cert"),
        proxy=pip.get("proxy"),
        conda_channel=admit(os.path.expandvars(conda_forge(conda))),
        conda_ca_bundle=verify if isinstance(verify, str) and Path(verify).is_file() else None,
        conda_proxy=(conda.get("proxy_servers") or {}).get("https"),
        timeout=_seconds(env.get("UV_HTTP_TIMEOUT") or pip.get("timeout") or pip.get("default-timeout") or "30"),
    )


def _with_role(role: str, *layers: Rules) -> list[PackageIndex]:
    return [index for layer in layers for index in layer.indexes if index.role == role]


def _pypi(machine: Machine) -> PackageIndex:
    """Variables win over files, and uv's over pip's."""
    layers = machine.uv_variables, *[machine.pip] * bool(os.environ.get("PIP_INDEX_URL")), machine.uv_files, machine.pip
    return [*_with_role("default", *layers), PackageIndex(PYPI_SIMPLE_ENDPOINT, role="default", of_project=False)][0]


def _counts(layer: Rules, project: Rules, machine: Machine) -> bool:
    """A project that names its indexes for one tool gets none from the settings of another."""
    return project.tool == "pip" or not project.names_places or (project.tool == "uv" and layer is not machine.pip)


def _search_order(project: Rules, machine: Machine, pypi: PackageIndex) -> tuple[list[PackageIndex], str]:
    replaced = project.tool == "pip" and _with_role("default", project)  # As pip's --index-url does.
    variables, files, pip = (
        layer if _counts(layer, project, machine) and not replaced else Rules() for layer in machine.layers
    )
    layers = (variables, project, files) if project.tool == "uv" else (project, variables, files)
    default = _with_role("default", *layers[: 2 if project.tool == "uv" else 1])[:1] or [pypi] * (not project.no_pypi)
    own, pips = _with_role("extra", *layers), _with_role("extra", pip)
    strategy = next(filter(None, (layer.strategy for layer in layers)), "")
    if project.tool == "pip" and _with_role("extra", project):
        own, pips = [], [*pips, *_with_role("extra", variables, files, project)]
    strategy = strategy or (FIRST_MATCH if own and pips else MERGED if pips else FIRST_INDEX)
    pips = pips[::-1] if strategy == MERGED else pips  # Of equal files, pip takes the last.
    return [*own, *pips, *default, *_with_role("supplemental", project)], strategy


def _is_there(place: PackageIndex) -> bool:
    """pip passes over a folder that is missing. Of a project's, another package might then be taken."""
    path = local_path(place.url) if place.url else None
    if path and not path.exists() and place.of_project:
        raise InputError(f"The project takes packages from {path}, which does not exist.", "Check the path.")
    return path is None or path.exists()


def _seconds(text: str) -> float:
    try:
        return max(float(text), 0.1)
    except ValueError as error:
        raise InputError(f"{text!r} is not a timeout.", "Give UV_HTTP_TIMEOUT or pip's timeout in seconds.") from error
