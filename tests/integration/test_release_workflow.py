"""The release workflow's own `tfcert` commands, against a registry on loopback that wants a password."""

import shutil

import pytest
from support.folders import use_folders
from support.publishing import fetch_published, key_pair, publishing
from support.registries import running_registry
from support.workflows import tfcert_steps

from tfcert.lock.lockfile import stored_lock
from tfcert.registry.attestations.cosign import Trust


@pytest.fixture
def registry(tmp_path):
    (tmp_path / "registry").mkdir()
    with running_registry(tmp_path / "registry", password=True) as running:
        yield running
    shutil.rmtree(tmp_path / "registry")


def test_the_sequence_with_a_tiny_image(engine, run_tfcert, tmp_path, monkeypatch, registry):
    """Each job starts on an empty machine. This image holds no TensorFlow, so the test stands in for `certify`."""
    keys = key_pair(tmp_path)
    with publishing(engine, run_tfcert, tmp_path, monkeypatch, registry) as publisher:
        matrix, cell = publisher.matrix, publisher.cell
        monkeypatch.setenv("TFCERT_MATRIX", str(matrix.path))
        (planned, _) = publisher.json(publisher.run("ci-matrix", "--all", "--local"))["include"]

        def certify(flags):
            if "--registry" in flags:
                fetch_published(
                    publisher.engine, flags["--registry"], cell, stored_lock(matrix, cell), Trust(flags["--key"])
                )
            else:
                publisher.build()
            certificate = publisher.certify(flags["--level"])
            if "--out" in flags:
                (tmp_path / flags["--out"]).mkdir()
                (tmp_path / flags["--out"] / "certificate.json").write_text(certificate.model_dump_json())

        def run_job(name, job):
            publisher.remove_local_images()
            use_folders(monkeypatch, tmp_path / f"cache-{job}")
            for task, *flags in tfcert_steps(name, job, keys, CELL=planned["id"], REGISTRY=publisher.repository):
                if task == "certify":
                    certify(dict(flag.partition("=")[::2] for flag in flags))
                else:
                    done = publisher.run(task, *flags)
                    assert done.returncode == 0, done.stderr

        run_job("release-cell.yml", "simulated")
        run_job("release-cell.yml", "gpu")
        assert cell.id not in publisher.tags()
        run_job("release-cell.yml", "promote")
        assert publisher.tags()[cell.id] == publisher.tags()[f"{cell.id}-simulated"]
        run_job("release.yml", "report")
        assert "Passed with Test T4" in (tmp_path / "site" / "index.html").read_text()
