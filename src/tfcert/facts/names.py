"""Which releases have a name of TensorFlow, of Keras, or of the NumPy that goes with them."""

from collections.abc import Callable
from functools import cache

from tfcert.facts.tables import table

Releases = int
"""A set of the table's releases, one bit each."""

ROOTS = ("tensorflow", "keras", "numpy")
_KERAS_WITHIN = "tensorflow.keras"


@cache
def releases() -> list[str]:
    """Oldest first. `1.15+2.2` is TensorFlow 1.15 with an earlier Keras than its last."""
    return list(table("names")["releases"])


def all_releases() -> Releases:
    return (1 << len(releases())) - 1


def where_true(holds: Callable[[str], object]) -> Releases:
    """`holds` is asked with TensorFlow's version, such as `2.19`."""
    return sum(1 << index for index, label in enumerate(releases()) if holds(label.partition("+")[0]))


def labels(having: Releases) -> list[str]:
    return [label for index, label in enumerate(releases()) if having >> index & 1]


def releases_with(name: str) -> Releases:
    """A name that the table lacks is wherever its module is. `keras.:lr` is a habit of habits.yaml."""
    space, _, habit = name.partition(".:")
    if like := table("habits").get(habit, {}).get("like"):
        return _listed(f"{space}.:{like}")
    having = _listed(name)
    for module, key in _hollow().items():
        if f"{name}.".startswith(f"{module}."):
            having &= _listed(f"{_KERAS_WITHIN}.:{key}") or all_releases()
    return having


def dated_words(module: str) -> set[str]:
    """What it has in only some releases."""
    return set(_spans().get(module, ()))


def described(having: Releases) -> str:
    """Such as `TensorFlow 1.15`, `TensorFlow 2.0 to 2.15` or `TensorFlow 1.15 with Keras 2.2`."""
    if not (own := labels(having)):
        return "no release of TensorFlow"
    if "+" in own[-1]:
        return f"TensorFlow {own[-1].replace('+', ' with Keras ')}"
    first = own[0].partition("+")[0]
    if own[-1] == releases()[-1] != first:
        return f"TensorFlow {first} and later"
    return f"TensorFlow {' to '.join(dict.fromkeys([first, own[-1]]))}"


def _listed(name: str) -> Releases:
    while "." in name:
        name, _, last = name.rpartition(".")
        if last in _spans().get(name, ()):
            return _spans()[name][last]
    return all_releases()


@cache
def _spans() -> dict[str, dict[str, Releases]]:
    found: dict[str, dict[str, Releases]] = {}
    for span, modules in table("names")["names"].items():
        runs = ([releases().index(end) for end in run.split("-")] for run in span.split())
        having = sum((2 << run[-1]) - (1 << run[0]) for run in runs)
        for module, words in modules.items():
            found.setdefault(module, {}).update(dict.fromkeys(words.split(), having))
    return found


@cache
def _hollow() -> dict[str, str]:
    """Names that outlive their use, each with the probe that tells."""
    rows = table("habits").items()
    named = {name: key for key, row in rows for name in row.get("names", ())}
    return named | {f"tensorflow.{name}": key for name, key in named.items() if name.startswith("keras.")}
