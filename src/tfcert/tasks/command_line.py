"""Fits Invoke's parser to tfcert's tasks, under `tfcert` and under `invoke` alike.

It has no hook for words that are not its own, nor for its own flags, so `Program.parse_tasks` is wrapped.
"""

import functools
import re
import shlex
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress

from invoke.exceptions import ParseError
from invoke.parser.context import to_flag
from invoke.parser.parser import Parser
from invoke.program import Program

from tfcert.errors import InputError
from tfcert.tasks.common import OwnTask, exit_status_of, refusal

_SHORT = {"-v": "--volume", "-e": "--env", "-p": "--publish", "-u": "--user", "-w": "--workdir", "-m": "--memory"}
_HONOURED = {"help", "list", "complete", "no-dedupe"}
_BEFORE_A_TASK = {"debug", "write-pyc", "collection", "search-root"}
_WITH_LIST = {"list-depth", "list-format"}
_OF_SHELL_COMMANDS = {"echo", "hide", "pty", "warn-only", "prompt-for-sudo-password", "config"}
"""tfcert runs none through Invoke, so these mean something only beside a task of the user's own."""

_parse_tasks = Program.parse_tasks


def parse_tasks(program: Program) -> None:
    parser = program._make_parser()
    program._make_parser = lambda: parser  # type: ignore[method-assign]  # Making one uses up the tasks' help texts.
    words = [*program.core.unparsed, *(program.argv[program.argv.index("--") :] if "--" in program.argv else ())]
    if (start := _after_run(program, parser, words)) is not None:
        known = [*program.initial_context.args.values(), *parser.contexts[words[start - 1]].args.values()]
        valued = [to_flag(name) for one in known if one.takes_value and not one.optional for name in one.names]
        flags, command = command_apart(words[start:], valued)
        program.core.unparsed, program.core.remainder = [*words[:start], *flags], shlex.join(command)
    _parse_tasks(program)
    ours = [isinstance(program.collection[task.name], OwnTask) for task in program.tasks if task.name]
    refuse = functools.partial(_refuse_what_is_ignored, program, all(ours), runs=start is not None)
    if any(ours) and (status := exit_status_of(refuse, as_json="--json" in program.core.unparsed)):
        sys.exit(status)


def command_apart(words: Sequence[str], valued: Collection[str]) -> tuple[list[str], list[str]]:
    """The words after `run` as long flags, and the command, which starts at the first other word."""
    flags, left = [], list(words)
    while left and left[0].startswith("-") and left[0] != "--":
        word = left.pop(0)
        if word[:2] in _SHORT:
            word = f"{_SHORT[word[:2]]}={word[2:].removeprefix('=')}" if word[2:] else _SHORT[word]
        if re.fullmatch(r"-[it]*d[it]*", word):
            flags.append("--detach")
        elif not re.fullmatch(r"-[it]+|--rm|--interactive|--tty", word):  # Docker's habits: these are done anyway.
            flags.append(f"{word}={left.pop(0)}" if word in valued and left else word)
    return flags, left[1:] if left[:1] == ["--"] else left


def _after_run(program: Program, parser: Parser, words: Sequence[str]) -> int | None:
    """`run` may also be the value of another task's flag, or a task of the user's own."""
    for index, word in enumerate(program.core.unparsed):
        task = program.collection[word] if word in parser.contexts else None
        if isinstance(task, OwnTask) and task.takes_a_command:
            with suppress(ParseError):
                if parser.parse_argv(list(words[: index + 1]))[-1].name == parser.contexts[word].name:
                    return index + 1
    return None


def _refuse_what_is_ignored(program: Program, only_ours: bool, runs: bool) -> None:
    honoured = _HONOURED | (_WITH_LIST if program.args.list.value else set())
    honoured |= set() if only_ours else _OF_SHELL_COMMANDS
    for name, flag in program.args.items():
        is_late = program.core_via_tasks.args[name].got_value
        if flag.got_value and flag.names[0] not in honoured | (set() if is_late else _BEFORE_A_TASK):
            raise refusal(flag.names[0])
    if program.core.remainder and not runs and only_ours and not program.args.complete.value:
        raise InputError("Only `run` takes words after `--`.", "Leave them out.")
