"""The time that the driver takes to compile PTX: how much is allowed, and what is said of it."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from tfcert.certify.gpu.fit import row_for
from tfcert.certify.reports import read_reports
from tfcert.certify.reports.workloads import StepReport, SurveyedGpu
from tfcert.certify.subject import Subject
from tfcert.console import say
from tfcert.text import human_size, printable

JIT_SECONDS = 2 * 3600
"""For each kind of GPU that needs it. TensorFlow warns of "30 minutes or longer"."""
PROGRESS_SECONDS = 60.0
_STILL_COMPILING_SECONDS = 300


def compiling_gpus(subject: Subject) -> list[SurveyedGpu]:
    """The first of each kind for which the driver has to compile more than TensorFlow's elementwise kernels."""
    kinds = {gpu.capability: gpu for gpu in reversed(subject.real.gpus if subject.real else ())}
    rows = [(gpu, row) for gpu in kinds.values() if (row := row_for(subject, gpu)) and row.support == "ptx-jit"]
    loads = ((gpu, row, subject.parts().loading(gpu.capability)) for gpu, row in rows)
    return [gpu for gpu, row, one in loads if not (one.partly and row.limited_by == one.why)]


@contextmanager
def jit_progress(gpus: Sequence[SurveyedGpu]) -> Iterator[Callable[[str], None] | None]:
    """A line each minute. It names the step too, where the runner hands on the job's output as it comes."""
    if not gpus:
        yield None
        return
    began, ended, latest = time.monotonic(), threading.Event(), deque[StepReport](maxlen=1)

    def tell() -> None:
        while not ended.wait(PROGRESS_SECONDS):
            state = "".join(f": at {one.step}, with {human_size(one.jit_cache)} in the cache" for one in latest.copy())
            say(f"Still running after {_duration(time.monotonic() - began)}{state}.")

    names = printable(" and the ".join(gpu.name for gpu in gpus))
    say(f"The driver has to compile PTX for the {names}. Unless it has that cached, it can take half an hour or more.")
    threading.Thread(target=tell, daemon=True).start()
    try:
        yield lambda line: latest.extend(read_reports(StepReport, line))
    finally:
        ended.set()


def jit_limit(gpu: SurveyedGpu, reports: Sequence[StepReport]) -> str:
    """`reports` are those of the GPU's own steps. The cache may have held their kernels already."""
    sizes = [one.jit_cache for one in reports] or [0]
    return (
        f"On the {gpu.name} the driver compiles PTX at first use: the workloads took "
        f"{_duration(sum(one.seconds for one in reports))}, and its cache went from {human_size(sizes[0])} to "
        f"{human_size(sizes[-1])}. Keep CUDA_CACHE_PATH on a volume, or each new container compiles again."
    )


def still_compiling(printed: Sequence[StepReport]) -> bool:
    """Whether the cache changed in the last minutes of the step that did not end. A full one shrinks as well."""
    if not printed or not (last := printed[-1]).running:
        return False
    step = last.step, last.gpus, last.retry
    own = (one for one in printed if one.running and (one.step, one.gpus, one.retry) == step)
    recent = (one for one in own if last.seconds - one.seconds <= _STILL_COMPILING_SECONDS)
    return any(one.jit_cache != last.jit_cache for one in recent)


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.0f} min"
