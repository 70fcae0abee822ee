"""What the user asked `run` for, checked before any work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tfcert.console import say
from tfcert.errors import InputError
from tfcert.evidence.certificate import Certificate, Level, RunnerName
from tfcert.plan.obtain import Sourcing
from tfcert.plan.settings import Settings, field_of, flag_of
from tfcert.project.team import Team
from tfcert.run.options import Options
from tfcert.run.shared_options import with_shared

Show = Callable[[Certificate, Path | None], None]

_ONLY_FOR: dict[str, tuple[RunnerName, ...]] = {
    **dict.fromkeys(("publish", "network", "user", "jupyter"), ("engine",)),
    **dict.fromkeys(("volume", "mount"), ("engine", "apptainer")),
    **dict.fromkeys(("name", "detach", "memory", "cpus", "shm_size"), ("engine", "kubernetes")),
    **dict.fromkeys(("namespace", "pod_spec", "wait"), ("kubernetes",)),
}
_INSTEAD = {
    "engine": "Leave it out, or pass --runner kubernetes.",
    "kubernetes": "Leave it out. Volumes, the user and the network are set in --pod-spec.",
    "apptainer": "Leave it out. The command runs as you, on the node's network, within what Slurm allotted.",
}


@dataclass(frozen=True)
class Request:
    settings: Settings
    command: Sequence[str]
    typed: Sequence[str]
    """The flags, as words."""
    options: Options
    """As typed. `options_with` adds the project's."""
    show: Show
    runner: RunnerName = "engine"
    image: str | None = None
    level: Level | None = None
    checked: bool = True
    agree: bool = False
    only_prints: bool = False
    sourcing: Sourcing = field(default_factory=Sourcing)
    namespace: str | None = None
    pod_spec: str | None = None
    wait: int | None = None

    def __post_init__(self) -> None:
        if self.runner == "here":
            raise InputError("`run` starts a container, which the runner 'here' does not.", "Type the command itself.")
        for name in (name for name, runners in _ONLY_FOR.items() if self.runner not in runners):
            if (value := getattr(self.options if hasattr(self.options, name) else self, name)) or type(value) is int:
                raise InputError(f"{flag_of(name)} does not go with the runner '{self.runner}'.", _INSTEAD[self.runner])
        if self.runner == "engine" and self.image is not None:
            raise InputError(
                "On an engine, `run` takes a project, and --image names a SIF or a cluster's image.",
                "Leave out --image, add --runner kubernetes, or start that image with `docker run`.",
            )
        if self.runner == "apptainer" and self.image is None:
            raise InputError(
                "No SIF is named.", "Make one with `tfcert export --project . --out FILE.sif`, and pass it as --image."
            )
        if self.level and not self.checked:
            raise InputError("--level asks for the checks that --unchecked skips.", "Leave one of them out.")
        if self.level == "gpu" and self.options.wants_no_gpu:
            raise InputError("--level gpu needs a GPU, and --gpus none passes none.", "Leave one of them out.")

    def options_with(self, team: Team | None) -> Options:
        """tfcert.toml serves every runner, so what this one cannot take is passed over."""
        if team and (
            others := [key for key in team.run if self.runner not in _ONLY_FOR.get(field_of(key), (self.runner,))]
        ):
            say(f"The runner '{self.runner}' does without these of {team.path.name}: {', '.join(others)}.")
            team = replace(team, run={key: value for key, value in team.run.items() if key not in others})
        return with_shared(self.options, team, self.agree)
