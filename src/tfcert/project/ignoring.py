"""What a project's ignore files name. git's and Docker's look alike, and mean different things."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pathspec import GitIgnoreSpec

from tfcert.errors import InputError
from tfcert.text import quoted, read_text


@dataclass(frozen=True)
class _GitPattern:
    ignores: bool
    only_folders: bool
    matches: Callable[[str], object]


@dataclass
class GitRules:
    """pathspec reads each pattern. As in git, it is held against a path itself, whose folder has been entered."""

    files: list[tuple[str, list[_GitPattern]]] = field(default_factory=list)
    """Each with its folder. The patterns that win come first."""

    def add(self, file: Path, top: str) -> None:
        """`top` is the folder that its patterns start from: empty, or a path that ends in a slash."""
        if file.is_file():
            lines = read_text(file, "ignore file").split("\n")
            self.files.insert(0, (top, list(filter(None, map(_git_pattern, reversed(lines))))))

    def ignore(self, path: str) -> bool:
        """A folder's path ends in a slash."""
        for top, patterns in self.files:
            within = path[len(top) :].removesuffix("/")
            for one in patterns if path.startswith(top) else ():
                if (path.endswith("/") or not one.only_folders) and one.matches(within):
                    return one.ignores
        return False


def _git_pattern(line: str) -> _GitPattern | None:
    """git passes over one that is malformed."""
    only_folders = line.rstrip(" ").endswith("/")
    with suppress(ValueError, re.error):
        for read in GitIgnoreSpec.from_lines([line.rstrip(" ")[:-1] if only_folders else line]).patterns:
            if read.include is not None and read.regex is not None:
                # Its one named group would take in all that lies below a folder that matches.
                itself = re.sub(r"\(\?P<\w+>/\)", "(?!)", read.regex.pattern)
                return _GitPattern(read.include, only_folders, re.compile(itself, re.DOTALL).search)
    return None


class DockerRules:
    """Patterns start at the root, the last that matches a path or a folder above it wins, and letter case counts.

    The `docker` package reads each pattern. Its own matcher takes no heed of case, nor of `!` below an ignored folder.
    """

    def __init__(self, file: Path) -> None:
        from docker.utils.build import Pattern
        from docker.utils.fnmatch import translate

        self._patterns: list[tuple[bool, re.Pattern[str]]] = []
        self._exceptions: list[list[re.Pattern[str] | None]] = []
        for line in read_text(file, "ignore file").split("\n") if file.is_file() else ():
            if line.startswith("#") or not (pattern := Pattern(_as_docker_reads_it(line.strip()))).dirs:
                continue
            try:
                whole = translate(pattern.cleaned_pattern).removesuffix("$")
                self._patterns.insert(0, (not pattern.exclusion, re.compile(rf"{whole}(/|\Z)", re.DOTALL)))
                if pattern.exclusion:
                    self._exceptions.append(
                        [None if "**" in one else re.compile(translate(one)) for one in pattern.dirs]
                    )
            except re.error as error:
                raise InputError(f"{file} has a pattern that is not valid: {quoted(line)}.", "Correct it.") from error

    def ignore(self, path: str) -> bool:
        return next((ignores for ignores, pattern in self._patterns if pattern.match(path)), False)

    def may_except_below(self, folder: str) -> bool:
        names = folder.split("/")
        for parts in self._exceptions:
            fixed = parts[: parts.index(None)] if None in parts else parts
            reaches = None in parts or len(parts) > len(names)
            if reaches and all(part and part.match(name) for part, name in zip(fixed, names, strict=False)):
                return True
        return False


def _as_docker_reads_it(line: str) -> str:
    """In the package's spelling: escapes, `[^a]`, and `**.log` for that ending at any depth."""
    line = re.sub(r"(?<!\\)\[\^", "[!", re.sub(r"^\\!", "/!", line))
    line = re.sub(r"\\(.)", lambda found: f"[{found[1]}]" if found[1] in "*?[" else found[1], line)
    return re.sub(r"^(!?)\*\*(?=[^/*?\[][^*?\[]*$)", r"\1**/*", line)
