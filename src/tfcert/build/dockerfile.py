"""Renders a cell's Dockerfile, whole or a step at a time. Every value in it has matched a strict pattern."""

import functools
import json
from pathlib import Path

import jinja2

from tfcert.build import constraints, labels
from tfcert.build.steps import Step, plan_steps
from tfcert.facts.drivers import driver_floor, require_cuda
from tfcert.keys import key_of
from tfcert.lock.model import Lock
from tfcert.matrix.cell import DEFAULT_BASE, Cell

TOOL_FOLDERS = ("/opt/python/bin", "/opt/compiler/bin", "/usr/local/cuda/bin", "/usr/local/nvidia/bin")
CODE_SCRIPT = "scripts/project.py"
JUPYTER_COMMAND = ("jupyter", "lab", "--ip=0.0.0.0", "--port=8888", "--no-browser", "--allow-root")
_SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


@functools.cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent / "templates")
    environment = jinja2.Environment(
        loader=loader, trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["split_lines"] = str.splitlines
    return environment


def base_reference(cell: Cell, lock: Lock) -> str:
    """The base as the matrix names it, with the lock's digest if it has one."""
    base = cell.base or DEFAULT_BASE
    return f"{base}@{lock.base_digest}" if lock.base_digest and "@" not in base else base


def render_step(step: Step, parent: str, tools: str = "tools") -> str:
    return _templates().get_template("layer.j2").render(step=step, parent=parent, tools=tools)


def image_path(cell: Cell) -> str:
    return ":".join([*(one for one in TOOL_FOLDERS if cell.flavor == "devel" or "compiler" not in one), _SYSTEM_PATH])


def render_settings(cell: Cell, lock: Lock, parent: str | None = None) -> str:
    values = {
        "org.opencontainers.image.title": "tfcert TensorFlow GPU",
        "org.opencontainers.image.description": _description(cell),
        "org.opencontainers.image.version": cell.id,
        labels.CELL: cell.id,
        labels.TF: cell.tf,
        labels.CUDA: cell.cuda,
        labels.CUDNN: cell.cudnn,
        labels.PYTHON: cell.python,
        labels.FLAVOR: cell.flavor,
        labels.LOCK: lock.sha256,
        **({labels.CHANGED: cell.change} if cell.change else {}),
    }
    return (
        _templates()
        .get_template("settings.j2")
        .render(
            cell=cell,
            parent=parent,
            command=json.dumps(_flavors_command(cell)),
            labels=values,
            constraints=constraints.PATH,
            path=image_path(cell),
            driver=driver_floor(cell.stack.driver_cuda),
            require_cuda=require_cuda(cell.stack.driver_cuda),
        )
    )


def render_code(cell: Cell, parent: str | None = None, by_add: bool = False) -> str:
    """The default command is the user's text. As JSON it is one line, in which a builder expands nothing.

    Podman's RUN leaves the time of the build in a layer, so it needs `by_add`. Docker's ADD leaves a record in the
    builder's cache that nothing marks as tfcert's, and so one more for each edit.
    """
    assert cell.code is not None
    values = {"org.opencontainers.image.version": cell.id, labels.CELL: cell.id, labels.CODE: cell.code.digest}
    command = cell.code.command or _flavors_command(cell)
    values[labels.COMMAND] = key_of(command)
    template = _templates().get_template("code.j2")
    return template.render(parent=parent, script=CODE_SCRIPT, by_add=by_add, labels=values, command=json.dumps(command))


def render_dockerfile(cell: Cell, lock: Lock, scripts: str) -> str:
    """`scripts` is a hash of what goes into the image besides this file and the lock."""
    header = _templates().get_template("header.j2")
    parts = [header.render(cell=cell, description=_description(cell), base=base_reference(cell, lock), scripts=scripts)]
    parent = "${BASE}"
    for step in plan_steps(cell, lock):
        parts.append(render_step(step, parent))
        parent = parent if step.name == "tools" else step.name
    return "\n".join([*parts, render_settings(cell, lock)])


def _flavors_command(cell: Cell) -> tuple[str, ...]:
    return JUPYTER_COMMAND if cell.flavor == "jupyter" else ("bash",)


def _description(cell: Cell) -> str:
    name = f"TensorFlow {cell.tf}{' (changed)' * bool(cell.change)}"
    return f"{name} with CUDA {cell.cuda} and cuDNN {cell.cudnn} on Python {cell.python} ({cell.flavor})"
