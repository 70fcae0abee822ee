"""`run` on Kubernetes, whose client is an extra."""

from tfcert.run.request import Request
from tfcert.runners.kube import require_client
from tfcert.runners.protocol import Launch


def prepare_on_cluster(request: Request) -> Launch:
    require_client()
    from tfcert.run.cluster.preparing import prepare

    return prepare(request)
