"""What all tasks share: the selection flags, `--json`, and turning errors into exit statuses."""

import errno
import functools
import inspect
import io
import os
import re
import shlex
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from invoke.context import Context
from invoke.tasks import Task

from tfcert.console import masking_logins, print_json, say
from tfcert.errors import InputError, MachineError, OwnFaultError, TfcertError
from tfcert.text import printable

if TYPE_CHECKING:
    from tfcert.plan.settings import Settings

_SELECTION_HELP = {
    "tf": "TensorFlow release: 2.19, any patch such as 2.19.0, or latest. Repeat it, or separate with commas.",
    "cuda": "Only cells with this CUDA, such as 12.9.",
    "cudnn": "Only cells with this cuDNN, such as 9.3.",
    "python": "Only cells with this Python, such as 3.12.",
    "flavor": "runtime (default), jupyter or devel.",
    "cell": "A cell by its whole id. Repeat it, or separate with commas.",
    "all": "Every cell of the matrix.",
    "matrix": "Another matrix file than tfcert's own (default: TFCERT_MATRIX).",
    "project": "A project's folder. Its dependencies pick TensorFlow and Python, and are added in a last layer.",
    "requirements": "The dependency file to read, in any format, in place of the one that would be found.",
    "extra": "An extra or a dependency group of the project to add. Repeat it, or separate with commas.",
    "system": "A conda-forge package to add, such as ffmpeg. Repeat it, or separate with commas.",
    "with_": "A requirement to add, such as pandas or 'pandas>=2'. Repeat it, or separate with commas.",
    "no_infer": "Take nothing from the project's code: no release, package or tool that its files do not name.",
    "loosen": "Let the project's versions give way to others where they cannot all hold.",
    "newest": "Take today's versions of what the project does not pin, and not those of TensorFlow's time.",
    "locked": "Exit 2 if the lock, such as the project's tfcert.lock, would have to change.",
    "variant": "The name that ends the tags of the project's image (default: from its folder, or custom-<hash>).",
    "for_gpu": 'Choose for another machine\'s GPU, such as "RTX 5090" or 9.0. Repeat it for several kinds.',
    "for_driver": "Choose for another machine's NVIDIA driver, such as 535.104.",
}
CODE_HELP = {
    "with_code": "Add the project's files as a last layer, without secrets and what its ignore files name.",
    "cmd": 'With --with-code, the image\'s default command, such as "python train.py".',
}
_REPEATABLE = ("tf", "cell", "extra", "system", "with_", "for_gpu")
_BETWEEN_PACKAGES = re.compile(r",(?![^\[]*\])(?=\s*[\w./])")
"""A comma within extras, or before a comparison, is part of one requirement."""
IN_PROJECT = True
_SWITCHES = ("all", "loosen", "newest", "no_infer", "locked")
_INSTEAD = {
    "dry": "`run --print` and `init --print` show what those would do, and `list` shows a selection.",
    "command-timeout": "Use `timeout SECONDS tfcert ...`, which ends it as Ctrl-C does.",
    "debug": "Put it before the task.",
    "write-pyc": "Put it before the task.",
    "version": "Run `tfcert --version` by itself.",
}


class OwnTask(Task[Any]):
    takes_a_command = False


def refusal(flag: str) -> InputError:
    return InputError(
        f"Invoke's --{flag} would have no effect on this task, so nothing was done.",
        _INSTEAD.get(flag, "Leave it out."),
    )


