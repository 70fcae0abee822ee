"""The user's one cache of what the driver compiles from PTX. The driver keys it by the code, the GPU and itself."""

import os
from pathlib import Path

from tfcert.cache import cache_dir


def jit_cache() -> Path:
    """Nobody else may write it, since what it holds is run."""
    folder = cache_dir("jit", str(os.getuid()))
    folder.chmod(0o700)
    return folder
