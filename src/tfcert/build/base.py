"""Finds the base image: the one that the matrix names, Debian bootstrapped from its packages, or a published cell."""

import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tfcert.build import labels
from tfcert.build.dockerfile import base_reference
from tfcert.cache import cache_dir, exclusive
from tfcert.console import say
from tfcert.engine.client import Engine
from tfcert.engine.model import OWNER_LABEL, ImageInfo
from tfcert.errors import InputError, MachineError, TfcertError
from tfcert.fetch.resuming import file_sha256
from tfcert.keys import format_1_key
from tfcert.lock.model import USER_LAYERS, Lock
from tfcert.matrix.cell import Cell
from tfcert.text import redact

BOOTSTRAP = "tfcert-base:bootstrap"
_SUITE = "trixie"
_UNWANTED = ("/usr/share/man/*", "/usr/share/info/*", "/usr/share/locale/*/LC_MESSAGES/*.mo")
_SCRUB = 'cd "$1" && : > etc/hostname && rm -f etc/resolv.conf && rm -f etc/apt/apt.conf.d/99mmdebstrap'
BOOTSTRAP_ARGUMENTS = (
    *("--variant=minbase", "--architectures=amd64", "--format=tar", f"--customize-hook={_SCRUB}"),
    *(f"--dpkgopt=path-exclude={pattern}" for pattern in _UNWANTED),
    _SUITE,
)


@dataclass(frozen=True)
class Base:
    ref: str
    image: ImageInfo
    published: bool = False
    """Whether it is a published cell, which holds all of a variant's layers but the user's."""

    @property
    def description(self) -> str:
        """What the certificate records: the name and the first layer, which is the root file system."""
        if self.published:
            return f"the published {self.image.labels.get(labels.CELL)} ({self.image.content_id})"
        return f"{self.ref} ({self.image.diff_ids[0]})"


def published_base_tag(cell: Cell, lock: Lock) -> str:
    """The name of a verified, published cell in the engine. It is the same for the cell and for its variants."""
    stock = [file.sha256 for name, files in lock.layers.items() if name not in USER_LAYERS for file in files]
    return f"{labels.LAYERS}:published-{format_1_key([cell.base, [*stock], *['retargeted'] * cell.retargeted])[:20]}"


def present_base(engine: Engine, cell: Cell, lock: Lock) -> Base | None:
    """The base that a build would use, if the engine has it already."""
    if cell.variant and (image := engine.image(tag := published_base_tag(cell, lock))):
        return Base(tag, image, published=True)
    if cell.base is None:
        if image := engine.image(BOOTSTRAP):
            return Base(BOOTSTRAP, image)
        if _wants_bootstrap(engine):
            return None
    ref = base_reference(cell, lock)
    image = engine.image(ref)
    return Base(ref, image) if image and image.architecture == "amd64" else None


def find_base(engine: Engine, cell: Cell, lock: Lock) -> Base:
    if base := present_base(engine, cell, lock):
        return base
    if cell.base is None and _wants_bootstrap(engine):
        return Base(BOOTSTRAP, bootstrap_base(engine))
    ref = base_reference(cell, lock)
    say(f"Pulling the base {ref}")
    try:
        return Base(ref, engine.pull(ref))
    except TfcertError as error:
        if cell.base:
            raise MachineError(
                f"The base {ref}, which the matrix names, cannot be pulled: {error.message}",
                "Check its name and your `docker login`, or load it with `docker load`.",
            ) from error
        say(f"{ref} cannot be pulled ({error.message}). Falling back on the same Debian release, bootstrapped.")
    return Base(BOOTSTRAP, bootstrap_base(engine))


def _wants_bootstrap(engine: Engine) -> bool:
    asked = os.environ.get("TFCERT_BASE", "").lower()
    if asked not in ("", "bootstrap"):
        raise InputError(f"TFCERT_BASE can only be 'bootstrap', not {asked!r}.", "Name other bases in the matrix.")
    return bool(asked) or engine.private


def bootstrap_base(engine: Engine) -> ImageInfo:
    """The archive stays in the cache, so that every engine that uses this cache gets the same base, offline too."""
    with exclusive("base", "Waiting for another run that is making the base."):
        if image := engine.image(BOOTSTRAP):
            return image
        archive = cache_dir("base") / f"debian-{_SUITE}.tar"
        checksum = archive.with_suffix(".sha256")
        if not (archive.exists() and checksum.exists() and checksum.read_text() == file_sha256(archive)):
            _run_mmdebstrap(archive)
            checksum.write_text(file_sha256(archive))
        return engine.import_rootfs(archive, BOOTSTRAP, {OWNER_LABEL: "tfcert"})


def _run_mmdebstrap(archive: Path) -> None:
    program = shutil.which("mmdebstrap")
    if program is None:
        raise MachineError(
            "Bootstrapping the base needs mmdebstrap, which is not installed.",
            "Run `sudo apt-get install mmdebstrap debian-archive-keyring`, or name a base in the matrix.",
        )
    say("Bootstrapping the base from Debian's packages")
    with tempfile.TemporaryDirectory(dir=cache_dir("partial")) as folder:
        partial = Path(folder) / archive.name
        mirror = os.environ.get("TFCERT_DEBIAN_MIRROR")
        with partial.open("wb") as stream:
            result = subprocess.run(
                [program, *BOOTSTRAP_ARGUMENTS, "-", *([mirror] if mirror else [])],
                stdin=subprocess.DEVNULL,
                stdout=stream,
                stderr=subprocess.PIPE,
                text=True,
                check=False,
            )
        if result.returncode:
            raise MachineError(
                "mmdebstrap could not make the base:\n" + redact("\n".join(result.stderr.splitlines()[-12:])),
                "It needs Debian's packages (TFCERT_DEBIAN_MIRROR names a mirror), a debian-archive-keyring that knows "
                "Debian 13, and root or the uidmap package.",
            )
        partial.replace(archive)
