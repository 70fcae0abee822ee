"""A publisher's project of tiny cells, with a repository of its own in a test registry."""

import json
import os
import subprocess
from contextlib import contextmanager

from support.folders import use_folders
from support.registries import BASIC, PASSWORD, docker_config
from support.tiny_cells import T4, import_tiny_image, made_up_certificate, tiny_matrix

from tfcert.engine import connect
from tfcert.evidence.store import save_certificate
from tfcert.lock.lockfile import stored_lock
from tfcert.matrix.load import load_matrix
from tfcert.plan.model import Plan
from tfcert.plan.obtain import Sourcing, obtain
from tfcert.registry.client.names import parse_repository
from tfcert.registry.client.remote import Remote

# Nothing listens here, so a program that tried to leave loopback would fail.
NO_WAY_OUT = {"HTTPS_PROXY": "http://127.0.0.1:9", "HTTP_PROXY": "http://127.0.0.1:9", "NO_PROXY": "127.0.0.1"}


class Publisher:
    def __init__(self, engine, run_tfcert, folder, registry, host):
        self.engine, self._run, self.folder, self.registry = engine, run_tfcert, folder, registry
        self.matrix = tiny_matrix(folder)
        self.cell, self.other = self.matrix.cells
        self.variant = self.cell.variant.name
        self.repository = f"{host}/team/{self.variant}"
        self.remote = Remote(parse_repository(self.repository))
        self.images = []

    def build(self, cell=None):
        cell = cell or self.cell
        self.images.append(import_tiny_image(self.engine, cell, stored_lock(self.matrix, cell), self.folder))

    def certify(self, level="gpu", cell=None, gpu=T4, **changes):
        cell = cell or self.cell
        content_id = self.engine.image(cell.image).content_id
        certificate = made_up_certificate(cell, stored_lock(self.matrix, cell), content_id, level, gpu, **changes)
        save_certificate(certificate)
        return certificate

    def release(self, level="gpu", *flags, cell=None):
        """Build, certify and publish. Returns the digest."""
        self.build(cell)
        self.certify(level, cell)
        return self.json(self.task("publish", "--level", level, *flags, cell=cell))[0]["digest"]

    def run(self, *arguments, env=None):
        done = self._run(*arguments, env=NO_WAY_OUT | (env or {}), cwd=self.folder)
        assert PASSWORD not in done.stdout + done.stderr and BASIC not in done.stdout + done.stderr
        return done

    def task(self, name, *flags, cell=None, env=None):
        selection = "--matrix", self.matrix.path, "--cell", (cell or self.cell).id
        return self.run(name, *selection, "--registry", self.repository, "--json", *flags, env=env)

    def verify(self, tag, *flags, env=None):
        return self.run("verify", "--image", f"{self.repository}:{tag}", "--json", *flags, env=env)

    @staticmethod
    def json(done, status=0):
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout)

    def tags(self):
        return self.registry.tags(self.repository)

    def release_tags(self):
        return {tag: digest for tag, digest in self.tags().items() if not tag.startswith(("staging-", "sha256-"))}

    def move_tag(self, tag, digest):
        self.remote.put_manifest(tag, self.remote.manifest(digest))

    def tool(self, *command):
        """Run the real oras or cosign."""
        done = subprocess.run(command, cwd=self.folder, env=os.environ | NO_WAY_OUT, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def remove_local_images(self):
        for image in self.images:
            if self.engine.image(image.id):
                self.engine.api.remove_image(image.id, force=True)


@contextmanager
def publishing(engine, run_tfcert, folder, monkeypatch, registry, host=None):
    """`host` is that of a front for the registry, if there is one."""
    host = host or registry.host
    use_folders(monkeypatch, folder / "cache")
    monkeypatch.setenv("DOCKER_CONFIG", str(docker_config(folder / "docker", host)))
    monkeypatch.setenv("DOCKER_HOST", engine.endpoint.host)
    monkeypatch.setenv("COSIGN_PASSWORD", "key-password")
    # A new connection, since one reads Docker's logins only when it is made.
    publisher = Publisher(connect(), run_tfcert, folder, registry, host)
    try:
        yield publisher
    finally:
        publisher.remove_local_images()


def key_pair(folder):
    """The paths of a new private and public key."""
    environment = os.environ | {"COSIGN_PASSWORD": "key-password"}
    subprocess.run(["cosign", "generate-key-pair"], cwd=folder, env=environment, check=True, capture_output=True)
    return folder / "cosign.key", folder / "cosign.pub"


def fetch_published(engine, repository, cell, lock, trust=None):
    """As `certify --registry` gets its image."""
    return obtain(engine, Plan(load_matrix(), cell, lock), Sourcing(repository, trust, as_published=True)).image
