"""What a job means, for the runners that have no engine to work it out."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tfcert.engine.model import FileContent, StartError, Symlink
from tfcert.runners.protocol import Job


def command_line(config: Mapping[str, Any], job: Job) -> list[str]:
    """As in Docker, naming an entrypoint drops the image's command too."""
    if job.entrypoint is None:
        words = [*(config.get("Entrypoint") or ()), *(job.command or config.get("Cmd") or ())]
    else:
        words = [*job.entrypoint, *(job.command or ())]
    if not words:
        raise StartError("The container could not start: the image has no command.")
    return words


def flattened(files: Mapping[str, FileContent]) -> Iterator[tuple[str, FileContent]]:
    """The files, with each folder replaced by what is in it."""
    for name, content in files.items():
        if isinstance(content, Path) and content.is_dir():
            yield from flattened(
                {
                    f"{name}/{child.name}": Symlink(str(child.readlink())) if child.is_symlink() else child
                    for child in sorted(content.iterdir())
                }
            )
        else:
            yield name, content
