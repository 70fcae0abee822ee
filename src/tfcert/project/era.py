"""Which releases a project's code was written for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tfcert.facts.names import Releases, described, labels, releases
from tfcert.versions import minor_of, numbers

Rank = tuple[int, int, int]
"""What a release would break: the files that the README names, all files, and kinds of use. Less is better."""
NOTHING: Rank = (0, 0, 0)


@dataclass(frozen=True)
class Sign:
    """Something that only some releases have."""

    having: Releases
    said: str
    """Such as `train.py, line 2 uses tf.placeholder`."""

    def __str__(self) -> str:
        return f"{self.said}, which is for {described(self.having)}"


@dataclass(frozen=True)
class Group:
    """Files with signs of the same sets of releases."""

    signs: tuple[Sign, ...]
    """Those of the first of them."""
    files: int
    in_readme: int


@dataclass(frozen=True)
class Era:
    groups: Sequence[Group] = ()

    def rank(self, tf: str) -> Rank:
        return self._ranks[self._label(tf)] if self.groups else NOTHING

    def against(self, tf: str, but_for: str | None = None) -> Sign | None:
        """The narrowest sign that the release lacks; with `but_for`, of those that this other one has."""
        if not self.groups:
            return None
        signs = [sign for group in self.groups for sign in group.signs if self._label(tf) not in labels(sign.having)]
        signs = [sign for sign in signs if not but_for or self._label(but_for) in labels(sign.having)]
        return min(signs, key=lambda sign: sign.having.bit_count(), default=None)

    @property
    def older_keras(self) -> tuple[str, Sign] | None:
        """The series of Keras, if the code is for another than the last that goes with its TensorFlow."""
        best = min(reversed(releases()), key=self._ranks.__getitem__) if self.groups else ""
        tf, _, keras = best.partition("+")
        signs = (sign for group in self.groups for sign in group.signs if best in labels(sign.having))
        return (keras, next(sign for sign in signs if tf not in labels(sign.having))) if keras else None

    def _label(self, tf: str) -> str:
        """With the Keras that suits best. A release that the table lacks is taken for the last before it."""
        earlier = [label for label in releases() if numbers(label) <= numbers(tf)[:2]] or releases()[:1]
        own = [label for label in earlier if minor_of(label) == minor_of(earlier[-1])]
        return min(reversed(own), key=self._ranks.__getitem__)

    @cached_property
    def _ranks(self) -> dict[str, Rank]:
        ranks = {}
        for bit, label in enumerate(releases()):
            lacks = [(group, sum(not sign.having >> bit & 1 for sign in group.signs)) for group in self.groups]
            broken = [group for group, count in lacks if count]
            uses = sum(group.files * count for group, count in lacks)
            ranks[label] = sum(one.in_readme for one in broken), sum(one.files for one in broken), uses
        return ranks
