"""What advice on a failed command has to know besides its output. It is plain data, to pass between processes."""

from typing import NamedTuple


class Occasion(NamedTuple):
    flags: list[str]
    """Those of `run`, as they were typed."""
    command: list[str]
    project: str
    tf: str
    installed: list[str]
    elsewhere: dict[str, str]
    has_gpu: bool
    has_init: bool
    """Without one, a program that is not found leaves no output."""
