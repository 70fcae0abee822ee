"""The image that a project's command gets."""

from collections.abc import Sequence

from tfcert.console import say
from tfcert.errors import InputError
from tfcert.plan.choose import Choice, choose
from tfcert.plan.locking import plan_for
from tfcert.plan.model import Plan
from tfcert.plan.settings import Settings
from tfcert.run.for_command import for_command
from tfcert.text import printable


def plan_command(settings: Settings, command: Sequence[str], gpus: str | None) -> tuple[Choice, Plan]:
    """`gpus` are those of the engine that it has to fit."""

    def planned(own: Settings) -> tuple[Choice, Plan]:
        choice = choose(own, gpus=gpus, to_run=True)
        return choice, plan_for(choice, choice.only("`run` takes one"))

    choice, plan = planned(settings)
    if (wider := for_command(settings, plan, command)) != settings:
        try:
            return planned(wider)
        except InputError as error:
            say(printable(f"Warning: that cannot be added after all. {error.message}"))
    return choice, plan
