import pytest
from support import kubernetes_cluster, places, slurm_cluster
from support.daemons import import_busybox
from support.registries import running_registry
from support.small_image import small_image


@pytest.fixture(scope="session", autouse=True)
def _in_one_worker(real_image):
    """Tests that use the real image take turns, so these share one cluster of each kind."""


@pytest.fixture(scope="session")
def small(engine, real_image, tmp_path_factory):
    with small_image(engine, real_image, tmp_path_factory.mktemp("small")) as ref:
        yield ref


@pytest.fixture(scope="session")
def tiny(engine):
    yield import_busybox(engine, "tfcert-test:clusters")
    engine.remove_image("tfcert-test:clusters")


@pytest.fixture(scope="session")
def registry(tmp_path_factory):
    with running_registry(tmp_path_factory.mktemp("registry")) as running:
        yield running


@pytest.fixture(scope="session")
def kubernetes(registry):
    with kubernetes_cluster.kubernetes(registry) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def slurm():
    with slurm_cluster.slurm() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def on_engine(tmp_path_factory):
    return places.OnTheEngine(tmp_path_factory.mktemp("engine"))


@pytest.fixture
def on_kubernetes(engine, registry, kubernetes):
    return places.OnKubernetes(engine, registry, kubernetes)


@pytest.fixture
def on_apptainer(engine, slurm):
    return places.UnderSlurm(engine, slurm)


@pytest.fixture(scope="session")
def on_here(engine, tmp_path_factory):
    return places.InAPod(engine, tmp_path_factory.mktemp("pod"))
