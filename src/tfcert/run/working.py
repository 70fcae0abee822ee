"""Turns what the user asked for into the `Work` that any runner takes."""

import functools
import re
import secrets
from collections.abc import Sequence
from pathlib import Path

from tfcert.plan.model import Plan
from tfcert.run.occasion import Occasion
from tfcert.run.options import Options
from tfcert.runners.work import Mount, Work


def occasion_of(plan: Plan, command: Sequence[str], typed: Sequence[str], has_gpu: bool) -> Occasion:
    elsewhere = dict(plan.cell.wants.elsewhere if plan.cell.wants else {})
    return Occasion(
        typed, command, str(plan.project or ""), plan.cell.tf, [*plan.lock.site_packages], elsewhere, has_gpu
    )


def work_for(options: Options, occasion: Occasion, named_after: str, mounts: Sequence[Mount] = ()) -> Work:
    """`named_after` is the project's or the image's name. What is made of it also suits Kubernetes."""
    stem = "-".join(re.findall(r"[a-z0-9]+", named_after.lower()))[:30].strip("-") or "project"
    return Work(
        occasion.command,
        options.name or f"{stem}-{secrets.token_hex(3)}",
        functools.partial(explain, occasion),
        Path(occasion.project) if occasion.project else None,
        occasion.has_gpu,
        options.variables,
        [Path(name).absolute() for name in options.env_file],
        mounts,
        network=options.network,
        user=options.user,
        workdir=options.workdir,
        shm_size=options.bytes_of("shm_size"),
        memory=options.bytes_of("memory"),
        cpus=options.cores,
        detach=options.detach,
    )


def explain(occasion: Occasion, output: str, status: int) -> list[str]:
    from tfcert.run.advice import advice_on

    return advice_on(output, status, occasion)
