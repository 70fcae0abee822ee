"""What a loaded matrix consists of."""

from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from tfcert.facts.builds import TfBuild, tf_build
from tfcert.facts.support import Parts
from tfcert.matrix.own_wheel import OwnWheel
from tfcert.project.wants import Wants
from tfcert.versions import major_of, minor_of

FLAVORS = ("runtime", "jupyter", "devel")
DEFAULT_BASE = "debian:13-slim"
WITH_CODE = ".code"
"""Ends the id of an image with code. No variant's name has a dot, so no other cell can pass for one."""
RETARGETED = (
    "tfcert changed TensorFlow's elementwise kernels: their PTX is for sm_90 and not for sm_90a, and machine code for "
    "sm_90 replaces that for sm_60 and sm_89. That they load is proven; below level gpu, answers on hardware are not."
)


@dataclass(frozen=True)
class Stack:
    """A named set of NVIDIA libraries. `cuda` is a release, such as 12.5; the rest are full package versions."""

    name: str
    cuda: str
    cudnn: str
    ptxas: str | None = None
    nccl: str | None = None
    libraries: tuple[tuple[str, str], ...] = ()
    """The CUDA release's own libraries, as (short name, version)."""
    extras: tuple[tuple[str, str], ...] = ()
    """Further NVIDIA wheels. They go into cuDNN's layer, so the CUDA layer stays shared."""

    @property
    def driver_cuda(self) -> str:
        """The CUDA whose driver floor applies. A ptxas from a later major makes code that needs that major's driver."""
        borrowed = self.ptxas and major_of(self.ptxas) != major_of(self.cuda)
        return minor_of(self.ptxas) if self.ptxas and borrowed else self.cuda

    @property
    def from_conda(self) -> bool:
        return "cudatoolkit" in dict(self.libraries)


@dataclass(frozen=True)
class Variant:
    """The user's own packages, added in a last layer."""

    name: str
    wants: Wants
    starts_from: str = field(default="", compare=False)
    """The variant whose pins its first lock keeps."""
    saved: Path | None = field(default=None, compare=False)
    """The project's tfcert.lock."""

    @property
    def digest(self) -> str:
        return self.wants.digest


@dataclass(frozen=True)
class Code:
    """The project's own files, added above everything else."""

    name: str
    digest: str = ""
    """The sha256 of their archive. Empty where the files were not read, and any will do."""
    command: tuple[str, ...] = ()
    """The image's default, in place of the flavor's."""
    commit: str | None = field(default=None, compare=False)
    changed: bool = field(default=False, compare=False)
    """Whether the project differed from that commit."""

    @property
    def revision(self) -> str | None:
        return self.commit and self.commit + "-dirty" * self.changed


@dataclass(frozen=True)
class Cell:
    """One image: a TensorFlow release, a CUDA stack, a Python and a flavor."""

    tf: str
    stack: Stack
    python: str
    flavor: str = "runtime"
    variant: Variant | None = None
    base: str | None = None
    """The base image that the user named. None means tfcert's default."""
    as_of: date | None = None
    """The day as of which dependencies are resolved. None means shortly after the release."""
    primary: bool = False
    """Whether the stack and Python are the release's defaults, and TensorFlow is the official one."""
    aliases: tuple[str, ...] = ()
    """Short tags, such as `2.19.1`, `2.19`, `2.19-jupyter` or `latest`. Only primary cells have any."""
    note: str = ""
    retargeted: bool = False
    """Whether the build changes TensorFlow's elementwise kernels, for Hopper on old drivers and for Blackwell."""
    wheel: OwnWheel | None = None
    code: Code | None = None

    @property
    def without_code(self) -> "Cell":
        """The cell that has the lock, and whose image the code is added to."""
        if not self.code:
            return self
        aliases = (alias.removesuffix(self._ending) for alias in self.aliases)
        return replace(self, code=None, aliases=tuple(aliases))

    def with_code(self, code: Code) -> "Cell":
        bare = self.without_code
        cell = replace(bare, code=code)
        return replace(cell, aliases=tuple(alias + cell._ending for alias in bare.aliases))

    @property
    def _ending(self) -> str:
        return f"{f'-{self.code.name}' * (self.variant is None)}{WITH_CODE}" if self.code else ""

    @property
    def build(self) -> TfBuild:
        build = self.wheel.build if self.wheel else tf_build(self.tf)
        assert build is not None, "a matrix has no row of an unknown release"
        return build.retargeted if self.retargeted else build

    @property
    def parts(self) -> Parts:
        return Parts(
            self.tf, self.stack.cuda, self.stack.cudnn, self.stack.ptxas, self.build.kernels, self.build.source
        )

    @property
    def change(self) -> str:
        """How its TensorFlow differs from the official one, if it does."""
        own = f"TensorFlow is the wheel {self.wheel.file}, which its user brought." if self.wheel else ""
        return f"{own} {RETARGETED * self.retargeted}".strip()

    @property
    def sources(self) -> Wants | None:
        """Where its files may come from, besides this machine's indexes."""
        wants = self.wants or Wants()
        return replace(wants, direct=(*wants.direct, self.wheel.place)) if self.wheel else self.wants

    @property
    def wants(self) -> Wants | None:
        return self.variant.wants if self.variant else None

    @property
    def cuda(self) -> str:
        return minor_of(self.stack.cuda)

    @property
    def cudnn(self) -> str:
        return minor_of(self.stack.cudnn)

    @property
    def suffix(self) -> str:
        """What the flavor, the variant and the code add to the id and to every alias."""
        flavor = "" if self.flavor == "runtime" else f"-{self.flavor}"
        return flavor + (f"-{self.variant.name}" if self.variant else "") + self._ending

    @property
    def mark(self) -> str:
        """What a changed TensorFlow adds to the id."""
        return (f"-own{self.wheel.sha256[:8]}" if self.wheel else "") + "-retargeted" * self.retargeted

    @property
    def id(self) -> str:
        return f"{self.tf}-cuda{self.cuda}-cudnn{self.cudnn}{self.mark}-py{self.python}{self.suffix}"

    @property
    def default(self) -> bool:
        """Whether `--tf` alone selects this cell."""
        return self.primary and not self.suffix

    @property
    def tags(self) -> tuple[str, ...]:
        return (self.id, *self.aliases)

    @property
    def image(self) -> str:
        """The local name of the built image."""
        return f"tfcert:{self.id}"


@dataclass(frozen=True)
class Matrix:
    path: Path
    cells: tuple[Cell, ...]
    """In the file's order."""
    registry: str | None = None
    bundled: bool = False
    """Whether this is the matrix that comes with tfcert."""

    @property
    def installed(self) -> bool:
        """Whether it lies inside the installed package, where nothing may be written."""
        return self.path.is_relative_to(Path(__file__).resolve().parents[1])

    @property
    def images_dir(self) -> Path:
        return self.path.parent / "images"
