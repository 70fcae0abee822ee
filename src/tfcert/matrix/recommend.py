"""Picks the newest cell that a GPU and a driver can run, or says what to upgrade."""

from collections.abc import Sequence
from dataclasses import dataclass

from tfcert.facts.fit import Fit, stack_fit
from tfcert.facts.gpus import GpuModel, architecture
from tfcert.matrix.cell import Cell
from tfcert.versions import numbers


@dataclass(frozen=True)
class Recommendation:
    cell: Cell | None
    reason: str


@dataclass(frozen=True)
class Candidate:
    cell: Cell
    fit: Fit


def _fit(cell: Cell, gpus: Sequence[GpuModel], windows: bool) -> Candidate:
    return Candidate(cell, stack_fit(cell.parts, _of(gpus), windows))


def _preference(one: Candidate) -> tuple[object, ...]:
    cell = one.cell
    plain = cell.variant is None, cell.flavor == "runtime", cell.primary
    return numbers(cell.tf), not cell.change, not one.fit.slow_start, *plain


def _describe(gpu: GpuModel) -> str:
    known = architecture(gpu.capability)
    kind = f"{known.name}, compute capability {gpu.capability}" if known else f"compute capability {gpu.capability}"
    return kind if gpu.name == gpu.capability else f"{gpu.name} ({kind})"


def candidates(cells: Sequence[Cell], gpus: Sequence[GpuModel], *, windows: bool = False) -> list[Candidate]:
    """In the order of preference. The choice is the first that the driver can run."""
    return sorted((_fit(cell, gpus, windows) for cell in cells), key=_preference, reverse=True)


def recommend(
    cells: Sequence[Cell], gpus: Sequence[GpuModel], driver: str | None, *, windows: bool = False
) -> Recommendation:
    """The cell must suit every GPU given. An unknown driver, or no GPU at all, sets no limit."""
    if arm := next((gpu for gpu in gpus if gpu.arm), None):
        return Recommendation(None, arm_only(_describe(arm)))
    names = " and ".join(dict.fromkeys(map(_describe, gpus))) or "the GPU"
    fits = candidates(cells, gpus, windows=windows)
    if best := next((one for one in fits if not one.fit.problem(driver)), None):
        return Recommendation(best.cell, _reason(best, fits[0], names if gpus else "", driver))
    return Recommendation(None, why_none_fits(fits, names, driver, f"Driver {driver}"))


def arm_only(name: str) -> str:
    return f"{name} exists only in arm64 machines, and every cell is linux/amd64. Use NVIDIA's own images."


def _reason(best: Candidate, newest: Candidate, names: str, driver: str | None) -> str:
    parts = [f"It is the newest cell that supports {names}." if names else ""]
    parts.append(f"It needs driver {best.fit.min_driver} or newer" + (f", which {driver} meets." if driver else "."))
    if best.fit.slow_start:
        parts.append(f"{best.fit.slow_start}, so the first start is slower.")
    parts.append(best.cell.change)
    if newest is not best:
        parts.append(f"Not {newest.cell.id}: {newest.fit.problem(driver)}.")
    return " ".join(filter(None, parts))


def why_none_fits(fits: Sequence[Candidate], names: str, driver: str | None, the_driver: str) -> str:
    """`names` and `the_driver` are what the sentence calls the GPUs and the driver."""
    if fits and fits[0].fit.outlived_by(driver):
        return f"{the_driver} no longer supports {names}. Install a driver of branch {fits[0].fit.last_branch}."
    if possible := [one for one in fits if not one.fit.obstacle]:
        newest, easiest = possible[0], min(possible, key=lambda one: numbers(one.fit.min_driver))
        advice = f"Upgrade the driver to {newest.fit.min_driver} or newer for {newest.cell.id}"
        if easiest is not newest:
            advice += f"; {easiest.fit.min_driver} is enough for {easiest.cell.id}"
        return f"{the_driver} is too old for every cell that supports {names}. {advice}."
    refusals = " ".join(f"{one.cell.id}: {one.fit.obstacle}." for one in (*fits[:1], *fits[1:][-1:]))
    return f"No selected cell supports {names}, whatever the driver. {refusals}"


def recommend_or_widen(
    selected: Sequence[Cell], every: Sequence[Cell], gpus: Sequence[GpuModel], driver: str | None, *, windows: bool
) -> Recommendation:
    """Like `recommend`, but when no selected cell fits, the reason also names what would."""
    answer = recommend(selected, gpus, driver, windows=windows)
    if answer.cell:
        return answer
    if other := recommend(every, gpus, driver, windows=windows).cell:
        return Recommendation(None, f"{answer.reason} TensorFlow {other.tf} fits as things are: use {other.id}.")
    if recommend(selected, gpus, None).cell or any(gpu.arm for gpu in gpus):
        return answer
    if recommend(every, gpus, None).cell:
        return Recommendation(None, f"{answer.reason} {recommend(every, gpus, driver, windows=windows).reason}")
    return Recommendation(None, f"{answer.reason} {_needs(gpus)}")


def _of(gpus: Sequence[GpuModel]) -> list[str]:
    return [gpu.capability for gpu in gpus]


def _needs(gpus: Sequence[GpuModel]) -> str:
    known = architecture(min(_of(gpus), key=numbers)) if gpus else None
    if known is None:
        return "Add a cell that suits it to the matrix, or upgrade tfcert."
    if not known.listed:
        return "Upgrade the GPU: TensorFlow needs compute capability 3.5, and current releases 6.0 or higher."
    if known.last_cuda:
        limits = f"CUDA {known.last_cuda} and cuDNN {known.last_cudnn} or older"
        return f"Upgrade the GPU to Turing (7.5) or newer, or add an older TensorFlow with {limits} to the matrix."
    limits = f"CUDA {known.first_cuda} and cuDNN {known.first_cudnn} or newer"
    return f"Upgrade the matrix: add a recent TensorFlow with {limits}."
