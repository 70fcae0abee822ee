"""What the image's TensorFlow was built for: from its own files where they say, else from the data on releases."""

import re
from dataclasses import dataclass

from tfcert.certify.reports.contents import InstalledTensorflow
from tfcert.facts.builds import cuda_sonames, tf_build
from tfcert.versions import at_least, minor_of, numbers


@dataclass(frozen=True)
class Wheel:
    folder: str
    version: str
    is_cuda_build: bool
    cuda: str
    cudnn: str
    """The lowest cuDNN that it accepts. Just the major if no more is known."""
    toolkit_folder: str
    required: tuple[str, ...]
    """The sonames without which no GPU is listed."""
    optional: tuple[str, ...]
    sass: tuple[str, ...] | None
    ptx: tuple[str, ...] | None


def stem(soname: str) -> str:
    """`libcublas.so.12` becomes `cublas`."""
    return soname.rpartition("/")[2].removeprefix("lib").partition(".")[0]


def read_wheel(found: InstalledTensorflow) -> Wheel:
    info, config, header = found.build_info, found.cuda_config, found.cudnn_header
    version = next((version for name, version in found.distributions.items() if name != "numpy"), "unknown")
    build = tf_build(version)
    cuda = info.cuda_version or config.get("TF_CUDA_VERSION") or ""
    cudnn = info.cudnn_version or config.get("TF_CUDNN_VERSION") or ""
    is_cuda_build = bool(cuda) if info.is_cuda_build is None else bool(info.is_cuda_build)
    cuda = minor_of(cuda if "." in cuda or not build else build.cuda)
    if len(header) == 2:
        cudnn = f"{header['CUDNN_MAJOR']}.{header['CUDNN_MINOR']}"
    elif build and (not cudnn or (cuda == build.cuda and numbers(cudnn) == numbers(build.cudnn)[:1])):
        cudnn = build.cudnn
    required = [_as_built(soname, config) for soname in cuda_sonames(cuda)]
    optional = [f"libcupti.so.{config['TF_CUPTI_VERSION']}"] if config.get("TF_CUPTI_VERSION") else []
    if at_least(cuda, "12.0"):
        major = numbers(cuda)[0]
        optional = [f"libcupti.so.{major}", f"libnvrtc.so.{major}", "libnccl.so.2"]
    return Wheel(
        found.folder,
        version,
        is_cuda_build,
        cuda,
        cudnn,
        config.get("TF_CUDA_TOOLKIT_PATH", f"/usr/local/cuda-{cuda}"),
        (*required, f"libcudnn.so.{cudnn.partition('.')[0]}"),
        tuple(optional),
        *_kernels(info.cuda_compute_capabilities, config.get("TF_CUDA_COMPUTE_CAPABILITIES", "")),
    )


def _as_built(soname: str, config: dict[str, str]) -> str:
    name = stem(soname)
    built = config.get(f"TF_{name.removesuffix('Lt').upper()}_VERSION")
    return f"lib{name}.so.{built}" if built else soname


def _kernels(targets: list[str] | None, macro: str) -> tuple[tuple[str, ...] | None, tuple[str, ...] | None]:
    """`sm_80` is machine code and `compute_80` is that and PTX. The header lists numbers and is silent on PTX."""
    if targets:
        sass = _capabilities(" ".join(targets))
        return sass or None, _capabilities(
            " ".join(one for one in targets if one.startswith("compute"))
        ) if sass else None
    return _capabilities(macro) or None, None


def _capabilities(text: str) -> tuple[str, ...]:
    return tuple(f"{major}.{minor}" for major, minor in re.findall(r"(\d{1,2})\.?(\d)(?!\d)", text))
