"""Installs TensorFlow, and rewrites its elementwise kernels in place, for Hopper on old drivers and for Blackwell.

They come with no machine code for Hopper, and with PTX that old drivers cannot read and, as sm_90a, newer GPUs refuse.
"""

import mmap
import os
import re
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import lz4.block
from fatbins import CUBIN, HEADER, MAGIC, ONE_GPU, Bytes, Entry, Fatbin, modules, retargeted
from unpacking import LZ4, ZSTD, unpacked

PTXAS = "/usr/local/cuda/bin/ptxas"


class RefusedError(Exception):
    pass


def assembled(ptx: bytes, ptxas: str) -> bytes:
    """For plain sm_90, ptxas refuses every instruction that only Hopper has."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.ptx").write_bytes(ptx)
        command = [ptxas, "--gpu-name=sm_90", "kernel.ptx", "--output-file=kernel.cubin"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode:
            raise RefusedError(f"{kernel_name(ptx)} cannot be retargeted: {done.stderr.strip()}")
        return Path(folder, "kernel.cubin").read_bytes()


def kernel_name(ptx: bytes) -> str:
    return b"".join(re.findall(rb"\.entry\s+(\w+)", ptx)[:1]).decode()


def packed(data: Bytes, like: Entry, content: bytes) -> bytes:
    """An entry for sm_90. In LZ4, since drivers before 550 read no zstd."""
    stored = lz4.block.compress(content, mode="high_compression", compression=12, store_size=False)
    padded = stored + bytes(-len(stored) % 8)
    flags = like.header.flags & ~(ZSTD | ONE_GPU) | LZ4
    header = like.header._replace(
        size=len(padded), packed=len(stored), unpacked=len(content), flags=flags, architecture=90
    )
    return bytes(HEADER.pack(*header) + data[like.start + HEADER.size : like.start + header.length] + padded)


def rewritten(data: Bytes, module: Fatbin, ptxas: str) -> bytes:
    """No larger than it was. The machine code that stays is copied as it is."""
    source = next(one for one in module.entries if one.form.startswith("compute_90"))
    ptx = unpacked(source.content(data), source.header.flags, source.header.unpacked).rstrip(b"\0")
    ptx = re.sub(rb"(\.target\s+sm_90)a", rb"\1", ptx)
    kept = [one for one in module.entries if one != source and one.form in retargeted(module.forms).split()]
    like = next(one for one in kept if one.header.kind == CUBIN)
    parts = [data[one.start : one.start + one.header.length + one.header.size] for one in kept]
    parts += [packed(data, like, assembled(ptx, ptxas)), packed(data, source, ptx + b"\0")]
    whole = MAGIC + struct.pack("<Q", sum(map(len, parts))) + b"".join(parts)
    if len(whole) > module.end - module.start:
        raise RefusedError(
            f"{kernel_name(ptx)} does not fit in its place: {len(whole)} > {module.end - module.start} bytes."
        )
    return bytes(whole)


def retarget(library: Path, notice: bytes, ptxas: str = PTXAS) -> int:
    """The Apache licence asks that a changed file says so. The notice goes where most room is left."""
    with library.open("r+b") as stream, mmap.mmap(stream.fileno(), 0) as data:
        due = [one for one in modules(data) if retargeted(one.forms) != one.forms]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(lambda one: rewritten(data, one, ptxas), due))
        for module, new in zip(due, results):
            data[module.start : module.end] = new.ljust(module.end - module.start, b"\0")
        room, end = max(((one.end - one.start - len(new), one.end) for one, new in zip(due, results)), default=(0, 0))
        if room <= len(notice):
            raise RefusedError(f"{library.name} has no kernels to retarget, or no room for the notice of the change.")
        data[end - len(notice) : end] = notice
    return len(due)


def main() -> None:
    import slim
    from layer import FILES, begin, finish

    slim.main()
    start, (site, metadata), notice = begin(), slim.installed_at(), (FILES / "notice.txt").read_text()
    try:
        count = retarget(site / slim.MAIN_LIBRARY, notice.encode())
    except RefusedError as error:
        sys.exit(str(error))
    (metadata / "CHANGES.txt").write_text(f"{slim.MAIN_LIBRARY} is changed, in {count} modules.\n{notice}")
    with (metadata / "RECORD").open("a") as record:
        record.write(f"{metadata.name}/CHANGES.txt,,\n")
    finish(start)


if __name__ == "__main__":
    main()
