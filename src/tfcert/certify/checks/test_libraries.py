"""Any image: the loader gives TensorFlow whole, fitting NVIDIA libraries, and no driver of the image's own."""

from tfcert.certify.checks import Found
from tfcert.certify.image.libraries import Problem, conflicts, copies, fail_on, is_absent, load_problem
from tfcert.certify.image.wheel import stem
from tfcert.certify.reports.contents import Integrity, Item
from tfcert.certify.subject import Subject
from tfcert.certify.verdicts import BlockedError, fail
from tfcert.facts.breakages import known_breakages
from tfcert.facts.builds import cudnn_accepted
from tfcert.runners.here import is_machines_driver
from tfcert.versions import at_least, numbers

_NEEDED_FOR = {"cupti": "The GPU profiler", "nccl": "Training on several GPUs", "nvrtc": "cuDNN's run-time fusion"}


def test_driver_stubs(subject: Subject, found: Found) -> None:
    """Judged with no driver put in: whatever the loader finds now is the image's own."""
    inventory = subject.inventory()
    for soname in ("libcuda.so.1", "libnvidia-ml.so.1"):
        report = inventory.libraries[soname]
        if not is_absent(soname, report) and not is_machines_driver(subject.runner, report.path):
            places = [file.path for file in copies(inventory, soname)]
            picked = report.path or f"{', '.join(places)} ({report.error})"
            fail(
                f"The loader picks the image's own {soname}, {picked}. A stub or a driver file in the image "
                "takes the place of the host's driver",
                cause="driver-library-mismatch" if "/compat/" in picked else "stub-libcuda",
            )
    found("The loader finds no libcuda.so.1 or libnvidia-ml.so.1 of the image's own.")


def test_cuda_libraries(subject: Subject, found: Found) -> None:
    wheel, inventory = subject.cuda_wheel(), subject.inventory()
    problems = [load_problem(soname, inventory.libraries[soname], inventory) for soname in wheel.required]
    if error := inventory.tensorflow_error:  # Then its own search path was not used, and only damage is certain.
        fail_on(problem for problem in problems if problem and problem.cause == "damaged")
        fail(f"TensorFlow's own libraries do not load: {error}", fix="Reinstall TensorFlow and what the message names.")
    fail_on([*problems[:-1], *(_cudnn_problems(subject) if problems[-1] else ())])
    for soname in wheel.optional:
        problem = load_problem(soname, inventory.libraries[soname], inventory)
        if problem and stem(soname) != "nvrtc":
            subject.limits.append(f"{_NEEDED_FOR[stem(soname)]} may not work: {problem.text}.")
    if not at_least(cuda := subject.versions().get("cuda", wheel.cuda), wheel.cuda):
        subject.limits.append(f"CUDA {cuda} is older than the {wheel.cuda} that TensorFlow was built with.")
    found(f"TensorFlow's loader opens {', '.join(wheel.required)}.")


def _cudnn_problems(subject: Subject) -> list[Problem]:
    """The parts come first: the main library aborts without them, and says nothing of why."""
    inventory, soname = subject.inventory(), subject.wheel().required[-1]
    cudnn, main = inventory.cudnn, inventory.libraries[soname]
    in_order: list[dict[str, Item]] = [cudnn.parts, {soname: main}, {soname: cudnn}]
    for reports in in_order:
        if problems := [one for name, report in reports.items() if (one := load_problem(name, report, inventory))]:
            return problems[:1] if problems[0].indirect else problems
    return []


def test_cudnn(subject: Subject, found: Found) -> None:
    wheel, main = subject.cuda_wheel(), subject.library("cudnn")
    if subject.inventory().tensorflow_error:
        raise BlockedError("TensorFlow's own libraries do not load")
    fail_on(_cudnn_problems(subject))
    parts = subject.inventory().cudnn.parts
    version = main.version or "unknown"
    if not cudnn_accepted(wheel.cudnn, version):
        fail(
            f"{main.path} is cuDNN {version}, and TensorFlow {wheel.version} needs {wheel.cudnn} or a later minor",
            cause="cudnn-version-mismatch",
        )
    if odd := [f"{one.path} is {one.version}" for one in parts.values() if (one.version or version) != version]:
        fail(f"{main.path} is cuDNN {version}, but {odd[0]}", cause="conflicting-cuda-paths")
    _judge_helpers(subject, version)
    for breakage in known_breakages(wheel.version, subject.versions().get("cuda", wheel.cuda), version):
        subject.limits.append(f"{breakage}. {breakage.fix}")
    found(f"cuDNN {version} suits this TensorFlow" + (f", and its {len(parts)} sub-libraries load." if parts else "."))


def _judge_helpers(subject: Subject, cudnn: str) -> None:
    """cuDNN 9 needs NVRTC. NVIDIA's own wheels of 9.3 leave it off the path and work, so that much is only a limit."""
    inventory = subject.inventory()
    helpers = inventory.cudnn.helpers
    for soname, report in helpers.libraries.items():
        if not (problem := load_problem(soname, report, inventory)):
            continue
        if "nvrtc" not in soname:
            if helpers.cuda != numbers(subject.wheel().cuda)[0]:
                fail(f"cuDNN {cudnn} is built for CUDA {helpers.cuda}: {problem.text}", cause="cudnn-version-mismatch")
        elif at_least(cudnn, "9.0") and problem.cause != "off-path":
            fail_on([Problem(f"cuDNN {cudnn} compiles kernels with NVRTC, and {problem.text}", problem.cause)])
        else:
            subject.limits.append(f"{_NEEDED_FOR['nvrtc']} may not work: {problem.text}.")


def test_cuda_conflicts(subject: Subject, found: Found) -> None:
    if problems := list(conflicts(subject.cuda_wheel(), subject.inventory(), subject.survey().environment)):
        fail(f"Two CUDA installs are mixed: {'; '.join(problems)}", cause="conflicting-cuda-paths")
    found("The loader picks no second copy over the libraries that belong together.")


def test_library_files(subject: Subject, found: Found) -> None:
    """A library whose kernels are damaged still loads, so compare with the hashes that came in its wheel."""
    subject.cuda_wheel()
    inventory = subject.inventory()
    reports = [*inventory.libraries.values(), *inventory.cudnn.parts.values()]
    if not (paths := sorted({report.path for report in reports if report.path})):
        raise BlockedError("no NVIDIA library loads")
    result = subject.probe(Integrity, "integrity.py", *paths)
    fail_on(Problem(f"{path} has other bytes than its wheel had", "damaged") for path in result.altered)
    if not result.compared:
        subject.limits.append("Damage inside NVIDIA's libraries would go unseen: none has a wheel's hash on record.")
    found(f"{result.compared} of the {len(paths)} libraries that load have a wheel's hash on record; none differs.")
