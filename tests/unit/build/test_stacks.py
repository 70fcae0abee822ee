"""Libraries that ask for an executable stack, made by this machine's compiler."""

import base64
import ctypes
import hashlib
import re
import struct
import subprocess

import pytest

from tfcert.build.in_image.stacks import mend_stacks
from tfcert.certify.in_image.installed import damage

STACK = struct.pack("<I", 0x6474E551)


def library(path, stack):
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["cc", "-shared", "-xc", "-", "-o", path, "-Wl,--build-id", f"-Wl,-z,{stack or 'execstack'}"]
    subprocess.run(command, input=b"int answer(void) { return 42; }", check=True)
    if not stack:
        path.write_bytes(path.read_bytes().replace(STACK, bytes(4), 1))
    return path


def stack_of(path):
    listed = subprocess.run(["readelf", "-lW", path], capture_output=True, text=True, check=True).stdout
    return re.findall(r"GNU_STACK.* (RWE?) ", listed)


def digest(path):
    return base64.urlsafe_b64encode(hashlib.sha256(path.read_bytes()).digest()).decode().rstrip("=")


@pytest.mark.parametrize("stack", ["execstack", ""])
def test_the_request_is_withdrawn_and_the_record_stays_true(tmp_path, stack):
    path, record = library(tmp_path / "lab/libx.so.1", stack), tmp_path / "lab-1.dist-info/RECORD"
    record.parent.mkdir()
    record.write_text(f"lab/libx.so.1,sha256={digest(path)},{path.stat().st_size}\nlab-1.dist-info/RECORD,,\n")
    assert stack_of(path) != ["RW"]
    mend_stacks(map(str, tmp_path.rglob("*")))
    assert (stack_of(path), ctypes.CDLL(path).answer(), list(damage(record.parent))) == (["RW"], 42, [""])


def test_no_other_file_changes(tmp_path):
    sound = library(tmp_path / "sound.so", "noexecstack")
    library(tmp_path / "site-packages/nvidia/x/libx.so", "execstack")
    for name, content in (("script.so", b"INPUT(-lx)"), ("empty.so", b""), ("cut.so", sound.read_bytes()[:100])):
        (tmp_path / name).write_bytes(content)
    before = {path: digest(path) for path in tmp_path.rglob("*.so")}
    mend_stacks(map(str, tmp_path.rglob("*")))
    assert before == {path: digest(path) for path in before}
