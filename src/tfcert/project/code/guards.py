"""Walks a file's statements, and tells which of them the code is prepared to do without."""

import ast
import re
from collections.abc import Sequence

_ASKS_WHAT_IS_THERE = re.compile(
    r"version|platform|hasattr|getattr|find_spec|available|installed|backend|TYPE_CHECKING|os\.name|sys\.modules|colab"
    r"|\b_?(has|have)_|(tf|keras|py|python)_?v?[123]\b|^\s*if\s+(False|0)\s*:",
    re.IGNORECASE,
)
_FOR_ABSENCE = {"ImportError", "ModuleNotFoundError", "AttributeError", "TypeError", "NameError"}
_FOR_ANYTHING = {"Exception", "BaseException"}
_COMPOUND = {kind for kind in ast.stmt.__subclasses__() if {"body", "cases"} & {*kind._fields}}
_SHORT = 12
"""In lines. A longer `try` that catches everything is about errors at work, and not about what is installed."""

Scope = ast.AST
Step = tuple[ast.stmt, bool, Scope]
"""A statement, whether it is guarded, and the function or module that it is in."""


def asks_what_is_there(test: ast.expr, lines: Sequence[str]) -> bool:
    return bool(_ASKS_WHAT_IS_THERE.search(" ".join(lines[test.lineno - 1 : test.end_lineno])))


def statements(tree: ast.Module, lines: Sequence[str]) -> list[Step]:
    _add(steps := list[Step](), tree.body, lines, tree, False)
    return steps


def _add(steps: list[Step], body: list[ast.stmt], lines: Sequence[str], scope: Scope, guarded: bool) -> None:
    for node in body:
        steps.append((node, guarded, scope))
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            _add(steps, node.body, lines, node, guarded)
        elif type(node) in _COMPOUND:
            guards = guarded or _is_a_guard(node, lines, at_the_top=isinstance(scope, ast.Module))
            for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                _add(steps, getattr(part, "body", []), lines, scope, guards)
            _add(steps, getattr(node, "orelse", []), lines, scope, guards)
            _add(steps, getattr(node, "finalbody", []), lines, scope, guarded)


def _is_a_guard(node: ast.stmt, lines: Sequence[str], at_the_top: bool) -> bool:
    if isinstance(node, ast.If):
        return asks_what_is_there(node.test, lines)
    if isinstance(node, ast.With):
        calls = (one.context_expr for one in node.items if isinstance(one.context_expr, ast.Call))
        return any(_names(one.func) & {"suppress", "raises", "assertRaises"} for one in calls)
    if not isinstance(node, ast.Try):
        return False
    is_short = (node.body[-1].end_lineno or 0) - node.lineno <= _SHORT
    is_short = is_short or all(isinstance(one, ast.Import | ast.ImportFrom) for one in node.body)
    for handler in node.handlers:
        caught = _names(handler.type) if handler.type else _FOR_ANYTHING
        if (caught & _FOR_ABSENCE or (is_short and caught & _FOR_ANYTHING)) and not (at_the_top and _gives_up(handler)):
            return True
    return False


def _gives_up(handler: ast.ExceptHandler) -> bool:
    last = handler.body[-1]
    is_call = isinstance(last, ast.Expr) and isinstance(last.value, ast.Call)
    return isinstance(last, ast.Raise) or (is_call and bool(_names(last) & {"exit", "quit"}))


def _names(node: ast.AST) -> set[str]:
    return {getattr(one, "id", None) or getattr(one, "attr", "") for one in ast.walk(node)}
