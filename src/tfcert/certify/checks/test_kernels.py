"""Any image: its kernels load on some GPU, and a cell's on every GPU and driver that it is recommended for."""

from tfcert.certify.checks import Found
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import fail
from tfcert.facts.drivers import driver_meets
from tfcert.facts.gpus import architectures
from tfcert.facts.kernels import Loading
from tfcert.facts.support import support_table
from tfcert.fetch.ptx_compiler import PACKAGE


def test_kernels(subject: Subject, found: Found) -> None:
    parts, compiled = subject.parts(), subject.compiled()
    loads = {gpu.capability: parts.loading(gpu.capability) for gpu in architectures() if gpu.listed}
    for capability, complaint in compiled.complaints.items():
        if complaint:
            loads[capability] = Loading("unsupported", f"the driver's compiler rejects its PTX: {complaint}")
    if not (fitting := {capability: one for capability, one in loads.items() if one.support != "unsupported"}):
        reasons = "; ".join(f"on {capability}, {loads[capability].why}" for capability in ("7.5", "9.0"))
        fail(
            f"The image's kernels load on no GPU: {reasons}",
            fix="Install a TensorFlow that was built for your GPU, and the CUDA libraries that go with it.",
        )
    for row in support_table(subject.cell.parts) if subject.cell else ():
        one = loads[row.capability]
        if row.min_driver and (one.support == "unsupported" or not driver_meets(row.min_driver, one.driver)):
            needs = "" if one.support == "unsupported" else f", which takes driver {one.driver}"
            fail(
                f"The cell is for compute capability {row.capability} from driver {row.min_driver}, "
                f"but {one.why}{needs}",
                fix="Rebuild the image from its lock. If the cell has packages of your own, look there for the cause.",
            )
    subject.limits += filter(None, [compiled.limit, subject.cell.change if subject.cell else ""])
    where = (one + " (as PTX)" * (how.support == "ptx-jit") for one, how in fitting.items())
    tried = ", ".join(capability for capability, complaint in compiled.complaints.items() if not complaint)
    found(
        f"Read {subject.kernels().count:,} modules. They load on compute capabilities {', '.join(where)}."
        + f" Driver {PACKAGE.version} compiled a sample of the PTX for {tried}." * bool(tried)
    )
