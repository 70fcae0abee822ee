"""One namespace of a cluster, through the official client, in the API's own JSON."""

# mypy: disable-error-code="no-untyped-call"

import json
import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import urllib3
import yaml
from kubernetes import config
from kubernetes.client.api_client import ApiClient
from kubernetes.client.configuration import Configuration
from kubernetes.client.exceptions import ApiException
from kubernetes.stream import ws_client
from websocket import WebSocketException

from tfcert.engine.containers.streams import BoundedOutput
from tfcert.engine.model import ContainerSpec, RunResult
from tfcert.errors import MachineError
from tfcert.text import redact

Object = dict[str, Any]

AGAIN = "No certificate was written. Run the same command again when the cluster is well."
_OWN_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")
_REQUEST_SECONDS = 20
_OUTAGE_SECONDS = 20
_UNREACHABLE = (urllib3.exceptions.HTTPError, ApiException, WebSocketException, OSError)
_HINTS = {
    401: "Log in to the cluster again.",
    403: "Check --namespace, its quota, and that your account has the Role in docs/clusters.md.",
    404: "Check --namespace.",
}


class RefusedError(MachineError):
    """The API server answered with an error."""

    def __init__(self, doing: str, status: int, body: bytes) -> None:
        said = body.decode(errors="replace")
        with suppress(ValueError, KeyError, TypeError):
            said = json.loads(body)["message"]
        self.status, self.said = status, redact(said)[:1000]
        super().__init__(f"The cluster refused to {doing}: {self.said}", _HINTS.get(status, AGAIN))


