"""The stand-in's libraries, called as TensorFlow calls them."""

import _ctypes
import ctypes
import struct
from ctypes import byref, c_int, c_size_t, c_void_p

import pytest
from support.fatbins import fatbin, ptx

from tfcert.certify import standin
from tfcert.certify.in_image.standin_session import Kernel
from tfcert.facts.gpus import architectures
from tfcert.facts.kernels import chosen_form

SUCCESS, INVALID_VALUE, NO_DEVICE, INVALID_DEVICE, INVALID_IMAGE = 0, 1, 100, 101, 200
NO_BINARY, INVALID_PTX = 209, 218
CUBIN, PTX, FATBIN = 1, 2, 3
PTX_TEXT = b"// comment\n.version 8.0\n.target sm_70\n.address_size 64\n"


def _loaded(path):
    """Unloaded afterwards, or other tests that open the library by its soname would get this one."""
    library = ctypes.CDLL(str(path))
    yield library
    _ctypes.dlclose(library._handle)


@pytest.fixture
def driver(standin_files):
    yield from _loaded(standin_files["libcuda.so.1"])


@pytest.fixture
def nvml(standin_files):
    yield from _loaded(standin_files["libnvidia-ml.so.1"])


def answer(function, *arguments, kind=c_int):
    value = kind()
    assert function(byref(value), *arguments) == SUCCESS
    return value


def cubin(abi, flags, machine=190):
    identity = b"\x7fELF\x02\x01\x01" + bytes([0x41 if abi == 8 else 0x33, abi])
    return struct.pack("<16sHHIQQQI12x", identity, 2, machine, 1, 0, 0, 0, flags)


def kernels_after_loading(driver, image):
    module = answer(driver.cuModuleLoadData, image, kind=c_void_p)
    answer(driver.cuModuleGetFunction, module, b"kernel", kind=c_void_p)
    records = (Kernel * 4)()
    count = driver.tfcert_standin_take_kernels(records, len(records))
    return [(record.kind, record.capability, record.prebuilt) for record in records[:count]]


def test_both_libraries_give_themselves_away(driver, nvml):
    name = ctypes.create_string_buffer(64)
    assert driver.cuDeviceGetName(name, len(name), 0) == SUCCESS
    assert name.value.decode() == standin.DEVICE_NAME
    assert hasattr(driver, standin.MARKER_SYMBOL)
    assert hasattr(nvml, standin.MARKER_SYMBOL)


@pytest.mark.parametrize(("setting", "expected"), [("12.0", "12.0"), ("3.5", "3.5"), ("x", "7.5")])
def test_announces_the_capability(driver, monkeypatch, setting, expected):
    monkeypatch.setenv("TFCERT_STANDIN_CAPABILITY", setting)
    major, minor = (answer(driver.cuDeviceGetAttribute, attribute, 0).value for attribute in (75, 76))
    assert f"{major}.{minor}" == expected


def test_each_device_keeps_its_identity_in_any_order(driver, monkeypatch):
    monkeypatch.setenv("TFCERT_STANDIN_GPUS", "3")
    monkeypatch.setenv("TFCERT_STANDIN_MULTIPROCESSORS", "2,80")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "2,0")
    uuid = ctypes.create_string_buffer(16)
    assert driver.cuDeviceGetUuid(uuid, 1) == SUCCESS
    assert uuid.raw.hex() == standin.FIRST_UUID
    assert [answer(driver.cuDeviceGetAttribute, 16, ordinal).value for ordinal in (0, 1)] == [80, 2]


@pytest.mark.parametrize("attribute", [-1, 0, 128, 100_000])
def test_lacks_the_features_it_does_not_know(driver, attribute):
    assert answer(driver.cuDeviceGetAttribute, attribute, 0).value == 0


@pytest.mark.parametrize(
    ("setting", "count"),
    [("0", 1), ("1,0", 2), ("0,1,2,3", 2), ("0,-1,1", 1), ("", 0), ("-1", 0), ("all", 0), ("2", 0), ("0,0", 0)],
)
def test_honours_cuda_visible_devices(driver, monkeypatch, setting, count):
    monkeypatch.setenv("TFCERT_STANDIN_GPUS", "2")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", setting)
    assert driver.cuInit(0) == (SUCCESS if count else NO_DEVICE)
    assert answer(driver.cuDeviceGetCount).value == count
    assert driver.cuDeviceGet(byref(c_int()), count) == INVALID_DEVICE


def test_nvml_finds_the_device_by_the_drivers_bus_id(driver, nvml):
    bus_id, device = ctypes.create_string_buffer(32), c_void_p()
    assert driver.cuDeviceGetPCIBusId(bus_id, len(bus_id), 0) == SUCCESS
    assert nvml.nvmlDeviceGetHandleByPciBusId_v2(bus_id, byref(device)) == SUCCESS
    assert nvml.nvmlDeviceGetHandleByPciBusId_v2(b"0000:7f:00.0", byref(device)) != SUCCESS


