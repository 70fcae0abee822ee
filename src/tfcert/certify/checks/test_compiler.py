"""Any image: XLA has its tools, and under the stand-in driver TensorFlow lists a GPU and compiles for it."""

from tfcert.certify.checks import Found
from tfcert.certify.image.libraries import copies, fail_on, load_problem
from tfcert.certify.reports.contents import Item
from tfcert.certify.standin.runs import compilation, discovery
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import fail, fail_from_log

_SEE_OTHERS = (
    "Mend what the other failed checks name. If there are none, run the image on a GPU and use `tfcert diagnose`."
)


def _unused(subject: Subject, name: str) -> str:
    files = copies(subject.inventory(), name)
    return "".join(f"; {file.path} {file.problem or 'is not in such a place'}" for file in files[:2])


def test_ptxas(subject: Subject, found: Found) -> None:
    tried = subject.xla_tools().ptxas
    if not tried:
        fail(f"There is no ptxas where XLA looks{_unused(subject, 'ptxas')}", cause="missing-ptxas")
    if tried[-1].error:
        fail("; ".join(f"The ptxas {one.path} is unusable: {one.error}" for one in tried), cause="missing-ptxas")
    found(f"{tried[-1].path} is version {tried[-1].version} and assembles a kernel.")


def test_libdevice(subject: Subject, found: Found) -> None:
    libdevice = subject.xla_tools().libdevice
    if not libdevice.path:
        where = _unused(subject, "libdevice.10.bc")
        fail(f"There is no nvvm/libdevice/libdevice.10.bc where XLA looks{where}", cause="missing-libdevice")
    if libdevice.error:
        fail(f"XLA takes {libdevice.path}, which is unusable: {libdevice.error}", cause="missing-libdevice")
    found(f"XLA finds {libdevice.path}.")


def test_architectures(subject: Subject, found: Found) -> None:
    rows = subject.support()
    if not (capabilities := [row.capability for row in rows if row.support != "unsupported"]):
        reasons = "; ".join(dict.fromkeys(row.limited_by for row in rows if row.capability in ("7.5", "9.0")))
        fail(f"No GPU is supported by all parts of the image: {reasons}", cause="cuda-version-mismatch")
    found(f"Compute capabilities {', '.join(capabilities)}.")


def test_discovery(subject: Subject, found: Found) -> None:
    report = discovery(subject)
    if not report.ok:
        if report.stage == "list":
            fail_on(
                (load_problem(one.library, Item(error=one.reason), subject.inventory()) for one in report.missing),
                lead="TensorFlow lists no GPU under the stand-in driver: ",
            )
        fail_from_log(f"TensorFlow lists no GPU under the stand-in driver. {report.error}", report.log, _SEE_OTHERS)
    found("Under the stand-in driver, TensorFlow opened its libraries and listed a GPU.")


def test_compile(subject: Subject, found: Found) -> None:
    report = compilation(subject)
    if not report.targets:
        fail_from_log(f"TensorFlow did not start under the stand-in driver. {report.error}", "", _SEE_OTHERS)
    target = report.targets[0]
    if not target.ok:
        problem = f"Compiling for capability {target.capability} failed. {target.error}"
        fail_from_log(problem, target.log, _SEE_OTHERS)
    subject.limits.extend(warning for one in report.targets if one.ok for warning in one.warnings)
    made = ", ".join(f"{one.capability} ({one.code})" for one in report.targets if one.ok)
    found(f"Under the stand-in driver, TensorFlow accepted cuDNN and XLA compiled for {made}.")
