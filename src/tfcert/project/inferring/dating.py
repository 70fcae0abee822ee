"""Gathers the signs of an era from all of a project's files."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from packaging.specifiers import SpecifierSet

from tfcert.errors import InputError
from tfcert.facts.companions import KERAS_2, companions, has_keras_3
from tfcert.facts.names import Releases, all_releases, where_true
from tfcert.project.code.model import EAGER, LEGACY_KERAS, LOADS_A_MODEL, OWN_SAVE, Reading
from tfcert.project.code.reading import Code
from tfcert.project.code.uses import kind_of, releases_with_any
from tfcert.project.era import Era, Group, Sign
from tfcert.project.inferring.packages import stated_versions
from tfcert.project.wants import Wants
from tfcert.text import read_text

_PATCHES = 10


def releases_within(versions: SpecifierSet) -> Releases:
    return where_true(lambda tf: any(f"{tf}.{patch}" in versions for patch in range(_PATCHES)))


def era_of(code: Code, wants: Wants, said: Sequence[Sign]) -> Era:
    """`said` is what a Dockerfile or notebooks install. Each counts as a file."""
    stated = stated_versions(wants)
    switches = {one for reading in code.files.values() for one in reading.get("switches", ())}
    ignored = {kind for kind in ("tensorflow", "keras") if f"{kind}/__init__.py" in code.files}
    ignored |= {"numpy"} if stated.get("numpy") or wants.lock else set()
    ignored |= switches & {EAGER, OWN_SAVE}
    keras_3 = where_true(has_keras_3)
    keeps_keras_2 = keras_3 * (LEGACY_KERAS in switches or KERAS_2 in stated)
    last_with_keras_2 = (keras_3 & -keras_3) >> 1
    binds = defaultdict(set)
    for name, targets in (one for reading in code.files.values() for one in reading.get("binds", {}).items()):
        binds[name].update(targets)
    readme, firsts, files, in_readme = _named_in_readme(code), {}, Counter[object](), Counter[object]()
    for path, reading in code.files.items():
        signs: dict[Releases, tuple[str, str]] = {}
        for having, kind, text, place in _dated(reading, binds):
            if kind in ("keras", OWN_SAVE):
                having |= keeps_keras_2 if having & last_with_keras_2 else 0
                having |= keras_3 if having & keras_3 and (stated.get("keras") or wants.lock) else 0
            if kind not in ignored and having != all_releases():
                signs.setdefault(having, (place, text))
        if key := frozenset(signs):
            if key not in firsts:
                firsts[key] = tuple(Sign(having, f"{path}, {at} uses {text}") for having, (at, text) in signs.items())
            files[key] += 1
            in_readme[key] += path in readme or path.rpartition("/")[2] in readme
    if LOADS_A_MODEL in switches and not keeps_keras_2 and (model := next(_of_keras_2(code), None)):
        said = [*said, Sign(all_releases() & ~keras_3, f"the code loads models, and Keras 2 saved {model}")]
    groups = [Group(signs, files[key], in_readme[key]) for key, signs in firsts.items()]
    return Era((*groups, *(Group((sign,), 1, 0) for sign in said if sign.having not in (0, all_releases()))))


def _dated(reading: Reading, binds: dict[str, set[str]]) -> Iterator[tuple[Releases, str, str, str]]:
    yield from reading.get("dated", ())
    for text, place in reading.get("borrowed", {}).items():
        alias, _, rest = text.partition(".")
        if names := [f"{target}.{rest}" for target in binds.get(alias, ())]:
            yield releases_with_any(names), kind_of(min(names)), text, place
    for module, place in reading.get("imports", {}).items():
        if module.startswith("tensorflow_addons"):  # It has ended.
            yield _with_addons(), "tensorflow_addons", "tensorflow_addons", place


@cache
def _with_addons() -> Releases:
    return where_true(lambda tf: companions(tf)["tensorflow-addons"].series)


def _of_keras_2(code: Code) -> Iterator[str]:
    """A model's file holds its layers as JSON, near the start. Keras 3 spells an input's shape otherwise."""
    for path in code.models:
        with suppress(OSError):
            if (file := code.root / path).is_file() and not file.is_symlink():
                with file.open("rb") as stream:
                    yield from [path] * (b'"batch_input_shape"' in stream.read(1 << 18))


def _named_in_readme(code: Code) -> set[str]:
    with suppress(InputError, StopIteration):
        readme = next(path for path in sorted(code.root.glob("[Rr][Ee][Aa][Dd][Mm][Ee]*")) if path.is_file())
        return {
            name.removeprefix("./")
            for name in re.findall(r"(?<![\w./-])[\w./-]+\.(?:py|ipynb)\b", read_text(readme, "file"))
        }
    return set()
