"""conda's and mamba's settings: which mirror serves conda-forge."""

import os
from pathlib import Path
from typing import Any

import yaml

from tfcert.errors import InputError
from tfcert.fetch.machine import config_home
from tfcert.logins import admit
from tfcert.text import read_text


def read_condarc() -> dict[str, Any]:
    roots = [Path("/etc/conda"), config_home() / "conda", Path.home() / ".conda", Path.home()]
    roots += [Path(prefix) for prefix in [os.environ.get("CONDA_PREFIX")] if prefix]
    paths = [root / name for root in roots for name in (".condarc", "condarc", ".mambarc")]
    paths += [Path(named) for named in [os.environ.get("CONDARC")] if named]
    merged: dict[str, Any] = {}
    mirrors = None
    for path in (path for path in paths if os.access(path, os.R_OK)):
        try:
            own = dict(yaml.safe_load(admit(read_text(path, "conda settings file"))) or {})
            merged |= own | {"channels": [*(own.get("channels") or ()), *merged.get("channels", ())]}
            if _is_public((own.get("mirrored_channels") or {}).get("conda-forge")):
                merged["mirrored_channels"] = mirrors
            mirrors = merged.get("mirrored_channels")
        except (yaml.YAMLError, AttributeError, TypeError, ValueError) as error:
            raise InputError(f"{path} does not hold conda settings.", "Check it with `conda config --show`.") from error
    return merged


def _is_public(mirrors: list[str] | None) -> bool:
    """Miniforge's own file lists conda-forge itself as its first mirror, which must not hide the user's."""
    if not mirrors:
        return False
    from rattler import Channel

    return mirrors[0].rstrip("/") == str(Channel("conda-forge").base_url).rstrip("/")


def conda_forge(condarc: dict[str, Any]) -> str:
    """The user's mirror of conda-forge, in any of the ways that conda and mamba let them name one."""
    if mirrors := (condarc.get("mirrored_channels") or {}).get("conda-forge"):
        return str(mirrors[0]).rstrip("/")
    for channel in condarc.get("channels") or ():
        if "://" in str(channel) and "conda-forge" in str(channel).rstrip("/").rpartition("/")[2]:
            return str(channel).rstrip("/")
    custom = (condarc.get("custom_channels") or {}).get("conda-forge")
    server = custom or os.environ.get("CONDA_CHANNEL_ALIAS") or condarc.get("channel_alias")
    return f"{server.rstrip('/')}/conda-forge" if server else "conda-forge"
