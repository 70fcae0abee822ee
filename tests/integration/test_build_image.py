"""What the real TensorFlow 2.19 image promises its users."""

import io
import json
import os
import subprocess
import sys
import tarfile

import pytest
from support.mirror import PASSWORD, Mirror, wheel

from tfcert.engine.model import ContainerSpec

TRAIN = (
    "import getpass, numpy, tensorflow as tf; getpass.getuser(); x = numpy.ones((4, 2));"
    "m = tf.keras.Sequential([tf.keras.layers.Dense(1)]); m.compile('sgd', 'mse'); m.fit(x, x[:, 0], verbose=0);"
    "m.save('/tmp/m.keras'); print(tf.__version__)"
)
WHEEL, CONTENT = wheel("extra", "1.0")


def output(engine, image, command, **spec):
    result = engine.run(ContainerSpec(image, ["sh", "-ec", command], **spec))
    assert result.exit_status == 0, result.output
    return result.stdout.strip()


def test_tags_labels_and_the_toolkits_variables(engine, real_image):
    image = engine.image(real_image)
    assert {"tfcert:2.19", "tfcert:2.19.1"} <= set(image.tags)
    assert image.labels["org.opencontainers.image.version"] == real_image.partition(":")[2]
    env = dict(line.split("=", 1) for line in image.config["Env"])
    assert (env["NVIDIA_REQUIRE_CUDA"], env["NVIDIA_DRIVER_CAPABILITIES"]) == ("cuda>=12.0", "compute,utility")
    assert "/usr/local/nvidia/lib64" in env["LD_LIBRARY_PATH"]
    assert not image.config.get("Entrypoint")


def test_any_user_trains_on_a_read_only_root_with_no_shell(engine, real_image):
    spec = ContainerSpec(real_image, ["python", "-c", TRAIN], [], "4321:4321", read_only=True, tmpfs=["/tmp"])
    result = engine.run(spec)
    assert result.stdout.strip() == "2.19.1", result.output


def test_it_is_tidy(engine, real_image):
    names = r"-name 'libcuda.so*' -o -name 'libnvidia-*' -o -name stubs -o -name '*.whl' -o -name '*.conda'"
    names += " -o -name .netrc -o -name pip.conf -o -name .cache -o -path '/tmp/*' -o -path '/var/tmp/*'"
    assert output(engine, real_image, f"find / -xdev \\( {names} \\) ! -path '*/ensurepip/*'", user="0") == ""
    assert output(engine, real_image, "id -u; bash -lc 'pip check'").splitlines() == [
        "1000",
        "No broken requirements found.",
    ]


def test_tensorflow_keeps_only_its_version_headers_and_a_true_record(engine, real_image):
    site = "cd /opt/python/lib/python3.12/site-packages"
    headers = output(engine, real_image, f"{site}; find tensorflow/include -type f -printf '%f\\n'")
    assert {"cuda_config.h"} <= set(headers.split()) <= {"cuda_config.h", "cudnn_version.h"}
    output(engine, real_image, f"{site}; cut -d , -f 1 tensorflow-*.dist-info/RECORD | xargs -d '\\n' ls > /dev/null")


def test_importing_tensorflow_compiles_nothing(engine, real_image):
    written = "touch /tmp/before; python -c 'import tensorflow, keras'; find /opt -newer /tmp/before -name '*.pyc'"
    assert output(engine, real_image, written, user="0") == ""


@pytest.mark.parametrize("user", [None, "4321"])
def test_pip_installs_in_it(engine, real_image, user):
    command = f"pip -q install --no-index /w/{WHEEL}; python -c 'import extra; print(extra.__version__)'"
    assert output(engine, real_image, command, user=user, files={f"/w/{WHEEL}": CONTENT}) == "1.0"


