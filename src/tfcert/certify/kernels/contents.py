"""The GPU code in an image's libraries. A file that was read before is not read again."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tfcert.cache import cache_root, write_atomic
from tfcert.certify.image.launcher import probe_scripts
from tfcert.certify.image.wheel import stem
from tfcert.certify.reports import read_reports
from tfcert.certify.reports.contents import Inventory
from tfcert.certify.reports.kernels import LibraryKernels, Sample
from tfcert.certify.verdicts import ending, fail
from tfcert.engine.model import RunResult
from tfcert.facts.kernels import Kernels, chosen_form, counted, general_kernels
from tfcert.keys import key_of

_WITH_KERNELS = ("cublas", "cudnn", "cufft", "curand", "cusolver", "cusparse")


@dataclass(frozen=True)
class ImageKernels:
    tensorflow: Sequence[LibraryKernels]
    nvidia: Sequence[LibraryKernels]

    @property
    def own(self) -> Kernels:
        return _counted(self.tensorflow)

    @property
    def libraries(self) -> tuple[tuple[str, Kernels], ...]:
        return tuple((PurePosixPath(one.path).name, general_kernels(_counted([one]))) for one in self.nvidia)

    @property
    def count(self) -> int:
        return sum(count for _, count in _counted([*self.tensorflow, *self.nvidia]))

    def samples(self, capability: str) -> list[Sample]:
        """Of TensorFlow's PTX that this GPU's driver has to compile."""
        chosen = (
            (chosen_form(forms, capability), alike) for one in self.tensorflow for forms, alike in one.kinds.items()
        )
        return [one for form, alike in chosen if form for one in alike.samples.get(form.name, ())]


def read_kernels(inventory: Inventory, run: Callable[[list[str]], RunResult]) -> ImageKernels:
    loaded = {**inventory.libraries, **inventory.cudnn.parts}.items()
    nvidia = sorted({one.path for name, one in loaded if one.path and stem(name).startswith(_WITH_KERNELS)})
    paths, reader = [*inventory.own_libraries, *nvidia], _reader()
    kept = {path: kernels_cache(key_of(reader, path, stamp)) for path, stamp in inventory.stamps.items()}
    known: dict[str, LibraryKernels] = {}
    for path in kept.keys() & paths:
        with suppress(OSError, ValueError):
            known[path] = LibraryKernels.model_validate_json(kept[path].read_bytes())
    if known.keys() != set(paths):
        result = run([path for path in (*inventory.own_libraries, "--", *nvidia) if path not in known])
        for report in read_reports(LibraryKernels, result.stdout):
            known[report.path] = report
            if report.path in kept and not report.error:
                write_atomic(kept[report.path], report.model_dump_json())
        if known.keys() < set(paths):
            fail(f"Reading the image's kernels stopped: {ending(result)}", fix="Check that Python works in the image.")
    if unread := next((one for one in known.values() if one.error), None):
        fail(f"The kernels in {unread.path} cannot be read: {unread.error}", fix="Reinstall the package that has it.")
    return ImageKernels(
        *([known[path] for path in some if known[path].kinds] for some in (inventory.own_libraries, nvidia))
    )


def kernels_cache(name: str) -> Path:
    return cache_root() / "resolver" / "kernels" / name


def _reader() -> str:
    """What another version of the probe found does not count."""
    scripts = (probe_scripts()[name] for name in ("fatbins.py", "kernels.py"))
    return key_of([script.read_text() for script in scripts if isinstance(script, Path)])


def _counted(libraries: Iterable[LibraryKernels]) -> Kernels:
    return counted((forms, alike.count) for one in libraries for forms, alike in one.kinds.items())
