"""Reads one file of Python for its imports, and for what dates it."""

import ast
import re
import sys
import warnings
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator

from tfcert.facts.names import Releases, all_releases, releases_with
from tfcert.project.code import habits
from tfcert.project.code.aliases import IMPORTS, Aliases, dotted, imported
from tfcert.project.code.guards import Scope, Step, asks_what_is_there, statements
from tfcert.project.code.model import EAGER, LEGACY_KERAS, LOADS_A_MODEL, OWN_SAVE, Place, Reading
from tfcert.project.code.uses import followed_roots, kind_of, needs_of, releases_with_any, telling_words
from tfcert.project.modules import prefixes

USUAL_ALIASES = ("tf", "keras", "K")
_STARTERS = {"system", "popen", "Popen", "run", "call", "check_call", "check_output", "getoutput", "getstatusoutput"}
_ONLY_WORDS = bytes(one if re.fullmatch(rb"[\w\n]", bytes([one])) else 32 for one in range(256))


def parse(text: str) -> ast.Module:
    """Raises SyntaxError for all that this Python cannot parse."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error)) from error


def read_python(text: str, place_of: Callable[[int], Place] = "line {}".format) -> Reading:
    return _Reader(text, place_of).read()


class _Reader:
    def __init__(self, text: str, place_of: Callable[[int], Place]) -> None:
        tree, self._text, self._lines, self._place_of = parse(text), text, text.split("\n"), place_of
        self._steps = statements(tree, self._lines)
        self._aliases = Aliases(self._steps, followed_roots())
        known = {name for own in self._aliases.targets.values() for name in own} | {*self._aliases.stars}
        self._keras = "keras" if any(name.split(".")[0] == "keras" for name in known) else "tensorflow.keras"
        may_borrow = self._aliases.stars or self._aliases.defined & {*USUAL_ALIASES}
        self._borrowed = {*USUAL_ALIASES} - self._aliases.targets.keys() if may_borrow else set()
        self._habits = habits.Habits(self._aliases, text) if "keras" in text else None
        self._dated: dict[tuple[Releases, str], tuple[int, str, str, Place]] = {}
        self._found = Reading(imports={}, at_start=[], needs={}, borrowed={}, programs={}, switches=[])

    def read(self) -> Reading:
        lines = self._lines_to_look_at()
        for step in self._steps:
            if isinstance(node := step[0], IMPORTS):
                self._add_import(node, guarded=step[1], at_start=node.col_offset == 0 or self._is_tried(step))
            elif lines:
                self._look_at(step, lines)
        self._found["switches"] += [OWN_SAVE] * ("save" in self._aliases.defined)
        targets = self._aliases.targets
        binds = {name: sorted(targets[name]) for name in USUAL_ALIASES if name in targets}
        found = self._found | Reading(dated=list(self._dated.values()), binds=binds)
        return {key: value for key, value in found.items() if value}  # type: ignore[return-value]

    def _lines_to_look_at(self) -> list[int]:
        """Most lines cannot tell anything, and to walk their trees would take most of the time."""
        aliases = self._aliases
        ours = {name for name, own in aliases.targets.items() if any(map(_is_public, own))}
        words = ours | self._borrowed | {LEGACY_KERAS} | (habits.words() if self._habits else set())
        words |= (
            _STARTERS if "subprocess" in self._text or "os.system" in self._text or "popen" in self._text else set()
        )
        words |= telling_words() if any(not _is_tensorflows(min(own)) for own in aliases.targets.values()) else set()
        if any(map(_is_tensorflows, aliases.stars)):
            return list(range(1, len(self._lines) + 1))
        if words == {LEGACY_KERAS} and LEGACY_KERAS not in self._text:
            return []
        lines = self._text.encode(errors="replace").translate(_ONLY_WORDS).decode().split("\n")
        return [number for number, line in enumerate(lines, 1) if not words.isdisjoint(line.split())]

    def _is_tried(self, step: Step) -> bool:
        return isinstance(step[2], ast.Module) and self._lines[step[0].lineno - 2].startswith("try")

    def _add_import(self, node: ast.Import | ast.ImportFrom, guarded: bool, at_start: bool) -> None:
        for name in () if guarded else imported(node):
            self._found["at_start"] += [name] * (at_start and name.partition(".")[0] not in sys.stdlib_module_names)
            if (top := name.partition(".")[0]) and top not in sys.stdlib_module_names:
                self._found["imports"].setdefault(".".join(name.split(".")[:3]), self._place_of(node.lineno))
                self._use({name}, name, node.lineno)

    def _look_at(self, step: Step, lines: list[int]) -> None:
        statement, guarded, scope = step
        first = (getattr(statement, "decorator_list", None) or [statement])[0].lineno
        last = body[0].lineno if (body := getattr(statement, "body", None)) else statement.end_lineno or first
        is_due = bisect_left(lines, first) < bisect_left(lines, last + 1)
        for node, within in self._expressions(statement, scope) if is_due else ():
            if isinstance(node, ast.Constant):
                self._found["switches"] += [LEGACY_KERAS] * (node.value == LEGACY_KERAS)
            elif isinstance(node, ast.Attribute) and node.attr in (EAGER, "enable_v2_behavior"):
                self._found["switches"].append(EAGER)
            if not guarded:
                self._look_at_expression(node, within)
        if isinstance(statement, ast.ClassDef) and not guarded:
            self._note_habits(statement, scope)
        elif self._habits and isinstance(statement, ast.Assign):
            self._habits.note(statement, scope)

    def _expressions(self, statement: ast.stmt, scope: Scope) -> Iterator[tuple[ast.expr, Scope]]:
        """Those of the statement itself. A dotted name is one, and a choice by what is there is none."""
        left = [(node, scope) for node in ast.iter_child_nodes(statement) if not isinstance(node, ast.stmt)]
        while left:
            node, scope = left.pop()
            if isinstance(node, ast.expr):
                asks = isinstance(node, ast.IfExp | ast.BoolOp) and asks_what_is_there(node, self._lines)
                if asks or isinstance(getattr(node, "ctx", None), ast.Store):
                    left += [(node.slice, scope)] if isinstance(node, ast.Subscript) else []
                    continue
                yield node, scope
                if isinstance(node, ast.Constant) or dotted(node):
                    continue
            scope = node if isinstance(node, ast.Lambda) else scope
            left += [(one, scope) for one in ast.iter_child_nodes(node) if not isinstance(one, ast.stmt)][::-1]

    def _look_at_expression(self, node: ast.expr, scope: Scope) -> None:
        if text := dotted(node):
            if names := self._aliases.meanings(node) or self._from_stars(text):
                self._use(names, text, node.lineno)
            elif text.partition(".")[0] in self._borrowed and "." in text:
                self._found["borrowed"].setdefault(text, self._place_of(node.lineno))
        elif isinstance(node, ast.Call | ast.Subscript):
            self._note_habits(node, scope)
            if isinstance(node, ast.Call) and len(node.args) == 1 and all(one.arg != "Loader" for one in node.keywords):
                for name in self._aliases.meanings(node.func):
                    self._need(f"{name}()", node.lineno)
            if isinstance(node, ast.Call) and (program := _program(node)):
                self._found["programs"].setdefault(program, self._place_of(node.lineno))

    def _note_habits(self, node: ast.expr | ast.stmt, scope: Scope) -> None:
        for habit in self._habits.of(node, scope) if self._habits else ():
            kind = OWN_SAVE if habit == "save" else "keras"
            self._date(releases_with(f"{self._keras}.:{habit}"), kind, habits.saying(habit), node.lineno)

    def _from_stars(self, text: str) -> set[str]:
        """Only if nothing else can have brought the name."""
        stars, first = self._aliases.stars, text.partition(".")[0]
        if len(stars) != 1 or not _is_tensorflows(stars[0]) or first in self._aliases.defined or not first[0].isupper():
            return set()
        return {f"{stars[0]}.{text}"}

    def _use(self, names: Collection[str], text: str, line: int) -> None:
        first, patched = min(names), self._aliases.patched
        if patched and not patched.isdisjoint(prefixes(first)):
            return
        self._date(releases_with_any(names), first, text, line)
        if first.endswith(f".{LOADS_A_MODEL}") and LOADS_A_MODEL not in self._found["switches"]:
            self._found["switches"].append(LOADS_A_MODEL)
        if first in ("tensorflow.GradientTape", "tensorflow.function"):
            self._date(releases_with("tensorflow.keras.:eager"), EAGER, text, line)
        self._need(first, line)

    def _need(self, name: str, line: int) -> None:
        for need in needs_of(name):
            self._found["needs"].setdefault(need, (name, self._place_of(line)))

    def _date(self, having: Releases, name: str, text: str, line: int) -> None:
        if having != all_releases():
            kind = kind_of(name)
            self._dated.setdefault((having, kind), (having, kind, text, self._place_of(line)))


def _is_tensorflows(name: str) -> bool:
    return name.partition(".")[0] in ("tensorflow", "keras")


def _is_public(name: str) -> bool:
    """Of TensorFlow's inner modules, other than Keras, the table has no names."""
    return _is_tensorflows(name) and not re.match(r"tensorflow\.(core|python\.(?!keras))", name)


def _program(call: ast.Call) -> str:
    """The first word of a command that is written out."""
    if dotted(call.func).rpartition(".")[2] not in _STARTERS or not call.args:
        return ""
    node = call.args[0]
    while not isinstance(node, ast.Constant):
        match node:
            case ast.List([first, *_]) | ast.Tuple([first, *_]) | ast.JoinedStr([first, *_]) | ast.BinOp(first):
                node = first
            case ast.Call(ast.Attribute(ast.Name("shlex")), [first]) | ast.Call(ast.Attribute(first)):
                node = first
            case _:
                return ""
    return "".join(node.value.split()[:1]) if isinstance(node.value, str) else ""
