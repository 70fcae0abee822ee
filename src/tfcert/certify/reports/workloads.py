"""The reports on real GPUs, and on what TensorFlow computed."""

from tfcert.certify.reports import Report


class SurveyedGpu(Report):
    name: str
    uuid: str
    capability: str
    multiprocessors: int
    mig: bool = False
    """Whether it is a slice of a GPU. The UUID is then the slice's own."""
    open_error: int = 0
    free: int = 0


class GpuSurvey(Report):
    error: str = ""
    stand_in: bool = False
    device_node: bool = False
    wsl: bool = False
    driver: str = ""
    gpus: list[SurveyedGpu] = []
    request: str = ""
    """How the runner asked for them."""


class Origin(Report):
    """Where an error comes from."""

    kind: str = ""
    """The exception's class, `crash` or `hang`."""
    file: str = ""
    """The innermost Python file."""
    settings: list[str] = []
    """The image's variables that the error names, as NAME=VALUE."""
    missing: str = ""
    """A module that was not found."""
    package: str = ""
    """The file that Python takes for that module's top-level package, if there is one."""
    hidden: dict[str, str] = {}
    """Modules that the error names and that exist twice, each with the file that Python takes."""
    lacks_tf_keras: bool = False
    keras_backend: str = ""
    """The one that the image asks for, if loading a backend failed."""
    keras_file: str = ""
    """The keras.json that asks for it, unless KERAS_BACKEND does."""


class StepReport(Report):
    step: str
    """A workload, a tool, `import`, or `end` after all of them."""
    gpus: tuple[str, ...] = ()
    """The UUIDs of the GPUs that its process saw."""
    retry: bool = False
    """Whether this is the second try of a step across GPUs, without peer-to-peer transfers."""
    running: bool = False
    """A sign of life from a slow step, whose result is still to come."""
    seconds: float = 0
    error: str = ""
    origin: Origin = Origin()
    log: str = ""
    """What a failed step printed."""
    killed: bool = False
    gpu_absent: bool = False
    xids: list[int] = []
    """The driver's Xid errors since the first step."""
    jit_cache: int = 0
    """The bytes in the cache of what the driver has compiled from PTX."""
    deviation: float = float("nan")
    devices: list[str] = []
    versions: dict[str, str] = {}
    works: bool = False
    """Of a tool: whether it gave the right answer."""
    calls: list[str] = []
    """In a rehearsal, the functions of NVIDIA's libraries that TensorFlow called."""
    absent: list[str] = []
    """In a rehearsal, those that it did not find, the driver's among them."""
    compiled: int = 0
    """In a rehearsal, how many kernels it compiled."""
