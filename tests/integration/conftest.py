import shutil

import pytest
from support.folders import own_folders

from tfcert.certify.standin.toolchain import built_libraries
from tfcert.engine import connect
from tfcert.lock.lockfile import stored_lock


@pytest.fixture(scope="session")
def engine():
    return connect()


@pytest.fixture(scope="session")
def base_image(engine):
    """Debian 13, bootstrapped with no registry."""
    from tfcert.build.base import bootstrap_base

    bootstrap_base(engine)
    return "tfcert-base:bootstrap"


@pytest.fixture(scope="session")
def real_image(engine):
    """The default TensorFlow 2.19 cell."""
    from tfcert.build.builder import build_cell
    from tfcert.matrix.selection import Selection

    matrix, (cell,) = Selection(tf=("2.19",)).resolve()
    build_cell(engine, cell, stored_lock(matrix, cell))
    return f"tfcert:{cell.id}"


@pytest.fixture
def own_cache(tmp_path):
    """The settings for an empty cache, but for the stand-in, which takes long to build."""
    built = built_libraries()
    shutil.copytree(built, tmp_path / "cache" / "standin" / built.name)
    return own_folders(tmp_path / "cache")
