"""The one rule for whether a library's kernels load on a GPU, and from which driver."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tfcert.facts.drivers import ptx_driver
from tfcert.facts.in_image.fatbins import spelled
from tfcert.versions import numbers

Kind = Literal["native", "ptx-jit", "unsupported"]
Kernels = tuple[tuple[str, int], ...]
"""A library's modules: each set of forms, as `fatbins` spells them, with how many have it."""


@dataclass(frozen=True)
class Form:
    target: str
    """Such as `90a`."""
    ptx: str
    """The version of the PTX. Empty for machine code."""

    @property
    def name(self) -> str:
        return f"compute_{self.target}/{self.ptx}" if self.ptx else f"sm_{self.target}"

    @property
    def capability(self) -> tuple[int, int]:
        return divmod(int(self.target.rstrip("af")), 10)

    def serves(self, capability: str) -> bool:
        """Machine code runs on later minors, and PTX on all later GPUs. `a` confines to one, and `f` to the major."""
        gpu = numbers(capability)
        if self.target.endswith("a"):
            return gpu == self.capability
        is_portable = bool(self.ptx) and not self.target.endswith("f")
        return self.capability <= gpu and (is_portable or gpu[0] == self.capability[0])


@dataclass(frozen=True)
class Loading:
    support: Kind
    why: str = ""
    driver: str = "0"
    """The lowest whose compiler takes the PTX that is needed."""
    partly: bool = False
    """Whether other modules have machine code. In TensorFlow those are the large ones, so little is left to compile."""


def counted(modules: Iterable[tuple[str, int]]) -> Kernels:
    total: Counter[str] = Counter()
    for forms, count in modules:
        total[forms] += count
    return tuple(sorted(total.items()))


@cache
def _forms(forms: str) -> list[Form]:
    return [Form(*found) for found in re.findall(r"_(\d+[af]?)/?([\d.]*)", forms)]


def chosen_form(forms: str, capability: str) -> Form | None:
    """What the driver takes: machine code if it can, and the nearest target."""
    serving = (form for form in _forms(forms) if form.serves(capability))
    return max(serving, key=lambda form: (not form.ptx, form.capability), default=None)


def loading(owner: str, kernels: Kernels, capability: str) -> Loading:
    """Every module has to load."""
    chosen = {forms: chosen_form(forms, capability) for forms, _ in kernels}
    total = sum(count for _, count in kernels)

    def share(some: Iterable[str]) -> str:
        count = sum(dict(kernels)[forms] for forms in some)
        return "" if count == total else f" in {count:,} of its {total:,} modules"

    if (lacking := [forms for forms, form in chosen.items() if form is None]) or not kernels:
        confined = (form for forms in lacking for form in _forms(forms) if form.ptx and form.target.endswith("a"))
        only = [f", whose PTX is for sm_{one.target} alone" for one in confined if one.capability < numbers(capability)]
        return Loading("unsupported", f"{owner} has no kernels for it{share(lacking)}{''.join(only[:1])}")
    if not (versions := {forms: form.ptx for forms, form in chosen.items() if form and form.ptx}):
        return Loading("native")
    newest = max(versions.values(), key=numbers)
    why = f"{owner} has only PTX {newest} for it{share(versions)}"
    if (driver := ptx_driver(newest)) is None:
        return Loading("unsupported", f"{why}, which no known driver takes")
    return Loading("ptx-jit", why, driver, partly=bool(share(versions)))


def general_kernels(kernels: Kernels) -> Kernels:
    """NVIDIA's libraries add modules for single GPUs to their general ones, and choose as they run.

    The general ones are the commonest of those with machine code for the most generations. cuFFT has each form apart.
    """

    def generations(forms: str) -> int:
        return len({form.capability[0] for form in _forms(forms) if not form.ptx})

    widest = max(kernels, key=lambda one: (generations(one[0]), one[1]))
    if generations(widest[0]) > 1:
        return (widest,)
    return ((spelled(form for forms, _ in kernels for form in forms.split()), 1),)
