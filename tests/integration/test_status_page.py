"""The status page in headless Chromium."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect, sync_playwright
from support.daemons import program
from support.folders import own_folders
from support.tiny_cells import made_up_certificate, made_up_lock

from tfcert.errors import InputError
from tfcert.evidence.certificate import Check
from tfcert.facts.gpus import architectures, find_gpu
from tfcert.lock.lockfile import cell_dir, write_lock
from tfcert.matrix.load import load_matrix
from tfcert.matrix.recommend import recommend
from tfcert.registry.client.oci import digest_of
from tfcert.report.entries import Entry
from tfcert.report.page import write_page

MATRIX = """\
version: 1
releases:
  - {tf: 2.20.0, stack: cuda12.5-cudnn9.3, python: "3.12"}
  - {tf: 2.19.1, stack: cuda12.5-cudnn9.3, python: "3.12", flavor: [runtime, jupyter]}
  - {tf: 2.18.1, stack: cuda12.5-cudnn9.3, python: "3.12"}
  - {tf: 2.17.1, stack: cuda12.3-cudnn8.9, python: "3.12"}
  - {tf: 2.16.2, stack: cuda12.3-cudnn8.9, python: "3.12"}
  - {tf: 2.10.1, stack: cuda11.2-cudnn8.1, python: "3.10"}