@pytest.mark.parametrize(
    "breaking", [("numpy", "2.9"), ("tensorflow", "2.20"), ("tensorflow-cpu", "2.19.1"), ("nvidia-cudnn-cu13", "9.9")]
)
def test_pip_refuses_what_would_break_it(engine, real_image, breaking):
    wheels = [wheel(*breaking), wheel("greedy", "1.0", ["==".join(breaking)])]
    command = ["pip", "install", "--dry-run", "--no-index", "--find-links=/w", "greedy"]
    result = engine.run(ContainerSpec(real_image, command, files={f"/w/{name}": content for name, content in wheels}))
    assert result.exit_status == 1
    assert f"(constraint) {breaking[0]}" in result.output


def test_pip_installs_in_an_image_from_it(engine, real_image, tmp_path):
    (tmp_path / WHEEL).write_bytes(CONTENT)
    (tmp_path / "Dockerfile").write_text(
        f"FROM {real_image}\nRUN --mount=target=/tmp/tfcert pip install --no-index /tmp/tfcert/{WHEEL}\n"
    )
    tag = f"tfcert-test:{os.urandom(4).hex()}"
    engine.build(tmp_path, tmp_path / "Dockerfile", tag=tag)
    try:
        output(engine, tag, "python -c 'import extra'", user="4321", read_only=True, tmpfs=["/tmp"])
    finally:
        engine.remove_image(tag)


def test_a_variant_from_a_private_index_with_a_source_archive(engine, real_image, run_tfcert, tmp_path):
    files = {
        "setup.py": "from setuptools import setup; setup(name='labtools', version='1.0', py_modules=['labtools'])",
        "PKG-INFO": "Metadata-Version: 2.2\nName: labtools\nVersion: 1.0\n",
        "labtools.py": "ANSWER = 42",
    }
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(f"labtools-1.0/{name}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    (tmp_path / "matrix.yaml").write_text("version: 1\nreleases: [{tf: 2.19, requirements: r.txt, variant: labtest}]")
    env = {"TFCERT_MATRIX": tmp_path / "matrix.yaml"}
    with Mirror(password=True) as mirror:
        mirror.add_file("labtools", "labtools-1.0.tar.gz", buffer.getvalue())
        (tmp_path / "r.txt").write_text(f"--extra-index-url {mirror.url}/simple\nlabtools\n")
        locked = run_tfcert("lock", env=env)
        assert locked.returncode == 0, locked.stderr
        built = run_tfcert("build", "--tf", "2.19", "--json", env=env)
    assert built.returncode == 0, built.stderr
    image = engine.image(json.loads(built.stdout)[0]["image"])
    try:
        assert all(tag.endswith("-labtest") for tag in image.tags if tag.startswith("tfcert:"))
        assert image.diff_ids[:-3] == engine.image(real_image).diff_ids[:-2]
        assert output(engine, image.id, "pip -q check; python -c 'import labtools; print(labtools.ANSWER)'") == "42"
        assert PASSWORD not in json.dumps([engine.api.history(image.id), image.config]) + built.stderr
    finally:
        for tag in image.tags:
            engine.remove_image(tag)


@pytest.mark.exhaustive
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(source, real_image, pytestconfig, tmp_path):
    uv, root = [sys.executable, "-m", "uv", "-q"], pytestconfig.rootpath
    subprocess.run([*uv, "venv", "--python", sys.executable, tmp_path / "venv"], check=True)
    package = f"git+{root.as_uri()}"
    if source == "wheel":
        subprocess.run([*uv, "build", "--out-dir", tmp_path, root], check=True)
        package = next(tmp_path.glob("*.whl"))
    subprocess.run([*uv, "pip", "install", "--python", tmp_path / "venv", package], check=True)
    assert subprocess.run([tmp_path / "venv/bin/tfcert", "lock", "--upgrade"], check=False).returncode == 2
    command = [tmp_path / "venv/bin/tfcert", "certify", "--tf", "2.19", "--level", "simulated", "--json"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert json.loads(result.stdout)[0]["level"] == "simulated", result.stderr
