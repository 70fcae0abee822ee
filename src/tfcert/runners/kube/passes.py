"""Which certificates were earned on which cluster. A certificate does not say so, since it may be published."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from tfcert.cache import cache_root, write_atomic
from tfcert.evidence.certificate import Certificate, Level
from tfcert.evidence.history import History, has_todays_checks
from tfcert.evidence.store import stored_history
from tfcert.keys import key_of
from tfcert.runners.kube.api import Api


class _Earned(BaseModel):
    format: Literal[1] = 1
    certificate: str
    """Its `sha256`."""
    gpu: str
    """The runner's `gpu_name`."""


def note_pass(api: Api, certificate: Certificate, gpu_name: str | None) -> None:
    """A cache that cannot be written costs only time."""
    earned = _Earned(certificate=certificate.sha256, gpu=gpu_name or "")
    with suppress(OSError):
        write_atomic(_folder(api, certificate.content_id) / f"{earned.certificate[:24]}.json", earned.model_dump_json())


def passes_there(api: Api, content_id: str, level: Level, gpus: int) -> dict[str, Certificate]:
    """Those that another run would only repeat, by the GPU's name. At level gpu they had as many as `gpus`."""
    names = {}
    for path in _folder(api, content_id).glob("*.json"):
        with suppress(OSError, ValueError):
            earned = _Earned.model_validate_json(path.read_bytes())
            names[earned.certificate] = earned.gpu
    history, found = stored_history() if names else History([]), {}
    for run in history.of_content(content_id).runs:
        own = history.of_cell(run.cell.id, run.cell.lock_sha256, content_id) if run.cell else history
        runs = [one for one in own.of_content(content_id).runs if one.level == "none" or one == run]
        counts = run.sha256 in names and has_todays_checks(run) and History(runs).standing(level)
        if counts and (level != "gpu" or len(run.gpus) >= gpus):
            found[names[run.sha256]] = run
    return found


def _folder(api: Api, content_id: str) -> Path:
    return cache_root() / "resolver/clusters" / api.identity / key_of(content_id)[:24]