class Api:
    def __init__(self, namespace: str | None) -> None:
        self._settings = Configuration()
        own_namespace = _log_in(self._settings)
        self.namespace = namespace or own_namespace
        self.where = f"{self._settings.host} {self.namespace}"
        self._settings.retries = 0
        if not self._settings.verify_ssl:  # The kubeconfig's own choice, which would be warned of at every request.
            urllib3.disable_warnings(urllib3.exceptions.InsecureRequestWarning)
        self._client = ApiClient(self._settings)

    def create(self, kind: str, body: Object) -> Object:
        try:
            return self._json(f"create {kind}", "POST", self._path(kind), {"fieldValidation": "Strict"}, body)
        except RefusedError as error:
            if error.status != 409:
                raise
        # A first try got through, and its answer was lost.
        return self.get(kind, body["metadata"]["name"]) if kind == "jobs" else body

    def get(self, kind: str, name: str) -> Object:
        return self._json(f"show {kind}/{name}", "GET", f"{self._path(kind)}/{name}")

    def list(self, kind: str, **query: str) -> Sequence[Object]:
        return self._json(f"list {kind}", "GET", self._path(kind), query)["items"] or ()

    def delete(self, kind: str, name: str) -> None:
        """With all that it owns. What cannot be deleted now expires later."""
        with suppress(MachineError):
            query = {"propagationPolicy": "Background"}
            self._read(f"delete {kind}", "DELETE", f"{self._path(kind)}/{name}", query, patience=2)

    def log(self, pod: str, container: str) -> str:
        path = f"{self._path('pods')}/{pod}/log"
        output = self._read("show a pod's log", "GET", path, {"container": container, "limitBytes": str(32 << 20)})
        kept = BoundedOutput(ContainerSpec.max_output)
        kept.add(output)
        return kept.text()

    def execute(self, pod: str, container: str, command: Sequence[str], seconds: float) -> RunResult | None:
        """None if the command did not start."""
        query = [("container", container), ("stdout", "true"), ("stderr", "true"), *(("command", w) for w in command)]
        _, url, headers, _, _ = self._request("GET", f"{self._path('pods')}/{pod}/exec", query)
        try:
            stream = ws_client.WSClient(self._settings, url.replace("http", "ws", 1), headers, False, binary=True)
            try:
                stream.run_forever(timeout=seconds)
                overran = stream.is_open()
                stdout, stderr, ending = (stream.read_channel(number) for number in (1, 2, 3))
            finally:
                stream.close()
        except _UNREACHABLE as error:
            raise MachineError(
                f"The cluster did not run a command in the pod {pod}: {redact(str(error))[-500:]}", _HINTS[403]
            ) from error
        if not overran and not ending:
            raise MachineError(f"The connection to the pod {pod} was lost.", AGAIN)
        outcome = {} if overran else json.loads(ending)
        causes = (outcome.get("details") or {}).get("causes") or ()
        status = next((int(cause["message"]) for cause in causes if cause.get("reason") == "ExitCode"), None)
        status = 0 if outcome.get("status") == "Success" else status
        if status is None and not overran:
            return None
        return RunResult(status, stdout.decode(errors="replace"), stderr.decode(errors="replace"))

    def _path(self, kind: str) -> str:
        if kind == "nodes":
            return "/api/v1/nodes"
        return f"{'/apis/batch/v1' if kind == 'jobs' else '/api/v1'}/namespaces/{self.namespace}/{kind}"

    def _request(self, method: str, path: str, query: object, body: Object | None = None) -> Any:
        headers = {"Accept": "application/json, */*", "Content-Type": "application/json"}
        return self._client.param_serialize(method, path, None, query, headers, body, auth_settings=["BearerToken"])

    def _json(
        self, doing: str, method: str, path: str, query: Mapping[str, str] | None = None, body: Object | None = None
    ) -> Object:
        answer = self._read(doing, method, path, query, body)
        try:
            return dict(json.loads(answer))
        except (ValueError, TypeError) as error:
            raise MachineError(
                f"{redact(self._settings.host)} did not answer as Kubernetes does.", "Check your kubeconfig's server."
            ) from error

    def _read(
        self,
        doing: str,
        method: str,
        path: str,
        query: Mapping[str, str] | None = None,
        body: Object | None = None,
        patience: float = _OUTAGE_SECONDS,
    ) -> bytes:
        """Rides out a restart of the API server."""
        deadline = time.monotonic() + patience
        while True:
            failure: MachineError
            try:
                _, url, headers, sent, _ = self._request(method, path, query, body)
                response = self._client.call_api(method, url, headers, sent, _request_timeout=_REQUEST_SECONDS)
                content: bytes = response.read()
            except _UNREACHABLE as error:
                said = redact(str(getattr(error, "reason", None) or error))[-300:]
                failure = MachineError(f"The API server {redact(self._settings.host)} does not answer: {said}", AGAIN)
            else:
                if response.status < 300:
                    return content
                failure = RefusedError(doing, response.status, content)
                if response.status < 500 and response.status != 429:
                    raise failure
            if time.monotonic() > deadline:
                raise failure
            time.sleep(1)


def _log_in(settings: Configuration) -> str:
    """As kubectl does: by the kubeconfig, else as the pod's service account. Gives that login's namespace."""
    files = os.environ.get("KUBECONFIG") or str(Path("~/.kube/config").expanduser())
    try:
        if "KUBERNETES_SERVICE_HOST" in os.environ and not any(map(os.path.exists, files.split(os.pathsep))):
            config.load_incluster_config(settings)
            return _OWN_NAMESPACE.read_text().strip()
        config.load_kube_config(files, client_configuration=settings, persist_config=False)
        return str(config.list_kube_config_contexts(files)[1]["context"].get("namespace") or "default")
    except (config.ConfigException, yaml.YAMLError, OSError, ValueError, TypeError, AttributeError) as error:
        # A YAML error quotes the file, which holds secrets.
        said = "it is not valid YAML" if isinstance(error, yaml.YAMLError) else redact(str(error))[:300]
        raise MachineError(
            f"{files} gives no login to a Kubernetes cluster: {said}",
            "Set KUBECONFIG to a file with which `kubectl get pods` works.",
        ) from error
