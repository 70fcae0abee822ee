"""Under the stand-in driver, does TensorFlow's own loader open the image's CUDA libraries and list a GPU?

    python discover.py CAPABILITY

It reports even when TensorFlow crashes; `reports.standin.Discovery` has the fields.
"""

import ctypes
import os
import re
import sys
from typing import Any, Dict, List

from . import standin_session as session
from .probe_tools import Report, Save, emit, forked

FAILED_LOAD = re.compile(r"Could not (?:load dynamic|dlopen) library '([^']+)'; dlerror: (.*?)(?:; LD_LIBRARY_PATH|$)")
OPTIONAL = "libnvinfer"


def discover(save: Save) -> None:
    report: Report = {"stage": "import"}
    save(report)
    try:
        tf = session.import_tensorflow()
        report["stage"] = "list"
        save(report)
        gpus = session.list_gpus(tf)
        # Only now, so that the driver is the one that TensorFlow's own search path led to.
        problem = session.driver_problem()
        if problem:
            report.update(stage="driver", error=problem)
        elif gpus:
            report["stage"] = "done"
        else:
            report["error"] = known_obstacle(tf)
    except Exception as error:
        doing = "Importing TensorFlow" if report["stage"] == "import" else "Listing the GPUs"
        report["error"] = f"{doing} failed: {session.exception_message(error)}"
    save(report)


def known_obstacle(tf: Any) -> str:
    """A reason for an empty list that TensorFlow's log does not give."""
    if not tf.test.is_built_with_cuda():
        return f"TensorFlow {tf.__version__} was built without CUDA."
    if ctypes.CDLL(session.DRIVER).cuInit(0) != 0 and "CUDA_VISIBLE_DEVICES" in os.environ:
        return f"CUDA_VISIBLE_DEVICES={os.environ['CUDA_VISIBLE_DEVICES']!r} hides the first GPU."
    return ""


def failed_loads(log: str) -> List[Dict[str, str]]:
    matches = filter(None, map(FAILED_LOAD.search, log.splitlines()))
    reasons = {match.group(1): match.group(2) for match in matches if not match.group(1).startswith(OPTIONAL)}
    return [{"library": library, "reason": reason} for library, reason in sorted(reasons.items())]


def explain_empty_list(missing: List[Dict[str, str]], log: str) -> str:
    if missing:
        failures = "; ".join(
            item["reason"] if item["library"] in item["reason"] else "{library}: {reason}".format(**item)
            for item in missing
        )
        return f"TensorFlow lists no GPU, since it cannot load: {failures}."
    complaints = [
        entry.text
        for entry in session.log_entries(log)
        if "Ignoring visible gpu" in entry.text or (entry.severity == "E" and "Unable to register" not in entry.text)
    ]
    return session.shorten(" ".join(["TensorFlow lists no GPU.", *complaints[-2:]]))


def main() -> None:
    session.announce(sys.argv[1])
    session.turn_on_logging("dso_loader")
    outcome = forked(discover)
    report: Report = {"stage": "import", "error": "", **outcome.report, "missing": failed_loads(outcome.log)}
    report["ok"] = report["stage"] == "done" and not outcome.crash
    if outcome.crash:
        report["error"] = session.crash_message(outcome.crash, outcome.log)
    elif not report["ok"] and not report["error"]:
        report["error"] = explain_empty_list(report["missing"], outcome.log)
    emit({**report, "log": outcome.log[-session.LOG_LIMIT :]})


if __name__ == "__main__":
    main()
