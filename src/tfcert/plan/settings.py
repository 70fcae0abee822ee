"""The flags that every selecting task shares."""

from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from tfcert.host.target import Target, named_target
from tfcert.matrix.selection import Selection
from tfcert.project.lines import name_in
from tfcert.project.team import Team

_LISTS, _SWITCHES = ("extra", "system", "with_"), ("loosen", "newest", "no_infer")


def _name_of(wanted: str) -> str:
    return name_in(wanted) or wanted


def field_of(key: str) -> str:
    """For a key of tfcert.toml."""
    return "with_" if key == "with" else key.replace("-", "_")


def flag_of(name: str) -> str:
    return "--" + name.rstrip("_").replace("_", "-")


@dataclass(frozen=True)
class Settings(Selection):
    project: str | None = None
    requirements: str | None = None
    system: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    with_: tuple[str, ...] = ()
    no_infer: bool = False
    loosen: bool = False
    newest: bool = False
    for_gpu: tuple[str, ...] = ()
    for_driver: str | None = None
    locked: bool = False
    with_code: bool = False
    cmd: str | None = None
    team: Team | None = field(default=None, compare=False)
    """The project's own files, whose flags are among the above."""

    @property
    def target(self) -> Target | None:
        """The other machine that the cells are to fit."""
        return named_target(self.for_gpu, self.for_driver) if self.for_gpu or self.for_driver else None

    @property
    def adds_packages(self) -> bool:
        return bool(self.project or self.requirements or self.system or self.extra or self.with_ or self.switches)

    @property
    def switches(self) -> list[str]:
        return [flag_of(name) for name in _SWITCHES if getattr(self, name)]

    @property
    def package_flags(self) -> list[str]:
        """Those that add to the project's packages, or change how they are chosen."""
        listed = ((flag_of(name), one) for name in _LISTS for one in getattr(self, name))
        return [*(word for pair in listed for word in pair), *self.switches]

    @property
    def empty(self) -> bool:
        return super().empty and not self.adds_packages

    @property
    def selects(self) -> bool:
        return self != Settings(
            matrix=self.matrix, for_gpu=self.for_gpu, for_driver=self.for_driver, locked=self.locked
        )

    @property
    def folder(self) -> Path:
        """What the project's paths start from."""
        if self.project:
            return Path(self.project).expanduser().absolute()
        file = Path(self.requirements or ".").expanduser().absolute()
        return Path.cwd() if file.is_relative_to(Path.cwd()) else file.parent

    @property
    def requirements_file(self) -> Path | None:
        if not self.requirements:
            return None
        file = Path(self.requirements).expanduser()
        return file if file.exists() or not self.project else self.folder / file

    def with_team(self, team: Team | None) -> "Settings":
        """A flag replaces the file's value, or adds to its list. The team's GPUs only say which cells are saved."""
        if team is None:
            return self
        merged: dict[str, Any] = {}
        for key, value in team.flags.items():
            typed = getattr(self, name := field_of(key))
            if key in ("extra", "system", "with"):
                again = {_name_of(one) for one in typed}
                merged[name] = (*(one for one in value if _name_of(one) not in again), *typed)
            elif not (typed or key in ("variant", "for-gpu", "for-driver") or self._replaces(key)):
                merged[name] = (value,) if key in ("tf", "cell") else value
        if "requirements" in merged:
            merged["requirements"] = str(self.folder / merged["requirements"])
        return replace(self, team=team, **merged)

    def _replaces(self, key: str) -> bool:
        if key == "cell":
            return not self.stock.empty
        return bool(self.cell and key in ("tf", "cuda", "cudnn", "python", "flavor")) or (self.all and key == "tf")

    @property
    def beyond_the_team(self) -> "Settings":
        """Without the packages that the project's file selects."""
        shared = Settings(project=self.project).with_team(self.team)
        lists = {name: tuple(one for one in getattr(self, name) if one not in getattr(shared, name)) for name in _LISTS}
        switches = {name: getattr(self, name) and not getattr(shared, name) for name in _SWITCHES}
        own: dict[str, Any] = lists | switches
        return replace(
            self, requirements=None if self.requirements == shared.requirements else self.requirements, **own
        )

    @property
    def stock(self) -> Selection:
        """The part that picks rows of the matrix."""
        return Selection(**{one.name: getattr(self, one.name) for one in fields(Selection) if one.name != "variant"})
