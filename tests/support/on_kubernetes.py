"""What the tests of `certify` and `run` on Kubernetes share. A `place` is an OnKubernetes."""

import base64
import json
import sys
from contextlib import contextmanager
from posixpath import basename

import yaml
from support.clusters import documented
from support.daemons import wait_until

MODEL = "nvidia.com/gpu.product"
ASKS_FOR_A_GPU = "object.spec.containers.exists(c, c.resources.?limits.orValue({}).exists(l, l == 'nvidia.com/gpu'))"
ON_THE_CPU = "--unchecked", "--gpus", "none"


def kubectl(place, *words, document=None):
    return place.cluster.kubectl(f"--namespace={place.namespace}", *words, document=document)


def objects(place, kind):
    return json.loads(kubectl(place, "get", kind, "-o=json"))["items"]


def pod_spec(place, spec):
    """As Notepad saves it."""
    text = spec if isinstance(spec, str) else yaml.dump(spec)
    (path := place.cluster.folder / f"{place.namespace}.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    return "--pod-spec", path


def run_words(place, ref, flags, script):
    command = ["sh", "-c", script] if isinstance(script, str) else script
    return sys.executable, "-m", "tfcert", "run", *place.flags(ref), *flags, "--", *command


def run(place, ref, flags, script):
    done = place.cluster.run(*run_words(place, ref, flags, script), env=place.env, check=False)
    assert "a fault of its own" not in done.stderr, done.stderr
    return done


def begin(place, ref, flags, script):
    """The process, once the script has printed its first line."""
    process = place.cluster.start(*run_words(place, ref, flags, script), env=place.env)
    assert process.stdout.readline() == "started\n", process.communicate()
    return process


def ended(process, seconds=120):
    """`communicate` would pass over what a `readline` has buffered."""
    stdout = process.stdout.read()
    stderr = process.stderr.read()
    assert "Traceback" not in stderr and "a fault of its own" not in stderr, stderr
    return process.wait(seconds), stdout, stderr


def assert_nothing_is_left(place):
    wait_until(lambda: not place.cluster.leftovers(place.namespace), "the jobs to go", seconds=60)


def may_list_nodes(place):
    role = documented("yaml", "kind: ClusterRole\n").replace("NAMESPACE", place.namespace)
    place.cluster.kubectl("apply", "--filename=-", document=role)


@contextmanager
def on_the_node(cluster, verb, *settings):
    """A `label` or a `taint`."""
    cluster.kubectl(verb, "node", "node", *settings)
    try:
        yield
    finally:
        cluster.kubectl(verb, "node", "node", *(f"{one.partition('=')[0]}-" for one in settings))


def patching(*patches):
    return [{"patchType": "JSONPatch", "jsonPatch": {"expression": f"[{patch}]"}} for patch in patches]


def stand_in_gpu(place, name, driver=None):
    """Plays the device plugin. A pod that asks for a GPU gets a plain file for the device, a script for nvidia-smi, and
    the `driver`'s files, by their paths.
    """
    files = {"/dev/nvidiactl": b"", "/usr/local/nvidia/bin/nvidia-smi": f"#!/bin/sh\necho '{name}'\n".encode()}
    files |= driver or {}
    is_new = "stand-in" not in kubectl(place, "get", "configmaps")
    data = {basename(path): base64.b64encode(content).decode() for path, content in files.items()}
    place.cluster.create(place.namespace, "v1", "ConfigMap", "stand-in", binaryData=data)
    if is_new:
        source = "Object.spec.volumes.configMap{name: 'stand-in', defaultMode: 365}"
        volume = f"Object.spec.volumes{{name: 'gpu', configMap: {source}}}"
        patches = [f"JSONPatch{{op: 'add', path: '/spec/volumes/-', value: {volume}}}"]
        for path in files:
            mount = f"{{'name': 'gpu', 'subPath': '{basename(path)}', 'mountPath': '{path}'}}"
            patches.append(f"JSONPatch{{op: 'add', path: '/spec/containers/0/volumeMounts/-', value: {mount}}}")
        only = [{"name": "gpu", "expression": ASKS_FOR_A_GPU}]
        place.cluster.policy(place.namespace, "pods", matchConditions=only, mutations=patching(*patches))
