"""The releases and Pythons that a project's own files allow, before any index is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet

from tfcert.errors import InputError
from tfcert.matrix.cell import Cell, Matrix
from tfcert.matrix.on_demand import PATCH, derived_cell
from tfcert.matrix.selection import nearest_to_default
from tfcert.project.tensorflow import TensorFlowWant, recorded_tensorflow, tensorflow_want
from tfcert.project.wants import Wants
from tfcert.versions import at_least, minor_of, numbers

OLDEST_PYTHON = "3.7"
"""The scripts that build and check an image need it."""


@dataclass(frozen=True)
class Overrides:
    """What flags have settled, whatever the project says."""

    tf: str | None = None
    python: str | None = None


def candidate_cells(matrix: Matrix, rows: Sequence[Cell], wants: Wants, flags: Overrides) -> list[Cell]:
    """The newest release first, and for each its default Python first. `rows` lend their stacks."""
    found = []
    for release in sorted({row.tf for row in rows}, key=numbers, reverse=True):
        own = [row for row in rows if row.tf == release]
        default = nearest_to_default(matrix, own)
        for python in _pythons(default, wants, flags.python):
            alike = (one for one in own if one.python == python and one.change == default.change)
            row = nearest_to_default(matrix, list(alike) or own)
            tf = flags.tf or _patch(release, tensorflow_want(wants, python), recorded_tensorflow(wants, python))
            if tf and (tf == row.tf or not row.wheel):
                found.append(derived_cell(row, tf, python))
    if not found:
        raise _contradiction(matrix, rows, wants, flags)
    # Where markers ask for TensorFlow on some Pythons only, it is those that are meant.
    return [cell for cell in found if tensorflow_want(wants, cell.python).requirements] or found


def usable_pythons(row: Cell) -> list[str]:
    return [python for python in row.build.pythons if at_least(python, OLDEST_PYTHON)]


def allows_python(wants: Wants, python: str) -> bool:
    """Any patch will do: `<=3.10` and `==3.8.5` are meant for the series."""
    return any(SpecifierSet(wants.python).contains(f"{python}.{patch}") for patch in range(30))


def _pythons(default: Cell, wants: Wants, flag: str | None) -> list[str]:
    usable = [one for one in usable_pythons(default) if (one == flag if flag else allows_python(wants, one))]
    liked, usual = wants.liked_python, numbers(default.python)[1]
    return sorted(usable, key=lambda one: (one != liked, numbers(one)[1] > usual, abs(numbers(one)[1] - usual)))


def _patch(release: str, want: TensorFlowWant, recorded: str = "") -> str | None:
    """The matrix's patch if it is allowed, or else the one that is named, or else the last one that is allowed."""
    minor = minor_of(release)
    named = [".".join(map(str, (*numbers(one.version), 0, 0)[:3])) + "".join(re.findall(r"\.post\d$", one.version))
             for one in want.versions]  # fmt: skip
    earlier = [f"{minor}.{patch}" for patch in reversed(range(numbers(release)[2]))]
    for tf in (recorded, release, *earlier, *named):
        if re.fullmatch(PATCH, tf) and minor_of(tf) == minor and tf in want.versions:
            return tf
    return None


def _contradiction(matrix: Matrix, rows: Sequence[Cell], wants: Wants, flags: Overrides) -> InputError:
    pythons = [flags.python] if flags.python else [one for row in rows for one in usable_pythons(row)]
    want = tensorflow_want(wants, max(pythons, key=numbers))
    asks = f"{wants.where} asks for {want.said}"
    fitting = [row for row in rows if flags.tf or _patch(row.tf, want)]
    if not fitting:
        nearest = _nearest_release([row.tf for row in rows], want)
        span = " to ".join(
            dict.fromkeys(minor_of(pick((row.tf for row in matrix.cells), key=numbers)) for pick in (min, max))
        )
        if elsewhere := [row for row in matrix.cells if _patch(row.tf, want)]:
            stacks = ", ".join(dict.fromkeys(row.stack.name for row in elsewhere))
            return InputError(
                f"{asks}, which has the stacks {stacks}; --cuda and --cudnn match none of those.",
                f"Leave those flags out, or override the project with --tf {nearest}.",
            )
        return InputError(
            f"{asks}, and no release of the matrix ({span}) meets that.",
            f"The nearest is {nearest}. To run the project on it with no edit, add --tf {nearest}.",
        )
    usable = sorted({one for row in fitting for one in usable_pythons(row)}, key=numbers)
    one_side = f"--python is {flags.python}" if flags.python else f"{wants.where} asks for Python {wants.python}"
    other_side = f"--tf {flags.tf}" if flags.tf else f"its {want.said}" if want.said else "TensorFlow"
    asked = numbers(flags.python or "".join(re.findall(r"\d[\d.]*", wants.python)[:1]))
    return InputError(
        f"{one_side}, but {other_side} has images only for Python {', '.join(usable)}.",
        f"Add --python {usable[0] if asked < numbers(usable[0]) else usable[-1]}, or choose another release with --tf.",
    )


def _nearest_release(releases: Sequence[str], want: TensorFlowWant) -> str:
    ordered = sorted(releases, key=numbers)
    asked = max((numbers(one.version)[:2] for one in want.versions), default=())
    return minor_of(next((one for one in ordered if numbers(one)[:2] >= asked), ordered[-1]))
