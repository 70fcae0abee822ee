"""The image under test. Each probe runs when the first check needs it, and only once."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tfcert.certify.image.architectures import READ_FROM, with_compiler
from tfcert.certify.image.code import code_folders
from tfcert.certify.image.launcher import Launcher, Start
from tfcert.certify.image.wheel import Wheel, read_wheel, stem
from tfcert.certify.in_image.lookups import ANYTHING
from tfcert.certify.kernels.compiling import Compiled, compile_samples
from tfcert.certify.kernels.contents import ImageKernels, read_kernels
from tfcert.certify.reports import AnyReport, read_report
from tfcert.certify.reports.contents import Inventory, Item, Survey, XlaTools
from tfcert.certify.reports.holdings import Lookups
from tfcert.certify.reports.workloads import GpuSurvey
from tfcert.certify.smoke import Smoke
from tfcert.certify.verdicts import BlockedError, CheckFailedError, ending, fail, once
from tfcert.engine.model import RunResult
from tfcert.facts.support import Parts, Support, support_table
from tfcert.lock.model import Lock
from tfcert.matrix.cell import Cell
from tfcert.runners.protocol import Job, Runner
from tfcert.versions import minor_of

_FILES_SECONDS = 180


@dataclass
class Subject:
    runner: Runner
    cell: Cell | None = None
    lock: Lock | None = None
    smoke: Smoke | None = None
    real: GpuSurvey | None = None
    planned: Sequence[str] = ()
    limits: list[str] = field(default_factory=list)
    limits_of: dict[str, list[str]] = field(default_factory=dict)
    """The same, by the check that found them."""
    hangs: bool = False
    looked_for: set[str] | None = None
    """Where it is a set, it gets the names that the probes of `run_recorded` look for."""

    def __post_init__(self) -> None:
        self.image = self.runner.describe()
        self.code_folders = code_folders(self.image)
        self.launcher = Launcher(self.runner, self.cell is not None, self.code_folders)

    @once
    def start(self) -> Start:
        return self.launcher.find_start()

    def survey(self) -> Survey:
        if (survey := self.start().survey) is None:
            raise BlockedError("no Python starts in the image")
        return survey

    @once
    def wheel(self) -> Wheel:
        if not self.survey().tensorflow.folder or "tensorflow" in self.survey().shadows:
            raise BlockedError("the image's Python has no usable TensorFlow")
        return read_wheel(self.survey().tensorflow)

    def cuda_wheel(self) -> Wheel:
        if not self.wheel().is_cuda_build:
            raise BlockedError("this TensorFlow was built without CUDA")
        return self.wheel()

    def run(self, probe: Job) -> RunResult:
        """The probe's command is a script of `in_image` and its arguments."""
        self.survey()
        route = self.start().route
        assert route is not None
        return self.launcher.run(route, probe)

    def run_tensorflow(self, probe: Job) -> RunResult:
        """For a probe that imports TensorFlow. One that hung at that is not waited for again."""
        self.wheel()
        if self.hangs:
            raise BlockedError("TensorFlow hangs at start-up")
        if self.code_folders and self.survey().shadows:
            raise BlockedError("the project's code hides a module that TensorFlow needs")
        return self.run(replace(probe, files={**probe.files, "code-first": b""}))

    def run_recorded(self, probe: Job) -> RunResult:
        """The same, for a reusable check. A record without TensorFlow has missed the process that matters."""
        if self.looked_for is None:
            return self.run_tensorflow(probe)
        result = self.run_tensorflow(replace(probe, files={**probe.files, "record-lookups": b""}))
        report = read_report(Lookups, result.stdout)
        self.looked_for.update(report.names if report and "tensorflow" in report.names else [ANYTHING])
        return replace(result, stdout=result.stdout.partition(f"\n{Lookups.prefix}")[0])

    def probe(self, kind: type[AnyReport], *command: str) -> AnyReport:
        result = self.run(Job(command, _FILES_SECONDS))
        if (report := read_report(kind, result.stdout)) is None:
            fail(f"Examining the image's files stopped: {ending(result)}", fix="Check that Python works in the image.")
        return report

    @once
    def inventory(self) -> Inventory:
        try:
            wheel = self.cuda_wheel()
        except BlockedError:
            return self.probe(Inventory, "inventory.py", "")
        return self.probe(Inventory, "inventory.py", wheel.folder, *wheel.required, *wheel.optional)

    def library(self, name: str) -> Item:
        """The report on `cudnn`, `cublas` and so on; empty if TensorFlow does not use it."""
        return next((one for soname, one in self.inventory().libraries.items() if stem(soname) == name), Item())

    @once
    def xla_tools(self) -> XlaTools:
        return self.probe(XlaTools, "xla_tools.py", self.cuda_wheel().folder, self.cuda_wheel().toolkit_folder)

    @once
    def versions(self) -> dict[str, str]:
        """As found in the image, as far as they can be."""
        found: dict[str, str | None] = {}
        with suppress(CheckFailedError):
            found["python"] = self.survey().python_version
            found["tensorflow"] = self.wheel().version
            found["numpy"] = self.survey().tensorflow.distributions.get("numpy")
            cudart = self.library("cudart")
            in_name = cudart.path.rpartition(".so.")[2]
            found["cuda"] = cudart.version or (minor_of(in_name) if in_name.count(".") == 2 else None)
            # CUDA 11's runtime tells its version only to a driver, and its wheel's file name does not either.
            found["cuda"] = found["cuda"] or self.library("cublas").cuda
            found["cudnn"] = self.library("cudnn").version
            found["ptxas"] = next((one.version for one in self.xla_tools().ptxas if one.version), None)
        return {name: version for name, version in found.items() if version}

    @once
    def kernels(self) -> ImageKernels:
        self.cuda_wheel()
        return read_kernels(self.inventory(), lambda paths: self.run(Job(["kernels.py", *paths], _FILES_SECONDS)))

    @once
    def parts(self) -> Parts:
        wheel, found, kernels = self.cuda_wheel(), self.versions(), self.kernels()
        cuda, cudnn = found.get("cuda", wheel.cuda), found.get("cudnn", wheel.cudnn)
        return Parts(wheel.version, cuda, cudnn, found.get("ptxas"), kernels.own, READ_FROM, kernels.libraries)

    @once
    def compiled(self) -> Compiled:
        rows = support_table(self.parts())
        return compile_samples(self.kernels(), [row.capability for row in rows if row.support != "unsupported"])

    def support(self) -> list[Support]:
        return [with_compiler(row, self.compiled().complaints) for row in support_table(self.parts())]
