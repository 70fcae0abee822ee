"""Makes /usr/local/cuda the toolkit that Makefiles and CMake expect, from conda's nvcc and the image's libraries."""

import shutil
from pathlib import Path

from layer import link, remove

CUDA = Path("/usr/local/cuda")
OF_THE_TOOLKIT = ("ptxas", "nvlink", "fatbinary", "cuobjdump", "nvdisasm")
"""XLA would take these from PATH, and pair them with the cell's ptxas. nvcc finds them beside itself."""


def set_up_nvcc(prefix: Path) -> None:
    target = prefix / "targets/x86_64-linux"
    for second_copy in [
        *target.glob("lib/stubs"),
        *target.glob("lib/libcudart.so*"),
        *prefix.glob("lib/libcudart.so*"),
    ]:
        remove(second_copy)
    # The runtime's headers have to be those of this nvcc, so they replace the wheels'.
    for own, usual in ((target / "include", CUDA / "include"), (target / "lib", CUDA / "lib64")):
        shutil.copytree(own, usual, dirs_exist_ok=True)
        link(own, usual)
    for library in sorted(Path("/opt/nvidia").glob("*/lib/lib*.so.*"), reverse=True):
        link(CUDA / "lib64" / f"{library.name.partition('.so')[0]}.so", library)
    # Through a link, nvcc does not find its own files.
    (CUDA / "bin/nvcc").write_text(f'#!/bin/sh\nexec {prefix}/bin/nvcc "$@"\n')
    (CUDA / "bin/nvcc").chmod(0o755)
