"""Writes which names each release of TensorFlow and Keras has, by installing its locked wheels and looking."""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import uv
import yaml

from tfcert import facts
from tfcert.cache import cache_dir, write_atomic
from tfcert.console import say
from tfcert.facts.companions import companions
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.facts.tables import table
from tfcert.fetch.downloads import cached_path, fetch_files
from tfcert.fetch.index import open_index
from tfcert.fetch.locked_file import LockedFile
from tfcert.keys import key_of
from tfcert.lock.lockfile import stored_lock
from tfcert.lock.resolve.offers import Catalogue
from tfcert.lock.resolve.wheels import lock_wheel
from tfcert.matrix.load import bundled_matrix_path, load_matrix
from tfcert.project.modules import prefixes
from tfcert.versions import minor_of, numbers

HERE = Path(__file__).parent
HEAD = """\
# Which names each release has. scripts/name-facts writes this file from the wheels of the matrix's locks.
# `1.15+2.2` is TensorFlow 1.15 with Keras 2.2, where that is not the last Keras for it.
# Under `names`: the releases, a module, and what it has in just those. Every other name is where its module is.
# A name that starts with a colon is a habit of habits.yaml.
"""
BESIDE_KERAS = {"scipy": "1.4.1", "pyyaml": "5.3.1", "keras-applications": "1.0.8"}
"""What Keras needed while it was no part of TensorFlow."""


def environments() -> Iterator[tuple[str, str, list[LockedFile]]]:
    """Oldest first: a release's label, its Python and its wheels."""
    matrix, catalogue = load_matrix(bundled_matrix_path()), Catalogue(open_index())
    for release in sorted({minor_of(cell.tf) for cell in matrix.cells}, key=numbers):
        cell = next(cell for cell in matrix.cells if release in cell.aliases)
        layers = stored_lock(matrix, cell).layers
        files = [*layers["dependencies"], *layers["tensorflow"]]
        if {"keras", "keras-nightly"} & (have := {file.name for file in files}):
            yield release, cell.python, files
            continue
        series = [one for one in companions(release)["keras"].series if one != "2.0"]
        for one in series[0 if release == "1.15" else -1 :]:
            keras = max(version for version in catalogue.files("keras") if minor_of(str(version)) == one)
            more = {name: version for name, version in BESIDE_KERAS.items() if name not in have} | {"keras": str(keras)}
            added = [lock_wheel(catalogue, *wanted, cell.python) for wanted in more.items()]
            yield release + f"+{one}" * (one != series[-1]), cell.python, files + added


def names_of(python: str, files: list[LockedFile], order: dict[str, str] | list[str]) -> set[str]:
    key = key_of([file.sha256 for file in files], order, (HERE / "name_probe.py").read_text())
    if not (known := cache_dir("name-facts") / f"{key}.json").exists():
        if not (prefix := cache_dir("name-facts") / f"python{python}").exists():
            subprocess.run([sys.executable, HERE / "conda_install.py", prefix, f"python {python}.* *_cp*"], check=True)
        say(f"Looking at {next(file.file for file in files if file.name in TENSORFLOW_NAMES)}")
        fetch_files(files)
        with tempfile.TemporaryDirectory(dir=cache_dir("partial")) as name:
            folder, program = Path(name), Path(name, "venv/bin/python")
            for file in files:
                (folder / file.file).symlink_to(cached_path(file))
            install = ["pip", "install", "--no-deps", f"--python={program}", *(f"./{file.file}" for file in files)]
            for words in (["venv", f"--python={prefix}", "venv"], install):
                subprocess.run([uv.find_uv_bin(), "--quiet", "--cache-dir=uv", *words], cwd=folder, check=True)
            (folder / "order.json").write_text(json.dumps(order))
            env = {**os.environ, "KERAS_HOME": name, "HOME": name}
            probe = [program, "-I", "-B", HERE / "name_probe.py", "order.json", known]
            if (done := subprocess.run(probe, cwd=folder, env=env, capture_output=True, text=True)).returncode:
                sys.exit(done.stderr[-3000:])
    return set(json.loads(known.read_text()))


def unasked(own: set[str], anywhere: set[str]) -> list[str]:
    """Other releases' names below modules of this one that were not listed, such as those that load on first use."""
    closed = own - {name.rpartition(".")[0] for name in own}
    public = (name for name in anywhere - own if not name.startswith("tensorflow.python.") and ":" not in name)
    return sorted(name for name in public if closed.intersection(prefixes(name)))


def span(having: list[str], releases: list[str]) -> str:
    """Such as `1.15-2.3 2.8`."""
    runs: list[list[str]] = []
    for before, release in zip([None, *releases], releases, strict=False):
        if release in having and before in having:
            runs[-1].append(release)
        elif release in having:
            runs.append([release])
    return " ".join("-".join(dict.fromkeys([run[0], run[-1]])) for run in runs)


def main() -> None:
    wheels, having, listed = {}, defaultdict(list), list(environments())
    probes = {key: row["probe"] for key, row in table("habits").items() if "probe" in row}
    found = {release: names_of(python, files, probes) for release, python, files in listed}
    anywhere = set().union(*found.values())
    for release, python, files in listed:
        wheels[release] = [file.file for file in files if file.name.startswith(("tensorflow", "keras", "numpy"))]
        for name in found[release] | names_of(python, files, unasked(found[release], anywhere)):
            having[name].append(release)
    releases, names = list(wheels), defaultdict(lambda: defaultdict(list))
    for name in sorted(having):
        module, _, last = name.rpartition(".")
        if having[name] != having.get(module, releases) and "_test" not in last:
            names[span(having[name], releases)][module].append(last)
    rows = {own: {module: " ".join(words) for module, words in names[own].items()} for own in sorted(names)}
    text = HEAD + yaml.safe_dump({"releases": wheels, "names": rows}, sort_keys=False, width=120)
    write_atomic(Path(facts.__file__).with_name("data") / "names.yaml", text)


if __name__ == "__main__":
    main()
