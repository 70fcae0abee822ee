"""The certificate: what was checked on which image content, and what that proves."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from tfcert.errors import InputError
from tfcert.facts.support import Support

CHECKS_VERSION = 4
"""Raise this when a check becomes stricter, and say in `history` which older passes no longer count."""

Level = Literal["none", "simulated", "gpu"]
Status = Literal["passed", "failed", "not-applicable"]
RunnerName = Literal["engine", "kubernetes", "apptainer", "here"]
LEVELS: tuple[Level, ...] = ("none", "simulated", "gpu")
_Time = Annotated[datetime, AfterValidator(lambda time: time if time.tzinfo else time.replace(tzinfo=UTC))]


def level_from_flag(text: str | None) -> Level:
    """With no flag, `gpu`."""
    for level in LEVELS[1:]:
        if level == ("gpu" if text is None else text.strip().lower()):
            return level
    raise InputError(f"'{text}' is not a level that can be required.", "Pass --level gpu or --level simulated.")


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Check(_Record):
    name: str
    status: Status
    detail: str
    seconds: float = 0


class CellRecord(_Record):
    id: str
    tf: str
    cuda: str
    cudnn: str
    python: str
    flavor: str
    lock_sha256: str


class Gpu(_Record):
    name: str
    capability: str
    driver: str


class SifRecord(_Record):
    sha256: str
    made_from: str | None
    """The content id of the image that it says it was made from."""
    files_match: bool
    """Whether its files were compared with that image's, and were the same."""

    @property
    def counts_for(self) -> str:
        return self.made_from if self.made_from and self.files_match else f"sif:{self.sha256}"


class Reused(_Record):
    """Results that were taken from an earlier pass, in which every check ran."""

    checks: list[str]
    content_id: str
    created: _Time
    certificate_sha256: str
    gpus: list[Gpu]

    @classmethod
    def of(cls, source: "Certificate", checks: Sequence[str]) -> Self:
        """The source's name is left out: it may be that of another project, and this may be published."""
        named = source.model_dump(include={"content_id", "created", "gpus"})
        return cls(checks=list(checks), certificate_sha256=source.sha256, **named)


class Certificate(_Record):
    format: Literal[1, 2, 3] = 1
    """So that a tfcert that cannot weigh it refuses it: 2 where no engine or cluster vouches for the content, and 3
    where results were reused."""
    checks_version: int
    tfcert_version: str
    created: _Time
    image: str
    content_id: str
    """What it counts for. An image's starts with `sha256:`, a SIF's own with `sif:`, and others with `environment:`."""
    size: int
    """Bytes on disk, as the engine reports them; on Kubernetes, the download."""
    runner: RunnerName = "engine"
    digest: str | None = None
    """The manifest that a cluster ran."""
    gpu_model: str | None = None
    """The label of the nodes that it was confined to. Only `gpus` says that a GPU was used."""
    sif: SifRecord | None = None
    base: str | None = None
    recipe: str | None = None
    """The hash of the lock, Dockerfile and base that the image was built from. It outlives a dropped image."""
    cell: CellRecord | None = None
    """None for an image that tfcert did not build."""
    versions: dict[str, str] = {}
    """As found in the image: tensorflow, python, numpy, cuda, cudnn, ptxas."""
    level: Level
    gpus: list[Gpu] = []
    """The real GPUs that the workloads ran on."""
    smoke: str | None = None
    """The user's own command, which the check `smoke` ran, with its values masked."""
    checks: list[Check]
    limits: list[str] = []
    architectures: list[Support] = []
    reused: Reused | None = Field(default=None, exclude_if=lambda reused: reused is None)
    """Left out where there is none, so that formats 1 and 2 keep their text and their hashes."""

    @model_validator(mode="after")
    def _level_follows_from_checks(self) -> Self:
        statuses = {check.status for check in self.checks}
        if self.level != "none" and ("failed" in statuses or "passed" not in statuses):
            raise ValueError(f"level {self.level} needs passed checks and no failed one")
        if self.level == "gpu" and not self.gpus:
            raise ValueError("level gpu must name the GPU")
        return self

    @model_validator(mode="after")
    def _claims_no_more_than_its_runner_shows(self) -> Self:
        if (self.format == 2) != (self.runner in ("apptainer", "here")):
            raise ValueError(f"format {self.format} does not go with the runner {self.runner}")
        if self.runner == "apptainer" and (not self.sif or self.content_id != self.sif.counts_for):
            raise ValueError("a SIF counts for an image only if their files match")
        if self.runner == "here" and not self.content_id.startswith("environment:"):
            raise ValueError("an environment's own word proves no image")
        if self.format == 2 and self.cell and not self.content_id.startswith("sha256:"):
            raise ValueError("only an image is a cell")
        return self

    @model_validator(mode="after")
    def _says_what_it_reused(self) -> Self:
        if (self.format == 3) != (self.reused is not None):
            raise ValueError("format 3, and no other, names what was reused")
        if self.reused and not {check.name for check in self.checks if check.status != "failed"}.issuperset(
            self.reused.checks
        ):
            raise ValueError("a reused result is one of the checks, and no failure")
        if self.reused and self.reused.gpus != self.gpus:
            raise ValueError("results are reused only on the same GPUs and driver")
        return self

    @property
    def text(self) -> str:
        """As it is stored."""
        return self.model_dump_json(indent=2) + "\n"

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()

    def was_reused(self, check: Check) -> bool:
        return self.reused is not None and check.name in self.reused.checks

    def meets(self, level: Level) -> bool:
        return LEVELS.index(self.level) >= LEVELS.index(level)

    @property
    def read_kernels(self) -> bool:
        """Otherwise its table rests on what TensorFlow says that it was built for, which promises too much."""
        return any(check.name == "kernels" for check in self.checks)

    @property
    def failed_checks(self) -> list[Check]:
        return [check for check in self.checks if check.status == "failed"]

    @property
    def failed_names(self) -> str:
        return ", ".join(check.name for check in self.failed_checks)

    @property
    def tested_on(self) -> str:
        names = Counter(f"{gpu.name} (compute capability {gpu.capability}, driver {gpu.driver})" for gpu in self.gpus)
        return ", ".join(name if count == 1 else f"{count} x {name}" for name, count in names.items()) or "no GPU"
