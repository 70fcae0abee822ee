"""Hands on what the checks found out about work across the GPUs that are passed."""

from collections.abc import Sequence

from tfcert.certify.gpu.peers import ACROSS, needed_settings
from tfcert.console import say
from tfcert.evidence.certificate import Certificate
from tfcert.text import printable


def settings_across_gpus(passes: Sequence[Certificate], several: bool) -> dict[str, str]:
    """The variables that such work needs, by the passes on those GPUs. If it has a limit, each run says so."""
    if not several:
        return {}
    for limit in dict.fromkeys(limit for one in passes for limit in one.limits if limit.startswith(ACROSS)):
        say(printable(limit))
    return needed_settings(check for one in passes for check in one.checks)
