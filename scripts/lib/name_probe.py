"""Runs beside one TensorFlow: name_probe.py ORDER.json OUT.json.

For a table of probes it writes those that work, and the names that it finds. For a list of names, those that it has.
It has to suit Python 3.7.
"""

import importlib
import json
import pkgutil
import sys
import types
from contextlib import suppress
from pathlib import Path

LEAVES = ("contrib", "raw_ops", "compat.v2", "compat.v1.compat", "numpy", "src", "api", "_tf_keras", "keras.keras")
"""What is below these is not listed."""
PRIVATE = ("tensorflow.python", "tensorflow.core", "tensorflow.tools", "tensorflow.compiler")
OWN = ("tensorflow", "keras", "tensorboard")


def members(name, module):
    found, listed = {}, []
    with suppress(Exception):  # A module that is loaded on first use may be gone.
        listed = dir(module)
    for attribute in listed:
        with suppress(Exception):
            found[attribute] = getattr(module, attribute)
    for inner in pkgutil.iter_modules(list(getattr(module, "__path__", ())) if listed else []):
        if inner.name not in found and "test" not in inner.name and not inner.name.startswith("_"):
            with suppress(Exception):
                if "keras" in name or inner.name == "keras":
                    found[inner.name] = importlib.import_module(f"{name}.{inner.name}")
                else:
                    found[inner.name] = None
    return {key: value for key, value in found.items() if not key.startswith("__")}


def names_in(name, module, above=()):
    for attribute, value in members(name, module).items():
        inner = f"{name}.{attribute}"
        yield inner
        if is_usable(value) and not any(inner.endswith(f".{leaf}") for leaf in LEAVES):
            is_private = attribute.startswith("_") or inner in PRIVATE
            if not is_private and len(above) < 5 and offers(name, module, value) and value.__name__ not in above:
                yield from names_in(inner, value, (*above, value.__name__))


def is_usable(value):
    """With Keras 3, some modules raise at any attribute."""
    with suppress(Exception):
        return isinstance(value, types.ModuleType) and bool(value.__name__)
    return False


def offers(name, module, inner):
    """A module that merely imported another does not offer that one's names. The generated ones import nothing else."""
    is_generated = name in ("tensorflow", "tensorflow.keras", "keras") or "api" in module.__name__
    return inner.__name__.startswith(OWN) and (is_generated or inner.__name__.startswith(f"{module.__name__}."))


def has(name):
    with suppress(Exception):
        parts = name.split(".")
        found = importlib.import_module(parts[0])
        for length, part in enumerate(parts[1:], 2):
            found = getattr(found, part) if hasattr(found, part) else importlib.import_module(".".join(parts[:length]))
        return True
    return False


def works(probe, tf, keras):
    import numpy

    with suppress(Exception):
        model = keras.Sequential([keras.layers.Dense(1, input_shape=(2,))])
        model.compile("sgd", "mse", metrics=["accuracy"])
        exec(probe, {"tf": tf, "keras": keras, "model": model, "x": numpy.ones((2, 2)), "y": numpy.ones((2, 1))})
        return True
    return False


def survey(probes):
    import keras
    import numpy
    import tensorflow as tf

    spaces = {"keras": keras, "tensorflow.keras": tf.keras}
    names = {f"{space}.:{key}" for space, one in spaces.items() for key in probes if works(probes[key], tf, one)}
    names |= {f"numpy.{name}" for name in (*dir(numpy), "float", "int", "bool", "object", "str", "complex", "long")
              if not name.startswith("_") and hasattr(numpy, name)}  # fmt: skip
    names |= {*names_in("tensorflow", tf), *names_in("keras", keras), *names_in("tensorflow.keras", tf.keras, ("",))}
    with suppress(ImportError):
        inner = importlib.import_module("tensorflow.python.keras")
        names |= {"tensorflow.python.keras", *names_in("tensorflow.python.keras", inner, ("",))}
    inside = Path(importlib.import_module("tensorflow.python.framework").__file__).parents[2]
    for path in (*inside.glob("python/**/*.py"), *inside.glob("examples/**/*.py")):
        parts = [part for part in path.relative_to(inside).with_suffix("").parts if part != "__init__"]
        names |= {".".join(["tensorflow", *parts[:length]]) for length in range(1, len(parts) + 1)}
    return names


def main(order, out):
    order = json.loads(Path(order).read_text())
    Path(out).write_text(json.dumps(sorted(survey(order) if isinstance(order, dict) else filter(has, order))))


if __name__ == "__main__":
    main(*sys.argv[1:])
