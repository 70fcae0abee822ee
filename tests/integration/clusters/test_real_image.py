"""The real 2.19 image on both clusters. Each test takes about 15 GB, and prints its time beside the engine's."""

import json
import subprocess
import time

import pytest
from support import clusters, kubernetes_cluster, places
from support.derived import derived
from support.faults import FAULTS
from support.folders import own_folders
from support.registries import running_registry

pytestmark = pytest.mark.exhaustive


def timed(what, work):
    began = time.monotonic()
    done = work()
    print(f"{what}: {time.monotonic() - began:.0f} s", flush=True)
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    return done


def verdicts(done):
    (certificate,) = json.loads(done.stdout)
    checks = {check["name"]: check["status"] for check in certificate["checks"]}
    return certificate["level"], certificate["content_id"], certificate["cell"], checks


def assert_no_gpu(place, done):
    assert done.returncode == 3 and "no working NVIDIA driver" in done.stderr
    assert not (place.cache / "data/certificates").exists()


def test_on_kubernetes(engine, real_image, on_engine, run_tfcert, tmp_path):
    engines = own_folders(on_engine.cache)
    with running_registry(tmp_path) as registry, kubernetes_cluster.kubernetes(registry) as cluster:
        place = places.OnKubernetes(engine, registry, cluster)
        outside = "--tf", "2.19", "--registry", f"{registry.host}/team/tensorflow"
        inside = *outside[:3], cluster.inside(outside[3])
        timed("engine", lambda: on_engine.certify(real_image, "--level", "simulated"))
        timed("publish", lambda: run_tfcert("publish", *outside, "--level", "simulated", env=engines))

        def certify(*flags):
            return cluster.tfcert("certify", "--runner", "kubernetes", *inside, "--json", *flags, env=place.env)

        assert_no_gpu(place, certify("--level", "gpu"))
        there = timed("kubernetes", lambda: certify("--level", "simulated", "--out", place.cache / "out"))
        here = timed("engine", lambda: on_engine.certify(real_image, "--level", "simulated"))
        assert verdicts(there) == verdicts(here) and verdicts(there)[0] == "simulated"

        no_engine = {**own_folders(tmp_path / "cache"), "DOCKER_HOST": "unix:///nowhere", "TFCERT_ENGINE": "docker"}
        promote = "publish", *outside, "--level", "simulated", "--certificates", place.cache / "out"
        timed("promote", lambda: run_tfcert(*promote, env=no_engine))
        timed("page", lambda: run_tfcert("report", *outside, "--out", tmp_path / "site", env=no_engine))
        assert "kubernetes" in (tmp_path / "site/index.html").read_text().lower()

        for name in ("cudnn-part-missing", "off-the-path", "import-crashes"):
            with derived(engine, real_image, FAULTS[name].change, tmp_path) as ref:
                engine.tag(ref, pushed := f"{outside[3]}:{name}")
                engine.push(pushed)
                engine.remove_image(pushed)
            words = places.WORKER, "kubernetes", cluster.inside(pushed), "examine", FAULTS[name].check
            (check,) = json.loads(place.python(None, *words).stdout)
            assert check["status"] == "failed" and all(word in check["detail"] for word in FAULTS[name].words)
    subprocess.run(["rm", "-rf", tmp_path / "data"], check=True)


def test_under_slurm(engine, real_image, on_engine, on_apptainer, run_tfcert):
    cluster, env = on_apptainer.cluster, on_apptainer.env
    timed("export", lambda: run_tfcert("export", "--tf", "2.19", "--out", cluster.home / "tf.sif"))
    print(f"SIF: {(cluster.home / 'tf.sif').stat().st_size} bytes")
    assert_no_gpu(on_apptainer, cluster.tfcert("certify", "--image", "tf.sif", "--level", "gpu", env=env))
    there = timed("slurm", lambda: cluster.tfcert("certify", "--image", "tf.sif", "--json", env=env))
    here = timed("engine", lambda: on_engine.certify(real_image, "--level", "simulated"))
    assert verdicts(there) == verdicts(here) and verdicts(there)[0] == "simulated"

    (cluster.home / "job.sh").write_text(clusters.documented("sh", "#SBATCH", "slurm"))
    (cluster.home / "train.py").write_text("import tensorflow as tf; print('trained on', tf.__version__)")
    (cluster.home / "module").mkdir(exist_ok=True)
    (cluster.home / "module/numpy.py").write_text("raise ImportError('from the host')")
    (cluster.home / "module/sitecustomize.py").unlink(missing_ok=True)
    batch = "sbatch", "--wait", "--output=job.log", "job.sh"
    done = cluster.as_user(*batch, env=env | {"PYTHONPATH": cluster.home / "module"})
    log = (cluster.home / "job.log").read_text()
    assert done.returncode == 0 and "reaches level simulated" in log and "trained on 2.19" in log, log
    (cluster.home / "tf.sif").unlink()
