"""Runs probes in containers of Docker or Podman. Only the user's own command gets a network and a mount."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tfcert.build.user_steps import WORKSPACE
from tfcert.engine.client import Engine
from tfcert.engine.gpu import find_request
from tfcert.engine.model import ContainerSpec, GpuRequest, ImageInfo, Network, RunResult
from tfcert.errors import InputError
from tfcert.runners.protocol import Execute, Job


class EngineRunner:
    folder = "/.tfcert"

    def __init__(self, engine: Engine, ref: str, gpus: str = "all") -> None:
        engine.require_amd64()
        if (image := engine.image(ref)) is None:
            raise InputError(f"The engine has no image {ref}.", "Build or pull it first.")
        self._engine, self._image, self._gpus = engine, image, gpus
        self._request: GpuRequest | None = None

    def describe(self) -> ImageInfo:
        return self._image

    def can_mount(self) -> bool:
        return self._engine.shares_files

    def run(self, job: Job) -> RunResult:
        places = (self.folder, job.files), (job.driver_folder, job.driver), ("/usr/bin", job.programs)
        files = {f"{folder}/{name}": content for folder, named in places for name, content in named.items()}
        gpu = self._request if job.gpu else None
        spec = ContainerSpec(
            self._image.id, job.command, job.entrypoint, env=job.env, files=files, gpu=gpu, timeout=job.seconds
        )
        if job.project:
            network: Network = "bridge" if self._engine.has_bridge else "host"
            mounts = {WORKSPACE: job.project}
            spec = replace(spec, mounts=mounts, user=self._engine.caller, network=network, memory=0, pids=0)
        with self._engine.container(spec) as container:
            container.start()
            return container.wait(watch=job.watch)

    @contextmanager
    def shell(self, seconds: float) -> Iterator[Execute]:
        with self._engine.container(ContainerSpec(self._image.id, ["sleep", "3600"], [], timeout=seconds)) as container:
            container.start()
            yield container.exec

    def get_gpus(self) -> str:
        self._request = find_request(self._engine, self._gpus, self._image.id)
        return str(self._request)