"""
MARKUP = "</script><img src=x onerror=\"document.title='run'\">"


@pytest.fixture(scope="module")
def site(tmp_path_factory, run_tfcert):
    folder = tmp_path_factory.mktemp("site")
    (folder / "matrix.yaml").write_text(MATRIX)
    (folder / "certificates").mkdir()
    matrix = load_matrix(folder / "matrix.yaml")
    for cell in matrix.cells:
        write_lock(cell_dir(matrix, cell), made_up_lock(cell))
    newest, certified, jupyter, failed, outdated, _untested, old = matrix.cells
    hostile = {"limits": [MARKUP], "checks": [Check(name="import", status="passed", detail=MARKUP)]}
    history = [
        (newest, "simulated", "", hostile),
        (certified, "gpu", "", {"runner": "kubernetes"}),
        (jupyter, "simulated", "", {}),
        (failed, "gpu", "", {}),
        (failed, "none", "", {}),
        (outdated, "gpu", "an older lock", {}),
        (old, "simulated", "", {}),
    ]
    for number, (cell, level, salt, changes) in enumerate(history):
        certificate = made_up_certificate(cell, made_up_lock(cell, salt), digest_of(cell.id.encode()), level, **changes)
        (folder / "certificates" / f"{number}.json").write_text(certificate.model_dump_json())
    flags = "--matrix=matrix.yaml", "--certificates=certificates", "--out=site"
    done = run_tfcert("report", *flags, cwd=folder, env=own_folders(folder / "cache"))
    assert done.returncode == 0, done.stderr
    return folder / "site" / "index.html"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        no_network = "--host-resolver-rules=MAP * ~NOTFOUND"
        yield playwright.chromium.launch(executable_path=program("chromium"), args=[no_network])


@pytest.fixture
def page(browser, site):
    """Fails the test if the page loads anything else, or logs an error."""
    page, requests, errors = browser.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(site.as_uri())
    yield page
    page.close()
    assert (requests, errors) == ([site.as_uri()], [])


def test_each_cell_shows_its_level_and_its_evidence(page):
    simulated = "simulated, no GPU"
    levels = [simulated, "certified on a GPU", simulated, "failed", "outdated", "not tested", simulated]
    assert page.locator("#matrix .badge").all_inner_texts() == levels
    assert page.locator("#matrix td.tested").count() == 1

    page.locator("#matrix tbody tr").nth(1).get_by_role("link", name="1 limit").click()
    evidence = page.locator("details[open]").inner_text()
    for shown in ("Test T4", "Kubernetes", "driver 550.54.15", "convolution", "two GPUs was not tested"):
        assert shown in evidence

    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def pick(page, gpu, driver):
    page.fill("#gpu", gpu)
    page.fill("#driver", driver)
    return page.inner_text("#answer")


def test_the_picker_gives_commands_that_fit(page):
    assert "tfcert:2.20.0-cuda12.5-cudnn9.3-py3.12 python" in pick(page, "rtx4090", "535")
    assert page.inner_text("#proven") == "2.19.1-cuda12.5-cudnn9.3-py3.12"
    assert "tfcert:2.10.1-" in pick(page, "Tesla K80", "470.256.02")
    assert "Not 2.20.0-cuda12.5-cudnn9.3-py3.12: it needs driver 525.60.13" in pick(page, "T4", "525.60.12")
    assert "Upgrade the driver to 525.60.13" in pick(page, "T4", "418.39")
    assert "No image fits" in pick(page, "RTX 5090", "580")
    assert "arm64" in pick(page, "GH200", "580")
    assert "tfcert recommend --gpu" in pick(page, "RTX 3070, GTX 1080", "550")
    assert "no NVIDIA GPU that this page knows" in pick(page, "Radeon RX 7900", "")
    assert "not nvidia-smi's CUDA version" in pick(page, "T4", "12.4")

    page.select_option("#tf", "2.18.1")
    assert "it failed its checks" in pick(page, "T4", "550")
    page.select_option("#tf", "")
    page.select_option("#flavor", "jupyter")
    page.select_option("#tool", "Podman")
    assert re.search("(?s)podman run .*nvidia.com/gpu=all .*-p 127.0.0.1:8888:8888", pick(page, "A100", "550"))


def test_an_untested_cell_is_offered_with_its_level_and_its_build_command(page):
    pick(page, "GTX 970", "535")
    assert page.inner_text("#answer .badge >> nth=0") == "not tested"
    assert page.inner_text("#build") == "tfcert build --cell 2.16.2-cuda12.3-cudnn8.9-py3.12 --matrix matrix.yaml"


def test_the_whole_matrix_answers_as_recommend_does(browser, tmp_path):
    matrix = load_matrix()
    page = browser.new_page()
    page.goto(write_page(tmp_path, [Entry(cell.id, cell, "untested") for cell in matrix.cells], None, None).as_uri())
    gpus = ["RTX 3070", "RTX 5090", "K80", "V100", *(known.capability for known in architectures())]
    questions = list(product(gpus, ["", "418.87", "470.256.02", "525.60.12", "535", "570.124.06", "580", "590"]))
    ask = """questions => questions.map(([gpu, driver]) => {
        document.getElementById("gpu").value = gpu;
        document.getElementById("driver").value = driver;
        return answer().chosen?.id ?? null;
    })"""
    expected = [recommend(matrix.cells, [find_gpu(gpu)], driver or None).cell for gpu, driver in questions]
    assert page.evaluate(ask, questions) == [cell and cell.id for cell in expected]
    assert len(set(expected)) > 5
    assert "Install a driver of branch 580" in pick(page, "V100", "590")
    page.close()


def test_every_command_can_be_copied_and_tfcert_installed(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    pick(page, "T4", "550")
    assert page.inner_text("#install pre >> nth=0").startswith("pipx install ")
    assert page.locator("pre").count() > 4
    for command in page.locator("pre").all():
        button = command.locator("+ button")
        button.click()
        expect(button).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == command.inner_text()


def test_each_row_has_its_lowest_driver_and_each_mark_a_legend(page):
    assert page.locator("#matrix .driver").all_inner_texts() == ["525.60.13"] * 6 + ["450.80.02"]
    marks = set(page.locator("#matrix td.mark").all_inner_texts())
    assert len(marks) > 2
    assert marks <= set(page.locator("#legend b").all_inner_texts())
    assert set(page.locator("#matrix .badge").all_inner_texts()) == set(
        page.locator(".levels .badge").all_inner_texts()
    )


@pytest.mark.parametrize("width", [320, 390, 800, 1220])
def test_the_table_is_readable_without_scrolling_sideways(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    pick(page, "T4", "550")
    assert page.evaluate("document.documentElement.scrollWidth") == width
    cells = """all => all.filter(one => one.checkVisibility()).map(one => [
        one.getBoundingClientRect().right, one.scrollWidth - one.clientWidth, parseFloat(getComputedStyle(one).fontSize)
    ])"""
    measured = page.locator("#matrix tbody :is(th, td)").evaluate_all(cells)
    assert len(measured) > 90
    assert [(right, spill, size) for right, spill, size in measured if right > width or spill > 0 or size < 14] == []
    label = page.locator("#matrix .driver >> nth=0").evaluate("one => getComputedStyle(one, '::before').content")
    assert page.locator("#matrix thead").is_visible() or "Lowest driver" in label


def test_the_page_names_gpus_as_recommend_does(page):
    names = ["8.6", "sm_120", "Ampere", "NVIDIA A100-SXM4-40GB", "Quadro RTX 6000", "RTX 6000 Ada", "rtx3070ti", "Arc"]
    names += [*page.locator("datalist option").evaluate_all("all => all.map(one => one.value)"), "TITAN X (Pascal)"]
    expected = [gpu and gpu.capability for gpu in map(find_gpu, names)]
    assert page.evaluate("names => names.map(capabilityOf)", names) == expected
    assert expected.count(None) == 1


def test_text_from_a_certificate_stays_text(page):
    page.select_option("#tf", "2.20.0")
    page.fill("#gpu", "T4")
    page.click("#choice")
    assert MARKUP in page.inner_text("#answer") and MARKUP in page.locator("details[open]").inner_text()
    assert page.locator("img").count() == 0


def test_someone_elses_page_is_not_overwritten(tmp_path):
    write_page(tmp_path, [], None, None)
    page = write_page(tmp_path, [], None, None)
    page.write_text("mine")
    with pytest.raises(InputError, match="tfcert did not write it"):
        write_page(tmp_path, [], None, None)
    assert page.read_text() == "mine"
