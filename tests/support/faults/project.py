"""Ways in which a project's image fails its user while TensorFlow is sound."""

from dataclasses import replace
from pathlib import Path

from support.faults.model import fault

from tfcert.certify.smoke import Smoke
from tfcert.lock.model import Added
from tfcert.matrix.variants import make_variant
from tfcert.project.wants import Wants


def naming(*packages):
    def prepare(subject):
        lock = subject.lock.model_copy(update={"added": Added(named=packages, provided={}, builds={})})
        return replace(subject, cell=replace(subject.cell, variant=make_variant(Wants(packages))), lock=lock)

    return prepare


def install(name, code):
    return f"""
    mkdir $SITE/{name} $SITE/{name}-1.0.dist-info
    echo '{code}' > $SITE/{name}/__init__.py
    echo '{name}/__init__.py,,' > $SITE/{name}-1.0.dist-info/RECORD
    """


# fmt: off
FAULTS = {
    "no-libgl": fault("imports", "`import viewer` fails", "--system libgl", "`import crasher` fails", flavor="runtime",
        script=install("crasher", "import os; os.abort()")
        + install("viewer", 'import ctypes; ctypes.CDLL("libGL.so.1")'),
        prepare=naming("crasher", "six", "viewer")),
    "hides-by-variable": fault("imports", "Importing shy hides the GPU", "CUDA_VISIBLE_DEVICES=''", flavor="runtime",
        script=install("shy", 'import os; os.environ["CUDA_VISIBLE_DEVICES"] = ""'), prepare=naming("six", "shy")),
    "hides-by-call": fault("imports", "Importing shy hides the GPU", "no visible GPU", flavor="runtime",
        script=install("shy", 'import tensorflow as tf; tf.config.set_visible_devices([], "GPU")'),
        prepare=naming("shy", "six")),
    "smoke-fails": fault("smoke", "status 1", script="rm -r $SITE/termcolor*",
        prepare=lambda subject: replace(subject, smoke=Smoke("python -c 'import termcolor'", Path(__file__).parent))),
}
# fmt: on
