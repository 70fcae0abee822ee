"""Ways to make TensorFlow give a wrong answer, each to one workload alone."""

from support.faults.model import fault

from tfcert.certify.checklist import SHARED_WORKLOADS, WORKLOADS

DOUBLE = """
def _double(owner, name, when=lambda *arguments: True):
    right = getattr(owner, name)
    setattr(owner, name, lambda *given, **named: right(*given, **named) * (2 if when(*given) else 1))
"""
SPOILED = {
    "matmul-float32": "_double(_sys.modules[__name__], 'matmul', lambda a, *_: a.dtype == 'float32')",
    "matmul-float16": "_double(_sys.modules[__name__], 'matmul', lambda a, *_: a.dtype == 'float16')",
    "conv-forward": "_double(nn, 'conv2d', lambda a, *_: a.dtype == 'float32')",
    "conv-float16": "_double(nn, 'conv2d', lambda a, *_: a.dtype == 'float16')",
    "conv-backward": "_double(compat.v1.nn, 'conv2d_backprop_filter')",
    "lstm": "_double(nn, 'sigmoid')",
    "fft": "_double(signal, 'fft')",
    "solve": "_double(linalg, 'solve')",
    "sparse": "_double(raw_ops, 'SparseMatrixMatMul')",
    "xla": "_double(_sys.modules[__name__], 'sin')",
    "keras-fit": "_double(nn, 'convolution')",
    "dense-adam": "_double(math, 'sqrt')",
}


def spoil(*lines):
    return "cat >> $SITE/tensorflow/__init__.py <<'END'" + "\n".join([DOUBLE, *lines, "END"])


FAULTS = {f"wrong-{name}": fault(name, "rong answer", script=spoil(line), slow=True) for name, line in SPOILED.items()}
"""Slow one by one, so the default run plants them all in one image."""
ON_A_GPU = ["gpu-driver", *(f"gpu-{name}" for name in WORKLOADS), *SHARED_WORKLOADS]
