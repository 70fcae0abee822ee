"""Installs the headers of TensorFlow and CUDA, for a project that brings a compiler."""

import zipfile

from devel import CUDA_HEADERS, destination
from layer import begin, finish, given, link


def main() -> None:
    start = begin()
    for wheel in given("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            for member in archive.namelist():
                path = destination(member)
                if path and not path.exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(archive.read(member))
    # TensorFlow's headers for GPU kernels name CUDA's by their place in its source tree.
    cuda = destination("tensorflow/include/third_party/gpus/cuda/include")
    if CUDA_HEADERS.is_dir() and not cuda.exists():
        link(cuda, CUDA_HEADERS)
    finish(start)


if __name__ == "__main__":
    main()
