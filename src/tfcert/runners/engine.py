"""Runs jobs in containers of Docker or Podman. Only the user's own command gets a network and their files."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from tfcert.cache import cache_dir
from tfcert.engine import janitor
from tfcert.engine.client import Engine
from tfcert.engine.containers.strays import run_labels
from tfcert.engine.gpu import find_request, parse_devices
from tfcert.engine.model import ContainerSpec, GpuRequest, ImageInfo, RunResult, StartError
from tfcert.engine.programs import engine_program
from tfcert.engine.user_container import JIT_CACHE, bind
from tfcert.errors import InputError
from tfcert.matrix.cell import Cell
from tfcert.runners.allotment import allotted_devices
from tfcert.runners.engine_work.launch import EngineLaunch, engine_launch
from tfcert.runners.jit_cache import jit_cache
from tfcert.runners.local import fill, run_process
from tfcert.runners.protocol import Execute, Job
from tfcert.runners.site import Site
from tfcert.runners.user_command import container_for, engine_flags, mount_points, network_for
from tfcert.runners.work import Work

_ENGINES_OWN_STATUS = 125


class EngineRunner:
    folder = "/.tfcert"

    def __init__(self, engine: Engine, ref: str, gpus: str | GpuRequest = "all", cell: Cell | None = None) -> None:
        """`gpus` names the GPUs to look for, or is a request that is known to work. `cell` is what the image is."""
        engine.require_amd64()
        if (image := engine.image(ref)) is None:
            raise InputError(f"The engine has no image {ref}.", "Build or pull it first.")
        self._engine, self._image, self._gpus, self._cell = engine, image, gpus, cell

    def describe(self) -> ImageInfo:
        return self._image

    def can_mount(self) -> bool:
        return self._engine.shares_files

    def run(self, job: Job) -> RunResult:
        gpu = self._gpus if job.gpu and isinstance(self._gpus, GpuRequest) else None
        if job.project:
            return self._as_run_would(job, job.project, gpu)
        places = (self.folder, job.files), (job.driver_folder, job.driver), ("/usr/bin", job.programs)
        files = {f"{folder}/{name}": content for folder, named in places for name, content in named.items()}
        spec = ContainerSpec(
            self._image.id, job.command, job.entrypoint, env=job.env, files=files, gpu=gpu, timeout=job.seconds
        )
        if job.jit and self._cell and self.can_mount():
            with suppress(StartError):  # The engine may not see the cache, as when tfcert itself is in a container.
                return self._to_its_end(self._with_jit_cache(spec), job)
        return self._to_its_end(spec, job)

    def launch(self, work: Work) -> EngineLaunch:
        gpu = self._gpus if work.gpu and isinstance(self._gpus, GpuRequest) else None
        return engine_launch(self._engine, self._image.id, self._cell, gpu, work)

    def _to_its_end(self, spec: ContainerSpec, job: Job) -> RunResult:
        with self._engine.container(spec) as container:
            container.start()
            return container.wait(watch=job.watch)

    def _with_jit_cache(self, spec: ContainerSpec) -> ContainerSpec:
        """What the driver writes has to be the user's, for `run` to read. A rootless engine maps root to them."""
        user = "0:0" if self._engine.has_security_option("rootless") else f"{os.getuid()}:{os.getgid()}"
        return replace(
            spec, user=user, folders={JIT_CACHE: jit_cache()}, env={**spec.env, "CUDA_CACHE_PATH": JIT_CACHE}
        )

    def _as_run_would(self, job: Job, project: Path, gpu: GpuRequest | None) -> RunResult:
        """A read-only root takes no copies, so the job's files are mounted, from below a private folder."""
        container = container_for(self._engine, site := Site(project), self._cell)
        site.make_mount_points(mount_points(container))
        words, env = engine_program(self._engine.endpoint, self._engine.kind)
        words += ["run", "--rm", *engine_flags(self._engine, container, gpu, network_for(self._engine), site)]
        with tempfile.TemporaryDirectory(dir=cache_dir("partial")) as scratch, self._engine.container_name() as name:
            janitor.watch("folder", scratch)
            fill(Path(scratch, "files"), {**job.files, **job.programs})
            binds = {self.folder: "files", **{f"/usr/bin/{one}": f"files/{one}" for one in job.programs}}
            words += [f"--mount={bind(f'{scratch}/{source}', place, 'readonly')}" for place, source in binds.items()]
            words += [f"--name={name}", *(f"--label={key}={value}" for key, value in run_labels().items())]
            words += [
                f"--env={one}={value}" for one, value in {**job.env, "TFCERT_WORKSPACE": container.workspace}.items()
            ]
            words += [] if job.entrypoint is None else [f"--entrypoint={''.join(job.entrypoint[:1])}"]
            words += [self._image.id, *(job.entrypoint or ())[1:], *(job.command or ())]
            result = run_process(words, env, job.seconds)
        if result.exit_status == _ENGINES_OWN_STATUS and result.stderr.startswith(("docker: ", "Error: ")):
            raise StartError(f"The container could not start: {result.stderr.strip()}")
        return result

    @contextmanager
    def shell(self, seconds: float) -> Iterator[Execute]:
        with self._engine.container(ContainerSpec(self._image.id, ["sleep", "3600"], [], timeout=seconds)) as container:
            container.start()
            yield container.exec

    def get_gpus(self) -> str:
        if isinstance(self._gpus, str):
            as_allotted = parse_devices(self._gpus) == ("all",) and self._engine.shares_files
            self._gpus = find_request(self._engine, allotted_devices() if as_allotted else self._gpus, self._image.id)
        return str(self._gpus)
