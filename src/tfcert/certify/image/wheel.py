"""What the image's TensorFlow was built for: from its own files where they say, else from the data on releases."""

from dataclasses import dataclass

from tfcert.certify.reports.contents import InstalledTensorflow
from tfcert.facts.builds import cuda_sonames
from tfcert.facts.wheels import built_for
from tfcert.versions import at_least, numbers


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


def stem(soname: str) -> str:
    """`libcublas.so.12` becomes `cublas`."""
    return soname.rpartition("/")[2].removeprefix("lib").partition(".")[0]


def read_wheel(found: InstalledTensorflow) -> Wheel:
    info, config, header = found.build_info, found.cuda_config, found.cudnn_header
    version = next((version for name, version in found.distributions.items() if name != "numpy"), "unknown")
    cuda = info.cuda_version or config.get("TF_CUDA_VERSION") or ""
    cudnn = info.cudnn_version or config.get("TF_CUDNN_VERSION") or ""
    is_cuda_build = bool(cuda) if info.is_cuda_build is None else bool(info.is_cuda_build)
    cuda, cudnn = built_for(version, cuda, cudnn, header)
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
    )


def _as_built(soname: str, config: dict[str, str]) -> str:
    name = stem(soname)
    built = config.get(f"TF_{name.removesuffix('Lt').upper()}_VERSION")
    return f"lib{name}.so.{built}" if built else soname
