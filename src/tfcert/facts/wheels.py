"""Reads from a TensorFlow wheel what it was built for, and which kernels it holds. None of its code runs."""

import re
import zipfile
from collections.abc import Mapping

from tfcert.facts.builds import tf_build
from tfcert.facts.in_image.fatbins import LIBRARY, modules
from tfcert.facts.kernels import Kernels, counted
from tfcert.versions import minor_of, numbers


def wheel_kernels(wheel: zipfile.ZipFile) -> Kernels:
    libraries = (name for name in wheel.namelist() if LIBRARY.match(name))
    return counted((module.forms, 1) for name in libraries for module in modules(wheel.read(name)))


def wheel_stack(wheel: zipfile.ZipFile, version: str) -> tuple[str, str]:
    """Its CUDA and cuDNN."""

    def settings(ending: str, pattern: str) -> dict[str, str]:
        member = next((name for name in wheel.namelist() if name.endswith(ending)), None)
        return dict(re.findall(pattern, wheel.read(member).decode("latin-1"))) if member else {}

    info = settings("/python/platform/build_info.py", r"""(cuda|cudnn)_version\w*['"]?\s*[:,=]\s*['"]([\d.]+)""")
    config = settings("/cuda_config.h", r'#define TF_(CUDA|CUDNN)_VERSION +"([\d.]+)')
    header = settings("/cudnn_version.h", r"#define (CUDNN_M(?:AJ|IN)OR) +(\d+)")
    cuda, cudnn = (info.get(name) or config.get(name.upper(), "") for name in ("cuda", "cudnn"))
    return built_for(version, cuda, cudnn, header)


def built_for(version: str, cuda: str, cudnn: str, header: Mapping[str, str]) -> tuple[str, str]:
    """The CUDA and the lowest cuDNN. Where a build states only majors, the official one of its release fills in."""
    build = tf_build(version)
    cuda = minor_of(cuda if "." in cuda or not build else build.cuda)
    if len(header) == 2:
        return cuda, f"{header['CUDNN_MAJOR']}.{header['CUDNN_MINOR']}"
    is_as_official = build and (not cudnn or (cuda == build.cuda and numbers(cudnn) == numbers(build.cudnn)[:1]))
    return cuda, build.cudnn if build and is_as_official else cudnn
