"""Fills in the modules of each package of modules.yaml, from the listing of its latest release."""

import io
import re
import sys
import tarfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import requests
import yaml
from remotezip import RemoteZip

from tfcert import project
from tfcert.cache import write_atomic
from tfcert.facts.tables import load_yaml
from tfcert.fetch.index import open_index
from tfcert.lock.resolve.offers import Catalogue
from tfcert.project.modules import modules_in, modules_in_source

FILE = Path(project.__file__).with_name("data") / "modules.yaml"
STRAY = re.compile(
    r"(.*\.)?_.*|.*(mypyc|_src\..*)|setup|conftest|py|validate"
    r"|((unit)?tests?|testing|examples?|docs?|documentation|benchmarks?|scripts|tools|utils|demos?|samples|ci|bin)(\..*)?"
)
"""Folders that wheels hold by accident. An import of one is never meant for that package."""


def modules_of(catalogue: Catalogue, package: str) -> str:
    files = catalogue.files(package)
    offers = [one for version in sorted(files, key=lambda v: (not v.is_prerelease, v))[::-1] for one in files[version]]
    offers = [one for one in offers if one.url.startswith("http")]
    wheels = (one for one in offers if re.search(r"(any|linux\w*_x86_64)\.whl$", one.file))
    if wheel := next(wheels, None):
        with RemoteZip(wheel.url) as archive:
            found = modules_in(archive.namelist())
    else:
        source = next(one for one in offers if one.file.endswith(".tar.gz"))
        with tarfile.open(fileobj=io.BytesIO(requests.get(source.url, timeout=60).content)) as archive:
            found = modules_in_source(archive.getnames())
    return " ".join(sorted(name for name in found if not STRAY.fullmatch(name)))


def main(afresh: bool) -> None:
    catalogue, head = Catalogue(open_index()), "".join(re.findall(r"(?m)^#.*\n", FILE.read_text()))
    table = load_yaml(FILE)
    with ThreadPoolExecutor(8) as pool:
        for part in ("added", "recognised"):
            names = [name for name, modules in table[part].items() if afresh or not modules]
            found = dict(zip(names, pool.map(lambda name: modules_of(catalogue, name), names), strict=True))
            table[part] = dict(sorted((table[part] | found).items()))
    write_atomic(FILE, head + yaml.safe_dump(table, sort_keys=False, width=120))
    counts = Counter(module for modules in table["added"].values() for module in modules.split())
    for package, modules in table["added"].items():
        if not modules or any(counts[module] > 1 for module in modules.split()):
            print(f"{package} has no module that is its alone: {modules}")


if __name__ == "__main__":
    main(afresh="--afresh" in sys.argv[1:])
