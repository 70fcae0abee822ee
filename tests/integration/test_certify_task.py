"""The `certify` command on the real image, and on images with no TensorFlow."""

import json
from xml.etree import ElementTree

import pytest
from support.daemons import import_busybox, own_docker
from support.folders import own_folders, use_folders
from support.tiny_cells import T4, made_up_certificate

from tfcert.build import labels
from tfcert.certify.certifier import Certifier
from tfcert.certify.request import Request
from tfcert.evidence.store import parse_certificate, save_certificate
from tfcert.lock.lockfile import stored_lock
from tfcert.plan.choose import choose
from tfcert.plan.settings import Settings

HOSTILE_PYTEST = {"PYTEST_ADDOPTS": "-k nothing --collect-only", "PYTEST_PLUGINS": "no_such_plugin"}


def test_the_default_cell_is_certified_offline_and_a_second_run_resumes(
    engine, real_image, run_tfcert, own_cache, tmp_path
):
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -k nothing\n")
    (tmp_path / "conftest.py").write_text("raise SystemExit(9)\n")
    settings = HOSTILE_PYTEST | own_cache | {"GITHUB_STEP_SUMMARY": tmp_path / "summary"}
    done = run_tfcert(
        "certify", "--tf", "2.19", "--level", "simulated", "--out", "out", env=settings, cwd=tmp_path, offline=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "simulated: no GPU was used" in done.stdout
    assert "Limit: NCCL" in done.stdout
    assert "Next: " in done.stdout and len(done.stdout.splitlines()) < 10
    assert "simulated" in (tmp_path / "summary").read_text()

    certificate = parse_certificate(next(tmp_path.glob("out/*.json")).read_bytes(), "the copy")
    assert certificate.content_id == engine.image(real_image).content_id
    assert [check.name for check in certificate.checks if check.status != "passed"] == ["nccl", "mirrored"]
    sbom = json.loads(next(tmp_path.glob("out/sbom/*.cdx.json")).read_text())
    assert {"tensorflow", "libc6"} <= {component["name"] for component in sbom["components"]}
    rows = {row.capability: row for row in certificate.architectures}
    assert (rows["3.5"].support, rows["9.0"].support) == ("unsupported", "ptx-jit")
    assert "compile check" in rows["9.0"].source
    cases = ElementTree.parse(next(tmp_path.glob("out/*.xml"))).findall(".//testcase")
    assert [case.get("name") for case in cases] == [check.name for check in certificate.checks]

    selection = ("--all", "--cell", certificate.cell.id)
    again = run_tfcert("certify", *selection, "--level", "simulated", "--json", env=settings)
    assert json.loads(again.stdout) == [certificate.model_dump(mode="json")]
    assert "cuda-libraries" in run_tfcert("certify", *selection, "--verbose", env=settings).stdout


@pytest.mark.exhaustive
@pytest.mark.parametrize(("flavor", "check"), [("jupyter", "jupyter"), ("devel", "custom-op")])
def test_a_flavor_gets_its_own_check(run_tfcert, flavor, check):
    done = run_tfcert("certify", "--tf", "2.19", "--flavor", flavor, "--level", "simulated", "--json")
    assert done.returncode == 0, done.stderr
    assert {one["name"]: one["status"] for one in json.loads(done.stdout)[0]["checks"]}[check] == "passed"


@pytest.fixture(scope="module")
def without_toolkit():
    with own_docker() as daemon:
        import_busybox(daemon.engine, "tiny:1")
        yield {"DOCKER_HOST": daemon.host}


def test_a_gpu_pass_that_a_failure_overturned_is_not_resumed(engine, real_image, tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path)
    matrix, (cell,) = (settings := Settings(cell=(real_image.partition(":")[2],), all=True)).resolve()
    image = engine.image(real_image)
    for level, gpu in (("gpu", T4), ("none", None), ("simulated", None)):
        save_certificate(
            made_up_certificate(
                cell, stored_lock(matrix, cell), image.content_id, level, gpu, recipe=image.labels[labels.RECIPE]
            )
        )
    resumed = Certifier(lambda *_: None).run(Request(settings), choose(settings))
    assert resumed[real_image].level == "simulated"


def test_a_data_folder_that_cannot_be_written_loses_no_verdict(without_toolkit, run_tfcert, tmp_path):
    (tmp_path / "data").touch()  # Not even root can write below a file.
    flags = "--image", "tiny:1", "--json", "--out", tmp_path / "out"
    done = run_tfcert("certify", *flags, env=without_toolkit | own_folders(tmp_path))
    assert (done.returncode, "certificate cannot be stored" in done.stderr) == (3, True)
    assert json.loads(done.stdout) == [json.loads((tmp_path / "out/tiny_1.json").read_text())]


def test_level_gpu_never_skips(without_toolkit, run_tfcert, tmp_path):
    done = run_tfcert("certify", "--image", "tiny:1", "--level", "gpu", env=without_toolkit | own_folders(tmp_path))
    assert done.returncode == 3
    assert "toolkit" in done.stderr
    assert not (tmp_path / "data/certificates").exists()


def test_an_image_without_python_fails_and_the_lack_of_a_gpu_is_explained(without_toolkit, run_tfcert, tmp_path):
    done = run_tfcert("certify", "--image", "tiny:1", "--json", env=without_toolkit | own_folders(tmp_path))
    (result,) = json.loads(done.stdout)
    assert (done.returncode, result["level"]) == (1, "none")
    assert "No GPU is used" in done.stderr
    assert [check["name"] for check in result["checks"] if check["status"] != "failed"] == [
        "entrypoint",
        "nccl",
        "mirrored",
    ]


@pytest.mark.parametrize(
    "flags",
    [
        (),
        ("--tf", "9.9"),
        ("--tf", "2.19", "--level", "gpus"),
        ("--tf", "2.19", "--image", "a"),
        ("--image", "a b"),
        ("--image", "a", "--gpus", "x"),
    ],
)
def test_wrong_input_exits_2(run_tfcert, flags):
    assert run_tfcert("certify", *flags).returncode == 2
