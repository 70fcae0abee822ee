"""What one file of code shows. It is plain data, since it is cached as JSON."""

from typing import TypedDict

Place = str
"""Within the file: `line 3`, or `cell 2`."""


class Reading(TypedDict, total=False):
    imports: dict[str, Place]
    """What it cannot do without, beyond the standard library: `a.b` for `from a import b`."""
    at_start: list[str]
    """Those that importing it imports, with the relative ones."""
    dated: list[tuple[int, str, str, Place]]
    """The releases that have something that it uses, its kind, and how it is written. One for each set and kind.

    The kind is a top module, EAGER or OWN_SAVE.
    """
    needs: dict[str, tuple[str, Place]]
    """What uses.yaml says that it needs, with the name that does."""
    binds: dict[str, list[str]]
    """What it means by the usual aliases, such as `tf`, which other files may import from it."""
    borrowed: dict[str, Place]
    """Its uses of those aliases, where it has them from another file."""
    switches: list[str]
    """Those below that it sets or calls."""
    programs: dict[str, Place]
    """The programs that it starts."""
    shell: list[tuple[str, Place]]
    """A notebook's shell commands."""
    problem: str
    """Why all or part of it could not be read."""


LEGACY_KERAS = "TF_USE_LEGACY_KERAS"
EAGER = "enable_eager_execution"
LOADS_A_MODEL = "load_model"
OWN_SAVE = "def save"
"""A project that has such a method may well be calling that, and not a Keras model's."""
