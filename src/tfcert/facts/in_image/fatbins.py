"""Finds the GPU code in a shared library.

A fatbin is one module of kernels, in several forms: machine code for some GPUs, and PTX that a driver can compile. Each
form is named like `sm_80`, or `compute_90a/8.5` for PTX with its version. `facts.kernels` says which GPU takes which.
"""

import mmap
import re
import struct
from contextlib import suppress
from typing import Iterable, Iterator, List, NamedTuple, Tuple, Union

Bytes = Union[bytes, mmap.mmap]

MAGIC = struct.pack("<IHH", 0xBA55ED50, 1, 16)
PTX, CUBIN = 1, 2
ONE_GPU, ONE_FAMILY = 0x100000, 0x200000
HEADER = struct.Struct("<HHIQIIHHIIIQQQ")
LIBRARY = re.compile(r"(?!.*/contrib/).*\.so(\.\d+)*$")
"""The paths that count. TensorFlow 1's contrib is optional, and may hold a copy of TensorRT."""

_TARGET = re.compile(rb"\.target\s+sm_(\d+[af]?)")
_EMPTY_CUBIN = 1500  # Bytes. The device linker leaves such modules; one with a kernel has over 2,000.


class Header(NamedTuple):
    kind: int
    revision: int
    length: int
    size: int
    packed: int
    options: int
    minor: int
    major: int
    architecture: int
    name_start: int
    name_length: int
    flags: int
    reserved: int
    unpacked: int


class Entry(NamedTuple):
    start: int
    header: Header
    form: str

    def content(self, data: Bytes) -> bytes:
        """As it is stored, which may be compressed."""
        begin = self.start + self.header.length
        return data[begin : begin + (self.header.packed or self.header.size)]


class Fatbin(NamedTuple):
    start: int
    end: int
    entries: List[Entry]
    forms: str


def fatbins(data: Bytes) -> Iterator[Fatbin]:
    """By their first bytes and not by section, since TensorFlow's elementwise kernels lie among its constants."""
    start = data.find(MAGIC)
    while 0 <= start <= len(data) - 16:
        end, at, entries = start + 16 + struct.unpack_from("<Q", data, start + 8)[0], start + 16, []
        while at + HEADER.size <= end <= len(data):
            header = Header(*HEADER.unpack_from(data, at))
            if header.length < 48:
                break
            entries += [Entry(at, header, _form(data, at, header))] if header.kind in (PTX, CUBIN) else []
            at += header.length + header.size
        if entries and at == end:
            yield Fatbin(start, end, entries, spelled(one.form for one in entries))
        start = data.find(MAGIC, end if at == end else start + 1)


def _form(data: Bytes, at: int, header: Header) -> str:
    target = f"{header.architecture}{'a' * bool(header.flags & ONE_GPU)}{'f' * bool(header.flags & ONE_FAMILY)}"
    if header.kind == CUBIN:
        return f"sm_{target}"
    # TensorFlow files sm_90a under sm_90, and the compiler goes by the text. LZ4 leaves a text's first lines legible.
    stated = _TARGET.search(data[at + header.length : at + header.length + min(header.size, 512)])
    return f"compute_{stated.group(1).decode() if stated else target}/{header.major}.{header.minor}"


def spelled(forms: Iterable[str]) -> str:
    return " ".join(sorted(set(forms), key=lambda form: ("/" in form, int(re.findall(r"\d+", form)[0]), form)))


def modules(data: Bytes) -> List[Fatbin]:
    """The fatbins that a driver is handed.

    Relocatable ones, such as NCCL's in TensorFlow, are parts of one linked module. That has no PTX itself: on a newer
    GPU the driver links it again from theirs.
    """
    (first, last), linked = _section(data, b"__nv_relfatbin"), _section(data, b".nv_fatbin")
    found = list(fatbins(data))
    parts = [{form for form in one.forms.split() if "/" in form} for one in found if first <= one.start < last]
    shared = set.intersection(*parts) if parts else set()
    whole = (one for one in found if not first <= one.start < last and not _is_empty(one))
    return [
        one._replace(forms=spelled([*one.forms.split(), *shared]))
        if "/" not in one.forms and linked[0] <= one.start < linked[1]
        else one
        for one in whole
    ]


def _is_empty(fatbin: Fatbin) -> bool:
    headers = (entry.header for entry in fatbin.entries)
    return all(one.kind == CUBIN and (one.unpacked or one.size) < _EMPTY_CUBIN for one in headers)


def _section(data: Bytes, name: bytes) -> Tuple[int, int]:
    """Where it starts and ends in an ELF file."""
    with suppress(struct.error, IndexError, OverflowError):
        table, size, count, names = struct.unpack_from("<Q10xHHH", data, 40)
        sections = [struct.unpack_from("<I20xQQ", data, table + size * index) for index in range(count)]
        for label, start, length in sections:
            if data[sections[names][1] + label : sections[names][1] + label + len(name) + 1] == name + b"\0":
                return start, start + length
    return 0, 0


def retargeted(forms: str) -> str:
    """What a module has in a retargeted cell. sm_90 takes the room of sm_60, and of sm_89, whose GPUs run sm_80 too."""
    have = forms.split()
    if "sm_90" in have or "sm_80" not in have or not any(re.match("compute_90a?/", form) for form in have):
        return forms
    return spelled(["sm_90", *(form.replace("_90a/", "_90/") for form in have if form not in ("sm_60", "sm_89"))])
