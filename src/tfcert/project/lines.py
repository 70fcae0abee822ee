"""Tells what one line asks for: a package on an index, one at an address, or a folder of the project."""

import hashlib
import re
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from packaging.markers import InvalidMarker, Marker
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.keys import format_1_key
from tfcert.project.declared import Line
from tfcert.project.markers import holds_in_no_image
from tfcert.project.rules import location
from tfcert.project.wants import Direct
from tfcert.project.where import not_understood
from tfcert.text import quoted, redact

SOURCE_ARCHIVES = (".tar.gz", ".zip", ".tgz", ".tar.bz2", ".tbz2", ".tar.xz", ".txz", ".tar")
ARCHIVES = (".whl", *SOURCE_ARCHIVES)
_OWN_BUILD = re.compile(
    r"(?i)\b(nvidia_)?(tensorflow|tf_nightly)(_gpu)?-[^/]+-cp3\d+-\w+-[\w.]*linux[\w.]*_x86_64\.whl(\?|$)"
)
_OFFICIAL_BUILD = re.compile(r"//storage\.googleapis\.com/tensorflow/|/packages/([0-9a-f]{2}/){2}[0-9a-f]{60}/")
"""Google's own bucket, and the paths of PyPI and its mirrors."""
_NAMED = re.compile(r"([A-Za-z0-9][\w.-]*)\s*(?:\[([^\]]*)\])?\s*@\s*(?=[\w+]+:|[./])(.+)")
_EXTRAS = re.compile(r"(.*?)\[([\w, .-]*)\]")
_BUILT_BY_CONDA = re.compile(r"[^/]_\d{10,13}/work(/|$)")
"""`pip freeze` in a conda environment names the folders of conda's builders."""


@dataclass(frozen=True)
class Folder:
    path: Path
    extras: tuple[str, ...]


@dataclass(frozen=True)
class Wheel:
    """A build of TensorFlow that may have kernels of its own."""

    release: str
    """As a requirement."""
    place: Direct


def interpret(line: Line, root: Path) -> str | Direct | Folder | Wheel | None:
    """A string is a normalised requirement, and None a path for other systems.

    Relative paths start at `root`, as pip's do, or else at the line's file.
    """
    text = line.text.strip()
    if unknown := [one for one in line.hashes if not is_hash(one)]:
        raise not_understood(line.where, unknown[0], "Write it like `--hash=sha256:DIGEST`.")
    if is_a_name(text):
        return _requirement(text, line)
    named = _NAMED.fullmatch(text)
    name, extras, place = named.groups("") if named else ("", "", text)
    place, marker = (*re.split(r"\s+;|;\s+", place, maxsplit=1), "")[:2]
    if trailing := _EXTRAS.fullmatch(place.strip()):
        place, extras = trailing.groups()
    place, _, fragment = place.strip().partition("#")
    details = {key: values[0] for key, values in parse_qs(fragment).items()}
    if egg := _EXTRAS.fullmatch(details.pop("egg", "")):
        extras = egg[2]
    wheel = re.search(r"(\w+)-(\d[\w.]*)[^/]*\.whl(?![\w.])", unquote(place))
    if wheel and canonicalize_name(wheel[1]) in TENSORFLOW_NAMES:
        release = _requirement(f"{wheel[1]}=={wheel[2]}" + f"; {marker}" * bool(marker), replace(line, hashes=()))
        if not release or not _OWN_BUILD.search(unquote(place)) or _OFFICIAL_BUILD.search(place):
            return release
        paths = _paths(place, line, root)
        url = place if re.match(r"https?://", place) else next(filter(Path.is_file, paths), paths[0]).as_uri()
        hashes = line.hashes or tuple(
            f"sha256:{digest.lower()}" for kind, digest in details.items() if kind == "sha256"
        )
        origin = origin_of(wheel[0] if url.startswith("file:") else redact(location(url, root)))
        return Wheel(release, Direct(origin, url, marker=_marker(marker, line), hashes=hashes, where=line.where))
    subdirectory = details.pop("subdirectory", "")
    hashes = tuple(f"{kind}:{digest.lower()}" for kind, digest in details.items())
    if unknown := [one for one in hashes if not is_hash(one)]:
        raise not_understood(line.where, unknown[0].partition(":")[0], "Check the part after #.")
    if hashes and line.hashes and set(hashes).isdisjoint(line.hashes):
        raise InputError(f"{line.where}: the hash after # is not one of those of --hash.", "Remove the wrong one.")
    chosen = tuple(sorted(canonicalize_name(extra.strip()) for extra in extras.split(",") if extra.strip()))
    want = Direct("", place, False, "", subdirectory, chosen, _marker(marker, line), hashes=hashes or line.hashes)
    want = replace(want, name=canonicalize_name(name), where=line.where)
    if place.startswith(("git+", "git:")):
        return _repository(want, line)
    if re.match(r"https?://", place):
        origin = origin_of(redact(location(place, root)), subdirectory)
        return replace(want, origin=origin, sha256=details.get("sha256", "").lower())
    if re.match(r"(?!file:)[\w+]{2,}://", place):
        raise InputError(
            f"{line.where}: {place.partition(':')[0][:20]} addresses cannot be locked.",
            "Use git, an https address of an archive, or a wheel with --find-links.",
        )
    return None if holds_in_no_image(want.marker) else _local(want, line, root)


