"""Leads a request to the place where its command is to run."""

from tfcert.errors import InputError
from tfcert.run.options import container_name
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


def rejoin(request: Request, name: str) -> int:
    from tfcert.run.on_engine import rejoin_on_engine

    if request.runner != "engine":
        raise InputError(
            "--rejoin is for an engine.", "Follow the job with `kubectl logs --follow` or Slurm's own tools."
        )
    if request.command or request.only_prints or any(vars(request.options).values()):
        raise InputError("--rejoin follows a command that has been started.", "Give it no command, and only --project.")
    return rejoin_on_engine(request.settings.folder, container_name(name, "--rejoin"))
