"""tfcert.toml: the flags that a project's team shares. It comes with a clone, so nothing in it is trusted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tfcert.errors import InputError
from tfcert.logins import admit
from tfcert.project.declared import file_in
from tfcert.project.where import Where
from tfcert.text import did_you_mean, quoted, read_text

SETTINGS_NAME, LOCK_NAME = "tfcert.toml", "tfcert.lock"
FORMAT = 1
FLAGS: dict[str, type] = {
    **dict.fromkeys(("variant", "tf", "cuda", "cudnn", "python", "flavor", "cell", "requirements"), str),
    **dict.fromkeys(("extra", "system", "with"), tuple),
    **dict.fromkeys(("no-infer", "loosen", "newest"), bool),
    "for-gpu": tuple,
    "for-driver": str,
}
RUN: dict[str, type] = {
    **dict.fromkeys(("volume", "mount", "env", "env-file", "publish"), tuple),
    **dict.fromkeys(("gpus", "network", "shm-size", "user", "workdir", "memory", "cpus"), str),
}
_HEAD = "# tfcert's flags for this project. `tfcert lock --project . --save` writes this file and tfcert.lock.\n"
_EXAMPLES = {str: '"2.19"', tuple: '["a", "b"]', bool: "true"}

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Team:
    path: Path
    flags: Values = field(default_factory=dict)
    run: Values = field(default_factory=dict)
    lock: Path | None = None


def read_team(root: Path) -> Team | None:
    """None if the project has neither file."""
    path, lock = (file_in(root, name) if root.is_dir() else None for name in (SETTINGS_NAME, LOCK_NAME))
    if not path:
        return Team(root / SETTINGS_NAME, lock=lock) if lock else None
    table = {_key(key): value for key, value in _document(path).items()}
    if table.pop("format", FORMAT) != FORMAT:
        raise InputError(f"{path} has a format that is unknown here.", "Upgrade tfcert.")
    run = table.pop("run", {})
    if not isinstance(run, Mapping):
        raise InputError(f"{Where(path).at('run')}: `run` must be a table.", "Start it with a line `[run]`.")
    team = Team(path, _checked(table, FLAGS, Where(path)), _checked(run, RUN, Where(path).at("run")), lock)
    if (named := team.flags.get("requirements")) and not (root / named).resolve().is_relative_to(root.resolve()):
        raise InputError(f"{Where(path).at('requirements')}: {quoted(named)} is outside the project.", "Move it in.")
    return team


def text_of(team: Team) -> str:
    """The present file with these values. Its comments, and the spelling of what has not changed, stay."""
    import tomlkit

    document = _document(team.path) if team.path.exists() else tomlkit.parse(_HEAD)
    _update(document, {"format": FORMAT, **team.flags}, FLAGS)
    if team.run:
        _update(document.setdefault(_spelling(document, "run"), tomlkit.table()), team.run, RUN)
    return str(tomlkit.dumps(document))


def _update(table: Any, values: Values, known: Mapping[str, type]) -> None:
    for key in [key for key in table if _key(key) in known and _key(key) not in values]:
        del table[key]
    for key, value in values.items():
        spelling = _spelling(table, key)
        if spelling not in table or (key in known and _value(table[spelling], known[key]) != value):
            table[spelling] = list(value) if isinstance(value, tuple) else value


def _spelling(table: Any, key: str) -> str:
    return next((one for one in table if _key(one) == key), key)


def _document(path: Path) -> Any:
    import tomlkit.exceptions

    try:
        return tomlkit.parse(read_text(path, "file"))
    except (tomlkit.exceptions.TOMLKitError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}.", "Mend it there.") from error


def _key(written: str) -> str:
    return written.lower().replace("_", "-")


def _checked(table: Mapping[str, Any], known: Mapping[str, type], where: Where) -> Values:
    values = {}
    for written, given in table.items():
        if (key := _key(written)) not in known:
            hint = did_you_mean(key, [*known, "format", "run"] if known is FLAGS else known)
            hint = (
                "It belongs below a line `[run]`." if key in RUN else "Move it above `[run]`." if key in FLAGS else hint
            )
            raise InputError(f"{where.at(written)}: there is no key {quoted(written)}.", hint)
        if (value := _value(given, known[key])) is None:
            raise InputError(
                f"{where.at(written)}: that is no value for `{key}`.", f"Write it like {key} = {_EXAMPLES[known[key]]}."
            )
        values[key] = value
    return values


def _value(given: Any, kind: type) -> Any:
    """None if it is of another kind. A number is taken as it is written, so that 2.10 stays 2.10."""
    if kind is bool or isinstance(given, bool):
        return given if kind is bool and isinstance(given, bool) else None
    if kind is tuple:
        texts = tuple(_value(one, str) for one in (given if isinstance(given, list) else [given]))
        return None if None in texts else texts
    text = given.as_string() if isinstance(given, int | float) else given  # type: ignore[union-attr]
    return admit(str(text)) if isinstance(text, str) and text.strip() and text.isprintable() else None
