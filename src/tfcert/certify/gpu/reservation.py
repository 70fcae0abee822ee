"""Gets hold of real GPUs for one certification, or says why there are none."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tfcert.cache import exclusive
from tfcert.certify.gpu.faults import BusyGpuError, GpuFaultError
from tfcert.certify.gpu.fit import require_fit, used_by_tensorflow
from tfcert.certify.reports import read_report
from tfcert.certify.reports.workloads import GpuSurvey, SurveyedGpu
from tfcert.certify.standin import DEVICE_NAME
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import ending
from tfcert.engine.model import NoGpuError, StartError
from tfcert.evidence.certificate import Gpu
from tfcert.runners.protocol import Job
from tfcert.text import human_size

NEEDED_MEMORY = 1 << 30
_BUSY_CODES = {2: "it has no memory left", 46: "another process holds it exclusively"}
_SURVEY_SECONDS = 150


def imitation(survey: GpuSurvey) -> str:
    """Why this driver is not a real one, or an empty string."""
    if survey.stand_in or any(DEVICE_NAME in gpu.name for gpu in survey.gpus):
        return "it is tfcert's stand-in"
    return "" if survey.device_node else "the container has neither /dev/nvidiactl nor /dev/dxg"


def _survey(subject: Subject, request: str, *arguments: str) -> GpuSurvey:
    try:
        result = subject.run(Job(["gpu_survey.py", *arguments], _SURVEY_SECONDS, gpu=True))
        survey = read_report(GpuSurvey, result.stdout) or GpuSurvey(error=ending(result))
    except StartError as error:
        survey = GpuSurvey(error=error.message)
    if not survey.gpus:
        raise NoGpuError(
            f"A container with {request} has no working NVIDIA driver: {survey.error or 'it lists no GPU'}",
            "Run `tfcert doctor` on the engine's machine.",
        )
    return survey.model_copy(update={"request": request})


def real_gpus(survey: GpuSurvey) -> list[Gpu]:
    """As a certificate names them."""
    gpus = [] if imitation(survey) else survey.gpus
    return [Gpu(name=gpu.name, capability=gpu.capability, driver=survey.driver) for gpu in gpus]


def usable(subject: Subject, request: str) -> GpuSurvey:
    """The requested GPUs that TensorFlow uses."""
    survey = _survey(subject, request)
    return survey.model_copy(update={"gpus": used_by_tensorflow(subject, survey.gpus)})


@contextmanager
def reserved(subject: Subject, request: str) -> Iterator[GpuSurvey]:
    """The usable GPUs, with no other certification on them."""
    survey = usable(subject, request)
    with ExitStack() as locks:
        if not imitation(survey):
            require_fit(subject, survey)
            # In one order, against deadlock.
            for uuid in sorted({bytes.fromhex(gpu.uuid).hex() for gpu in survey.gpus}):
                locks.enter_context(exclusive(f"gpu-{uuid}", "Waiting for another certification on this GPU."))
            for gpu in opened(subject, survey):
                _require_room(gpu)
        yield survey


def opened(subject: Subject, earlier: GpuSurvey) -> list[SurveyedGpu]:
    """The same GPUs as they are now. One that is gone or cannot be opened is the machine's fault."""
    try:
        now = {gpu.uuid: gpu for gpu in _survey(subject, earlier.request, *(gpu.uuid for gpu in earlier.gpus)).gpus}
    except NoGpuError as error:
        raise GpuFaultError(f"The GPUs stopped working. {error.message}") from error
    for gpu in earlier.gpus:
        if gpu.uuid not in now:
            raise GpuFaultError(f"The GPU {gpu.name} is lost: the driver no longer lists it")
        if (code := now[gpu.uuid].open_error) and code not in _BUSY_CODES:
            raise GpuFaultError(f"The GPU {gpu.name} cannot be opened: CUDA error {code}")
    return [now[gpu.uuid] for gpu in earlier.gpus]


def _require_room(gpu: SurveyedGpu) -> None:
    if gpu.open_error:
        raise BusyGpuError(gpu.name, _BUSY_CODES[gpu.open_error])
    if gpu.free < NEEDED_MEMORY:
        raise BusyGpuError(gpu.name, f"{human_size(gpu.free)} is free and {human_size(NEEDED_MEMORY)} is needed")
