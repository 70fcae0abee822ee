"""The programs that a project needs in its image."""

from collections.abc import Iterable

from tfcert.project.code.reading import Code
from tfcert.project.wants import Inferred, Wants


def tools_for(code: Code, wants: Wants, named: Iterable[Inferred]) -> tuple[Inferred, ...]:
    """`named` are those that uses.yaml, or a line for apt, asks for."""
    found = {one.wanted: one for one in named}
    return tuple(found[name] for name in sorted(found))
