"""Recognises the habits of habits.yaml in a file that uses Keras."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from tfcert.facts.tables import table
from tfcert.project.code.aliases import Aliases, dotted
from tfcert.project.code.guards import Scope


def saying(habit: str) -> str:
    return str(table("habits")[habit]["says"])


def words() -> set[str]:
    """A line with none of these, and no alias, shows no habit."""
    return {call.lstrip(".") for call in _by_call()} | {"acc", "val_acc"}


class Habits:
    def __init__(self, aliases: Aliases, text: str) -> None:
        self._aliases = aliases
        self._has_inputs = "Input" in text
        self._asks_for_accuracy = bool(re.search(r"""\[\s*["']accuracy["']\s*[\],]""", text))
        self._symbols: set[tuple[Scope, str]] = set()

    def note(self, node: ast.Assign, scope: Scope) -> None:
        """Keeps track of the variables that hold a layer's output while a model is put together."""
        if self._has_inputs and isinstance(target := node.targets[0], ast.Name):
            call = node.value if isinstance(node.value, ast.Call) else None
            layer = call.func if call and isinstance(call.func, ast.Call) else None
            made = self._in_keras((layer or call).func) if call and getattr(scope, "name", "") != "call" else ""
            is_symbol = bool(made) if layer else made == "Input"
            (self._symbols.add if is_symbol else self._symbols.discard)((scope, target.id))

    def of(self, node: ast.AST, scope: Scope) -> Iterator[str]:
        match node:
            case ast.Subscript(ast.Attribute(_, "history"), ast.Constant("acc" | "val_acc")) if self._asks_for_accuracy:
                yield "acc"
            case ast.ClassDef(_, [base]) if self._in_keras(base) == "LearningRateSchedule":
                calls = (one for one in node.body if isinstance(one, ast.FunctionDef) and one.name == "__call__")
                yield from ("schedule_step" for call in calls if _computes_with_the_step(call))
            case ast.Call(function):
                method = function.attr if isinstance(function, ast.Attribute) else ""
                rows = _by_call().get(self._in_keras(function), [])
                is_own = method in self._aliases.defined and "model" not in dotted(function).lower()
                if not is_own and not self._aliases.meanings(function):
                    rows = [*rows, *_by_call().get(f".{method}", ())]
                yield from (habit for habit, row in rows if self._fits(node, row))
                if self._symbols and self._is_an_op_on_a_symbol(node, scope):
                    yield "op_on_symbol"

    def _in_keras(self, function: ast.expr) -> str:
        """The last part of its name, if it is Keras's."""
        names = [name for name in self._aliases.meanings(function) if "keras." in name]
        if isinstance(function, ast.Name) and function.id not in self._aliases.defined:
            names += [function.id for star in self._aliases.stars if "keras" in star]
        return names[0].rpartition(".")[2] if names else ""

    def _fits(self, call: ast.Call, row: dict[str, Any]) -> bool:
        keywords = {one.arg: one.value for one in call.keywords if getattr(one.value, "value", True) is not False}
        is_method = not self._in_keras(call.func)
        if "keyword" in row and keywords.keys().isdisjoint(row["keyword"]):
            return False
        if is_method and not re.search(row.get("receiver", ""), dotted(call.func).rpartition(".")[0]):
            return False
        if "path" not in row and "named" not in row:
            return True
        given = call.args[int("receiver" in row and not is_method) :]  # A function takes the model first.
        first = given[0] if given else keywords.get("filepath")
        ending = self._aliases.ending(first) if first else None
        return ending is not None and not ("path" in row and re.search(row["path"], ending))

    def _is_an_op_on_a_symbol(self, call: ast.Call, scope: Scope) -> bool:
        names = self._aliases.meanings(call.func)
        if not any(name.startswith("tensorflow.") and ".keras." not in name for name in names):
            return False
        given = (one for argument in call.args for one in getattr(argument, "elts", [argument]))
        return any(
            (scope, dotted(one.value if isinstance(one, ast.Subscript) else one)) in self._symbols for one in given
        )


def _computes_with_the_step(call: ast.FunctionDef) -> bool:
    step, nodes = call.args.args[-1].arg if call.args.args else "", list(ast.walk(call))
    sums = (one for one in nodes if isinstance(one, ast.BinOp) and step in map(dotted, (one.left, one.right)))
    return any(sums) and not any(isinstance(one, ast.Attribute) and one.attr == "cast" for one in nodes)


@cache
def _by_call() -> dict[str, list[tuple[str, dict[str, Any]]]]:
    found = defaultdict(list)
    for habit, row in table("habits").items():
        for call in row.get("calls", ()):
            found[call].append((habit, row))
    return dict(found)
