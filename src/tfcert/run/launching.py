"""Leads a request to the place where its command is to run."""

from tfcert.run.request import Request
from tfcert.runners.protocol import Launch


def prepare(request: Request) -> Launch:
    """The image fits the GPUs there, and has passed its checks there."""
    if request.runner == "kubernetes":
        from tfcert.run.on_cluster import prepare_on_cluster

        return prepare_on_cluster(request)
    if request.runner == "apptainer":
        from tfcert.run.in_sif import prepare_in_sif

        return prepare_in_sif(request)
    from tfcert.run.on_engine import prepare_on_engine

    return prepare_on_engine(request)
