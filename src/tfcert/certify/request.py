"""What the user asked `certify` for, checked before any work."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from tfcert.certify.smoke import Smoke
from tfcert.engine.gpu import parse_devices
from tfcert.errors import InputError
from tfcert.evidence.certificate import Level, RunnerName
from tfcert.export.sif import is_sif
from tfcert.plan.settings import Settings
from tfcert.project.around import project_around, unless_a_home
from tfcert.registry.attestations.cosign import Trust
from tfcert.runners.work import variables
from tfcert.text import did_you_mean

_ONLY_FOR: dict[str, tuple[RunnerName, ...]] = {
    "drop": ("engine",),
    "registry": ("engine", "kubernetes"),
    "image": ("engine", "kubernetes", "apptainer"),
    "interpreter": ("here",),
    **dict.fromkeys(("namespace", "pod_spec", "jobs", "wait", "each_gpu_model"), ("kubernetes",)),
}


@dataclass(frozen=True)
class Request:
    settings: Settings
    image: str | None = None
    level: Level | None = None
    gpus: str = "all"
    registry: str | None = None
    drop: bool = False
    force: bool = False
    smoke: Smoke | None = None
    runner: RunnerName = "engine"
    interpreter: str | None = None
    namespace: str | None = None
    pod_spec: str | None = None
    jobs: int | None = None
    wait: int | None = None
    each_gpu_model: bool = False
    trust: Trust | None = None

    def __post_init__(self) -> None:
        if parse_devices(self.gpus) != ("all",) and self.runner == "kubernetes":
            raise InputError("Kubernetes chooses the GPUs, not --gpus.", "Ask for a model or a number in --pod-spec.")
        if self.trust and not self.selects_cells:
            raise InputError("A signature is checked only for cells in a registry.", "Select one, and add --registry.")
        for flag, runners in _ONLY_FOR.items():
            if (value := getattr(self, flag)) is not None and value is not False and self.runner not in runners:
                raise InputError(
                    f"--{flag.replace('_', '-')} does not go with the runner '{self.runner}'.",
                    f"Leave it out, or pass {'--here' if runners == ('here',) else f'--runner {runners[0]}'}.",
                )
        if self.runner == "apptainer" and self.image is None:
            raise InputError(
                "No SIF is named.", "Make one with `tfcert export --out FILE.sif`, and pass it as --image."
            )
        # On a cluster the selection leads to the image's lock, and a SIF's --smoke needs the project's folder.
        useful = self.runner == "kubernetes" or (self.runner == "apptainer" and self.settings.adds_packages)
        if self.image is not None and ((self.settings.selects and not useful) or self.registry or self.drop):
            raise InputError(
                "--image names the image to check.", "Leave out the selection flags, --registry and --drop."
            )

    @property
    def selects_cells(self) -> bool:
        """Whether the images to check are the selected cells'."""
        return self.image is None and self.runner != "here"

    @property
    def needs_a_choice(self) -> bool:
        return self.image is None or (self.runner == "kubernetes" and self.settings.selects)


def runner_from_flags(runner: str | None, here: bool, image: str | None) -> RunnerName:
    names: tuple[RunnerName, ...] = get_args(RunnerName)
    named = next((name for name in names if name == (runner or "").strip().lower()), None)
    if runner is not None and named is None:
        raise InputError(f"There is no runner '{runner}'.", did_you_mean(runner, names))
    if here and named not in (None, "here"):
        raise InputError(f"--here does not go with --runner {named}.", "Leave one of them out.")
    path = Path((image or "").strip()).expanduser()
    a_sif = is_sif(path) or (path.suffix.lower() == ".sif" and ":" not in path.name)
    if a_sif and named in ("engine", "kubernetes"):
        raise InputError(f"{image} is a SIF, which only Apptainer runs.", "Leave out --runner.")
    if path.suffix.lower() == ".tar" and path.is_file():
        raise InputError(
            f"{image} is an archive.",
            f"Run `tfcert export --image {image} --out FILE.sif` or `docker load -i {image}`, and certify the result.",
        )
    return "here" if here else named or ("apptainer" if a_sif else "engine")


def count_from_flag(flag: str, text: str | None, least: int) -> int | None:
    if text is None:
        return None
    if not str(text).strip().isdecimal() or not least <= int(text) < 10**7:
        raise InputError(f"--{flag} '{text}' is not a whole number from {least} up.", f"Pass, say, --{flag} 4.")
    return int(text)


def smoke_from_flags(command: str | None, env: Sequence[str], settings: Settings, runner: RunnerName) -> Smoke | None:
    if command is None:
        if env:
            raise InputError("--env sets variables for the command of --smoke only.", "Add --smoke, or leave it out.")
        return None
    if not command.strip():
        raise InputError("--smoke is empty.", 'Give a command, such as --smoke "python train.py --epochs 1".')
    folder = settings.folder
    if not settings.project and runner != "here":
        folder = unless_a_home(folder) if settings.requirements else project_around(folder)
    return Smoke(command, folder, variables(env))
