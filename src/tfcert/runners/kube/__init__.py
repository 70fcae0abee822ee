"""Runs each job, and the user's command, as a Kubernetes Job."""

from importlib.util import find_spec

from tfcert.errors import MachineError


def require_client() -> None:
    """Before any other file of this folder is imported."""
    if find_spec("kubernetes") is None:
        raise MachineError(
            "The Kubernetes client is not installed.", "Install tfcert with its extra: `pip install '.[kubernetes]'`."
        )
