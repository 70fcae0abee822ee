"""Chooses the files of a project that go into its image."""

import itertools
import os
import re
import stat
import tarfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tfcert.errors import InputError
from tfcert.project.checkout import Checkout
from tfcert.project.contents import BYTECODE, Contents, Found, sifted, walk
from tfcert.project.ignoring import DockerRules
from tfcert.text import human_size, printable

LIMIT_VARIABLE, _LIMIT_MB = "TFCERT_CODE_LIMIT_MB", 500
GIT_IGNORED, OUTPUT = "ignored by git", "written by tfcert"
OUTSIDE, DANGLING = "link that leaves the project", "link to nothing that is kept"
WHITEOUT = "a name that engines read as a deletion"

_DOCKERS = (".dockerignore", ".containerignore")
_WRITTEN = re.compile(r".*\.sif|\.tfcert-export-.*|[\w.]+-cuda[\d.]+-cudnn[\d.]+-.*py\d.*\.(json|xml)", re.IGNORECASE)
_LEFT_BY_PYTHON = (".egg-info", ".pyc", ".pyo")
_SECONDS_OVER, _LARGEST = 2, 5


@dataclass(frozen=True)
class Selected:
    root: Path
    contents: Contents
    links: dict[str, str]
    """Each one's target, as a relative path that stays within the project."""
    checkout: Checkout

    @property
    def sizes(self) -> list[int]:
        return [state.st_size for state in self.contents.entries.values() if stat.S_ISREG(state.st_mode)]


def select_code(root: Path) -> Selected:
    root = root.resolve()
    checkout, dockers = Checkout(root), {name: DockerRules(root / name) for name in _DOCKERS}
    for_exceptions: dict[str, str] = {}

    def also(path: str, is_folder: bool) -> str | None:
        if checkout.ignores(path, is_folder):
            return GIT_IGNORED
        for name, rules in dockers.items():
            if rules.ignore(path):
                if not (is_folder and rules.may_except_below(path)):
                    return name
                for_exceptions[path] = name
        if not (reason := _of_no_use(root, path, is_folder)) and is_folder:
            checkout.enter(f"{path}/")
        return reason

    contents = sifted(root, _within_the_limit(root, walk(root, also)))
    links = _links(root, contents)
    _drop_emptied_folders(contents, links, for_exceptions)
    return Selected(root, contents, links, checkout)


def _of_no_use(root: Path, path: str, is_folder: bool) -> str | None:
    """What tfcert writes into the project must not change the code that it has just certified."""
    name = path.rpartition("/")[2]
    if name.startswith(".wh."):
        return WHITEOUT
    if name.endswith(_LEFT_BY_PYTHON):
        return BYTECODE
    if is_folder:
        is_a_context = all(os.path.lexists(f"{root}/{path}/{one}") for one in ("base/etc.tar", "tools/micromamba"))
        return OUTPUT if is_a_context or name.startswith(".tfcert-export-") else None
    return OUTPUT if _WRITTEN.fullmatch(name) or (name.lower().endswith(".tar") and _is_an_image(root / path)) else None


def _is_an_image(path: Path) -> bool:
    if path.is_file() and not path.is_symlink():
        with suppress(OSError, tarfile.TarError), tarfile.open(path, "r:") as archive:
            names = {member.name for member in itertools.islice(archive, 500)}
            return "manifest.json" in names and bool(names & {"oci-layout", "repositories", "tfcert-cell.json"})
    return False


def _limit() -> int:
    text = os.environ.get(LIMIT_VARIABLE, "").strip() or str(_LIMIT_MB)
    if not (text.isdecimal() and len(text) < 8 and int(text)):
        raise InputError(f"{LIMIT_VARIABLE} is not a whole number of megabytes.", "Set it to, say, 2000.")
    return int(text) * 10**6


def _within_the_limit(root: Path, found: Iterator[Found]) -> Iterator[Found]:
    """Once the limit is passed, the walk goes on only briefly, to see where the bulk is."""
    limit, total, sizes, deadline = _limit(), 0, Counter[str](), None
    for path, state in found:
        yield path, state
        if not isinstance(state, str) and stat.S_ISREG(state.st_mode):
            total += state.st_size
            sizes[path] = state.st_size
        if total > limit and time.monotonic() > (deadline := deadline or time.monotonic() + _SECONDS_OVER):
            break
    if total > limit:
        raise InputError(
            printable(
                f"The code in {root} is {'over ' * (next(found, None) is not None)}{human_size(total)}, and an image "
                f"takes up to {human_size(limit)}. The largest parts:\n{_largest(sizes)}"
            ),
            f"Name data and outputs in .dockerignore, and mount them. To raise the limit, set {LIMIT_VARIABLE}.",
        )


def _largest(files: Counter[str]) -> str:
    """Each of the root's entries, and within it the folder that has most of its size."""
    sizes = Counter[str]()
    for path, size in files.items():
        *folders, _ = path.split("/")
        sizes.update(dict.fromkeys(itertools.accumulate(f"{one}/" for one in folders) if folders else [path], size))
    lines = []
    for top, size in [one for one in sizes.most_common() if "/" not in one[0][:-1]][:_LARGEST]:
        inner = max((one for one in sizes if one.startswith(top) and sizes[one] > size / 2), key=len)
        most = f" ({human_size(sizes[inner])} in {inner})" if inner != top and top.endswith("/") else ""
        lines.append(f"  {human_size(size):>9}  {top}{most}")
    return "\n".join(lines)


def _links(root: Path, contents: Contents) -> dict[str, str]:
    links = {}
    for path in [path for path, state in contents.entries.items() if stat.S_ISLNK(state.st_mode)]:
        target = Path(os.path.realpath(root / path))
        if not target.is_relative_to(root):
            contents.leave_out(path, OUTSIDE)
        elif target.is_symlink() or not (target == root or str(target.relative_to(root)) in contents.entries):
            contents.leave_out(path, DANGLING)
        else:
            links[path] = os.path.relpath(target, (root / path).parent)
    return links


def _drop_emptied_folders(contents: Contents, links: dict[str, str], ignored: dict[str, str]) -> None:
    """A folder with nothing but outputs or bytecode is in no fresh clone. One that was empty anyway stays."""
    reasons = {os.path.dirname(path): reason for path, reason in contents.left_out.items()} | ignored  # noqa: PTH120
    needed = {os.path.normpath(f"{path}/../{target}") for path, target in links.items()}
    for path in sorted(contents.entries, reverse=True):
        above = path.rpartition("/")[0]
        if path in reasons and path not in needed:
            reasons.setdefault(above, reasons[path])
            del contents.entries[path]
            contents.left_out |= {path: ignored[path]} if path in ignored else {}
        else:
            needed.add(above)
