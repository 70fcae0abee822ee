"""A Dockerfile, for a project that has no dependency file: its TensorFlow image, and what it installs."""

import io
import json
import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from dockerfile_parse import DockerfileParser

from tfcert.project.code.shell import Installs, installs
from tfcert.project.declared import Declared, Line, read_requirements_text
from tfcert.project.formats.requirements_txt import add_requirements
from tfcert.project.lines import is_a_name, name_in
from tfcert.project.rules import Rules
from tfcert.project.where import Where

_NAME = re.compile(r"(.*[._-])?(docker|container)file([._-].*)?")
_INSTRUCTIONS = ("FROM", "RUN", "COPY", "ADD", "ENV", "ARG", "WORKDIR", "USER", "CMD", "ENTRYPOINT")
_VARIABLE = re.compile(r"\$(?:(\w+)|\{(\w+)(?::?-([^}]*))?\})")


@dataclass
class Dockerfile:
    declared: Declared
    python: str = ""
    """That of its base, where the tag tells."""
    apt: dict[str, Where] = field(default_factory=dict)
    passed_over: list[Where] = field(default_factory=list)
    """Lines that install a file which only the build would have."""


def dockerfiles(paths: Iterable[str]) -> list[str]:
    """Those near the top: first the ones for a GPU, and last the ones for other machines and for tools."""
    named = (path for path in paths if path.count("/") < 3 and _NAME.fullmatch(path.rpartition("/")[2].lower()))
    others = re.compile(r"(?i)cpu|arm|rocm|tpu|jetson|dev|doc(s|\b)|test|serv|\bci\b")
    own = (path for path in named if not path.lower().endswith((".py", ".sh", ".md", ".txt", "ignore")))
    return sorted(own, key=lambda path: (bool(others.search(path)), path.count("/"), "gpu" not in path.lower()))


def read_dockerfile(path: Path, root: Path) -> Dockerfile:
    """A later line replaces what an earlier one said of a package, as it would in the image."""
    found = Dockerfile(Declared(path, rules=Rules(folder=root)))
    lines: dict[str, Line] = {}
    for instruction, text, where in _instructions(path):
        if instruction == "FROM":
            if tensorflow := _tensorflow_of(text):
                lines["tensorflow"] = Line(tensorflow, where)
            found.python = "".join(re.findall(r"^(?:.*/)?python:(3\.\d+)", text)) or found.python
            continue
        for command in installs(text):
            found.apt |= dict.fromkeys(command.apt, where)
            for one in _pip_lines(found, command, where, root):
                name = name_in(one).removesuffix("-gpu") or one
                if name not in lines or name_in(one) != one.lower():  # A bare name keeps what is installed.
                    lines[name] = Line(one, where)
    found.declared.lines += lines.values()
    return found


def _pip_lines(found: Dockerfile, command: Installs, where: Where, root: Path) -> Iterator[str]:
    wanted = list(command.pip)
    for flag, _, value in (option.partition(" ") for option in command.options):
        if flag == "--editable":
            wanted.append(value)
        elif flag not in ("--requirement", "--constraint"):
            if "://" in value or flag == "--trusted-host":
                add_requirements(found.declared, where.path, f"{flag} {value}")
        elif file := next(filter(Path.is_file, (top / Path(value).name for top in (where.path.parent, root))), None):
            add_requirements(found.declared, file, read_requirements_text(file), flag == "--constraint")
        else:
            found.passed_over.append(where)
    for text in wanted:
        if is_a_name(text) or "://" in text:
            yield text
        else:
            found.passed_over.append(where)


def _instructions(path: Path) -> Iterator[tuple[str, str, Where]]:
    """Each FROM's image and each RUN's script, with the values of ARG and ENV filled in."""
    parser = DockerfileParser(fileobj=io.BytesIO(read_requirements_text(path).encode()))
    script, arguments = False, dict[str, str]()
    for entry, context in zip(parser.structure, parser.context_structure, strict=True):
        kind, text, where = entry["instruction"], entry["value"], Where(path, line=entry["startline"] + 1)
        if script := script and kind not in _INSTRUCTIONS:  # The parser takes a here-document's lines for such.
            kind, text = "RUN", entry["content"]
        if kind == "ARG":  # The parser fills in neither defaults, nor one argument within another.
            for name, _, value in (word.partition("=") for word in text.split()):
                arguments[name] = _filled(value.strip("\"'"), arguments) or arguments.get(name, "")
        elif kind == "FROM":
            yield kind, "".join([word for word in _filled(text, arguments).split() if word[0] != "-"][:1]), where
        elif kind == "RUN":
            script = script or bool(re.search(r"<<-?['\"]?\w", text))
            with suppress(ValueError, TypeError):
                text = shlex.join(json.loads(text))
            yield kind, _filled(text, arguments | context.envs), where


def _filled(text: str, values: dict[str, str]) -> str:
    return _VARIABLE.sub(lambda one: values.get(one[1] or one[2]) or one[3] or one[0], text)


def _tensorflow_of(image: str) -> str:
    name, _, tag = image.lower().partition("@")[0].rpartition("/")[2].partition(":")
    if name not in ("tensorflow", "tensorflow-training", "tensorflow-notebook"):
        return ""
    if "nvidia/" in image:  # Its tags are months.
        return "tensorflow>=2" if "tf2" in tag else "tensorflow<2"
    if version := re.match(r"(?:tensorflow-)?([012]\.\d+)(\.\d+)?", tag):
        return f"tensorflow=={version[1]}{version[2] or '.*'}"
    return "tensorflow"
