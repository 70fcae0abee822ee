"""Small fatbins, laid out as NVIDIA's tools lay them out, and wheels that hold them."""

import re
import struct

import lz4.block
from support.mirror import wheel

from tfcert.facts.builds import tf_build
from tfcert.facts.in_image.fatbins import CUBIN, HEADER, MAGIC, PTX
from tfcert.facts.in_image.unpacking import LZ4
from tfcert.facts.support import Parts

EVERYWHERE = "sm_60 sm_70 sm_80 sm_90 compute_90/8.3"


def ptx(target, version, body="ret;"):
    head = f"//\n.version {version}\n.target sm_{target}\n.address_size 64\n"
    return f"{head}.visible .entry tiny()\n{{\n{body}\n}}\n".encode()


def entry(form, body="ret;"):
    """As in TensorFlow, the header of PTX does not show an `a`."""
    number, suffix, version = re.fullmatch(r"\w+_(\d+)([af]?)/?([\d.]*)", form).groups()
    content = ptx(number + suffix, version, body) + b"\0" if version else bytes(range(256)) * 12
    stored = lz4.block.compress(content, store_size=False)
    padded = stored + bytes(-len(stored) % 8)
    major, minor = map(int, (version or "1.7").split("."))
    flags = 0x11 | LZ4 | (0 if version else {"a": 0x100000, "f": 0x200000, "": 0}[suffix])
    fields = (len(padded), len(stored), 0, minor, major, int(number), 0, 0, flags, 0, len(content))
    return HEADER.pack(PTX if version else CUBIN, 0x101, HEADER.size, *fields) + padded


def fatbin(forms, body="ret;"):
    entries = b"".join(entry(form, body) for form in forms.split())
    return MAGIC + struct.pack("<Q", len(entries)) + entries


def tensorflow_wheel(version, forms=EVERYWHERE, stack=("12.5", "9"), name="tensorflow", requires=(), python="311"):
    """Its file's name, and its content. With no `forms` it is a build for the CPU."""
    info = f"build_info = collections.OrderedDict([('cuda_version', '{stack[0]}'), ('cudnn_version', '{stack[1]}')])"
    files = {
        "tensorflow/python/platform/build_info.py": info if forms else "",
        "tensorflow/libtensorflow_cc.so.2": fatbin(forms) if forms else b"",
    }
    return wheel(name, version, requires, files, f"cp{python}-cp{python}-linux_x86_64")


def parts(tf, cuda, cudnn, ptxas):
    return Parts(tf, cuda, cudnn, ptxas, tf_build(tf).kernels, "the wheel")
