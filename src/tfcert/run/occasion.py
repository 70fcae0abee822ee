"""What advice on a failed command has to know besides its output. It is plain data, to pass between processes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Occasion(NamedTuple):
    flags: Sequence[str]
    """Those of `run`, as they were typed."""
    command: Sequence[str]
    project: str
    """Empty if none is at hand."""
    tf: str
    installed: Sequence[str] = ()
    elsewhere: Mapping[str, str] = {}
    has_gpu: bool = False
    has_init: bool = False
    """Without one, a program that is not found leaves no output."""

    @property
    def names_an_image(self) -> bool:
        """Then no flag of `run` changes what it holds."""
        return any(flag.partition("=")[0] == "--image" for flag in self.flags)
