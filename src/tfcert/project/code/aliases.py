"""What the names in a file stand for."""

import ast
from collections import defaultdict
from collections.abc import Collection

from tfcert.project.code.guards import Step

IMPORTS = (ast.Import, ast.ImportFrom)


class Aliases:
    """A name that is bound in several ways stands for any of them."""

    def __init__(self, steps: list[Step], roots: Collection[str]) -> None:
        self.targets: dict[str, set[str]] = defaultdict(set)
        """Only for names that lead into one of `roots`."""
        self.stars: list[str] = []
        self.defined: set[str] = set()
        self.patched: set[str] = set()
        """Names that the file itself adds to a module."""
        self._values: dict[str, list[ast.expr]] = defaultdict(list)
        for node, _, _ in steps:
            if isinstance(node, IMPORTS):
                self._add_import(node, roots)
            elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                self.defined.add(node.name)
            elif isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
                self._values[target.id].append(node.value)
                if meanings := self.meanings(node.value):
                    self.targets[target.id] |= meanings
            elif isinstance(node, ast.Assign):
                self.patched |= self.meanings(node.targets[0])
        self.defined |= self._values.keys()

    def _add_import(self, node: ast.Import | ast.ImportFrom, roots: Collection[str]) -> None:
        for alias, name in zip(node.names, imported(node), strict=True):
            if alias.name == "*":
                self.stars.append(name)
                continue
            is_whole = alias.asname or isinstance(node, ast.ImportFrom)
            bound = alias.asname or alias.name.partition(".")[0]
            if name.partition(".")[0] in roots:
                self.targets[bound].add(name if is_whole else bound)
            else:
                self.defined.add(bound)

    def meanings(self, node: ast.expr) -> set[str]:
        first, dot, rest = dotted(node).partition(".")
        return {target + dot + rest for target in self.targets[first]} if first in self.targets else set()

    def ending(self, node: ast.expr, depth: int = 0) -> str | None:
        """How the text that an expression gives ends, if that is written out."""
        match node:
            case ast.Constant(str(text)):
                return None if text.endswith(("}", "%s")) else text
            case ast.Name(name) if len(self._values.get(name, ())) == 1 and depth < 5:
                return self.ending(self._values[name][0], depth + 1)
            case ast.BinOp(part, ast.Mod()) | ast.Call(ast.Attribute(part, "format")):
                return self.ending(part, depth)
            case ast.BinOp(_, ast.Add() | ast.Div(), part) | ast.JoinedStr([*_, part]):
                return self.ending(part, depth)
            case ast.Call(ast.Attribute(_, "join") | ast.Name("join" | "str" | "Path"), [*_, part]):
                return self.ending(part, depth)
        return None


def imported(node: ast.Import | ast.ImportFrom) -> list[str]:
    """The dotted name of each thing. A relative one starts with a dot."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    module = "." * node.level + (node.module or "")
    dot = "." * bool(node.module)
    return [module if alias.name == "*" else module + dot + alias.name for alias in node.names]


def dotted(node: ast.expr) -> str:
    """Empty unless it is a name with attributes."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id, *parts[::-1]]) if isinstance(node, ast.Name) else ""
