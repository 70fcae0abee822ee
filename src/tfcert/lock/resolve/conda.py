"""Resolves conda-forge packages, with rattler."""

import asyncio
import atexit
import base64
import os
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar
from urllib.parse import unquote, urlsplit

import rattler
from rattler.exceptions import GatewayError, InvalidMatchSpecError, SolverError
from rattler.networking.middleware import AddHeadersMiddleware, RetryMiddleware

from tfcert.cache import cache_dir
from tfcert.errors import InputError, MachineError
from tfcert.fetch.index import Index
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.resolve.tags import GLIBC_MINOR
from tfcert.text import redact

_SYSTEM = {"__glibc": f"2.{GLIBC_MINOR}", "__linux": "4.18", "__unix": "0"}
_PLATFORMS = [rattler.Subdir("linux-64"), rattler.Subdir("noarch")]
_T = TypeVar("_T")

# The thread that delivers rattler's answer crashes if Python shuts down under it, and there is no way to join it
# (pyo3-async-runtimes, issue 40).
atexit.register(time.sleep, 0.2)


def solve_conda(
    index: Index,
    specs: Sequence[str],
    keep: Iterable[LockedFile] = (),
    hint: str = "Check those versions in the matrix.",
) -> tuple[LockedFile, ...]:
    """The packages that `specs` need, by name. Those in `keep` stay as they are wherever the specs allow."""
    kept = {file.file: file for file in keep}
    try:
        records = _ask(index, lambda gateway, channel: _solve(gateway, channel, specs, list(kept.values())))
    except (SolverError, InvalidMatchSpecError) as error:
        raise InputError(f"conda-forge cannot provide {', '.join(specs)}:\n{error}", hint) from error
    files = (kept.get(record.file_name) or _locked(record) for record in records)
    return tuple(sorted(files, key=lambda file: file.name))


def needs_python(index: Index, names: Sequence[str]) -> dict[str, bool]:
    """For each of these that conda-forge has, whether most of its builds depend on Python."""
    listed = _ask(index, lambda gateway, channel: gateway.query(channel, _PLATFORMS, names, recursive=False))
    votes: Counter[str] = Counter()
    for record in (record for subdir in listed for record in subdir):
        votes[record.name.normalized] += 1 if any(one.split()[0] == "python" for one in record.depends) else -1
    return {name: count > 0 for name, count in votes.items()}


def held_by(index: Index, channel: str, names: Sequence[str]) -> list[str]:
    """Those of these packages that another channel has. One that has only a name is beside conda-forge."""
    url = channel if "://" in channel else f"{index.conda_url().rpartition('/')[0]}/{channel}"
    listed = _ask(index, lambda gateway, own: gateway.query(own, _PLATFORMS, names, recursive=False), url)
    return sorted({record.name.normalized for subdir in listed for record in subdir})


def _ask(
    index: Index,
    question: Callable[[rattler.Gateway, list[rattler.Channel]], Coroutine[None, None, _T]],
    channel: str = "",
) -> _T:
    settings = index.network.settings
    try:
        with _variables(SSL_CERT_FILE=settings.conda_ca_bundle or settings.ca_bundle, HTTPS_PROXY=settings.conda_proxy):
            url, client = _client(channel or index.conda_url(), settings.timeout)
            gateway = rattler.Gateway(cache_dir=cache_dir("resolver", "conda"), client=client)
            return asyncio.run(question(gateway, [rattler.Channel(url)]))
    except GatewayError as error:
        raise MachineError(
            f"Cannot read the index of {redact(channel) or 'conda-forge'}: {redact(str(error))}",
            "Check the network, your .condarc, HTTPS_PROXY and SSL_CERT_FILE, then run the same command.",
        ) from error


async def _solve(
    gateway: rattler.Gateway, channel: list[rattler.Channel], specs: Sequence[str], keep: list[LockedFile]
) -> list[rattler.RepoDataRecord]:
    names, files = sorted({file.name for file in keep}), {file.file for file in keep}
    listed = await gateway.query(channel, _PLATFORMS, names, recursive=False) if names else []
    locked = {record.name.normalized: record for subdir in listed for record in subdir if record.file_name in files}
    system = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
        for name, version in _SYSTEM.items()
    ]
    return await rattler.solve(
        channel, specs, gateway, _PLATFORMS, locked_packages=list(locked.values()), virtual_packages=system
    )


def _client(url: str, timeout: float) -> tuple[str, rattler.Client]:
    """rattler writes URLs into its cache, so a login travels as a header instead."""
    parts = urlsplit(url)
    login = base64.b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode()).decode()
    headers = {"Authorization": f"Basic {login}"} if "@" in parts.netloc else None
    sign_in = AddHeadersMiddleware(lambda host, _path: headers if host == parts.hostname else None)
    client = rattler.Client([sign_in, RetryMiddleware()], timeout=max(round(timeout) * 10, 1))
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl(), client


def _locked(record: rattler.RepoDataRecord) -> LockedFile:
    if not record.sha256 or not record.size:
        raise MachineError(f"The conda index gives no sha256 or size for {record.file_name}.", "Try another mirror.")
    return LockedFile(
        name=record.name.normalized,
        version=str(record.version),
        source="conda-forge/noarch" if record.subdir == "noarch" else "conda-forge/linux-64",
        file=record.file_name,
        size=record.size,
        sha256=record.sha256.hex(),
    )


@contextmanager
def _variables(**values: str | None) -> Iterator[None]:
    """rattler takes its CA and proxy from the environment alone."""
    given = {name: value for name, value in values.items() if value}
    before = {name: os.environ[name] for name in given if name in os.environ}
    os.environ.update(given)
    try:
        yield
    finally:
        for name in given:
            del os.environ[name]
        os.environ.update(before)
