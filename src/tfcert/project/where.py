"""Names the file and line of a setting, and refuses those that tfcert cannot follow."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tfcert.errors import InputError
from tfcert.logins import admit
from tfcert.text import quoted, read_text

LOCK_LIMIT = 32 << 20


@dataclass(frozen=True)
class Where:
    """A place in a file. TOML's and YAML's readers give no lines, so one is looked up when it is shown."""

    path: Path
    words: tuple[str, ...] = field(default=(), repr=False)
    """What leads to it, in the order of the file: a table and its key, say."""
    line: int = 0

    def at(self, *words: object) -> "Where":
        return Where(self.path, (*self.words, *map(str, words)))

    def __str__(self) -> str:
        line = self.line or self._search()
        return f"{self.path}, line {line}" if line else str(self.path)

    def _search(self) -> int:
        if not self.words or not self.path.is_file():
            return 0
        text = re.sub(r"(?m)^[ \t]*#.*", "", admit(read_text(self.path, "file", LOCK_LIMIT)))
        start, line = 0, 0
        for word in self.words:
            patterns = [re.compile(rf"(?<![\w-]){re.escape(one)}(?![\w-])") for one in (word, *word.split()[:1])]
            if found := next(filter(None, (one.search(text, at) for one in patterns for at in (start, 0))), None):
                start, line = found.end(), text.count("\n", 0, found.start()) + 1
        return line


def not_understood(where: object, what: object, hint: str = "") -> InputError:
    return InputError(
        f"{where}: {quoted(what)} may change what is installed, and tfcert cannot follow it.",
        hint or "Remove it; or export the project as pylock.toml or requirements.txt, and pass that as --requirements.",
    )


def checked(table: object, known: Collection[str], where: Where) -> dict[str, Any]:
    """The table, if it has no other keys than these. What is not understood is never dropped."""
    if not isinstance(table, dict):
        raise InputError(f"{where}: this must be a table.", "Mend it there.")
    for key in (key for key in table if key not in known):
        raise not_understood(where.at(key), key)
    return table