def is_a_name(text: str) -> bool:
    """Whether a line asks an index, and names no path or address."""
    first = re.split(r"[;\s\[]", text, maxsplit=1)[0]
    return not (_NAMED.fullmatch(text) or "/" in first or first.startswith((".", "file:")) or first.endswith(ARCHIVES))


def name_in(text: str) -> str:
    """The package that a line names, or nothing where it has only a path or an address."""
    return canonicalize_name(re.split(r"[^\w.-]", text)[0]) if is_a_name(text) or _NAMED.fullmatch(text) else ""


def is_hash(text: str) -> bool:
    return bool(re.fullmatch(r"(md5|sha1|sha224|sha256|sha384|sha512):[0-9a-z]+", text))


def _as_path(place: str) -> str:
    return unquote(re.sub(r"^file:(//(localhost)?)?", "", place)) if place.startswith("file:") else place


def _paths(place: str, line: Line, root: Path) -> list[Path]:
    return [(folder / _as_path(place)).resolve() for folder in (root, line.where.path.parent)]


def _local(want: Direct, line: Line, root: Path) -> str | Direct | Folder:
    relative, paths = _as_path(want.url), _paths(want.url, line, root)
    if file := next((path for path in paths if path.is_file() and path.name.endswith(ARCHIVES)), None):
        with file.open("rb") as stream:
            sha256 = hashlib.file_digest(stream, "sha256").hexdigest()
        return replace(want, origin=origin_of(sha256, *filter(None, [want.subdirectory])), url=file.as_uri())
    if want.name and _BUILT_BY_CONDA.search(relative) and not paths[0].is_relative_to(root):
        built = re.search(r"-(\d[\w.]*)-[^/]+\.whl$", relative)
        return _requirement(f"{want.name}=={built[1]}" if built else want.name, line)
    if folders := [folder for path in paths if (folder := (path / want.subdirectory).resolve()).is_dir()]:
        return Folder(max(folders, key=_is_package), want.extras)
    raise InputError(f"{line.where}: there is no package at {relative[:200]}.", "Check the path, or remove the line.")


def _is_package(folder: Path) -> bool:
    return any((folder / name).exists() for name in ("pyproject.toml", "setup.py", "setup.cfg"))


def parse_requirement(text: str) -> Requirement:
    return Requirement(re.sub(r"(?<=[<>])(=?\s*[\d.]*\d)\.\*", r"\1", text))  # Older pips took `>=1.2.*`.


def _requirement(text: str, line: Line) -> str:
    try:
        requirement = parse_requirement(text)
    except (InvalidRequirement, RecursionError) as error:
        raise InputError(
            f"{line.where}: {quoted(text)} is not a requirement.", "Write it like `pandas>=2` or `pandas==2.2.3`."
        ) from error
    if requirement.url:
        raise InputError(f"{line.where}: that is not an address.", "Write it like `name @ git+https://HOST/REPO@TAG`.")
    requirement.name = canonicalize_name(requirement.name)
    requirement.extras = {canonicalize_name(extra) for extra in requirement.extras}
    return " ".join([str(requirement), *(f"--hash={digest}" for digest in sorted(set(line.hashes)))])


def _repository(want: Direct, line: Line) -> Direct:
    place = re.sub(r"^([\w.-]+@[\w.-]+):", r"ssh://\1/", want.url.removeprefix("git+"))
    place = place.replace("git://github.com/", "https://github.com/")  # GitHub has turned that protocol off.
    if not re.match(r"(https?|ssh|git|file)://(?!-)[^\[\]]*$", place):
        raise InputError(f"{line.where}: that is not a repository.", "Write it like `git+https://HOST/REPO@TAG`.")
    path = urlsplit(place).path
    ref = unquote(path.rpartition("@")[2]) if "@" in path else ""
    url = place.rpartition("@")[0] if "@" in path else place
    if ref.startswith("-"):
        raise InputError(f"{line.where}: {quoted(ref)} is not a branch, a tag or a commit.", "Check the part after @.")
    if want.hashes:
        raise InputError(f"{line.where}: a repository has no hash to check.", "Name a commit after @ instead.")
    return replace(want, origin=origin_of(redact(url), ref, want.subdirectory), url=url, git=True, ref=ref)


def _marker(text: str, line: Line) -> str:
    try:
        return str(Marker(text)) if text.strip() else ""
    except InvalidMarker as error:
        raise InputError(f"{line.where}: {quoted(text)} is not a marker.", "Check the part after `;`.") from error


def origin_of(*parts: str) -> str:
    return format_1_key(parts)[:16]
