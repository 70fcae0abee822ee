"""The Invoke tasks. Each reads its flags, calls the package and prints; heavy imports wait until a task runs."""

import importlib
import pkgutil
import sys

from invoke.collection import Collection
from invoke.config import Config
from invoke.program import Program
from invoke.tasks import Task

from tfcert.tasks.command_line import parse_tasks
from tfcert.tasks.common import reader_left

Program.parse_tasks = parse_tasks  # type: ignore[method-assign,assignment]
namespace = Collection()
for _module in pkgutil.iter_modules(__path__):
    for _value in vars(importlib.import_module(f"{__name__}.{_module.name}")).values():
        if isinstance(_value, Task):
            namespace.add_task(_value)


class _NoFiles(Config):
    """No task reads Invoke's own settings, and a home that cannot be read would end in a traceback."""

    def load_base_conf_files(self) -> None:
        pass


def main() -> None:
    """The `tfcert` command."""
    try:
        try:
            _run()
        finally:
            print(end="", flush=True)
    except BrokenPipeError:
        sys.exit(reader_left())


def _run() -> None:
    from importlib.metadata import version

    if not sys.argv[1:]:
        from tfcert.report.guide import GUIDE

        print(GUIDE)
        return
    Program(version("tfcert"), namespace, name="tfcert", binary="tfcert", config_class=_NoFiles).run()
