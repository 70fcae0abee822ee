"""The reports of the probes that run under the stand-in driver."""

from typing import Literal

from tfcert.certify.reports import Report


class MissingLibrary(Report):
    library: str
    reason: str


class Discovery(Report):
    ok: bool
    stage: Literal["import", "driver", "list", "done"]
    """Where it stopped. At `driver`, libcuda.so.1 is not the stand-in."""
    error: str
    missing: list[MissingLibrary]
    """Each failed dlopen, but for TensorRT's."""
    log: str


class Step(Report):
    ok: bool
    error: str = ""


class Target(Report):
    """A step is None if an earlier one stopped it."""

    capability: str
    ok: bool
    device: Step | None
    cudnn: Step | None
    xla: Step | None
    code: Literal["cubin", "ptx"] | None
    """What XLA handed the driver. PTX fails `xla`, except before TensorFlow 2.3, where it is the designed route."""
    compiled_for: str | None = None
    warnings: list[str] = []
    log: str = ""

    @property
    def error(self) -> str:
        return " ".join(
            dict.fromkeys(step.error for step in (self.device, self.cudnn, self.xla) if step and not step.ok)
        )


class Compilation(Report):
    ok: bool
    error: str
    """Why there are no targets."""
    targets: list[Target]
