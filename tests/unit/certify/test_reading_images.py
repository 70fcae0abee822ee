import ast

import pytest
from support.fatbins import parts

from tfcert.certify.image.architectures import architecture_rows, compile_targets
from tfcert.certify.image.launcher import probe_scripts
from tfcert.certify.image.wheel import read_wheel
from tfcert.certify.reports.contents import InstalledTensorflow
from tfcert.certify.reports.standin import Target
from tfcert.facts.support import support_table


def wheel(version, config=None, header=None, **info):
    unset = dict.fromkeys(("is_cuda_build", "cuda_version", "cudnn_version"))
    found = {"folder": "/tf", "distributions": {"numpy": "2.0", "tensorflow": version}, "build_info": unset | info}
    return read_wheel(InstalledTensorflow(**found, cuda_config=config or {}, cudnn_header=header or {}))


def test_headers_serve_where_build_info_is_silent():
    config = {"TF_CUDA_VERSION": "12.5.1", "TF_CUDNN_VERSION": "9"}
    read = wheel("2.22.0", config, {"CUDNN_MAJOR": "9", "CUDNN_MINOR": "10"}, is_cuda_build=True)
    assert (read.cuda, read.cudnn) == ("12.5", "9.10")


def test_a_custom_build_is_taken_at_its_word():
    read = wheel("2.19.0", cuda_version="11.8", cudnn_version="8")
    assert read.cudnn == "8"
    assert {"libcudart.so.11.0", "libcudnn.so.8"} <= set(read.required)


def test_an_old_cpu_build_names_no_cuda():
    assert not wheel("1.15.5").is_cuda_build


def test_the_compile_check_corrects_the_rows():
    rows = support_table(parts("2.19.1", "12.5", "9.3", "12.9.86"))
    assert compile_targets(rows) == ["7.5", "6.0", "8.0", "9.0"]
    failed = {"ok": False, "device": {"ok": True}, "cudnn": None, "xla": {"ok": False, "error": "no cubin"}}
    targets = [Target(**failed, capability="6.0", code=None), Target(**failed, capability="9.0", code="ptx")]
    support = {row.capability: row.support for row in architecture_rows(rows, targets)}
    assert (support["6.0"], support["8.0"], support["9.0"]) == ("unsupported", "native", "ptx-jit")


@pytest.mark.parametrize("name", sorted(name for name in probe_scripts() if name.endswith(".py")))
def test_probes_parse_as_python_3_6(name):
    assert ast.parse(probe_scripts()[name].read_text(), feature_version=(3, 6)).body
