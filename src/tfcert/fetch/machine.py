"""Where this machine's own pip and uv would look for packages. It is read for every run, so it starts no program."""

import configparser
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import platformdirs

from tfcert.errors import InputError
from tfcert.logins import admit
from tfcert.project.declared import read_toml
from tfcert.project.formats.uv import add_places
from tfcert.project.formats.uv_workspace import Table, tool_table
from tfcert.project.rules import PackageIndex, Rules, location
from tfcert.project.where import Where
from tfcert.text import read_text

YES = {"1", "true", "yes", "on"}


@dataclass(frozen=True)
class Machine:
    uv_variables: Rules
    uv_files: Rules
    pip: Rules
    pip_values: dict[str, str] = field(repr=False)
    uv_values: dict[str, Any] = field(repr=False)

    def of_uv(self, name: str) -> str:
        return str(os.environ.get(f"UV_{name.upper().replace('-', '_')}") or self.uv_values.get(name, "")).lower()

    @property
    def layers(self) -> tuple[Rules, Rules, Rules]:
        return self.uv_variables, self.uv_files, self.pip


def read_machine(project: Rules) -> Machine:
    """uv's nearest settings count as the machine's, unless they are the project's own."""
    pip, files, values = _pip_values(), Rules(), dict[str, Any]()
    for table in _uv_tables(project):
        table = Table(table.values | table.values.get("pip", {}), table.where)
        values = table.values | values
        if not (project.tool == "uv" and table.where.path.parent == project.folder):
            add_places(files, table, of_project=False)
    return Machine(_uv_variables(), files, _pip_rules(pip), pip, values)


def config_home() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


def _index(text: str, **details: Any) -> PackageIndex:
    """uv lets a variable name an index, as `name=url`."""
    name, equals, url = text.partition("=")
    name, url = (name, url) if equals and "/" not in name else ("", text)
    return PackageIndex(location(url, Path.cwd()), name, of_project=False, **details)


def _uv_variables() -> Rules:
    def words(*names: str, between: str | None = None) -> list[str]:
        return [word for name in names for word in admit(os.environ.get(f"UV_{name}", "")).split(between) if word]

    return Rules(
        indexes=[
            *map(_index, words("INDEX", "EXTRA_INDEX_URL")),
            *(_index(word, role="default") for word in words("DEFAULT_INDEX", "INDEX_URL")),
        ],
        links=[_index(word, flat=True) for word in words("FIND_LINKS", between=",")],
        strategy=os.environ.get("UV_INDEX_STRATEGY", ""),
        trusted_hosts=words("INSECURE_HOST"),
    )


def _uv_tables(project: Rules) -> Iterator[Table]:
    """Nearest first: a project's, the user's and the system's."""

    def file(path: Path) -> Table:
        return Table(read_toml(path) if os.access(path, os.R_OK) else {}, Where(path))

    if named := os.environ.get("UV_CONFIG_FILE"):
        yield file(Path(named).absolute())
    elif os.environ.get("UV_NO_CONFIG", "0") in ("0", "false", ""):
        start = project.folder or Path.cwd()
        for folder in (one for one in (start, *start.parents) if os.access(one, os.R_OK)):
            if (table := file(folder / "uv.toml")).values or (table := tool_table(folder)).values:
                yield table
                break
        yield file(config_home() / "uv" / "uv.toml")
        yield file(Path("/etc/uv/uv.toml"))


def _pip_rules(values: dict[str, str]) -> Rules:
    return Rules(
        indexes=[
            *map(_index, values.get("extra-index-url", "").split()),
            *(_index(word, role="default") for word in values.get("index-url", "").split()),
        ],
        links=[_index(word, flat=True) for word in values.get("find-links", "").split()],
        no_index=values.get("no-index", "").lower() in YES,
        trusted_hosts=values.get("trusted-host", "").split(),
    )


def _pip_values() -> dict[str, str]:
    parser = configparser.RawConfigParser()
    for path in (path for path in _pip_files() if path.is_file() and os.access(path, os.R_OK)):
        try:
            parser.read_string(admit(read_text(path, "pip settings file")), str(path))
        except configparser.Error as error:
            raise InputError(f"{path} does not hold pip settings.", "Run `pip config list` to see why.") from error
    pairs = [pair for section in ("global", "install") if section in parser for pair in parser.items(section)]
    pairs += [(name[4:], admit(value)) for name, value in os.environ.items() if name.startswith("PIP_")]
    return {name.lower().replace("_", "-").removeprefix("--"): value for name, value in pairs if value}


def _pip_files() -> list[Path]:
    """Later ones win."""
    if (named := os.environ.get("PIP_CONFIG_FILE", "")) == os.devnull:
        return []
    system = [*map(Path, platformdirs.site_config_dir("pip", multipath=True).split(os.pathsep)), Path("/etc")]
    user = [Path.home() / ".pip", config_home() / "pip", platformdirs.user_config_path("pip")]
    folders = [*system, *([] if os.path.isfile(named) else user), Path(sys.prefix)]  # noqa: PTH113
    return [*(folder / "pip.conf" for folder in folders), Path(named)]
