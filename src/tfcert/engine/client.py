"""The engine: images, builds and containers, the same for Docker and Podman."""

import hashlib
import json
import os
import re
import shutil
import socket
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import docker.errors
from docker.utils import parse_repository_tag

from tfcert.engine import janitor
from tfcert.engine.connection.endpoint import Endpoint, private_host
from tfcert.engine.containers import creation, strays
from tfcert.engine.containers.container import Container, call
from tfcert.engine.faults import (
    CONNECTION_ERRORS,
    engine_stopped,
    explanation,
    raise_if_disk_full,
    raise_if_layers_are_missing,
    translated,
)
from tfcert.engine.images import buildtool, podman, push_pull
from tfcert.engine.model import CacheRecord, ContainerSpec, ImageInfo, RunResult, StartError
from tfcert.errors import InputError, MachineError, ProblemError

PLATFORM = "linux/amd64"
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}
_REFERENCE = re.compile(r"[A-Za-z0-9\[][\w.:/@\[\]-]*", re.ASCII)


class Engine:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.api = endpoint.api
        self._strays_removed = False

    @cached_property
    def info(self) -> dict[str, Any]:
        with translated("describe itself"):
            return dict(self.api.info())

    @cached_property
    def _version(self) -> dict[str, Any]:
        with translated("describe itself"):
            return dict(self.api.version())

    @property
    def kind(self) -> Literal["docker", "podman"]:
        names = [component["Name"] for component in self._version.get("Components") or ()]
        return "podman" if any("Podman" in name for name in names) else "docker"

    @property
    def architecture(self) -> str:
        """As in image platforms: amd64, arm64."""
        return _ARCHITECTURES.get(self._version["Arch"], str(self._version["Arch"]))

    @property
    def private(self) -> bool:
        """Whether `scripts/engine` started it."""
        return self.endpoint.host == private_host() or "io.tfcert.private=true" in (self.info.get("Labels") or ())

    @property
    def identity(self) -> str:
        """The same for one image store, however it is reached. Podman makes up a new ID for each answer."""
        parts = self.info["Name"], self.info["DockerRootDir"], self.info["ID"] if self.kind == "docker" else ""
        return f"{self.kind}-{hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]}"

    @property
    def on_this_machine(self) -> bool:
        return not self.endpoint.remote and self.info["Name"] == socket.gethostname()

    @property
    def shares_files(self) -> bool:
        """Whether it can mount this machine's folders. Docker Desktop's virtual machine can.

        Many machines have the same name, so one that is reached over SSH is never taken for this one.
        """
        return not self.endpoint.remote or (not self.endpoint.ssh and self.info["Name"] == socket.gethostname())

    @property
    def has_bridge(self) -> bool:
        """Whether containers get a network of their own. The private daemon gives none."""
        with translated("list networks"):
            return self.kind == "podman" or bool(self.api.networks(names=["bridge"]))

    @property
    def has_init(self) -> bool:
        """Whether `run --init` works. Podman's init is a package of its own, which it only recommends."""
        places = f"{os.environ.get('PATH', '')}:/usr/libexec/podman:/usr/lib/podman"
        return self.kind == "docker" or sys.platform != "linux" or bool(shutil.which("catatonit", path=places))

    def has_security_option(self, name: str) -> bool:
        """`rootless` or `selinux`."""
        return any(f"name={name}" in option.split(",") for option in self.info.get("SecurityOptions") or ())

    def require_amd64(self) -> None:
        """Refuse to certify under emulation, which proves nothing about a GPU machine."""
        if self.architecture != "amd64":
            raise MachineError(
                f"This engine runs on {self.architecture}, and TensorFlow's GPU images are {PLATFORM}.",
                "Use a remote x86-64 engine: DOCKER_HOST=ssh://USER@HOST.",
            )

    def free_disk(self) -> int | None:
        """Bytes free where images are stored, or None if that is on another machine."""
        if not self.on_this_machine:
            return None
        try:
            return shutil.disk_usage(self.info["DockerRootDir"]).free
        except OSError:
            return None

    def image(self, ref: str) -> ImageInfo | None:
        wrong = InputError(f"'{ref}' is not an image name.", "Give one such as tensorflow/tensorflow:2.19.0-gpu.")
        if not _REFERENCE.fullmatch(ref) or ".." in ref or "//" in ref:
            raise wrong
        with translated(f"inspect {ref}"):
            try:
                found = self.api.inspect_image(ref)  # type: ignore[no-untyped-call]
            except docker.errors.APIError as error:
                if re.search(r"invalid reference|must be lowercase", explanation(error)) or error.status_code == 400:
                    raise wrong from error
                if error.status_code == 404:
                    return None
                raise
        return ImageInfo(
            id=found["Id"],
            tags=tuple(tag.removeprefix("localhost/") for tag in found.get("RepoTags") or ()),
            repo_digests=tuple(found.get("RepoDigests") or ()),
            os=found["Os"],
            architecture=found["Architecture"],
            diff_ids=tuple(found["RootFS"].get("Layers") or ()),
            config=found.get("Config") or {},
            size=found["Size"],
        )

    def images(self, label: str | None = None) -> list[ImageInfo]:
        """All images, or those with a label (`KEY` or `KEY=VALUE`)."""
        with translated("list images"):
            listed = self.api.images(quiet=True, filters={"label": label} if label else None)
        return [image for image in map(self.image, dict.fromkeys(listed)) if image]

    def tag(self, ref: str, new: str) -> None:
        with translated(f"tag {ref} as {new}", InputError):
            self.api.tag(ref, *parse_repository_tag(self._local_name(new)), force=True)

    def _local_name(self, ref: str) -> str:
        """Podman's API would file a bare name under docker.io, and its builder files it under localhost."""
        return f"localhost/{ref}" if "/" not in ref and self.kind == "podman" else ref

    def remove_image(self, ref: str) -> bool:
        """Remove a tag, and the image with its last tag. False if it is absent or something still uses it."""
        with translated(f"remove {ref}"):
            try:
                self.api.remove_image(ref)
            except docker.errors.APIError as error:
                if error.status_code in (404, 409):
                    return False
                raise
        return True

    def pull(self, ref: str, on_progress: push_pull.OnProgress | None = None) -> ImageInfo:
        self.image(ref)
        push_pull.follow(
            "pull", ref, lambda: self.api.pull(ref, stream=True, decode=True, platform=PLATFORM), on_progress
        )
        if image := self.image(ref):
            return image
        raise push_pull.failure("pull", ref, "the transfer ended early")

    def push(self, ref: str, on_progress: push_pull.OnProgress | None = None) -> str:
        """Push one tag, with the login from Docker's configuration. Returns the manifest's digest."""
        name, tag = parse_repository_tag(ref)
        digest = push_pull.follow(
            "push", ref, lambda: self.api.push(name, tag or "latest", stream=True, decode=True), on_progress
        )
        if not digest:
            raise push_pull.failure("push", ref, "the transfer ended early")
        return digest

    def import_rootfs(self, tar_path: Path, ref: str, labels: Mapping[str, str]) -> ImageInfo:
        name, tag = parse_repository_tag(self._local_name(ref))
        changes = [f"LABEL {key}={json.dumps(value)}" for key, value in labels.items()]
        params = {"fromSrc": "-", "repo": f"{name}:{tag or 'latest'}", "changes": changes, "platform": PLATFORM}
        with tar_path.open("rb") as archive, translated(f"import {ref}"):
            answer = call(self.api, "POST", f"/v{self.api.api_version}/images/create", params=params, data=archive).text
        raise_if_disk_full(answer, f"import {ref}")
        if '"error' in answer or not (image := self.image(ref)):
            raise MachineError(f"The engine could not import {ref}: {answer.strip()}")
        return image

    @cached_property
    def build_tool(self) -> buildtool.BuildTool:
        if self.kind == "podman":
            return buildtool.podman_tool(self.endpoint)
        return buildtool.docker_tool(self.endpoint, self._version["Version"])

    def build(
        self,
        context: Path,
        dockerfile: Path,
        *,
        tag: str | None = None,
        target: str | None = None,
        build_args: Mapping[str, str] | None = None,
        labels: Mapping[str, str] | None = None,
        no_cache: bool = False,
        on_line: Callable[[str], None] | None = None,
    ) -> None:
        """Build with the network off. With no tag, only the build cache is filled."""
        tool = self.build_tool
        arguments = ["--network=none", f"--platform={PLATFORM}"]
        arguments += [f"--tag={tag}"] if tag else tool.cache_only
        arguments += [f"--target={target}"] if target else []
        arguments += [f"--build-arg={name}={value}" for name, value in (build_args or {}).items()]
        arguments += [f"--label={name}={value}" for name, value in (labels or {}).items()]
        arguments += ["--no-cache"] if no_cache else []
        if self.endpoint.local_podman and not self._strays_removed:
            self.remove_strays()
        with podman.keeping_tmp(dockerfile) if self.kind == "podman" else nullcontext(dockerfile) as file:
            status, tail = tool.run([*arguments, f"--file={file.absolute()}", str(context.absolute())], on_line)
        if status == 0:
            return
        doing = f"build {tag or target or 'the image'}"
        raise_if_disk_full(tail, doing)
        raise_if_layers_are_missing(tail, doing)
        if not self.endpoint.answers():
            raise engine_stopped(doing)
        if "exec format error" in tail and self.architecture != "amd64":
            self.require_amd64()
        raise ProblemError(f"Could not {doing}. The last lines of output:\n{tail}")

    def build_cache(self) -> list[CacheRecord]:
        """BuildKit's records, whoever made them. Podman has none: its cache is untagged images."""
        if self.kind == "podman":
            return []
        with translated("list its build cache"):
            url = f"/v{self.api.api_version}/system/df"
            records = call(self.api, "GET", url, params={"type": "build-cache"}).json().get("BuildCache") or ()
        return [
            CacheRecord(
                id=record["ID"],
                type=record["Type"],
                description=record["Description"],
                size=record["Size"],
                in_use=record["InUse"],
                created=datetime.fromisoformat(record["CreatedAt"]),
                parents=tuple(filter(None, record.get("Parents") or record.get(" Parents") or [record.get("Parent")])),
            )
            for record in records
        ]

    def remove_build_cache(self, ids: Iterable[str]) -> int:
        """Remove these records, except those in use or beneath a record that stays. Returns the bytes freed."""
        wanted = sorted(set(ids))
        if not wanted or self.kind == "podman":
            return 0
        pattern = f"^({'|'.join(map(re.escape, wanted))})$"  # The engine takes one value, as a regular expression.
        with translated("remove build cache"):
            return int(self.api.prune_builds(filters={"id": pattern}, all=True)["SpaceReclaimed"])  # type: ignore[arg-type]

    @contextmanager
    def container(self, spec: ContainerSpec) -> Iterator[Container]:
        """Create a container with its files, not yet started, and always remove it. No image is ever pulled."""
        with self.container_name() as name:
            with translated("create the container", StartError):
                self._create(name, spec)
            container = Container(self.endpoint, name, spec)
            container.copy_in(spec.files)
            yield container

    @contextmanager
    def container_name(self) -> Iterator[str]:
        """The container that gets this name is removed afterwards, however tfcert ends."""
        if not self._strays_removed:
            self.remove_strays()
        name = strays.NAME_PREFIX + os.urandom(6).hex()
        withdraw = janitor.watch("container", name, self.endpoint.to_json())
        try:
            yield name
        finally:
            if self._remove_container(name):  # Else the engine may still be creating it, or be restarting.
                withdraw()

    def mounted_folders(self) -> list[Path]:
        """The folders of its machine that running containers have, whoever started them."""
        with translated("list containers"):
            listed = self.api.containers()
        return [
            Path(one["Source"]) for container in listed for one in container.get("Mounts") or () if one.get("Source")
        ]

    def has_volume(self, name: str) -> bool:
        with translated("list volumes"):
            return any(one["Name"] == name for one in self.api.volumes()["Volumes"] or ())

    def _create(self, name: str, spec: ContainerSpec) -> None:
        if self.kind == "podman":
            # A GPU's device nodes may be open to a group only.
            body = creation.podman_body(spec, keep_groups=bool(spec.gpu) and self.has_security_option("rootless"))
            call(self.api, "POST", "/v4.0.0/libpod/containers/create", json=body | {"name": name})
        else:
            body = creation.docker_body(spec, self.info.get("DefaultRuntime", ""))
            call(self.api, "POST", f"/v{self.api.api_version}/containers/create", params={"name": name}, json=body)

    def _remove_container(self, name: str) -> bool:
        for _ in range(2):  # Podman refuses once if the container ends just as it is being killed.
            with suppress(*CONNECTION_ERRORS):  # What a stopped engine keeps is a stray for the next run.
                self.api.remove_container(name, v=True, force=True)
                return True
        return False

    def run(self, spec: ContainerSpec) -> RunResult:
        """Run a container to its end or its time limit."""
        with self.container(spec) as container:
            return container.run()

    def remove_strays(self) -> int:
        """Remove the containers of tfcert runs that died, and count them."""
        self._strays_removed = True
        with translated("list containers"):
            listed = self.api.containers(all=True, filters={"label": strays.RUN_LABEL})
        ended = ("created", "exited", "stopped", "dead")
        listed = [one for one in listed if strays.COMMAND_LABEL not in one["Labels"] or one["State"] in ended]
        dead = [one["Id"] for one in listed if strays.is_stray("".join(one["Names"][:1]), one["Labels"])]
        builds = podman.remove_working_containers() if self.endpoint.local_podman else 0
        return builds + sum(map(self._remove_container, dead))
