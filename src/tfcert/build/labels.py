"""The labels that tie an image to its cell, and the name under which layers are kept."""

CELL = "io.tfcert.cell"
LOCK = "io.tfcert.lock"
BASE = "io.tfcert.base"
RECIPE = "io.tfcert.recipe"
TF = "io.tfcert.tensorflow"
CUDA = "io.tfcert.cuda"
CUDNN = "io.tfcert.cudnn"
PYTHON = "io.tfcert.python"
FLAVOR = "io.tfcert.flavor"
CHANGED = "io.tfcert.changed"

LAYERS = "tfcert-layer"
