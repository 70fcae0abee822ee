"""Imports TensorFlow and then each named package, in one process, as a user's program would.

    python imports.py CAPABILITY PACKAGE[=MODULE]...

It reports on each as it goes, so that a crash is known to be the next one's, and last on the GPUs that are left.
`reports.project` has the fields.
"""

import csv
import importlib
import os
import re
import signal
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import List

from . import standin_session as session
from .probe_tools import describe, emit

SECONDS_EACH = 300
NOT_THE_PACKAGE = {"test", "tests", "testing", "doc", "docs", "example", "examples", "benchmarks", "scripts", "setup"}


def plain(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def code_files(package: str) -> List[List[str]]:
    """The parts of each module's dotted name, from the package's own record."""
    folders = (one for place in sys.path for one in Path(place).glob("*.dist-info"))
    folder = next(
        (one for one in folders if plain(one.name[: -len(".dist-info")].rpartition("-")[0]) == plain(package)), None
    )
    if folder is None:
        raise ModuleNotFoundError(f"{package} is not installed")
    paths = [row[0] for row in csv.reader((folder / "RECORD").read_text(encoding="utf-8").splitlines()) if row]
    names = [re.sub(r"\.py$|(\.[\w-]+)?\.so$", "", path).split("/") for path in paths if path.endswith((".py", ".so"))]
    return [parts for parts in names if all(map(str.isidentifier, parts)) and parts[0] not in NOT_THE_PACKAGE]


def main_module(package: str) -> str:
    """The module of the package's name, or else its biggest; within a namespace such as `google`, the same again."""
    files, found = code_files(package), []  # type: List[List[str]], List[str]
    while files and ["__init__"] not in files and [] not in files:
        sizes = Counter(parts[0] for parts in files)
        found.append(max(sizes, key=lambda name: (plain(name) == plain(package), name[0] != "_", sizes[name])))
        files = [parts[1:] for parts in files if parts[0] == found[-1]]
    return ".".join(found)


def main() -> None:
    session.announce(sys.argv[1])
    arguments, sys.argv = sys.argv[2:], ["imports"]  # Some packages read the command line as they are imported.
    for argument in ["tensorflow=tensorflow", *arguments]:
        package, _, module = argument.partition("=")
        signal.alarm(SECONDS_EACH)
        error = ""
        try:
            module = module or main_module(package)
            if module:
                importlib.import_module(module)
        except BaseException as failure:
            cause = failure.__cause__ or failure.__context__
            error = describe(failure) + (
                f" (after {describe(cause)})" if isinstance(cause, (ImportError, OSError)) else ""
            )
        sys.stdout = sys.__stdout__
        emit({"package": package, "module": module, "error": error})
    with suppress(Exception):
        variables = {name: value for name, value in os.environ.items() if name.startswith(("CUDA_", "CUDNN_"))}
        gpus = sys.modules["tensorflow"].config.experimental.get_visible_devices("GPU")
        emit({"gpus": len(gpus), "variables": variables}, "afterwards")
    os._exit(0)  # A package may have left threads that never end.


if __name__ == "__main__":
    main()
