"""What the use of a dotted name tells: which releases have it, and what else it needs."""

from collections.abc import Collection
from functools import cache

from tfcert.facts.names import ROOTS, Releases, all_releases, dated_words, releases_with
from tfcert.project.modules import prefixes
from tfcert.project.names import names_table


@cache
def followed_roots() -> frozenset[str]:
    return frozenset([*ROOTS, *(name.partition(".")[0] for name in _needs())])


@cache
def telling_words() -> frozenset[str]:
    """Outside TensorFlow and Keras, only names with one of these tell anything."""
    return frozenset([*dated_words("numpy"), *(name.rpartition(".")[2].rstrip("()") for name in _needs())])


def kind_of(name: str) -> str:
    return "keras" if "keras" in name.split(".")[:2] else name.partition(".")[0]


def releases_with_any(names: Collection[str]) -> Releases:
    having = 0
    for name in names:
        having |= _releases_with(name)
    return having


@cache
def _releases_with(name: str) -> Releases:
    """What no release has is a slip or is dead, and tells nothing."""
    return releases_with(name) or all_releases()


@cache
def needs_of(name: str) -> list[str]:
    return next((_needs()[one] for one in prefixes(name.removeprefix("tensorflow.")) if one in _needs()), [])


@cache
def _needs() -> dict[str, list[str]]:
    return {name: row["needs"] for row in names_table("uses") for name in row["names"]}
