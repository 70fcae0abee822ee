"""Has a SIF certified once for each kind of GPU and driver, however many tasks ask at the same time."""

import shlex
from collections import Counter
from collections.abc import Sequence

from tfcert.cache import exclusive
from tfcert.data import data_dir
from tfcert.errors import ProblemError
from tfcert.evidence.certificate import Certificate, Gpu, Level
from tfcert.evidence.history import History, has_todays_checks
from tfcert.evidence.store import stored_history
from tfcert.keys import key_of
from tfcert.run.request import Request, Show
from tfcert.run.sif.gpus import Passed, require_fit
from tfcert.runners.apptainer import ApptainerRunner


def require_certified(runner: ApptainerRunner, ref: str, passed: Passed | None, request: Request) -> Certificate:
    """The pass that lets the command start. A failure stands too, or every task of an array would repeat it."""
    gpus = passed.real if passed and request.level != "simulated" else ()
    sha256 = runner.sif.known_sha256()
    found = _verdict(sha256, gpus, request.level)
    if not (found and gpus):  # A result on these very GPUs says more than any table.
        require_fit(runner.sif, passed)
    if found is None:
        name = f"sif-{key_of(sha256, sorted({(gpu.name, gpu.driver) for gpu in gpus}))[:32]}"
        with exclusive(name, f"Waiting for another run that is certifying {ref}.", data_dir("certifying")):
            if (found := _verdict(sha256, gpus, request.level)) is None:
                return _certify(runner, ref, "gpu" if gpus else request.level or "simulated", request.show)
    if found.level == "none":
        request.show(found, None)
        raise ProblemError(
            f"{ref} failed its checks on {found.created:%Y-%m-%d}, so the command was not run.",
            f"Mend what they name and export it again, repeat them with `tfcert certify --image {shlex.quote(ref)}`, "
            "or add --unchecked to run it all the same.",
        )
    return found


def _certify(runner: ApptainerRunner, ref: str, level: Level, show: Show) -> Certificate:
    from tfcert.certify.targets.sif import certify_with_runner
    from tfcert.run.verdict import require_pass

    require_pass(certificate := certify_with_runner(runner, ref, level), show)
    return certificate


def _verdict(sha256: str, gpus: Sequence[Gpu], level: Level | None = None) -> Certificate | None:
    """Only this very file's runs count, and of its failures only those that these GPUs would repeat.

    A failed `--smoke` is none of them: `run` is how the user goes on to mend their own command.
    """
    runs = (run for run in stored_history().runs if run.sif and run.sif.sha256 == sha256 and has_todays_checks(run))
    own = History(
        run
        for run in runs
        if run.level != "none" or (Counter(run.gpus) <= Counter(gpus) and run.failed_names != "smoke")
    )
    return next(reversed(own.failures), None) or own.standing(level or "simulated", gpus)
