"""Tells what one line asks for: a package on an index, one at an address, or a folder of the project."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from packaging.markers import InvalidMarker, Marker
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.keys import format_1_key
from tfcert.project.declared import Line
from tfcert.project.wants import Direct
from tfcert.text import redact

ARCHIVES = (".whl", ".tar.gz", ".tgz", ".tar.bz2", ".tar", ".zip")
_NAMED = re.compile(r"([A-Za-z0-9][\w.-]*)\s*(?:\[([^\]]*)\])?\s*@\s*(?=[\w+]+:|[./])(.+)")
_EXTRAS = re.compile(r"(.*?)\[([\w, .-]*)\]")


@dataclass(frozen=True)
class Folder:
    path: Path
    extras: tuple[str, ...]


def interpret(line: Line, root: Path) -> str | Direct | Folder:
    """A string is a normalised requirement. Relative paths start at `root`, as pip's do, or else at the line's file."""
    text = line.text.strip()
    named = _NAMED.fullmatch(text)
    first = re.split(r"[;\s\[]", text, maxsplit=1)[0]
    if not (named or "/" in first or first.startswith((".", "file:")) or first.endswith(ARCHIVES)):
        return _requirement(text, line)
    name, extras, place = named.groups("") if named else ("", "", text)
    place, marker = (*re.split(r"\s+;|;\s+", place, maxsplit=1), "")[:2]
    if trailing := _EXTRAS.fullmatch(place.strip()):
        place, extras = trailing.groups()
    place, _, fragment = place.strip().partition("#")
    details = {key: values[0] for key, values in parse_qs(fragment).items()}
    if egg := _EXTRAS.fullmatch(details.get("egg", "")):
        extras = egg[2]
    chosen = tuple(sorted(canonicalize_name(extra.strip()) for extra in extras.split(",") if extra.strip()))
    wheel = re.search(r"(\w+)-(\d[\w.]*)[^/]*\.whl$", place)
    if wheel and canonicalize_name(wheel[1]) in TENSORFLOW_NAMES:
        return _requirement(f"{wheel[1]}=={wheel[2]}" + f"; {marker}" * bool(marker), line)
    if place.startswith(("git+", "git:")):
        return _repository(place, details.get("subdirectory", ""), chosen, _marker(marker, line), line)
    if re.match(r"https?://", place):
        origin = _origin(redact(place), details.get("subdirectory", ""))
        sha256 = details.get("sha256", "").lower()
        return Direct(origin, place, False, "", details.get("subdirectory", ""), chosen, _marker(marker, line), sha256)
    if re.match(r"(?!file:)[\w+]{2,}://", place):
        raise InputError(
            f"{line.where}: {place.partition(':')[0][:20]} addresses cannot be locked.",
            "Use git, an https address of an archive, or a wheel with --find-links.",
        )
    relative = unquote(re.sub(r"^file:(//(localhost)?)?", "", place)) if place.startswith("file:") else place
    paths = [(folder / relative).resolve() for folder in (root, line.folder)]
    if file := next((path for path in paths if path.is_file() and path.name.endswith(ARCHIVES)), None):
        with file.open("rb") as stream:
            origin = _origin(hashlib.file_digest(stream, "sha256").hexdigest())
        return Direct(origin, file.as_uri(), extras=chosen, marker=_marker(marker, line))
    if folders := [path for path in paths if path.is_dir() and (path.is_relative_to(root) or not name)]:
        return Folder(max(folders, key=_is_package), chosen)
    if name and place.startswith("file:"):  # `pip freeze` in a conda environment names the folders of conda's builders.
        built = re.search(r"-(\d[\w.]*)-[^/]+\.whl$", place)
        return _requirement(f"{name}=={built[1]}" if built else name, line)
    raise InputError(f"{line.where}: there is no package at {relative[:200]}.", "Check the path, or remove the line.")


def _is_package(folder: Path) -> bool:
    return any((folder / name).exists() for name in ("pyproject.toml", "setup.py", "setup.cfg"))


def _requirement(text: str, line: Line) -> str:
    try:
        requirement = Requirement(re.sub(r"(?<=[<>])(=?\s*[\d.]*\d)\.\*", r"\1", text))  # Older pips took `>=1.2.*`.
    except (InvalidRequirement, RecursionError) as error:
        raise InputError(
            f"{line.where}: {redact(text)[:80]!r} is not a requirement.",
            "Write it like `pandas>=2` or `pandas==2.2.3`.",
        ) from error
    if requirement.url:
        raise InputError(f"{line.where}: that is not an address.", "Write it like `name @ git+https://HOST/REPO@TAG`.")
    requirement.name = canonicalize_name(requirement.name)
    requirement.extras = {canonicalize_name(extra) for extra in requirement.extras}
    return " ".join([str(requirement), *(f"--hash=sha256:{digest}" for digest in sorted(set(line.hashes)))])


def _repository(place: str, subdirectory: str, extras: tuple[str, ...], marker: str, line: Line) -> Direct:
    place = re.sub(r"^([\w.-]+@[\w.-]+):", r"ssh://\1/", place.removeprefix("git+"))
    place = place.replace("git://github.com/", "https://github.com/")  # GitHub has turned that protocol off.
    if not re.match(r"(https?|ssh|git|file)://(?!-)[^\[\]]*$", place):
        raise InputError(f"{line.where}: that is not a repository.", "Write it like `git+https://HOST/REPO@TAG`.")
    path = urlsplit(place).path
    ref = unquote(path.rpartition("@")[2]) if "@" in path else ""
    url = place.rpartition("@")[0] if "@" in path else place
    if ref.startswith("-"):
        raise InputError(f"{line.where}: {ref[:60]!r} is not a branch, a tag or a commit.", "Check the part after @.")
    return Direct(_origin(redact(url), ref, subdirectory), url, True, ref, subdirectory, extras, marker)


def _marker(text: str, line: Line) -> str:
    try:
        return str(Marker(text)) if text.strip() else ""
    except InvalidMarker as error:
        raise InputError(f"{line.where}: {text[:80]!r} is not a marker.", "Check the part after `;`.") from error


def _origin(*parts: str) -> str:
    return format_1_key(parts)[:16]
