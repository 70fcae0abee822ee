"""What a build would do, decided without an engine."""

from datetime import datetime
from types import SimpleNamespace

import pytest
from support.folders import use_folders

from tfcert.build.base import Base
from tfcert.build.builder import cell_layers
from tfcert.build.clean import own_cache_records, own_tags
from tfcert.build.disk import Need, estimate, require_disk
from tfcert.build.generate import generate
from tfcert.engine.model import OWNER_LABEL, CacheRecord, ImageInfo
from tfcert.errors import MachineError
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.selection import Selection

MATRIX, CELLS = Selection(all=True).resolve()


def image(*tags, labels=None, layer="sha256:a"):
    return ImageInfo("id", tags, (), "linux", "amd64", (layer,), {"Labels": labels}, 1)


def layers(tf, layer="sha256:a", **flags):
    (cell,) = Selection(tf=(tf,), **flags).resolve()[1]
    return cell_layers(cell, stored_lock(MATRIX, cell), Base("base", image(layer=layer)))


def shared(one, other):
    return [layer.step.name for layer in one if layer.tag in {theirs.tag for theirs in other}]


def test_the_committed_dockerfiles_have_not_drifted():
    assert [
        problem for cell in CELLS if (problem := generate(MATRIX, cell, stored_lock(MATRIX, cell), check=True))
    ] == []


def test_layers_are_shared_as_far_as_their_inputs_agree():
    assert shared(layers("2.19"), layers("2.18")) == ["base", "tools", "cuda", "cudnn", "python"]
    assert shared(layers("2.20"), layers("2.20", python="3.13")) == ["base", "tools", "cuda", "cudnn"]
    assert shared(layers("2.19"), layers("2.22")) == ["base", "tools", "cuda"]
    assert shared(layers("2.19", flavor="jupyter"), layers("2.19"))[-1] == "tensorflow"
    assert shared(layers("2.19"), layers("2.19", layer="sha256:b")) == []


def test_dropping_keeps_the_whole_matrix_under_40_gb(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path)
    plans = [cell_layers(cell, stored_lock(MATRIX, cell), Base("base", image())) for cell in CELLS]
    dropping, keeping = estimate(plans, drop=True), estimate(plans, drop=False)
    assert dropping.engine + dropping.cache < 40e9 < keeping.engine + keeping.cache


def test_too_little_disk_says_how_much_is_needed(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path)
    engine = SimpleNamespace(free_disk=lambda: 1, info={"DockerRootDir": "/proc"})
    with pytest.raises(MachineError, match=r"about 7\.00 GB(.|\n)*--drop"):
        require_disk(engine, Need(engine=7_000_000_000, cache=0), can_drop=True)


def test_an_image_built_from_ours_is_not_ours():
    cell = "2.19.1-cuda12.5-cudnn9.3-py3.12"
    labels = {
        OWNER_LABEL: "tfcert",
        "io.tfcert.cell": cell,
        "io.tfcert.tensorflow": "2.19.1",
        "io.tfcert.python": "3.12",
    }
    ours = (f"tfcert:{cell}", "tfcert:2.19")
    assert own_tags(image(*ours, "mine:1", "tfcert:mine", labels=labels)) == list(ours)
    assert own_tags(image("tfcert:latest", "app:1", labels=labels)) == []
    assert own_tags(image(*ours)) == []


def test_only_our_build_cache_records_are_chosen():
    def record(name, description, parent=None, size=0):
        return CacheRecord(name, "regular", description, size, False, datetime.now(), (parent,) if parent else ())

    records = [
        record("debian", "pulled from docker.io/library/debian", size=10**8),
        record("their-copy", "fileop target", "debian"),
        record("their-run", "mount / from exec /bin/sh -c make", "debian", 10**6),
        record("their-context", "local source for context", size=10**6),
        record("our-base", "from local ", "debian"),
        record("our-run", "mount / from exec /bin/sh -c python /tmp/tfcert/scripts/nvidia.py", "our-base", 10**9),
        record("our-layer", "from local ", "our-base"),
        record("their-run-on-ours", "mount / from exec /bin/sh -c pip install x", "our-layer", 10**6),
    ]
    assert own_cache_records(records) == {"our-base", "our-run", "our-layer"}
