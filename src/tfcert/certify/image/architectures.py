"""Which GPUs an image runs on: the support rules, corrected by what the compilers said."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tfcert.certify.reports.standin import Target
from tfcert.facts.support import Support
from tfcert.versions import numbers

READ_FROM = "the image's files, read by the check kernels"
USUAL = ("7.5", "8.0", "8.6", "8.9", "9.0", "7.0")
"""The first, Turing, is the one that every CUDA from 10.0 to 13 and every TensorFlow from 1.15 runs on."""


def compile_targets(rows: Sequence[Support]) -> list[str]:
    """A common GPU to judge by, then the first of each generation."""
    native = [row.capability for row in rows if row.support == "native"]
    supported = [row.capability for row in rows if row.support != "unsupported"]
    judged = [*(capability for capability in USUAL if capability in native), *native, USUAL[0]][0]
    generations = {numbers(capability)[0]: capability for capability in [*reversed(supported), judged]}
    return list(dict.fromkeys([judged, *reversed(generations.values())]))


def with_compiler(row: Support, complaints: Mapping[str, str]) -> Support:
    if (complaint := complaints.get(row.capability)) is None:
        return row
    if not complaint:
        return replace(row, source=f"the driver's compiler took a sample of its PTX; {row.source}")
    limited_by = f"the driver's compiler rejects TensorFlow's PTX: {complaint[:300]}"
    return replace(row, support="unsupported", limited_by=limited_by, min_driver=None, source="the check kernels")


def architecture_rows(rows: Sequence[Support], targets: Sequence[Target]) -> list[Support]:
    compiled = {target.capability: target for target in targets}
    return [_corrected(row, compiled.get(row.capability)) for row in rows]


def _corrected(row: Support, target: Target | None) -> Support:
    if target is None or row.support == "unsupported":
        return row
    if target.ok and target.code == "cubin":
        return replace(row, source=f"the compile check made a cubin for it; {row.source}")
    if target.ok:  # Before 2.3, leaving XLA's PTX to the driver is by design.
        return replace(row, source=f"the compile check made PTX for it; {row.source}")
    if target.code == "ptx":
        limited_by = row.limited_by or "ptxas makes no cubin for it, so the driver compiles XLA's kernels"
        return replace(
            row, support="ptx-jit", limited_by=limited_by, source=f"the compile check made PTX; {row.source}"
        )
    return replace(
        row, support="unsupported", limited_by=target.error[:300], min_driver=None, source="the compile check"
    )
