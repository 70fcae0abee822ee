"""TensorFlow's official GPU builds, and which CUDA, cuDNN and Python each can be paired with."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache

from tfcert.facts.in_image.fatbins import retargeted
from tfcert.facts.kernels import Kernels, counted
from tfcert.facts.tables import table
from tfcert.versions import at_least, minor_of, numbers


@dataclass(frozen=True)
class TfBuild:
    version: str
    """The minor release, such as `2.19`."""
    package: str
    cuda: str
    cudnn: str
    pythons: tuple[str, ...]
    kernels: Kernels
    windows: bool = False
    source: str = ""
    """Where `kernels` are taken from."""

    @property
    def sonames(self) -> tuple[str, ...]:
        """The CUDA and cuDNN libraries that must load before a GPU is listed. The driver's are not among them."""
        return *cuda_sonames(self.cuda), f"libcudnn.so.{numbers(self.cudnn)[0]}"

    @property
    def retargeted(self) -> "TfBuild":
        kernels = counted((retargeted(forms), count) for forms, count in self.kernels)
        return replace(self, kernels=kernels, source=f"{self.source}, retargeted")


def cuda_sonames(cuda: str) -> tuple[str, ...]:
    """The sonames under which a CUDA release ships the libraries that TensorFlow loads."""
    rows = [row for first, row in table("cuda")["sonames"].items() if at_least(cuda, first)]
    versions = rows[-1] if rows else {}
    return tuple(f"lib{name}.so.{minor_of(cuda) if so == 'toolkit' else so}" for name, so in versions.items())


@cache
def tf_builds() -> tuple[TfBuild, ...]:
    """Every known build, oldest first."""
    builds, read = [], defaultdict(lambda: {"wheel": "no wheel yet", "modules": {}}, table("kernels"))
    for row in table("builds"):
        first, last = (numbers(python)[1] for python in row["python"])
        builds += [
            TfBuild(
                version=version,
                package=row.get("package", "tensorflow"),
                cuda=row["cuda"],
                cudnn=row["cudnn"],
                pythons=tuple(f"3.{minor}" for minor in range(first, last + 1)),
                kernels=counted(({row["assumed"]: 1} if "assumed" in row else read[version]["modules"]).items()),
                windows=row.get("windows", False),
                source="the usual settings of its time" if "assumed" in row else read[version]["wheel"],
            )
            for version in row["versions"]
        ]
    return tuple(sorted(builds, key=lambda build: numbers(build.version)))


def tf_build(version: str) -> TfBuild | None:
    """The build of `2.19`, `2.19.1` or `2.19.0rc0`; None for a release that the data does not have."""
    return next((build for build in tf_builds() if numbers(build.version) == numbers(version)[:2]), None)


def cudnn_accepted(compiled: str, loaded: str) -> bool:
    """TensorFlow's own rule: the same major, and at least the minor that it was compiled with."""
    return numbers(loaded)[:1] == numbers(compiled)[:1] and at_least(loaded, minor_of(compiled))


def pairing_problem(build: TfBuild, cuda: str, cudnn: str, python: str) -> str | None:
    """One sentence on why these cannot work together, or None if they can. Any CUDA with the right sonames will do."""
    name = f"TensorFlow {build.version}"
    absent = [soname for soname in cuda_sonames(build.cuda) if soname not in cuda_sonames(cuda)]
    if absent:
        return (
            f"{name} is built for CUDA {build.cuda} and loads {absent[0]}, which CUDA {minor_of(cuda)} does not have."
        )
    if not cudnn_accepted(build.cudnn, cudnn):
        return f"{name} needs cuDNN {build.cudnn} or a later {numbers(build.cudnn)[0]}.x, not cuDNN {minor_of(cudnn)}."
    if minor_of(python) not in build.pythons:
        return f"{name} has wheels for Python {build.pythons[0]} to {build.pythons[-1]}, not for Python {python}."
    return None
