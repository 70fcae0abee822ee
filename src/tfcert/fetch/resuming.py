"""Copies one address to a file, resuming after interruptions and hashing on the way."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tfcert.errors import MachineError
from tfcert.fetch.network import Network, StoppedError, TransientError
from tfcert.project.rules import local_path
from tfcert.text import redact

_CHUNK = 1 << 20


def file_sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def transfer(
    network: Network, url: str, partial: Path, size: int | None, conda: bool, on_bytes: Callable[[int], None]
) -> str:
    """Complete `partial` and return its sha256. No more than a chunk past `size` is ever written."""

    def attempt() -> str:
        have = partial.stat().st_size if partial.exists() else 0
        with _open(network, url, have, conda) as (start, read), partial.open("a+b") as stream:
            stream.truncate(start)
            stream.seek(0)
            digest = hashlib.file_digest(stream, "sha256")
            while (size is None or stream.tell() <= size) and (chunk := read(_CHUNK)):
                if network.stopping.is_set():
                    raise StoppedError
                stream.write(chunk)
                digest.update(chunk)
                on_bytes(len(chunk))
            return digest.hexdigest()

    return network.retrying(url, attempt)


@contextmanager
def _open(network: Network, url: str, have: int, conda: bool) -> Iterator[tuple[int, Callable[[int], bytes]]]:
    """The offset at which the source starts, and a function that reads from it."""
    if path := local_path(url):
        with path.open("rb") as stream:
            yield 0, stream.read
        return
    headers = {"Accept-Encoding": "identity"}
    response = network.get(url, headers | ({"Range": f"bytes={have}-"} if have else {}), conda)
    if response.status_code == 416:
        response.close()
        response = network.get(url, headers, conda)
    with response:
        if response.status_code == 404:
            raise MachineError(f"{redact(url)} is not there (404).", "If that is a mirror, have it fetch the file.")
        if response.status_code == 416:
            raise TransientError("it answered 416")
        sniff = response.status_code == 200 and "html" in response.headers.get("Content-Type", "")

        def read(count: int) -> bytes:
            nonlocal sniff
            chunk = response.raw.read(count)
            if sniff and chunk.lstrip().startswith(b"<"):
                raise MachineError(
                    f"{redact(url)} answered with a web page, perhaps a login page, instead of the file.",
                    "Sign in to the proxy or network, or put your login in the index URL or in ~/.netrc.",
                )
            sniff = False
            return chunk

        yield (have if response.status_code == 206 else 0), read
