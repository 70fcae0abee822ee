"""The flags that every selecting task shares."""

from dataclasses import dataclass, fields
from pathlib import Path

from tfcert.host.target import Target, named_target
from tfcert.matrix.selection import Selection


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

    @property
    def target(self) -> Target | None:
        """The other machine that the cells are to fit."""
        return named_target(self.for_gpu, self.for_driver) if self.for_gpu or self.for_driver else None

    @property
    def adds_packages(self) -> bool:
        return bool(self.project or self.requirements or self.system or self.extra or self.with_ or self.switches)

    @property
    def switches(self) -> list[str]:
        return [flag_of(name) for name in ("loosen", "newest", "no_infer") if getattr(self, name)]

    @property
    def package_flags(self) -> list[str]:
        """Those that add to the project's packages, or change how they are chosen."""
        listed = ((flag_of(name), one) for name in ("extra", "system", "with_") for one in getattr(self, name))
        return [*(word for pair in listed for word in pair), *self.switches]

    @property
    def empty(self) -> bool:
        return super().empty and not self.adds_packages

    @property
    def selects(self) -> bool:
        return self != Settings(matrix=self.matrix, for_gpu=self.for_gpu, for_driver=self.for_driver)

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

    @property
    def stock(self) -> Selection:
        """The part that picks rows of the matrix."""
        return Selection(**{one.name: getattr(self, one.name) for one in fields(Selection) if one.name != "variant"})
