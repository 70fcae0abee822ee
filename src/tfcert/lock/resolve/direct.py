"""The packages that a project takes from an address, and not from an index."""

from collections.abc import Callable, Iterable, Sequence

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.fetch.locked_file import LockedFile
from tfcert.lock.resolve.sources import Source, Sources
from tfcert.project.markers import holds
from tfcert.project.wants import Direct, Wants


def fetch_direct(
    sources: Sources, wants: Sequence[Direct], last: Iterable[LockedFile]
) -> tuple[dict[str, Source], list[str]]:
    """Each by its name, and the requirements that ask for them."""
    locked, found, wanted = {file.origin: file for file in last}, dict[str, Source](), []
    for want in wants:
        source = None if want.name in TENSORFLOW_NAMES else sources.direct(want, locked.get(want.origin))
        if source is None or (name := source.file.name) in TENSORFLOW_NAMES:
            raise InputError(
                f"{want.where}: TensorFlow comes only as one wheel, and is never built here.",
                "Name the wheel that your build made, or write `tensorflow==VERSION` in its place.",
            )
        if found.setdefault(name, source).file.sha256 != source.file.sha256:
            raise InputError(f"{want.where}: {name} is also named by another address.", "Keep one of them.")
        wanted += [f"{name}[{','.join(want.extras)}]"] * want.needed
    return found, wanted


def refuse_redirects(
    wants: Wants, source: Source, settled: Callable[[str], bool], is_needed: Callable[[Requirement], bool]
) -> None:
    """An index's package of the same name must not stand in. Nor can it be followed: a lock holds no address."""
    for requirement in map(Requirement, source.redirected):
        if is_needed(requirement) and not settled(name := canonicalize_name(requirement.name)):
            raise InputError(
                f"{wants.line_of(source.file.name)}: {source.file.name} takes {name} from a place of its own choice, "
                "and only your own files may name one.",
                f"Copy its address for {name} into your file, as `{name} @ ADDRESS`.",
            )


def is_asked_for(requirement: Requirement, python: str, extras: Iterable[str]) -> bool:
    return holds(str(requirement.marker or ""), python, frozenset(extras))