@pytest.mark.parametrize(
    ("abi", "flags", "capability"),
    # The headers that ptxas 12.9 writes for sm_50, sm_86 from sm_60's PTX, sm_90a, sm_100a and sm_120.
    [(7, 0x320532, 50), (7, 0x3C0556, 86), (7, 0x5A0D5A, 90), (8, 0x600640A, 100), (8, 0x6007802, 120)],
)
def test_reads_a_cubins_capability(driver, monkeypatch, abi, flags, capability):
    assert driver.cuModuleLoadData(byref(c_void_p()), cubin(abi, flags)) == NO_BINARY
    monkeypatch.setenv("TFCERT_STANDIN_CAPABILITY", str(capability / 10))
    assert kernels_after_loading(driver, cubin(abi, flags)) == [(CUBIN, capability, 0)]


def test_tells_ptx_and_fatbins_from_cubins(driver):
    assert kernels_after_loading(driver, PTX_TEXT) == [(PTX, 70, 0)]
    assert kernels_after_loading(driver, fatbin("sm_70")) == [(FATBIN, 0, 0)]


@pytest.mark.parametrize(
    "forms", ["sm_70 sm_86", "sm_80 compute_90a/8.5", "sm_75 compute_80/7.0", "sm_90a sm_100f", "compute_100f/8.8"]
)
def test_loads_just_what_the_facts_say_that_the_gpu_loads(driver, monkeypatch, forms):
    for capability in (gpu.capability for gpu in architectures()):
        monkeypatch.setenv("TFCERT_STANDIN_CAPABILITY", capability)
        loaded = driver.cuModuleLoadData(byref(c_void_p()), fatbin(forms)) == SUCCESS
        assert loaded == (chosen_form(forms, capability) is not None), capability


def test_blackwell_refuses_hoppers_own_ptx_as_users_see_it(driver, monkeypatch):
    monkeypatch.setenv("TFCERT_STANDIN_CAPABILITY", "12.0")
    for image in (fatbin("sm_80 compute_90a/8.5"), ptx("90a", "8.5")):
        assert driver.cuModuleLoadData(byref(c_void_p()), image) == INVALID_PTX


def test_code_inside_a_library_counts_as_prebuilt(driver, standin_files):
    """The driver's own search string is the one piece of PTX that lies in a loaded library."""
    start = ctypes.cast(driver._handle, ctypes.POINTER(c_size_t))[0]
    offset = standin_files["libcuda.so.1"].read_bytes().index(b".target sm_")
    assert kernels_after_loading(driver, c_void_p(start + offset)) == [(PTX, 0, 1)]


def test_linking_does_not_pass_ptx_off_as_a_cubin(driver):
    link, image = c_void_p(), c_void_p()
    assert driver.cuLinkCreate_v2(0, None, None, byref(link)) == SUCCESS
    assert driver.cuLinkAddData_v2(link, 1, PTX_TEXT, c_size_t(len(PTX_TEXT)), b"", 0, None, None) == SUCCESS
    assert driver.cuLinkComplete(link, byref(image), None) == SUCCESS
    assert kernels_after_loading(driver, image) == [(PTX, 70, 0)]


@pytest.mark.parametrize("image", [b"", b"what a broken ptxas wrote", cubin(7, 0x4B, machine=62)])
def test_refuses_what_is_no_gpu_code(driver, image):
    assert driver.cuModuleLoadData(byref(c_void_p()), image) == INVALID_IMAGE


def test_memory_holds_copies_and_a_launch_computes_nothing(driver):
    memory, back = answer(driver.cuMemAlloc_v2, c_size_t(1 << 30), kind=c_void_p), ctypes.create_string_buffer(8)
    module = answer(driver.cuModuleLoadData, PTX_TEXT, kind=c_void_p)
    function = answer(driver.cuModuleGetFunction, module, b"kernel", kind=c_void_p)
    assert driver.cuMemcpyHtoD_v2(memory, b"data", c_size_t(4)) == SUCCESS
    assert driver.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, None, (c_void_p * 1)(memory), None) == SUCCESS
    assert driver.cuMemcpyDtoH_v2(back, memory, c_size_t(8)) == SUCCESS
    assert back.raw == b"data\0\0\0\0"
    assert driver.cuMemFree_v2(memory) == SUCCESS
    assert driver.cuMemFree_v2(memory) == INVALID_VALUE


def test_a_modules_constant_is_device_memory_that_xla_can_fill(driver):
    module, size = answer(driver.cuModuleLoadData, PTX_TEXT, kind=c_void_p), c_size_t()
    memory = answer(driver.cuModuleGetGlobal_v2, byref(size), module, b"buffer_for_constant", kind=c_void_p)
    assert driver.cuMemcpyHtoD_v2(memory, b"x" * size.value, size) == SUCCESS
    assert ctypes.string_at(memory.value + size.value - 1, 1) == b"x"


def test_callbacks_run_at_once_so_nothing_waits(driver):
    calls = []
    callback = ctypes.CFUNCTYPE(None, c_void_p)(calls.append)
    assert driver.cuLaunchHostFunc(answer(driver.cuStreamCreate, 0, kind=c_void_p), callback, c_void_p(7)) == SUCCESS
    assert calls == [7]
