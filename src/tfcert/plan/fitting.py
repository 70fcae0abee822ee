"""Keeps to the cells that fit some GPUs and a driver, and says why."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tfcert.errors import InputError, MachineError, TfcertError
from tfcert.facts.fit import Fit, stack_fit
from tfcert.host.target import Target
from tfcert.matrix.cell import Cell, Matrix
from tfcert.matrix.on_demand import derived_cell
from tfcert.matrix.recommend import candidates, recommend
from tfcert.matrix.selection import Selection, nearest_to_default
from tfcert.versions import minor_of, numbers


class NoFitError(InputError):
    """The flags name a machine that nothing else that was asked for fits."""


class NoFitHereError(MachineError):
    """The same, for the engine's own GPUs."""


@dataclass(frozen=True)
class Fitting:
    matrix: Matrix
    target: Target
    named: bool
    """Whether flags gave the target, and not the engine."""

    def _fit(self, cell: Cell) -> Fit:
        return stack_fit(cell.parts, [gpu.capability for gpu in self.target.gpus], self.target.windows)

    def problem(self, cell: Cell) -> str:
        if any(gpu.arm for gpu in self.target.gpus):
            return "that is an arm64 machine, and every cell is linux/amd64"
        return self._fit(cell).problem(self.target.driver)

    def among(self, cells: Sequence[Cell]) -> list[Cell]:
        return [cell for cell in cells if not self.problem(cell)]

    def why(self, chosen: Cell, usual: Cell) -> str:
        """`usual` is the first choice where nothing is known of the GPU."""
        needs = "" if self.target.driver else f", from driver {self._fit(chosen).min_driver}"
        other = (
            f"; {_short(usual)} does not, as {problem.partition('; ')[0]}" if (problem := self.problem(usual)) else ""
        )
        return f"{_short(chosen)} fits {self.target}{needs}{other}."

    def stock_cell(self, selection: Selection, release: str) -> Cell:
        """The one that the flags select, or else the same on the nearest stack that fits."""
        (usual,) = replace(selection, tf=(release,), cell=()).select(self.matrix)
        wider = replace(selection, tf=(release,), cell=(), python=None, flavor=None, all=True).select(self.matrix)
        rows = (
            [usual] if not self.problem(usual) else self.among([row for row in wider if row.variant == usual.variant])
        )
        if not rows:
            raise self.refusal([usual, *wider], f"--tf is {release}")
        cell = derived_cell(nearest_to_default(self.matrix, rows), python=usual.python, flavor=usual.flavor)
        return next((row for row in self.matrix.cells if row.id == cell.id), cell)

    def instead(self, cell: Cell) -> Cell | None:
        """A row that fits: of the same release, or else of the nearest."""
        plain = [row for row in self.among(self.matrix.cells) if not row.variant and row.flavor == "runtime"]
        later = [row for row in plain if numbers(row.tf)[:2] >= numbers(cell.tf)[:2]]
        nearest = min((minor_of(row.tf) for row in later), key=numbers, default=None)
        rows = [row for row in later if minor_of(row.tf) == nearest] or plain
        return recommend(rows, self.target.gpus, self.target.driver, windows=self.target.windows).cell

    def warning(self, cell: Cell) -> str:
        other = self.instead(cell)
        way = f" {other.id} does: select it with --cell." if other else ""
        return f"Warning: {cell.id} does not fit {self.target}: {self.problem(cell)}.{way}"

    def refusal(self, cells: Sequence[Cell], asked: str) -> TfcertError:
        """`cells` are all that `asked` leaves. The one that comes nearest is shown."""
        target, first = self.target, min(cells, key=lambda cell: self._fit(cell).distance)
        ranked = candidates(cells, target.gpus, windows=target.windows)
        possible = [one for one in ranked if not (one.fit.obstacle or any(gpu.arm for gpu in target.gpus))]
        ways = []
        if easiest := min(possible, key=lambda one: numbers(one.fit.min_driver), default=None):
            first, last = easiest.cell, easiest.fit.last_branch
            ways.append(f"install driver {easiest.fit.min_driver} or newer" + f", up to branch {last}" * bool(last))
        if other := self.instead(first):
            is_same = minor_of(other.tf) == minor_of(first.tf)
            ways.append(f"take {other.id}" if is_same else f"take another release with --tf {minor_of(other.tf)}")
        ways.append("bring your own TensorFlow wheel that was built for it")
        if not self.named:
            ways += ["pass only some of the GPUs with --gpus device=N"] * (len(set(target.gpus)) > 1)
            ways += ["choose for another machine with --for-gpu", "run on the CPU with `run --gpus none`"]
        return (NoFitError if self.named else NoFitHereError)(
            f"{asked}, and no such cell fits {target}. {_short(first)} does not, as {self.problem(first)}.",
            f"You can {'; '.join(ways[:-1])}{'; or ' * bool(ways[:-1])}{ways[-1]}.",
        )


def _short(cell: Cell) -> str:
    return f"TensorFlow {cell.tf}{' (retargeted)' * cell.retargeted} on CUDA {cell.cuda} and cuDNN {cell.cudnn}"
