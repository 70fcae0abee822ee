"""The check `kernels`, the driver's real compiler and retargeted cells, on real TensorFlow."""

import base64
import json
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from support.certifying import subject_of
from support.derived import Change, derived
from support.fatbins import fatbin, ptx
from support.faults.kernels import with_module

from tfcert.build import labels
from tfcert.build.builder import build_cell
from tfcert.build.clean import own_tags, remove_tags
from tfcert.build.steps import SCRIPTS
from tfcert.certify.checklist import WORKLOADS
from tfcert.certify.kernels.compiling import complaints
from tfcert.certify.pytest_run import run_checks
from tfcert.certify.reports.kernels import Sample
from tfcert.certify.standin import FIRST_UUID
from tfcert.certify.standin.runs import under_stand_in
from tfcert.certify.standin.workloads import command, run_groups
from tfcert.errors import MachineError
from tfcert.evidence.store import stored_history
from tfcert.facts.in_image import fatbins
from tfcert.facts.in_image.unpacking import unpacked
from tfcert.facts.kernels import chosen_form
from tfcert.facts.support import support_table
from tfcert.fetch.downloads import cached_path, fetch_files
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.load import load_matrix
from tfcert.registry.attestations.sbom import image_sbom

MATRIX = load_matrix()
CELLS = {cell.id: cell for cell in MATRIX.cells}
STOCK, BLACKWELL = CELLS["2.19.1-cuda12.5-cudnn9.3-py3.12"], CELLS["2.19.1-cuda12.9-cudnn9.24-retargeted-py3.12"]


def wheel_of(cell, name):
    (file,) = [file for file in stored_lock(MATRIX, cell).files if file.name == name]
    fetch_files([file])
    return zipfile.ZipFile(cached_path(file))


def as_sample(stored, flags=0, size=0):
    return Sample(flags=flags, unpacked=size, stored=base64.b64encode(stored).decode())


def rehearsed(engine, image, capability, steps):
    """The errors of the workloads, by step."""
    subject, groups = subject_of(engine, image), {(FIRST_UUID,): steps}
    job = replace(
        under_stand_in(subject, 900, *command("rehearsal", groups)), env={"TFCERT_STANDIN_CAPABILITY": capability}
    )
    return {
        step: one.error for step, one in run_groups(subject, job, groups).groups[(FIRST_UUID,)].items() if one.error
    }


@pytest.fixture(scope="module")
def ptxas(tmp_path_factory):
    path = tmp_path_factory.mktemp("nvcc") / "ptxas"
    path.write_bytes(wheel_of(STOCK, "nvidia-cuda-nvcc-cu12").read("nvidia/cuda_nvcc/bin/ptxas"))
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def retarget(monkeypatch):
    """The build's script, which finds its neighbours as top-level modules."""
    for folder in (SCRIPTS, Path(fatbins.__file__).parent):
        monkeypatch.syspath_prepend(folder)
    yield __import__("retarget")
    for name in ("retarget", "fatbins", "unpacking"):
        del sys.modules[name]


def test_the_table_comes_from_the_files_and_agrees_with_the_facts(engine, real_image, monkeypatch):
    subject = subject_of(engine, real_image)
    rows = {row.capability: row for row in subject.support()}
    expected = [(row.support, row.min_driver) for row in support_table(STOCK.parts)]
    assert [(row.support, row.min_driver) for row in rows.values()] == expected
    assert subject.kernels().own == STOCK.build.kernels
    assert ("sm_90a alone" in rows["12.0"].limited_by, rows["12.0"].reported_broken) == (True, "")
    assert (rows["9.0"].min_driver, "compiler took a sample" in rows["9.0"].source) == ("555.42.02", True)
    (said,) = complaints({"12.0": subject.kernels().samples("9.0")}).values()
    assert said and all("sm_90a" in one for one in said)

    again = subject_of(engine, real_image)
    again.versions()
    monkeypatch.setattr(again, "run", None)
    monkeypatch.setattr("tfcert.certify.kernels.compiling.ptx_compiler", None)
    assert again.support() == subject.support()


def test_with_no_way_to_the_compiler_the_certificate_says_so(engine, real_image, own_cache, use_env, monkeypatch):
    def offline(_files):
        raise MachineError("Cannot reach mirror.example.com.", "Try later.")

    use_env(own_cache)
    monkeypatch.setattr("tfcert.fetch.ptx_compiler.fetch_files", offline)
    (check,) = run_checks(subject := subject_of(engine, real_image), ["kernels"])
    assert (check.status, "compiled" in check.detail) == ("passed", False)
    (limit,) = subject.limits
    assert ("headers alone" in limit, "mirror.example.com" in limit) == (True, False)


