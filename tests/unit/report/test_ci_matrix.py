import json
import shutil
import subprocess

import pytest
from support.tiny_cells import made_up_certificate, made_up_lock, tiny_matrix

from tfcert.build import context
from tfcert.build.changes import changed_cells
from tfcert.build.generate import generate
from tfcert.errors import InputError
from tfcert.evidence.certificate import Check
from tfcert.lock.lockfile import cell_dir, stored_lock, write_lock
from tfcert.matrix.load import load_matrix
from tfcert.report.ci_matrix import check_count
from tfcert.report.summary import write_job_summary


def test_the_matrix_is_one_line_of_strings(run_tfcert):
    done = run_tfcert("ci-matrix", "--tf", "2.10,2.19", env={"DOCKER_HOST": "unix:///nonexistent"})
    old, new = json.loads(done.stdout)["include"]

    assert done.stdout.count("\n") == 1
    assert (old["tf"], old["python"]) == ("2.10.1", "3.10")
    assert new.items() >= {"cuda": "12.5", "cudnn": "9.3", "image": "tfcert:2.19.1-cuda12.5-cudnn9.3-py3.12"}.items()


def test_a_level_cannot_be_required_without_a_registry(run_tfcert):
    done = run_tfcert("ci-matrix", "--tf", "2.19", "--level", "gpu")
    assert (done.returncode, done.stdout) == (2, "")


def test_more_jobs_than_github_allows_are_refused():
    with pytest.raises(InputError, match="256"):
        check_count(load_matrix().cells[:1] * 257)


def test_changed_cells(tmp_path, monkeypatch):
    def git(*arguments):
        identity = "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"
        subprocess.run(["git", *identity, *arguments], cwd=tmp_path, check=True, capture_output=True)

    def changed(ref):
        return changed_cells(matrix, matrix.cells, ref)

    (tmp_path / "gpu imagés").mkdir()
    matrix = tiny_matrix(tmp_path / "gpu imagés")
    first, second = matrix.cells
    with pytest.raises(InputError, match="not in a git repository"):
        changed("HEAD")
    for cell in matrix.cells:
        generate(matrix, cell, stored_lock(matrix, cell))
    git("init")
    git("add", ".")
    git("commit", "-m", "one")
    assert changed("HEAD") == []

    write_lock(cell_dir(matrix, second), made_up_lock(second, "newer"))
    generate(matrix, second, stored_lock(matrix, second))
    git("commit", "-am", "two")
    assert changed("HEAD~1") == [second]
    with monkeypatch.context() as patch:
        patch.setattr(context, "SCRIPTS", shutil.copytree(context.SCRIPTS, tmp_path / "scripts"))
        assert changed("HEAD") == []
        (context.SCRIPTS / "layer.py").write_text("EPOCH = 1\n")
        assert "differs" in generate(matrix, first, stored_lock(matrix, first), check=True)
        assert changed("HEAD") == [first, second]
    (cell_dir(matrix, first) / "Dockerfile").write_text("FROM scratch\n")
    assert changed("HEAD") == [first]

    (matrix.path.parent / "extra.txt").write_text("six\nattrs\n")
    matrix = load_matrix(matrix.path)
    assert len(changed("HEAD")) == 2
    for ref in ("nowhere", "--output=file", ""):
        with pytest.raises(InputError, match="fetch-depth"):
            changed(ref)


def test_the_job_summary_is_appended_and_keeps_text_from_images_as_text(tmp_path, monkeypatch):
    cell, summary = load_matrix().cells[0], tmp_path / "summary.md"
    summary.write_text("before\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    check = Check(name="import", status="failed", detail="a|b\n### <img src=x> ![x](https://a.example)")
    made = [
        made_up_certificate(cell, made_up_lock(cell), "sha256:0", level, **changes)
        for level, changes in (("simulated", {}), ("none", {"checks": [check]}))
    ]

    write_job_summary(made)

    text = summary.read_text()
    assert text.startswith(f"before\n### {cell.id}: simulated (no GPU was used)")
    assert "Limit: Work across two GPUs" in text and "none (failed)" in text
    assert not any(markup in text for markup in ("<img", "a|b", "![", "https://", "\n### &"))
