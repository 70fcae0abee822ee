"""Ways in which a project's code, beside which its scripts start, breaks a sound TensorFlow."""

from support.faults.model import fault

from tfcert.build import labels
from tfcert.keys import key_of

WITH_CODE = f"LABEL {labels.COMMAND}={key_of(['bash'])}"

# fmt: off
FAULTS = {
    "code-hides-numpy": fault("tensorflow", "`import numpy` finds /workspace/numpy.py", "Rename", slow=True,
        script="touch /workspace/numpy.py", settings=WITH_CODE, flavor="runtime"),
    "code-hides-random": fault("tensorflow", "`import random` finds /workspace/random.py", "Rename",
        script="touch /workspace/random.py /workspace/os.py", settings=WITH_CODE, flavor="runtime"),
    "code-hides-h5py": fault("import", "mine", slow=True,
        script="echo 'raise RuntimeError(\"mine\")' > /workspace/h5py.py", settings=WITH_CODE, flavor="runtime"),
}
# fmt: on
