"""`--registry` puts a project's layers on its published cell. scripts/benchmark builds and certifies a real one."""

from dataclasses import replace

import pytest
from support.publishing import key_pair, publishing
from support.registries import running_registry
from support.tiny_cells import made_up_lock

from tfcert.build.base import present_base, published_base_tag
from tfcert.build.builder import cell_layers
from tfcert.lock.lockfile import cell_dir, stored_lock, write_lock
from tfcert.matrix.load import load_matrix
from tfcert.plan.model import Plan
from tfcert.plan.obtain import Sourcing, obtain
from tfcert.registry.attestations.cosign import trust_from_flags
from tfcert.registry.verify import RefusedError

MATRIX = """\
version: 1
releases:
  - {tf: 2.18.0, stack: cuda12.5-cudnn9.3, python: "3.12"}
  - {tf: 2.18.0, requirements: extra.txt, variant: mine}
"""


@pytest.fixture
def publisher(engine, run_tfcert, tmp_path, monkeypatch):
    with running_registry(tmp_path) as registry, publishing(engine, run_tfcert, tmp_path, monkeypatch, registry) as one:
        one.matrix.path.write_text(MATRIX)
        one.matrix = load_matrix(one.matrix.path)
        one.cell, one.other = one.matrix.cells
        for cell in one.matrix.cells:
            write_lock(cell_dir(one.matrix, cell), made_up_lock(cell))
        yield one


class AboutToBuildError(Exception):
    """The made-up locks name no real file."""


def stop(_layers):
    raise AboutToBuildError


def pulled_base(publisher, trust=None, named=True):
    plan = Plan(publisher.matrix, publisher.other, stored_lock(publisher.matrix, publisher.other), publisher.folder)
    with pytest.raises(AboutToBuildError):
        obtain(publisher.engine, plan, Sourcing(publisher.repository if named else None, trust), stop)
    base = present_base(publisher.engine, plan.cell, plan.lock)
    return base if base and base.published else None


def test_only_the_projects_layers_are_left_to_build(publisher, tmp_path, capsys):
    assert pulled_base(publisher) is None
    assert "so it is built here" in capsys.readouterr().err
    publisher.release("simulated")
    publisher.remove_local_images()
    with pytest.raises(RefusedError, match="is signed"):
        pulled_base(publisher, trust_from_flags(str(key_pair(tmp_path)[1]), None, None, False, None))

    base, lock = pulled_base(publisher), stored_lock(publisher.matrix, publisher.other)
    assert publisher.images[0].content_id in base.description
    steps = [layer.step.name for layer in cell_layers(publisher.other, lock, base)]
    assert steps == ["base", "tools", "user", "constraints"]
    assert base.ref != published_base_tag(replace(publisher.other, base="ubuntu:24.04"), lock)
    assert "adds no packages" in publisher.task("build").stderr


def test_a_project_takes_the_default_registry_and_can_do_without_it(publisher, monkeypatch, capsys):
    publisher.release("simulated")
    publisher.remove_local_images()
    monkeypatch.setenv("TFCERT_REGISTRY", "127.0.0.1:9/stopped")
    assert pulled_base(publisher, named=False) is None
    assert "cannot be used, so the image is built here" in capsys.readouterr().err
    monkeypatch.setenv("TFCERT_REGISTRY", publisher.repository)
    assert publisher.images[0].content_id in pulled_base(publisher, named=False).description
    monkeypatch.setenv("TFCERT_REGISTRY", "127.0.0.1:9/stopped")
    assert pulled_base(publisher, named=False) and "cannot be used" not in capsys.readouterr().err


def test_a_cell_of_other_files_is_no_base(publisher, capsys):
    publisher.release("simulated")
    write_lock(cell_dir(publisher.matrix, publisher.other), made_up_lock(publisher.other, salt="newer"))
    assert pulled_base(publisher) is None
    assert "another lock" in capsys.readouterr().err