def test_the_stand_in_refuses_stock_kernels_on_blackwell(engine, real_image):
    assert "CUDA_ERROR_INVALID" in rehearsed(engine, real_image, "12.0", ["lstm"])["lstm"]


def test_retargeting_refuses_an_instruction_that_only_hopper_has(retarget, ptxas, tmp_path):
    library, body = tmp_path / "library.so", "wgmma.fence.sync.aligned;\nret;"
    assert complaints({"9.0": [as_sample(ptx("90a", "8.5", body))]}) == {"9.0": [""]}
    library.write_bytes(before := fatbin("sm_60 sm_80 sm_89 compute_90a/8.5", body))
    with pytest.raises(retarget.RefusedError, match=r"(?s)tiny cannot be retargeted.*wgmma"):
        retarget.retarget(library, b"notice", ptxas)
    assert library.read_bytes() == before


@pytest.mark.exhaustive
def test_anyones_image_is_judged_for_another_machine_and_keeps_its_standing(engine, real_image, run_tfcert):
    done = run_tfcert("certify", "--image", real_image, "--for-gpu", "H100", "--for-driver", "535.104", "--json")
    (result,) = json.loads(done.stdout)
    failed = {check["name"]: check["detail"] for check in result["checks"] if check["status"] == "failed"}
    assert (done.returncode, list(failed), "PTX 8.5" in failed["kernels"]) == (1, ["kernels"], True)
    assert stored_history().of_content(result["content_id"]).standing()


@pytest.mark.exhaustive
def test_a_retargeted_cell_is_repeatable_says_so_and_works_on_every_gpu_of_its_table(engine, tmp_path):
    lock = stored_lock(MATRIX, BLACKWELL)
    first = build_cell(engine, BLACKWELL, lock)
    image = build_cell(engine, BLACKWELL, lock, True)
    try:
        assert image.diff_ids == first.diff_ids
        assert "sm_90a" in image.labels[labels.CHANGED]
        assert b"sm_90a" in image_sbom(engine, image.id, lock, image.content_id)
        for capability in ("8.9", "9.0", "10.0", "10.3", "12.0"):
            assert rehearsed(engine, image.id, capability, list(WORKLOADS)) == {}
        told = "grep -q 'tfcert changed' $SITE/tensorflow/libtensorflow_cc.so.2 $SITE/tensorflow-*/CHANGES.txt"
        script = f"{told}\n{with_module('sm_70 sm_80 sm_90 compute_90a/8.5')}"
        with derived(engine, image.id, Change(script), tmp_path) as broken:
            subject = replace(subject_of(engine, broken), cell=BLACKWELL, lock=lock)
            (check,) = run_checks(subject, ["kernels"])
        assert (check.status, "sm_90a alone" in check.detail) == ("failed", True)
    finally:
        remove_tags(engine, own_tags(image))


def all_ptx(data, capability):
    for module in fatbins.modules(data):
        form = chosen_form(module.forms, capability)
        yield from (entry for entry in module.entries if form.ptx and entry.form == form.name)


@pytest.mark.exhaustive
def test_the_drivers_compiler_takes_all_ptx_of_the_retargeted_2_19_for_blackwell(retarget, ptxas, tmp_path):
    library = tmp_path / "libtensorflow_cc.so.2"
    library.write_bytes(stock := wheel_of(STOCK, "tensorflow").read(f"tensorflow/{library.name}"))
    assert retarget.retarget(library, b"notice", ptxas) == 1149
    data = library.read_bytes()
    assert len(data) == len(stock)

    def said(content, entries):
        samples = [as_sample(one.content(content), one.header.flags, one.header.unpacked) for one in entries]
        with ThreadPoolExecutor() as pool:
            halves = pool.map(complaints, ({"12.0": samples[start::2]} for start in range(2)))
        return [one for half in halves for one in half["12.0"]]

    before = said(stock, list(all_ptx(stock, "9.0")))
    assert (len(before), all("sm_90a" in one for one in before)) == (1149, True)
    after = said(data, entries := list(all_ptx(data, "12.0")))
    assert (len(after) > 1400, set(after)) == (True, {""})
    for entry in entries:
        text = unpacked(entry.content(data), entry.header.flags, entry.header.unpacked)
        assert b".target sm_90\n" in text[:1000]
