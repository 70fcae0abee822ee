"""Finds what shell commands install: those of a Dockerfile's RUN, and a notebook's."""

import argparse
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field

_VALUED = """-t --target --timeout --default-timeout --retries --proxy --cache-dir --prefix --root --upgrade-strategy
    --progress-bar --use-feature --use-deprecated --src --python --cert --root-user-action --global-option
    --install-option --config-settings --no-binary --only-binary --log --exists-action""".split()
_KEPT = (("--requirement", "-r"), ("--constraint", "-c"), ("--index-url", "-i"), ("--extra-index-url",),
         ("--find-links", "-f"), ("--trusted-host",), ("--editable", "-e"))  # fmt: skip


@dataclass
class Installs:
    """Of one command."""

    pip: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    """pip's, as lines of a requirements file."""
    apt: list[str] = field(default_factory=list)


def installs(script: str) -> Iterator[Installs]:
    """Words that the shell or IPython would fill in are left out."""
    for words in _commands(script):
        if "install" not in words:
            continue
        before, after = words[: words.index("install")], words[words.index("install") + 1 :]
        programs = {word.rpartition("/")[2] for word in before}
        if "echo" in programs:
            continue
        if programs & {"apt", "apt-get"}:
            yield Installs(apt=[word.partition("=")[0] for word in after if not word.startswith("-")])
        elif any(re.fullmatch(r"(-m)?pip[\d.]*|\$\{?PIP\}?", word) for word in programs):
            yield _of_pip(after)


def _commands(script: str) -> Iterator[list[str]]:
    for line in script.replace("\\\n", " ").splitlines():
        reader = shlex.shlex(
            re.sub(r"(^|\s)(#.*|[\d&]?>>?\s*&?[^\s;&|]+)", " ", line), posix=True, punctuation_chars=";&|()"
        )
        reader.whitespace_split, reader.commenters = True, ""
        try:
            tokens = list(reader)
        except ValueError:
            continue
        words: list[str] = []
        for token in (*tokens, ";"):
            if token.strip(";&|()"):
                words.append(token)
            else:
                yield words
                words = []


def _of_pip(words: list[str]) -> Installs:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument(*_VALUED, dest="passed_over")
    for names in _KEPT:
        parser.add_argument(*names, dest=names[0], action="append", default=[])
    try:
        given, rest = parser.parse_known_args(words)
    except argparse.ArgumentError:
        return Installs()
    options = [f"{names[0]} {value}" for names in _KEPT for value in getattr(given, names[0])]
    named = [word for word in rest if not word.startswith("-")]
    return Installs(*([one for one in own if not re.search(r"[${`]", one)] for own in (named, options)))
