"""The reports on what an image holds. An `error` is empty where all is well."""

from tfcert.certify.reports import Report


class BuildInfo(Report):
    is_cuda_build: bool | None = None
    cuda_version: str | None = None
    cudnn_version: str | None = None


class InstalledTensorflow(Report):
    folder: str = ""
    error: str = ""
    distributions: dict[str, str] = {}
    build_info: BuildInfo = BuildInfo()
    cuda_config: dict[str, str] = {}
    cudnn_header: dict[str, str] = {}


class Item(Report):
    """A library, a tool or a folder. A library that says nothing of itself has the version `stub`."""

    path: str = ""
    version: str | None = None
    error: str = ""
    cuda: str | None = None


class Survey(Report):
    python: str
    python_version: str
    uid: int
    environment: dict[str, str]
    temporary_folder: Item
    driver_folder: str
    tensorflow: InstalledTensorflow
    shadows: dict[str, str] = {}
    """The user's own files that are imported in place of TensorFlow, Keras or NumPy."""


class NvidiaFile(Report):
    path: str
    real: str
    problem: str = ""
    fingerprint: str = ""


class CudnnHelpers(Report):
    cuda: int = 0
    libraries: dict[str, Item] = {}


class Cudnn(Item):
    parts: dict[str, Item] = {}
    helpers: CudnnHelpers = CudnnHelpers()


class Inventory(Report):
    files: list[NvidiaFile]
    closed: list[str]
    tensorflows: list[str]
    tensorflow_error: str = ""
    libraries: dict[str, Item]
    cudnn: Cudnn = Cudnn()
    own_libraries: list[str] = []
    """TensorFlow's."""
    stamps: dict[str, str] = {}
    """By path, what changes with a library's content, where the file system tells."""


class XlaTools(Report):
    ptxas: list[Item]
    libdevice: Item


class Integrity(Report):
    compared: int
    altered: list[str]


class Notebook(Report):
    error: str = ""
    without_token: int = 0
    printed: str = ""
