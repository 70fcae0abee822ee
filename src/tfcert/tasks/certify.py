"""The `certify` task."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tfcert.errors import InputError
from tfcert.tasks.common import CODE_HELP, command
from tfcert.tasks.trust import TRUST_HELP, with_trust

if TYPE_CHECKING:
    from tfcert.plan.settings import Settings
    from tfcert.registry.attestations.cosign import Trust


@command(
    "certify",
    image="Anyone's image or a SIF, in place of a cell. An image is pulled if the engine lacks it.",
    level="simulated, or gpu, which fails without one (default: gpu if there is one).",
    gpus="The GPUs to use: all (default; CUDA_VISIBLE_DEVICES holds), or indexes or UUIDs, as in device=0,2.",
    registry="Certify the cell's published image in HOST/REPO instead of building it. A project is built on that.",
    out="A folder for copies of each certificate and its JUnit XML, and for each cell's SBOM.",
    drop="Remove each image that was built or pulled once it is checked, to save disk.",
    force="Check again what --all, --with-code or an unfinished run on a cluster would skip as already certified.",
    smoke="Also run this command of yours in the image, as `run` would. Its output is never stored.",
    env="Set NAME=VALUE for the --smoke command, or pass a variable on by its name. It is never stored. Repeatable.",
    verbose="Show every check and GPU, also after a pass.",
    runner="Where the checks run: engine (default), kubernetes, or apptainer (the default for a SIF).",
    here="Certify the environment that this runs in: a pod, a notebook host, a venv or a conda environment.",
    interpreter="With --here, the Python to certify (default: the first that has TensorFlow).",
    namespace="Kubernetes: the namespace (default: your context's).",
    pod_spec="Kubernetes: a YAML file with tolerations, selectors, a runtime class, pull secrets or resources.",
    jobs="Kubernetes: how many certifications to run at once (default: 1).",
    wait="Kubernetes: seconds for which a job may be unschedulable or over quota (default: 120).",
    each_gpu_model="Kubernetes: certify once on every GPU model that the nodes' labels show.",
    **CODE_HELP,
    **TRUST_HELP,
)
@with_trust
def certify(
    settings: "Settings",
    image: str | None = None,
    level: str | None = None,
    gpus: str = "all",
    registry: str | None = None,
    out: str | None = None,
    drop: bool = False,
    force: bool = False,
    smoke: str | None = None,
    env: Sequence[str] = (),
    verbose: bool = False,
    runner: str | None = None,
    here: bool = False,
    interpreter: str | None = None,
    namespace: str | None = None,
    pod_spec: str | None = None,
    jobs: str | None = None,
    wait: str | None = None,
    each_gpu_model: bool = False,
    trust: "Trust | None" = None,
    json: bool = False,
) -> int:
    """Check that an image will use a GPU, and write its certificate. Builds the image if need be."""
    from tfcert.certify.certifier import Certifier
    from tfcert.certify.request import Request, count_from_flag, runner_from_flags, smoke_from_flags
    from tfcert.engine.gpu import parse_devices
    from tfcert.evidence.certificate import level_from_flag
    from tfcert.plan.choose import choose
    from tfcert.report.certificates import CertifyOutput
    from tfcert.run.options import Options

    where = runner_from_flags(runner, here, image)
    if settings.with_code and where in ("here", "apptainer"):
        raise InputError(f"--with-code builds an image, and the runner '{where}' takes what is there.", "Leave it out.")
    request = Request(
        settings,
        image,
        None if level is None else level_from_flag(level),
        gpus,
        registry,
        drop,
        force,
        smoke_from_flags(smoke, env, settings, where),
        runner=where,
        interpreter=interpreter,
        namespace=namespace,
        pod_spec=pod_spec,
        jobs=count_from_flag("jobs", jobs, 1),
        wait=count_from_flag("wait", wait, 0),
        each_gpu_model=each_gpu_model,
        trust=trust,
    )
    offered = None if where != "engine" else Options().offered if parse_devices(gpus) == ("all",) else gpus
    choice = choose(settings, where == "here", offered) if request.needs_a_choice else None
    several = each_gpu_model or bool(choice and request.selects_cells and choice.cells[1:])
    output = CertifyOutput(out, json, several, verbose)
    certifier = Certifier(output.deliver, output.deliver_sbom if out else None, settings.target)
    outcomes = certifier.run(request, choice)
    output.finish(outcomes, by_model=each_gpu_model)
    return certifier.exit_status(outcomes)
