"""Scripts that `doctor` runs in a process of their own, since a broken driver or TensorFlow can crash or hang one."""

from pathlib import Path

PROBES = Path(__file__).parent
