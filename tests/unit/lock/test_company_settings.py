"""Settings that people's companies and installers have given them."""

import os
import ssl

import pytest
import rattler
from support.mirror import PASSWORD, USER, Mirror

from tfcert.fetch.settings import read_settings
from tfcert.project.rules import PackageIndex, Rules

PUBLIC = str(rattler.Channel("conda-forge").base_url).rstrip("/")


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_", "CONDA", "SSL_CERT", "REQUESTS_"))]:
        monkeypatch.delenv(name)
    for name in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "own",
    [
        "channel_alias: https://lab.example",
        "channels: [https://lab.example/conda-forge]",
        "mirrored_channels: {conda-forge: [https://lab.example/conda-forge]}",
    ],
)
def test_miniforges_own_file_does_not_hide_the_users_mirror(home, monkeypatch, own):
    (home / ".condarc").write_text(own)
    (miniforge := home / "miniforge3").mkdir()
    (miniforge / ".condarc").write_text(f"channels: [conda-forge]\nmirrored_channels: {{conda-forge: [{PUBLIC}]}}")
    monkeypatch.setenv("CONDA_PREFIX", str(miniforge))
    assert read_settings().conda_channel == "https://lab.example/conda-forge"


def test_uvs_strategy_system_certificates_and_keyring(home, monkeypatch):
    (home / "uv.toml").write_text(
        f'index-strategy = "unsafe-best-match"\nnative-tls = true\nkeyring-provider = "subprocess"\n'
        f'index-url = "https://{USER}@lab.example/simple"\n'
    )
    (home / "keyring").write_text(f'#!/bin/sh\n[ "$*" = "get lab.example {USER}" ] && echo {PASSWORD}\n')
    (home / "keyring").chmod(0o755)
    monkeypatch.setenv("PATH", f"{home}:{os.environ['PATH']}")
    settings = read_settings()
    assert settings.strategy == "unsafe-best-match"
    assert settings.ca_bundle == ssl.get_default_verify_paths().cafile is not None
    assert settings.pypi.url == f"https://{USER}:{PASSWORD}@lab.example/simple"


@pytest.mark.parametrize("variable", ["PIP_EXTRA_INDEX_URL", "UV_INDEX"])
def test_an_extra_index_that_answers_403_for_what_it_lacks(project, variable):
    with Mirror() as extra:
        extra.faults["/simple/"] = [403] * 1000
        locked = project.run("lock", **{variable: f"{extra.url}/simple"})
        assert locked.returncode == 0, locked.stderr
        assert extra.requests


@pytest.mark.parametrize(("tool", "asked"), [("pip", []), ("uv", ["https://lab.example/simple"])])
def test_pips_no_index_does_not_hide_the_index_of_another_tools_project(home, monkeypatch, tool, asked):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    settings = read_settings(Rules(tool, home, [PackageIndex("https://lab.example/simple")]))
    assert [place.url for place in settings.searched] == asked
