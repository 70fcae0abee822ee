"""What a command needs beyond the plain project, where that is certain before it starts."""

from collections.abc import Sequence
from dataclasses import replace

from tfcert.console import say
from tfcert.plan.model import Plan
from tfcert.plan.settings import Settings
from tfcert.runners.user_command import folder_within
from tfcert.text import printable


def for_command(settings: Settings, plan: Plan, command: Sequence[str]) -> Settings:
    """The same settings, if `plan` will do."""
    installed, wants = plan.lock.site_packages, plan.cell.wants
    if settings.no_infer or not command:
        return settings
    is_free = not (settings.flavor or settings.cell or settings.locked)
    if is_free and command[0].partition("-")[0] == "jupyter" and "nbconvert" not in installed:
        say("The command needs Jupyter, so --flavor jupyter is added.")
        return replace(settings, flavor="jupyter")
    if not (wants and wants.extras and plan.project):
        return settings
    from tfcert.project.inferring.commands import extras_for

    extras = extras_for(command, plan.project, str(folder_within(plan.project)), wants, installed)
    for extra, why in extras.items():
        say(printable(f"--extra {extra} is added, since {why}. --no-infer turns that off."))
    return replace(settings, extra=(*settings.extra, *extras))
