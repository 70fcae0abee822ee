"""Hands on what the checks found out about work across the GPUs that are passed."""

from tfcert.certify.gpu.peers import ACROSS, needed_settings
from tfcert.console import say
from tfcert.evidence.store import stored_history
from tfcert.run.readiness import Ready
from tfcert.text import printable


def settings_across_gpus(ready: Ready) -> dict[str, str]:
    """The variables that such work needs here. If it has a limit, each run says so."""
    if len(ready.real) < 2:
        return {}
    plan = ready.plan
    standing = stored_history().of_cell(plan.cell.id, plan.lock.sha256, plan.image.content_id).standing(gpus=ready.real)
    if standing is None:
        return {}
    if limit := next((one for one in standing.limits if one.startswith(ACROSS)), None):
        say(printable(limit))
    return needed_settings(standing.checks)
