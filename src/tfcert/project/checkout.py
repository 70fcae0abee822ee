"""What git knows of a project's folder, which may lie anywhere in a checkout."""

import os
from collections.abc import Container
from pathlib import Path

from tfcert.git import git
from tfcert.project.ignoring import GitRules


class Checkout:
    """A folder in no checkout, or one that the checkout around it ignores, has only its own .gitignore files."""

    def __init__(self, root: Path) -> None:
        self._root, self._rules = root, GitRules()
        top = next((folder for folder in (root, *root.parents) if os.path.lexists(folder / ".git")), None)
        self._below = self._outer_rules(top) if top else ""
        status = self._status() if top and (self._below or top == root) else None
        if top and status is None and (self._below or top == root):  # No git, or it does not trust the owner.
            personal = GitRules()
            personal.add(top / ".git/info/exclude", "")
            self._rules.files += personal.files
        if status and status.get("") == "!!":
            self._below, self._rules, status = "", GitRules(), None
        self._states = status or {}
        self.commit = (status is not None and git(root, "rev-parse", "--verify", "--quiet", "HEAD")) or None
        self.commit = self.commit and self.commit.strip()
        self.enter("")

    def enter(self, folder: str) -> None:
        """Reads the .gitignore of a folder that is kept. Its path is empty, or ends in a slash."""
        self._rules.add(self._root / folder / ".gitignore", self._below + folder)

    def ignores(self, path: str, is_folder: bool) -> bool:
        """A .gitignore also holds for tracked files. One's personal rules do not, so that all clones agree on those."""
        as_shown = path if path.isascii() else os.fsencode(path).decode(errors="replace")
        return self._states.get(as_shown) == "!!" or self._rules.ignore(self._below + path + "/" * is_folder)

    def has_changes(self, kept: Container[str]) -> bool:
        """A file that git does not track counts only if it is among `kept`."""
        untracked = [path for path, state in self._states.items() if state == "??"]
        is_kept = any(not path or "\ufffd" in path or path in kept for path in untracked)
        return is_kept or any(state not in ("??", "!!") for state in self._states.values())

    def _outer_rules(self, top: Path) -> str:
        """Returns the project's path in the checkout, unless that is ignored."""
        below = ""
        for name in self._root.relative_to(top).parts:
            self._rules.add(top / below / ".gitignore", below)
            if self._rules.ignore(below := f"{below}{name}/"):
                self._rules = GitRules()
                return ""
        return below

    def _status(self) -> dict[str, str] | None:
        """git's two letters for each path of the project that has any. The empty path is the project itself."""
        flags = "--porcelain", "-z", "--no-renames", "--untracked-files=normal", "--ignored=matching"
        if (listed := git(self._root, "--no-optional-locks", "status", *flags, "--", ".")) is None:
            return None
        return {line[3:][len(self._below) :].rstrip("/"): line[:2] for line in listed.split("\0") if line}
