"""Fails a check for a step that went wrong, with the fix for its own cause."""

from tfcert.certify.gpu.faults import ran_out_of_memory
from tfcert.certify.reports.workloads import Origin, StepReport
from tfcert.certify.standin.workloads import Reports
from tfcert.certify.verdicts import BlockedError, fail, fail_from_log

_PACKAGE_FOLDERS = ("/site-packages/", "/dist-packages/")
_VERSIONS = "Install a version that fits this TensorFlow; `pip check` names those that differ."
_WAITS = "Find what waits: the image has no network here, and no terminal."


def completed(reports: Reports, step: str, after_a_hang: str = _WAITS) -> StepReport:
    """The report of a step that ran to its end."""
    if step != "import" and "import" in reports and reports["import"].error:
        raise BlockedError("TensorFlow or Keras does not import")
    if (report := reports.get(step)) is None:
        raise BlockedError("an earlier step hung")
    if report.error:
        problem = f"{step} failed: {report.error}"
        if fix := _certain_fix(report):
            fail(problem, fix=fix)
        likely = after_a_hang if report.origin.kind == "hang" else _likely_fix(report.origin)
        fail_from_log(problem, report.log, likely, ruled_out=_ruled_out(report))
    return report


def require_placed(report: StepReport, kind: str, where: str) -> None:
    if not report.devices or not all(f"device:{kind}:" in device for device in report.devices):
        fail(
            f"The result of {report.step} came from {', '.join(report.devices)}, not from {where}",
            fix="Remove whatever sets TensorFlow's devices when Python starts.",
        )


def _ruled_out(report: StepReport) -> list[str]:
    """Causes that a log suggests with lines after which TensorFlow carries on."""
    return [] if ran_out_of_memory(report) else ["out-of-memory"]


def _certain_fix(report: StepReport) -> str:
    origin = report.origin
    if origin.lacks_tf_keras and report.step == "import":
        return "TF_USE_LEGACY_KERAS asks for tf_keras. Install the tf-keras of TensorFlow's release, or unset that."
    if origin.keras_backend not in ("", "tensorflow"):
        setting = origin.keras_file or f"KERAS_BACKEND={origin.keras_backend}"
        return (
            f"{setting} makes Keras load its {origin.keras_backend} backend, which does not work in the image. "
            "Install that backend, or set KERAS_BACKEND=tensorflow."
        )
    for module, file in origin.hidden.items():
        if _is_loose(file):
            return f"Python takes {file} for the package {module}. Rename that file, or take it off Python's path."
    if origin.package:
        return f"The installed {origin.missing.partition('.')[0]} has no {origin.missing}. {_VERSIONS}"
    if origin.missing:
        needs = f"{origin.file} imports" if origin.file else "The step needs"
        return f"{needs} {origin.missing}, which is not installed. Install it; `pip check` names what is lacking."
    return ""


def _likely_fix(origin: Origin) -> str:
    package = _package_of(origin.file)
    if origin.settings:
        return f"The error names what the image sets: {' and '.join(origin.settings)}. Correct or unset that."
    if origin.file and _is_loose(origin.file):
        return f"The error arises in {origin.file}, which is no part of TensorFlow. Mend or remove that file."
    if package and not package.startswith("tensorflow"):
        return f"The error arises in {origin.file}. Look at what the image changes in {package}. {_VERSIONS}"
    where = f"It arises in {origin.file}. " if origin.file else ""
    return f"{where}Look at the image's TF_*, XLA_* and CUDA_* variables, and at whatever changes TensorFlow's files."


def _is_loose(file: str) -> bool:
    """Whether a file belongs neither to Python nor to an installed package."""
    return not _package_of(file) and "/lib/python" not in file


def _package_of(file: str) -> str:
    """The installed top-level package that a file belongs to, if any."""
    folder = next((folder for folder in _PACKAGE_FOLDERS if folder in file), None)
    top, inside, _ = file.rpartition(folder)[2].partition("/") if folder else ("", "", "")
    return top if inside else ""
