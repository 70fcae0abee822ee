"""Hands PTX to the driver's compiler, in a process of its own: python -m MODULE LIBRARY

Each line of stdin is [capability, sample] in JSON, and gets a line with the compiler's complaint, or an empty one.
"""

import base64
import ctypes
import json
import re
import sys

from tfcert.facts.in_image.unpacking import unpacked


def complaint(compiler: ctypes.CDLL, ptx: bytes, capability: str) -> str:
    handle, size = ctypes.c_void_p(), ctypes.c_size_t()
    gpu = f"sm_{capability.replace('.', '')}".encode()
    is_for_it_alone = re.search(rb"\.target\s+%sa" % gpu, ptx)  # The driver then compiles with its own features too.
    options = (ctypes.c_char_p * 1)(b"--gpu-name=" + gpu + b"a" * bool(is_for_it_alone))
    status = compiler.nvPTXCompilerCreate(ctypes.byref(handle), ctypes.c_size_t(len(ptx)), ptx)
    if not (status := status or compiler.nvPTXCompilerCompile(handle, len(options), options)):
        compiler.nvPTXCompilerDestroy(ctypes.byref(handle))
        return ""
    compiler.nvPTXCompilerGetErrorLogSize(handle, ctypes.byref(size))
    log = ctypes.create_string_buffer(size.value + 1)
    compiler.nvPTXCompilerGetErrorLog(handle, log)
    compiler.nvPTXCompilerDestroy(ctypes.byref(handle))
    return " ".join(log.value.decode(errors="replace").partition("\n")[0].split()) or f"status {status}"


def main(library: str) -> None:
    compiler = ctypes.CDLL(library)
    print("ready", flush=True)
    for capability, sample in map(json.loads, sys.stdin):
        try:
            ptx = unpacked(base64.b64decode(sample["stored"]), sample["flags"], sample["unpacked"])
        except Exception as error:  # Each compression has its own.
            print(f"it cannot be unpacked ({type(error).__name__})", flush=True)
        else:
            print(complaint(compiler, ptx.rstrip(b"\0"), capability), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
