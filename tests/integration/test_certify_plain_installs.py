"""Images made the usual way, by installing a requirement on a Python. Each takes 5 GB and a download."""

import os
import ssl
from pathlib import Path

import pytest
import uv
from support.certifying import certify
from support.folders import use_folders

from tfcert.engine.model import ContainerSpec

pytestmark = pytest.mark.exhaustive

PASSED_ON = ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy")
SIX = ("libcublas.so.12", "libcublasLt.so.12", "libcufft.so.11", "libcusolver.so.11", "libcusparse.so.12")
SIX += ("libcudnn.so.8",)
INSTALL = '/tmp/uv pip install --quiet --no-cache --python /opt/python/bin/python "$0" && rm /tmp/uv /tmp/ca.pem'


@pytest.fixture(scope="module")
def python_image(engine, real_image, base_image):
    """Debian with the Python of the real image, and nothing of NVIDIA's."""
    ref = "tfcert-test:python"
    leave_out = "--exclude=python/lib/python3.*/site-packages/*"
    with engine.container(
        ContainerSpec(real_image, ["tar", "-cf", "/tmp/python.tar", leave_out, "-C", "/opt", "python"])
    ) as source:
        assert source.run().exit_status == 0
        archive, _ = engine.api.get_archive(source.name, "/tmp/python.tar")
        with engine.container(
            ContainerSpec(base_image, ["sh", "-c", "tar -xf /python.tar -C /opt; rm /python.tar"])
        ) as target:
            engine.api.put_archive(target.name, "/", archive)
            assert target.run().exit_status == 0
            engine.api.commit(target.name, *ref.split(":"), changes=["ENV PATH=/opt/python/bin:/usr/bin:/bin"])
    yield ref
    engine.remove_image(ref)


@pytest.mark.parametrize(
    ("requirement", "named"),
    [
        ("tensorflow[and-cuda]==2.16.1", SIX),
        ("tensorflow[and-cuda]==2.21.0", ("libcusolver.so.11",)),
        ("tensorflow[and-cuda]==2.16.2", ()),
        ("tensorflow[and-cuda]==2.19.1", ()),
    ],
    ids=["2.16.1", "2.21.0", "2.16.2", "2.19.1"],
)
def test_a_plain_install(engine, python_image, tmp_path, monkeypatch, requirement, named):
    use_folders(monkeypatch, tmp_path)
    ref = "tfcert-test:plain"
    files = {"/tmp/uv": Path(uv.find_uv_bin()), "/tmp/ca.pem": Path(ssl.get_default_verify_paths().cafile)}
    settings = [f"{name}={os.environ[name]}" for name in PASSED_ON if name in os.environ]
    command = ["env", "SSL_CERT_FILE=/tmp/ca.pem", *settings, "sh", "-c", INSTALL, requirement]
    with engine.container(ContainerSpec(python_image, command, files=files, network="host", timeout=3600)) as container:
        result = container.run()
        assert result.exit_status == 0, result.output
        engine.api.timeout = 1800
        engine.api.commit(container.name, *ref.split(":"), changes=['CMD ["python"]'])
    try:
        certificate = certify(engine, ref)
    finally:
        engine.remove_image(ref)
    failed = {check.name: check.detail for check in certificate.checks if check.status == "failed"}
    print(requirement, certificate.level, failed, certificate.limits)
    assert certificate.level == ("none" if named else "simulated")
    for library in named:
        assert f"{library} is in " in failed["cuda-libraries"]
