"""Turns a matrix file into cells."""

import functools
import os
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from tfcert.errors import InputError
from tfcert.keys import key_of
from tfcert.matrix.cell import FLAVORS, Cell, Matrix, Stack, Variant
from tfcert.matrix.document import Value, read_document
from tfcert.matrix.own_wheel import OwnWheel, local_wheel
from tfcert.matrix.pairing import check_pairing, known_build
from tfcert.matrix.stacks import Toolkit, read_stacks, read_toolkits
from tfcert.matrix.variants import make_variant
from tfcert.project.names import system_package
from tfcert.project.wants import Direct, Wants
from tfcert.text import did_you_mean, printable
from tfcert.versions import is_within, minor_of, numbers

FORMAT = "1"
_TOP_KEYS = ("version", "releases", "stacks", "toolkits", "base", "registry")
_ROW_KEYS = (
    "tf",
    "stack",
    "python",
    "flavor",
    "requirements",
    "system",
    "variant",
    "base",
    "as_of",
    "note",
    "allow_known_broken",
    "retarget",
    "wheel",
)
_REPOSITORY = r"([A-Za-z0-9][A-Za-z0-9.-]*(:\d+)?/)?[a-z0-9][a-z0-9._/-]*"
_IMAGE = _REPOSITORY + r"(:\w[\w.-]*)?(@sha256:[0-9a-f]{64})?"


@dataclass(frozen=True)
class _Contents:
    matrix: Matrix
    stacks: dict[str, Stack]
    toolkits: dict[str, Toolkit]


def bundled_matrix_path() -> Path:
    """The matrix in the wheel, or at the top of the checkout that tfcert runs from."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "bundled" / "matrix.yaml"
    return packaged if packaged.exists() else package.parents[1] / "matrix.yaml"


def load_matrix(path: Path | None = None) -> Matrix:
    """Load and check a matrix: the one named, else `TFCERT_MATRIX`, else tfcert's own."""
    path = (path or Path(os.environ.get("TFCERT_MATRIX") or bundled_matrix_path())).expanduser()
    if path.resolve() == bundled_matrix_path():
        return _bundled().matrix
    return _read(path, _bundled()).matrix


@functools.cache
def _bundled() -> _Contents:
    return _read(bundled_matrix_path(), None)


def _read(path: Path, fallback: _Contents | None) -> _Contents:
    """A user's matrix falls back on the bundled one for the toolkits, stacks and defaults that it does not give."""
    top = read_document(path).entries(_TOP_KEYS, required=("version", "releases"))
    if top["version"].text() != FORMAT:
        raise top["version"].error(
            f"matrix format {top['version'].text()[:20]} is unknown; this tfcert reads format {FORMAT}.",
            f"Write `version: {FORMAT}`, or upgrade tfcert.",
        )
    toolkits = dict(fallback.toolkits if fallback else {})
    toolkits |= read_toolkits(top["toolkits"]) if "toolkits" in top else {}
    stacks = dict(fallback.stacks if fallback else {})
    stacks |= read_stacks(top["stacks"], toolkits) if "stacks" in top else {}
    rows = _Rows(stacks, _base(top), fallback.matrix.cells if fallback else ())
    for row in top["releases"].items():
        rows.add(row)
    registry = top["registry"].matching(_REPOSITORY, "registry.example.com/team/tf") if "registry" in top else None
    matrix = Matrix(path.absolute(), _with_aliases(rows.cells), registry, bundled=fallback is None)
    return _Contents(matrix, stacks, toolkits)


