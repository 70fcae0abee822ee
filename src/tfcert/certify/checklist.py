"""Which checks an image gets, and the conditions under which one is not run."""

from contextlib import suppress
from dataclasses import dataclass

from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import CheckFailedError
from tfcert.versions import at_least, minor_of


@dataclass(frozen=True)
class Purpose:
    """What a workload is there to test, and how the rehearsal sees that it was reached."""

    name: str
    functions: str = ""
    """A pattern for the functions that do its work."""
    xla: bool = False
    """Whether a kernel that XLA compiled counts."""


@dataclass(frozen=True)
class Workload:
    tolerance: float
    """The largest error allowed, as a share of the largest reference value. Zeros or stale output are off by about 1.

    cuDNN may choose Winograd or FFT algorithms, which lose digits, and float16 may be accumulated in float16.
    """
    purpose: Purpose


_PRODUCTS = r"cublas\w*[Gg]emm\w*|cublasLtMatmul"
_CUBLAS = Purpose("cuBLAS", _PRODUCTS)
_CONVOLUTION = Purpose("cuDNN", r"cudnnBackendExecute|cudnnConvolution\w+")

WORKLOADS = {
    "matmul-float32": Workload(1e-3, _CUBLAS),
    "matmul-float16": Workload(2e-2, _CUBLAS),
    "conv-forward": Workload(5e-3, _CONVOLUTION),
    "conv-float16": Workload(2e-2, _CONVOLUTION),
    "conv-backward": Workload(5e-3, _CONVOLUTION),
    "lstm": Workload(5e-3, Purpose("cuDNN", r"cudnnRNNForward\w*")),
    "fft": Workload(1e-3, Purpose("cuFFT", r"cufftExec\w+")),
    "solve": Workload(1e-3, Purpose("cuSOLVER", r"cusolverDn\wgetr[fs]")),
    "sparse": Workload(1e-3, Purpose("cuSPARSE", r"cusparseSpMM|cusparse\wcsrmm2?")),
    "xla": Workload(1e-3, Purpose("XLA", xla=True)),
    "keras-fit": Workload(1e-2, _CONVOLUTION),
    "dense-adam": Workload(1e-2, Purpose("cuBLAS or XLA", _PRODUCTS, xla=True)),
}
SHARED_WORKLOADS = {"nccl": 1e-4, "mirrored": 1e-2}
"""Those that take all GPUs at once, with their tolerances."""

_CONTENTS = (
    "entrypoint",
    "tensorflow",
    "cuda-build",
    "settings",
    "temp-folder",
    "driver-stubs",
    "cuda-libraries",
    "cudnn",
    "cuda-conflicts",
    "library-files",
    "ptxas",
    "libdevice",
    "kernels",
    "architectures",
)
_CELL = ("versions", "locked-packages", "optional-libraries", "one-copy", "no-driver-files", "non-root", "pip-check")
_STAND_IN = ("discovery", "compile")
_FLAVORS = {"devel": ("custom-op",), "jupyter": ("jupyter",)}

REUSABLE = frozenset(
    (
        *("driver-stubs", "cuda-libraries", "cudnn", "cuda-conflicts", "library-files", "ptxas", "libdevice"),
        *("kernels", "architectures", "versions", "optional-libraries", "import", "gpu-rehearsal"),
        *("tensorboard", "custom-op", *_STAND_IN, *WORKLOADS, *(f"gpu-{name}" for name in WORKLOADS)),
        *SHARED_WORKLOADS,
    )
)
"""Those that depend only on `reuse.inputs`. They read no lock, and start TensorFlow only by `run_recorded`."""


def planned_checks(subject: Subject) -> list[str]:
    """Each of these must be reported, or there is no certificate."""
    names = [*_CONTENTS, *(_CELL if subject.cell else ()), *_STAND_IN, "import", *WORKLOADS, "gpu-rehearsal"]
    if subject.cell and subject.lock:
        names += ["tensorboard"] if any(file.name == "tensorboard" for file in subject.lock.installed) else []
        names += ["imports"] if subject.cell.variant else []
        names += _FLAVORS.get(subject.cell.flavor, ())
    if subject.real:
        names += ["gpu-driver", *(f"gpu-{name}" for name in WORKLOADS)]
    # The user's command comes last, to find the driver's cache filled and the links between the GPUs tried.
    return [*names, *SHARED_WORKLOADS, *(["smoke"] if subject.smoke else [])]


def _why_not_together(subject: Subject) -> str:
    """Why the steps that take all GPUs at once cannot run, or an empty string. Both use NCCL."""
    gpus = subject.real.gpus if subject.real else []
    if len(gpus) < 2:
        return "it needs two GPUs"
    if any(gpu.mig for gpu in gpus):
        return "NCCL does not support MIG slices"
    return ""


def not_applicable(name: str, subject: Subject) -> str | None:
    """Why a check does not apply. Only the TensorFlow release and the GPUs may decide that."""
    if name in SHARED_WORKLOADS and (why := _why_not_together(subject)):
        return f"{'NCCL all-reduce' if name == 'nccl' else 'MirroredStrategy'} was not run: {why}."
    if name not in ("compile", "ptxas"):
        return None
    with suppress(CheckFailedError):
        release = subject.wheel().version
        if name == "compile" and at_least(release, "0.1") and not at_least(release, "1.14"):
            return f"The compile check was not run on TensorFlow {minor_of(release)}: it predates tf.config and tf.xla."
        if name == "ptxas" and at_least(release, "1.0") and not at_least(release, "2.3"):
            return f"ptxas was not checked: without one, TensorFlow {minor_of(release)} lets the driver compile."
    return None


def out_of_reach(step: str, release: str) -> str | None:
    """Why a workload does not reach its library on this release. It must still end, and on the GPU."""
    if step == "sparse" and not at_least(release, "2.2"):
        return f"cuSPARSE was not called: TensorFlow {minor_of(release)} has its own kernel for sparse products."
    return None
