"""The packages that the code needs and no file declares."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from packaging.requirements import Requirement

from tfcert.facts.companions import KERAS_2
from tfcert.project.code.model import LEGACY_KERAS
from tfcert.project.code.reading import Code
from tfcert.project.inferring.imports import foreign_imports, is_for_tools
from tfcert.project.modules import is_among, known_modules
from tfcert.project.names import name_on_pypi, real_name
from tfcert.project.wants import Inferred, Wants, split_hashes

TOOL = "tool:"


def stated_versions(wants: Wants) -> dict[str, bool]:
    """Every package that the project names, and whether it says anything of its version."""
    stated = {name_on_pypi(one.name): bool(one.versions) for one in wants.conda}
    for requirement in (Requirement(split_hashes(text)[0]) for text in wants.requirements):
        name = real_name(requirement.name)
        stated[name] = stated.get(name, False) or bool(requirement.specifier)
    settled = [*(one.name for one in wants.direct), *(one.name for one in wants.own), *wants.rules.excluded]
    return stated | dict.fromkeys(settled, True)


def needs_in(code: Code) -> dict[str, str]:
    """What uses.yaml asks for, each with the first use."""
    found: dict[str, str] = {}
    for path, reading in code.files.items():
        for need, (name, place) in reading.get("needs", {}).items():
            found.setdefault(need, f"for {name} in {path}, {place}")
        if LEGACY_KERAS in reading.get("switches", ()):
            found.setdefault(KERAS_2, f"for {LEGACY_KERAS} in {path}")
    return found


def with_packages(wants: Wants, code: Code, listed: Iterable[Inferred]) -> Wants:
    """`listed` are what notebooks install, and the Keras of the code's era."""
    stated, found = stated_versions(wants), {Requirement(one.wanted).name: one for one in listed}
    extras = {name for name, flag in wants.elsewhere.items() if flag.startswith("--extra")}
    provided = {module for name in (*stated, *extras, *found) for module in known_modules(name) or ()}
    imported, unknown = defaultdict(list), dict[str, Inferred]()
    for module, package, where in foreign_imports(code):
        if is_among(module, provided):
            continue
        if package:
            found.setdefault(package, Inferred(package, where))
            imported[package].append(module)
        else:
            top = ".".join(module.split(".")[: 2 if module.startswith("google.") else 1])
            unknown.setdefault(top, Inferred(top, where))
    found |= {name: replace(found[name], modules=tuple(modules)) for name, modules in imported.items()}
    for text, why in needs_in(code).items():
        if not text.startswith(TOOL) and ((need := Requirement(text)).specifier or need.name not in found):
            before = Requirement(found[need.name].wanted).specifier if need.name in found else ""
            found[need.name] = Inferred(f"{need.name}{need.specifier & before}", why, _plain_modules(need))

    def is_a_gap(name: str, one: Inferred) -> bool:
        if name in stated:
            return not stated[name] and one.wanted != name
        return name not in (wants.elsewhere if is_for_tools(one.why) else extras)

    inferred = tuple(one for name, one in sorted(found.items()) if is_a_gap(name, one))
    return replace(wants, inferred=inferred, unknown=tuple(unknown.values()))


def _plain_modules(need: Requirement) -> tuple[str, ...]:
    return () if need.specifier else tuple(sorted(known_modules(need.name) or ()))
