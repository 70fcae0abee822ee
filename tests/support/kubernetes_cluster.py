"""A real one-node Kubernetes."""

import hashlib
import io
import json
import os
import secrets
import sys
import tarfile
from contextlib import contextmanager
from pathlib import Path

import yaml
from support.clusters import Cluster, documented, running
from support.daemons import program, wait_until

REGISTRY_PORT = 5000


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
        },
    }
    (folder / "cni").mkdir()
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document))
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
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
        names = self.kubectl("get", "jobs,pods,configmaps", f"--namespace={namespace}", "--output=name").split()
        return [name for name in names if "kube-root-ca" not in name]

    def tfcert(self, *words, env):
        return self.run(sys.executable, "-m", "tfcert", *words, env=env, check=False)

    def inside(self, ref):
        """The name under which the cluster reaches an image of the registry."""
        return f"127.0.0.1:{REGISTRY_PORT}/{ref.partition('/')[2]}"


@contextmanager
def kubernetes(registry):
    """The files of `registry`, which runs outside, are also served inside."""
    with running("kubernetes", _kubernetes_settings) as (folder, pid):
        cluster = Kubernetes(folder, pid)
        address = {"REGISTRY_HTTP_ADDR": f"127.0.0.1:{REGISTRY_PORT}"}
        serve = 'setsid docker-registry serve "$0" >registry.log 2>&1 &'
        as_owner = "setpriv", f"--reuid={os.getuid()}", "--clear-groups", f"--regid={os.getgid()}"
        cluster.run(*as_owner, "sh", "-c", serve, registry.folder / "config.yml", env=address, cwd=folder)
        wait_until(lambda: f":{REGISTRY_PORT} " in cluster.run("ss", "-ltn").stdout, "the registry")
        yield cluster
