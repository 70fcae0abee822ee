"""A TensorFlow wheel that a row or a project brings."""

import hashlib
import json
from dataclasses import replace

import pytest
from support.fatbins import tensorflow_wheel
from support.project import CELL

from tfcert.errors import InputError
from tfcert.export.origin import CarriedCell
from tfcert.fetch.downloads import cached_path, fetch_files


def bring(project, *arguments, **details):
    name, content = tensorflow_wheel(*arguments, **details)
    (project.folder / name).write_bytes(content)
    return name, hashlib.sha256(content).hexdigest()


def test_a_rows_wheel_is_a_cell_of_its_own_with_the_wheels_facts(project):
    requires = ["numpy<2", "nvidia-cublas-cu12>=99"]
    name, digest = bring(project, "2.19.9+lab1", "sm_75 sm_86", requires=requires)
    project.matrix.write_text(project.matrix.read_text().replace("stacks:", f"  - {{wheel: {name}}}\nstacks:"))
    own = f"2.19.9-cuda12.7-cudnn9.4-own{digest[:8]}-py3.11"
    assert project.run("lock").returncode == 0
    assert project.versions("tensorflow", own) == {"tensorflow": "2.19.9+lab1"}
    assert project.versions("dependencies", own)["numpy"] == "1.26.9"
    assert f"TensorFlow is the wheel {name}" in project.lock_path(own).with_name("Dockerfile").read_text()
    assert str(project.folder) not in project.lock_path(own).read_text()
    assert project.run("generate", "--check").returncode == 0

    def listed(*flags):
        return [one["id"] for one in json.loads(project.run("list", "--json", *flags).stdout)]

    assert (listed("--tf", "2.19"), listed("--cell", own)) == ([CELL], [own])
    assert (listed("--for-gpu", "RTX 3090"), listed("--for-gpu", "A100")) == ([CELL, own], [CELL])


@pytest.mark.parametrize(
    ("details", "row", "words"),
    [
        ({"forms": ""}, "", "has no GPU kernels"),
        ({"stack": ("11.8", "8")}, "", "libcudart.so.11.0"),
        ({"name": "numpy"}, "", "is not TensorFlow"),
        ({}, ", tf: 2.18", "the wheel is TensorFlow 2.19.9"),
        ({}, ", python: 3.12", "not for Python 3.12"),
        ({}, ", retarget: true", "no kernels to retarget"),
        ({}, "x", "there is no wheel"),
    ],
)
def test_a_wrong_wheel_is_refused_at_its_line(project, details, row, words):
    name, _ = bring(project, "2.19.9", **details)
    project.matrix.write_text(project.matrix.read_text().replace("stacks:", f"  - {{wheel: {name}{row}}}\nstacks:"))
    done = project.run("list")
    assert (done.returncode, words in done.stderr, "matrix.yaml" in done.stderr) == (2, True, True), done.stderr


def test_a_vendors_old_release_gets_the_stack_that_it_was_built_for(project, lock):
    name, digest = bring(project, "1.15.5+nv22.12", name="nvidia-tensorflow", requires=["protobuf"])
    project.mirror.add_wheel("protobuf", "3.20.9")
    project.mirror.add_wheel("app", "1.0", ["tensorflow-gpu<2"])
    made = lock(f"./{name}\napp\n", for_gpu=("H100",))
    assert lock.cell.id.startswith(f"1.15.5-cuda12.7-cudnn9.4-own{digest[:8]}-py3.11-")
    (file,) = made.layers["tensorflow"]
    assert (file.name, file.sha256, made.site_packages["protobuf"]) == ("nvidia-tensorflow", digest, "3.20.9")
    fetch_files([file], lock.cell.sources, "3.11")
    assert cached_path(file).read_bytes() == (project.folder / name).read_bytes()
    assert lock(f"./{name}\napp\n", cell=(lock.cell.id,)) == made
    with pytest.raises(InputError, match="no such cell fits the K80"):
        lock(f"./{name}\n", for_gpu=("K80",))


def test_a_wheel_at_an_address_is_fetched_once_and_held_to_its_hash(project, lock, private):
    name, content = tensorflow_wheel("2.19.9+lab1")
    private.add_file("tensorflow", name, content)
    line, digest = f"tensorflow @ {private.url}/files/{name}", hashlib.sha256(content).hexdigest()
    made = lock(f"{line}\n")
    assert made.layers["tensorflow"][0].sha256 == digest
    carried = CarriedCell.of(replace(lock.cell, retargeted=True), made).model_dump_json()
    assert private.url not in carried
    assert CarriedCell.model_validate_json(carried).cell().id == lock.cell.id.replace("-py3", "-retargeted-py3")
    cached_path(made.layers["tensorflow"][0]).unlink()
    assert (lock(f"{line}\n"), cached_path(made.layers["tensorflow"][0]).exists()) == (made, False)
    with pytest.raises(InputError, match="which is not listed"):
        lock(f"{line}#sha256={'0' * 64}\n")


@pytest.mark.parametrize(
    ("forms", "flags", "why"),
    [("", {}, "has no GPU kernels"), (None, {}, "is not there"), ("sm_80", {"tf": ("2.18",)}, "is not what the flags")],
)
def test_the_official_build_stands_in_only_with_a_reason(project, lock, capsys, forms, flags, why):
    name, _ = bring(project, "2.19.9", forms or "")
    if forms is None:
        (project.folder / name).unlink()
    assert lock(f"./{name}\n", **flags).layers["tensorflow"][0].source == "pypi"
    assert why in capsys.readouterr().err


def test_an_id_says_whether_the_wheel_is_meant(project, lock):
    name, _ = bring(project, "2.19.9+lab1")
    lock(f"./{name}\n")
    own = lock.cell.id
    assert lock(f"./{name}\n", cell=(CELL,)).layers["tensorflow"][0].source == "pypi"
    bring(project, "2.19.9+lab1", "sm_80")
    with pytest.raises(InputError, match="the wheel has changed"):
        lock(f"./{name}\n", cell=(own,))
