"""What a project's ignore files name. git's and Docker's look alike, and mean different things."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from pathspec import GitIgnoreSpec

from tfcert.errors import InputError
from tfcert.text import quoted, read_text


@dataclass
class GitRules:
    files: list[tuple[str, GitIgnoreSpec]] = field(default_factory=list)
    """Each with its folder, the outer ones first."""

    def add(self, file: Path, top: str) -> None:
        """`top` is the folder that its patterns start from: empty, or a path that ends in a slash."""
        if file.is_file():
            lines = read_text(file, "ignore file").split("\n")
            self.files.append((top, GitIgnoreSpec.from_lines(filter(_is_a_pattern, lines))))

    def ignore(self, path: str) -> bool:
        """A folder's path ends in a slash."""
        above = (spec.check_file(path[len(top) :]).include for top, spec in self.files[::-1] if path.startswith(top))
        return next((verdict for verdict in above if verdict is not None), False)


def _is_a_pattern(line: str) -> bool:
    """git passes over one that is malformed."""
    try:
        return bool(line.strip() and line[0] != "#" and GitIgnoreSpec.from_lines([line]))
    except (ValueError, re.error):
        return False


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
