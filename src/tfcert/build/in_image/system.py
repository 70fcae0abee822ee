"""Installs system libraries and programs under /opt/system, where they come after the image's own."""

import shutil
from pathlib import Path

from conda import install_conda
from layer import begin, changed_since, finish, link, remove, run
from nvcc import OF_THE_TOOLKIT, set_up_nvcc
from stacks import mend_stacks
from sysroot import free_from_sysroot

PREFIX = Path("/opt/system")
PATH = "/opt/python/bin:/opt/compiler/bin:/usr/local/cuda/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
NOT_ON_PATH = ("python", "pip", *OF_THE_TOOLKIT)


def main() -> None:
    start = begin()
    install_conda(PREFIX)
    free_from_sysroot(PREFIX)
    archives = [] if (PREFIX / "lib/gcc").is_dir() else PREFIX.glob("lib/**/*.a")  # A compiler links with some.
    for unused in [*archives, *PREFIX.glob("lib/**/stubs"), *PREFIX.glob("lib/libcuda.so*")]:
        remove(unused)
    if (PREFIX / "bin/nvcc").exists():
        set_up_nvcc(PREFIX)
    mend_stacks(entry.path for entry in changed_since(start, str(PREFIX)) if "/nvvm/" not in entry.path)
    for program in sorted(PREFIX.glob("bin/*")):
        if not shutil.which(program.name, path=PATH) and not program.name.startswith(NOT_ON_PATH):
            link(Path("/usr/local/bin", program.name), program)
    # The loader takes the first folder that has a library. This file sorts after the system's, so nothing is shadowed.
    Path("/etc/ld.so.conf.d/zzz-tfcert-system.conf").write_text(f"{PREFIX}/lib\n")
    run("ldconfig")
    Path("/var/cache/ldconfig/aux-cache").write_bytes(b"")
    finish(start)


if __name__ == "__main__":
    main()