class _Rows:
    """Collects the cells of the `releases` rows, in order."""

    def __init__(self, stacks: dict[str, Stack], base: str | None, bundled: tuple[Cell, ...]) -> None:
        self.cells: list[Cell] = []
        self._stacks, self._base = stacks, base
        self._first: dict[str, Cell] = {}
        self._by_minor = {minor_of(cell.tf): cell for cell in bundled if cell.default}
        self._lines: dict[str, int] = {}
        self._read_wants = functools.cache(_read_wants)

    def add(self, row: Value) -> None:
        keys = row.entries(_ROW_KEYS, required=() if "wheel" in row.entries(_ROW_KEYS) else ("tf",))
        template = self._template(row, keys)
        allow = "allow_known_broken" in keys and _is_true(keys["allow_known_broken"])
        pythons = dict.fromkeys(value.matching(r"\d\.\d{1,2}", "3.12") for value in _several(keys, "python"))
        flavors = dict.fromkeys(_flavor(value) for value in _several(keys, "flavor"))
        for python in pythons or [template.python]:
            check_pairing(replace(template, python=python), row, self._stacks.values(), allow)
            for flavor in flavors or ["runtime"]:
                self._keep(replace(template, python=python, flavor=flavor), row)

    def _template(self, row: Value, keys: dict[str, Value]) -> Cell:
        wheel = _wheel(keys) if "wheel" in keys else None
        tf = wheel.release if wheel else keys["tf"].matching(r"[1-9]?\d\.\d{1,2}(\.\d{1,2}(\.post\d)?)?", "2.19.1")
        if not wheel:
            known_build(tf, row)
        nearest = self._by_minor.get(minor_of(tf))
        if tf == minor_of(tf):
            tf = nearest.tf if nearest else f"{tf}.0"
        first = self._first.get(tf)
        defaults = first or nearest
        if defaults is None:
            row.entries(_ROW_KEYS, required=("stack",) if wheel else ("stack", "python"))
        return Cell(
            tf=tf,
            stack=defaults.stack if defaults and "stack" not in keys else self._stack(keys["stack"]),
            python=wheel.build.pythons[-1] if wheel else defaults.python if defaults else "",
            retargeted="retarget" in keys and _is_true(keys["retarget"]),
            wheel=wheel,
            variant=self._variant(keys),
            base=_base(keys) or (first.base if first else self._base),
            as_of=_day(keys["as_of"]) if "as_of" in keys else first.as_of if first else None,
            note=printable(" ".join(keys["note"].text().split())) if "note" in keys and keys["note"].node.value else "",
        )

    def _stack(self, value: Value) -> Stack:
        name = value.text().lower()
        if name not in self._stacks:
            raise value.error(f"there is no stack {name[:60]!r}.", did_you_mean(name[:60], self._stacks))
        return self._stacks[name]

    def _variant(self, keys: dict[str, Value]) -> Variant | None:
        if not (value := keys.get("requirements") or keys.get("system")):
            if "variant" in keys:
                raise keys["variant"].error("a variant needs packages.", "Add `requirements: requirements.txt`.")
            return None
        name = keys["variant"].text() if "variant" in keys else None
        file = value.matching(r"[^\x00-\x1f]+", "requirements.txt") if "requirements" in keys else None
        system = [one.text() for one in keys["system"].items()] if "system" in keys else []
        try:
            wants = self._read_wants(value.path.parent, file.replace("\\", "/")) if file else Wants()
            return make_variant(replace(wants, system=tuple(sorted(set(map(system_package, system))))), name)
        except InputError as error:
            raise value.error(error.message, error.hint) from error

    def _keep(self, cell: Cell, row: Value) -> None:
        if cell.id in self._lines:
            raise row.error(
                f"{cell.id} is already given on line {self._lines[cell.id]}.",
                "Remove one, or change its stack, Python, flavor or variant.",
            )
        self._lines[cell.id] = row.line
        if cell.change:
            self.cells.append(cell)
            return
        if cell.tf not in self._first:
            self._first[cell.tf] = self._by_minor[minor_of(cell.tf)] = cell
        first = self._first[cell.tf]
        self.cells.append(replace(cell, primary=(cell.stack, cell.python) == (first.stack, first.python)))


def _wheel(keys: dict[str, Value]) -> OwnWheel:
    value = keys["wheel"]
    written = value.matching(r"(?!\w+://)[^\x00-\x1f]+", "wheels/NAME.whl, a file's path")
    path = (value.path.parent / Path(written.replace("\\", "/")).expanduser()).absolute()
    if not path.is_file():
        raise value.error(f"there is no wheel {path}.", "Check the path, which starts from the matrix's folder.")
    try:
        wheel = local_wheel(path, Direct(key_of(path.name)[:16], path.as_uri()))
    except InputError as error:
        raise value.error(error.message, error.hint) from error
    if not wheel.build.kernels:
        raise value.error(f"{wheel.file} has no GPU kernels.", "Build it with `--config=cuda`.")
    if "tf" in keys and not is_within(wheel.release, keys["tf"].text()):
        raise keys["tf"].error(f"the wheel is TensorFlow {wheel.version}.", "Leave out `tf`.")
    return wheel


def _read_wants(folder: Path, file: str) -> Wants:
    from tfcert.project.find import read_file

    return read_file(folder / file, folder)


def _several(keys: dict[str, Value], key: str) -> list[Value]:
    values = keys[key].items() if key in keys else []
    if len(values) > 10:
        raise keys[key].error(f"'{key}' lists more than 10 values.", "Remove the repeats.")
    return values


def _flavor(value: Value) -> str:
    flavor = value.text().lower()
    if flavor not in FLAVORS:
        raise value.error(f"there is no flavor {flavor[:60]!r}.", did_you_mean(flavor[:60], FLAVORS))
    return flavor


def _base(keys: dict[str, Value]) -> str | None:
    return keys["base"].matching(_IMAGE, "ubuntu:24.04") if "base" in keys else None


def _is_true(value: Value) -> bool:
    return value.matching("(?i)true|false|yes|no", "true").lower() in ("true", "yes")


def _day(value: Value) -> date:
    try:
        return date.fromisoformat(value.text())
    except ValueError as error:
        raise value.error(f"{value.text()[:60]!r} is not a day.", "Write it like 2025-08-31.") from error


def _with_aliases(cells: list[Cell]) -> tuple[Cell, ...]:
    """`2.19` belongs to the newest 2.19 patch, and `latest` to the newest release."""
    releases = sorted({cell.tf for cell in cells if cell.primary}, key=numbers)
    newest_patch = {minor_of(tf): tf for tf in releases}

    def aliases(cell: Cell) -> tuple[str, ...]:
        owners = {cell.tf: cell.tf, minor_of(cell.tf): newest_patch[minor_of(cell.tf)], "latest": releases[-1]}
        return tuple(name + cell.suffix for name, owner in owners.items() if owner == cell.tf)

    return tuple(replace(cell, aliases=aliases(cell)) if cell.primary else cell for cell in cells)
