"""A real one-node Kubernetes."""

import hashlib
import io
import json
import os
import secrets
import subprocess
import sys
import tarfile
import time
from contextlib import contextmanager
from pathlib import Path

import yaml
from support.clusters import Cluster, documented, running
from support.daemons import program, wait_until
from support.registries import running_registry

from tfcert.engine import connect

_AS_OWNER = "setpriv", f"--reuid={os.getuid()}", "--init-groups", f"--regid={os.getgid()}"


def _kubeconfig(token, namespace="default", **trust):
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "test",
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": namespace}}],
        "clusters": [{"name": "test", "cluster": {"server": "https://10.77.0.1:6443", **trust}}],
        "users": [{"name": "test", "user": {"token": token}}],
    }


def _tar(files):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode = len(content), 0o755
            tar.addfile(entry, io.BytesIO(content))
    return archive.getvalue()


def _sandbox_image():
    """Every pod needs one, and the default comes from a public registry."""
    layer = _tar({"sleep": Path(program("busybox")).read_bytes()})
    rootfs = {"type": "layers", "diff_ids": [f"sha256:{hashlib.sha256(layer).hexdigest()}"]}
    config = {"os": "linux", "architecture": "amd64", "config": {"Cmd": ["/sleep", "9999999"]}, "rootfs": rootfs}
    manifest = [{"Config": "config", "Layers": ["layer"], "RepoTags": ["localhost/sandbox:1"]}]
    return _tar({"layer": layer, "config": json.dumps(config).encode(), "manifest.json": json.dumps(manifest).encode()})


def _kubernetes_settings(folder):
    token = secrets.token_hex()
    addresses = {"type": "host-local", "subnet": "10.78.0.0/24"}
    documents = {
        "admin.json": _kubeconfig(token, **{"insecure-skip-tls-verify": True}),
        "cni/pods.conflist": {"cniVersion": "0.4.0", "name": "pods", "plugins": [{"type": "ptp", "ipam": addresses}]},
        "kubelet.json": {
            "apiVersion": "kubelet.config.k8s.io/v1beta1",
            "kind": "KubeletConfiguration",
            "containerRuntimeEndpoint": f"unix://{folder}/containerd.sock",
            "authentication": {"anonymous": {"enabled": True}, "webhook": {"enabled": False}},
            "authorization": {"mode": "AlwaysAllow"},
            # The rest keeps it from managing the machine's cgroups, firewall, swap and disk.
            "featureGates": {"KubeletInUserNamespace": True},
            "cgroupsPerQOS": False,
            "enforceNodeAllocatable": [],
            "makeIPTablesUtilChains": False,
            "failSwapOn": False,
            "resolvConf": "",
            "evictionHard": {"nodefs.available": "100Mi"},
            "imageGCHighThresholdPercent": 100,
            "containerLogMonitorInterval": "3s",
        },
    }
    (folder / "cni").mkdir()
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document))
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    (folder / "engine-socket").write_text(connect().endpoint.host.removeprefix("unix://"))
    (folder / "sandbox.tar").write_bytes(_sandbox_image())
    (folder / "containerd.toml").write_text(
        f'version = 2\nroot = "{folder}/containerd"\ngrpc.address = "{folder}/containerd.sock"\n'
        '[plugins."io.containerd.grpc.v1.cri"]\nsandbox_image = "localhost/sandbox:1"\n'
        "disable_apparmor = true\nrestrict_oom_score_adj = true\n"
        f'cni.bin_dir = "/usr/lib/cni"\ncni.conf_dir = "{folder}/cni"\n'
    )