def command(
    name: str, in_project: bool = False, /, **flag_help: str
) -> Callable[[Callable[..., int | None]], Task[Any]]:
    """Make a task of a function whose parameters are its flags and whose result is its exit status.

    A parameter called `settings` stands for all the selection flags, and `words` for a command after the flags. One
    called `json` needs no help text. One whose default is `()` may be repeated. With `in_project`, the project is the
    one around the current folder unless another, or an image, is named. So it is under --with-code, which a task
    offers by giving it a help text, as it does --cmd. Both arrive within `settings`.
    """

    def decorate(function: Callable[..., int | None]) -> Task[Any]:
        flags = dict(inspect.signature(function).parameters)
        selects, takes_a_command = (flags.pop(special, None) is not None for special in ("settings", "words"))
        defaults = {flag: False if flag in _SWITCHES else None for flag in _SELECTION_HELP if selects}
        of_code = {flag: default for flag, default in (("with_code", False), ("cmd", None)) if flag in flag_help}
        defaults |= of_code
        repeated = [flag for flag, parameter in flags.items() if parameter.default == ()]
        defaults |= {flag: None if flag in repeated else parameter.default for flag, parameter in flags.items()}
        helps = {**_SELECTION_HELP, "json": "Print only JSON on stdout.", **flag_help}

        @functools.wraps(function)
        def body(_context: Context, **given: Any) -> None:
            def call() -> int | None:
                if _context.config.run.dry:  # A variable or a file of Invoke's may ask for it too.
                    raise refusal("dry")
                if selects:
                    selection = {flag: given.pop(flag, None) for flag in _SELECTION_HELP}
                    selection |= {flag: given.pop(flag, default) for flag, default in of_code.items()}
                    around = selection.get("with_code") or (in_project and given.get("image") is None)
                    given["settings"] = _settings(selection, bool(around))
                if takes_a_command:
                    given["words"] = shlex.split(_context.remainder)
                return function(**given)

            if status := exit_status_of(call, as_json=bool(given.get("json"))):
                sys.exit(status)

        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        parameters = [inspect.Parameter(flag, kind, default=value) for flag, value in defaults.items()]
        body.__signature__ = inspect.Signature([inspect.Parameter("_context", kind), *parameters])  # type: ignore[attr-defined]
        task = OwnTask(
            body,
            name=name,
            help={flag: helps[flag] for flag in defaults},
            iterable=[*(_REPEATABLE if selects else ()), *repeated],
            auto_shortflags=False,
        )
        task.takes_a_command = takes_a_command
        return task

    return decorate


def _settings(flags: dict[str, Any], in_project: bool) -> "Settings":
    from tfcert.plan.settings import Settings
    from tfcert.project.team import read_team

    flags["for_gpu"] = tuple(flags["for_gpu"] or ())  # What nvidia-smi prints has commas of its own.
    flags["with_"] = tuple(part.strip() for value in flags["with_"] or () for part in _BETWEEN_PACKAGES.split(value))
    for flag in set(_REPEATABLE) - {"for_gpu", "with_"}:
        flags[flag] = tuple(part.strip() for value in flags[flag] or () for part in value.strip(", ").split(","))
    if in_project and flags["project"] is None:
        from tfcert.plan.homes import existing_home
        from tfcert.project.around import project_around

        flags["project"] = str(project_around(Path.cwd(), existing_home))
    flags |= {flag: bool(flags[flag]) for flag in _SWITCHES}
    settings = Settings(**flags)
    return settings.with_team(read_team(settings.folder)) if settings.project else settings


def reader_left() -> int:
    """The status for output that nobody reads any more, as after `| head`. What is still buffered is dropped."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 141


def exit_status_of(call: Callable[[], int | None], as_json: bool) -> int | None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A cancelled CI job cleans up as Ctrl-C does.
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors != "replace":
        sys.stdout.reconfigure(errors="backslashreplace")  # Users' text may not fit the terminal's encoding.
    with masking_logins():
        return _reported(call, as_json)


def _reported(call: Callable[[], int | None], as_json: bool) -> int | None:
    try:
        return call()
    except KeyboardInterrupt:
        say("Interrupted. Run the same command again to go on.")
        return 130
    except BrokenPipeError:
        return reader_left()
    except TfcertError as error:
        failure = error
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        failure = MachineError(
            f"{'The disk is full' if full else 'The system refused an operation'}: {error}",
            "Free some space (`tfcert clean` helps), or set TFCERT_CACHE to a folder on another disk."
            if full
            else "Check that the path exists and that you may use it, then try again.",
        )
    except Exception as error:
        failure = OwnFaultError.of(error)
    say(printable(f"Error: {failure}"))
    if as_json:
        print_json({"error": failure.message, "hint": failure.hint})
    return failure.exit_status
