"""Finds the login of an index whose address has none, where uv and Poetry keep it."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import platformdirs

from tfcert.errors import InputError
from tfcert.logins import admit
from tfcert.project.declared import read_toml, table_at
from tfcert.project.rules import PackageIndex, Rules


def signed_in(index: PackageIndex, project: Rules, use_keyring: bool) -> str:
    parts = urlsplit(index.url)
    if parts.password or not parts.netloc:
        return index.url
    host = parts.netloc.rpartition("@")[2]
    user, password = (_stored(index.name, key, project) if index.name else "" for key in ("username", "password"))
    user = user or unquote(parts.username or "")
    if user and not password and (use_keyring or (project.tool == "poetry" and shutil.which("keyring"))):
        services = (f"poetry-repository-{index.name}", parts._replace(netloc=host).geturl(), host)
        password = next(filter(None, (_from_keyring(one, user) for one in services[project.tool != "poetry" :])), "")
    if not (password or (user and not parts.username)):
        return index.url
    return admit(parts._replace(netloc=f"{quote(user, safe='')}:{quote(password, safe='')}@{host}").geturl())


def _stored(name: str, key: str, project: Rules) -> str:
    variable = re.sub(r"[^A-Z0-9]", "_", f"{name}_{key}".upper())
    if value := os.environ.get(f"UV_INDEX_{variable}") or os.environ.get(f"POETRY_HTTP_BASIC_{variable}"):
        return value
    if project.tool != "poetry":
        return ""
    folder = Path(os.environ.get("POETRY_CONFIG_DIR") or platformdirs.user_config_path("pypoetry"))
    files = [(project.folder or folder) / "poetry.toml", folder / "auth.toml", folder / "config.toml"]
    values = (table_at(read_toml(file), "http-basic", name).get(key) for file in files if os.access(file, os.R_OK))
    return str(next(filter(None, values), ""))


def _from_keyring(service: str, user: str) -> str:
    try:
        done = subprocess.run(["keyring", "get", service, user], capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise InputError("keyring-provider is set, and there is no `keyring` program.", "Put it on PATH.") from None
    return "" if done.returncode else done.stdout.strip()
