import pytest
from support.folders import use_folders

from tfcert.certify.image.launcher import probe_scripts
from tfcert.certify.standin.toolchain import built_libraries


@pytest.fixture(scope="session")
def standin_files(tmp_path_factory):
    """The driver and the probes, built in a cache of their own."""
    with pytest.MonkeyPatch.context() as patch:
        use_folders(patch, tmp_path_factory.mktemp("cache"))
        return probe_scripts() | {path.name: path for path in built_libraries().iterdir()}


@pytest.fixture(autouse=True)
def _no_inherited_settings(monkeypatch):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.delenv("LD_PRELOAD", raising=False)