class Kubernetes(Cluster):
    def kubectl(self, *words, document=None):
        input = "" if document is None else document if isinstance(document, str) else json.dumps(document)
        return self.run("kubectl", f"--kubeconfig={self.folder}/admin.json", *words, input=input).stdout

    def namespace(self):
        """A new one under `restricted`. Gives its name, and the settings of an account with the documented Role."""
        name = f"team-{secrets.token_hex(3)}"
        labels = {"pod-security.kubernetes.io/enforce": "restricted"}
        space = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}}
        role = documented("yaml", "kind: Role\n")
        self.kubectl("create", f"--namespace={name}", "--filename=-", document=f"{yaml.dump(space)}---\n{role}")
        token = self.kubectl("create", "token", "tfcert", f"--namespace={name}", "--duration=4h").strip()
        trust = {"certificate-authority": f"{self.folder}/certs/apiserver.crt"}
        (self.folder / f"{name}.json").write_text(json.dumps(_kubeconfig(token, name, **trust)))
        return name, {"KUBECONFIG": self.folder / f"{name}.json"}

    def leftovers(self, namespace):
        names = self.kubectl("get", "jobs,pods,configmaps,secrets", f"--namespace={namespace}", "--output=name").split()
        return [name for name in names if name not in ("configmap/kube-root-ca.crt", "configmap/stand-in")]

    def tfcert(self, *words, env):
        return self.run(sys.executable, "-m", "tfcert", *words, env=env, check=False)

    def inside(self, ref):
        """The name under which the cluster reaches an image of the registry. It has the same port there."""
        return ref

    def claim(self, namespace, name):
        """Makes a ReadWriteOnce claim on a new disk, which only root can write. Gives its folder."""
        disk = f"{namespace}-{name}"
        self.run("mkdir", "--mode=755", self.folder / disk)
        here = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": ["node"]}]}
        both, size = {"accessModes": ["ReadWriteOnce"], "storageClassName": disk}, {"storage": "1Gi"}
        volume = {"capacity": size, "local": {"path": str(self.folder / disk)}}
        volume["nodeAffinity"] = {"required": {"nodeSelectorTerms": [here]}}
        self.create(namespace, "v1", "PersistentVolume", disk, spec=both | volume)
        self.create(namespace, "v1", "PersistentVolumeClaim", name, spec=both | {"resources": {"requests": size}})
        self.kubectl("wait", f"--namespace={namespace}", "--for=jsonpath={.status.phase}=Bound", f"pvc/{name}")
        return self.folder / disk

    def create(self, namespace, version, kind, name, **fields):
        document = {"apiVersion": version, "kind": kind, "metadata": {"name": name}, **fields}
        self.kubectl("apply", f"--namespace={namespace}", "--filename=-", document=document)

    def policy(self, namespace, resource, **rules):
        """Has the cluster refuse (`validations`) or change (`mutations`) a namespace's new pods or jobs."""
        kind, version = ("Mutating", "v1beta1") if "mutations" in rules else ("Validating", "v1")
        name, version = f"{namespace}-{secrets.token_hex(3)}", f"admissionregistration.k8s.io/{version}"
        rule = {"apiGroups": ["*"], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": [resource]}
        selector = {"matchLabels": {"kubernetes.io/metadata.name": namespace}}
        spec = {"matchConstraints": {"resourceRules": [rule], "namespaceSelector": selector}, **rules}
        binding = {"policyName": name}
        if kind == "Mutating":
            spec["reinvocationPolicy"] = "Never"
        else:
            binding["validationActions"] = ["Deny"]
        self.create(namespace, version, f"{kind}AdmissionPolicy", name, spec=spec)
        self.create(namespace, version, f"{kind}AdmissionPolicyBinding", name, spec=binding)
        time.sleep(1.5)  # The API server looks for new ones once a second.


@contextmanager
def kubernetes(registry):
    """The files of `registry`, which runs outside, are also served inside, on the same port."""
    with running("kubernetes", _kubernetes_settings) as (folder, pid):
        cluster = Kubernetes(folder, pid)
        serve = 'setsid docker-registry serve "$0" >registry.log 2>&1 &'
        cluster.run(*_AS_OWNER, "sh", "-c", serve, registry.folder / "config.yml", cwd=folder)
        wait_until(lambda: f":{registry.port} " in cluster.run("ss", "-ltn").stdout, "the registry")
        yield cluster


class Laptop:
    """A user with this machine's engine and cache, who also reaches the cluster and a registry that it pulls from."""

    def __init__(self, cluster, registry):
        self.cluster, self.registry = cluster, registry
        self.repository = f"{registry.host}/team/projects"
        self.namespace, login = cluster.namespace()
        own = {name: value for name, value in os.environ.items() if name.startswith(("TFCERT_", "XDG_", "HOME", "UV_"))}
        self.env = own | login | {"DOCKER_HOST": f"unix://{cluster.folder}/engine.sock"}

    def fetch(self, project):
        """Builds the project's packages, outside: no index can be reached from the cluster's network."""
        subprocess.run([sys.executable, "-m", "tfcert", "build", "--project", project], check=True, capture_output=True)

    def command(self, project, *words):
        """The command line for `tfcert run --runner kubernetes --registry ... WORDS`, typed in the project's folder."""
        run = "-m", "tfcert", "run", "--runner", "kubernetes", "--registry", self.repository
        return self.cluster.command(*_AS_OWNER, sys.executable, *run, *words, env=self.env, cwd=project)


@contextmanager
def laptop_and_cluster(folder):
    """`folder` gets the registry's files, which are removed afterwards."""
    try:
        with running_registry(folder) as registry, kubernetes(registry) as cluster:
            yield Laptop(cluster, registry)
    finally:
        subprocess.run(["rm", "-rf", folder / "data"], check=True)
