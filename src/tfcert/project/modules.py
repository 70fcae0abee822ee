"""Which package has a module. It is known from data or from a wheel's own listing, and never guessed."""

import tarfile
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from tfcert.project.names import names_table


def package_with(module: str) -> str | None:
    """The package that may be installed for an import of this dotted name."""
    packages = next((own for name in prefixes(module) if (own := _packages().get(name))), [])
    return packages[0] if len(packages) == 1 else None


def known_modules(package: str) -> set[str] | None:
    table = names_table("modules")
    listed = table["added"].get(package) or table["recognised"].get(package)
    return set(listed.split()) if listed else None


def is_among(module: str, modules: Collection[str]) -> bool:
    return any(name in modules for name in prefixes(module))


def prefixes(name: str) -> list[str]:
    """The longest first."""
    parts = name.split(".")
    return [".".join(parts[:length]) for length in range(len(parts), 0, -1)]


def modules_in(paths: Iterable[str]) -> set[str]:
    """The top modules among a wheel's files. Those of a namespace, such as `google`, have dotted names."""
    files = [path.partition("lib/")[2] if ".data/" in path else path for path in paths if path.endswith((".py", ".so"))]
    names = ([*folders, file.partition(".")[0]] for *folders, file in (path.split("/") for path in files))
    modules = {".".join(parts).removesuffix(".__init__") for parts in names if all(map(str.isidentifier, parts))}
    return {name for name in modules if not any(above in modules for above in prefixes(name)[1:])}


def modules_in_source(paths: Iterable[str]) -> set[str]:
    """The same for a source archive, as far as its layout tells."""
    return modules_in(path.partition("/")[2].removeprefix("src/") for path in paths)


def modules_of_file(path: Path, is_source: bool) -> set[str]:
    """Of a wheel or a source archive. Empty if it cannot be read."""
    with suppress(OSError, tarfile.TarError, zipfile.BadZipFile):
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                return (modules_in_source if is_source else modules_in)(archive.namelist())
        with tarfile.open(path) as packed:
            return modules_in_source(packed.getnames())
    return set()


@cache
def _packages() -> dict[str, list[str]]:
    found = defaultdict(list)
    for package, modules in names_table("modules")["added"].items():
        for module in modules.split():
            found[module].append(package)
    return found
