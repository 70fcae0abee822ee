"""Puts a project's dependency files together with the extras and the packages that flags ask for."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.utils import canonicalize_name

from tfcert.errors import InputError
from tfcert.facts.distributions import TENSORFLOW_NAMES
from tfcert.project.collect import Collector
from tfcert.project.declared import Declared, Line
from tfcert.project.formats.hosted import for_other_machines, host_of
from tfcert.project.formats.setuptools_files import RunSetup, literal_arguments
from tfcert.project.lines import name_in
from tfcert.project.locks.find import read_project_lock, recorded_python
from tfcert.project.package import read_package, refuse_to_run
from tfcert.project.wants import Wants
from tfcert.text import did_you_mean

FOR_TOOLS = re.compile(r"(?<![a-z])(dev|docs?|tests?|lint|ci|mac(os)?|osx|win(dows)?|m1|arm)(?![a-z])")


@dataclass(frozen=True)
class Asked:
    extras: Sequence[str] = ()
    packages: Sequence[str] = ()
    """Those of `--with`."""
    run_setup: RunSetup = refuse_to_run
    infers: bool = True


def gather(files: Sequence[Declared], root: Path, asked: Asked, beside: Declared | None = None) -> Wants:
    """The last file is the main one. `beside` is the package in its folder, if it does not describe that itself."""
    main, notices = files[-1], []
    if hosted := host_of(main):
        main, left_out = for_other_machines(main)
        notices += [f"Left out, as only {hosted} has them as they are listed: {', '.join(left_out)}."] * bool(left_out)
    offering = beside if beside and not main.optional else main
    collector = Collector(root, replace(main.rules, folder=main.rules.folder or root), asked.run_setup)
    chosen = _chosen(offering, asked.extras)
    for declared in (*files[:-1], main):
        collector.add(declared, chosen)
    names = [shown(declared.path, root) for declared in files if declared.path.is_file()]
    if beside:
        whole = bool(main.conda or (asked.extras and offering is beside))
        collector.add_beside(beside, chosen, whole)
        names += [shown(beside.path, root)] * whole
    if not names_tensorflow(collector.wants()) and (extra := _tensorflow_extra(main)):
        if FOR_TOOLS.search(extra):  # The rest of such a group is for the project's developers.
            lines = [line for line in main.optional[extra] if line.text.lower().startswith("tensorflow")]
            main = replace(main, optional=main.optional | {extra: lines})
        collector.add(main, [extra])
        chosen.append(extra)
    names[-1:] = [name + f" [{', '.join(chosen)}]" * bool(chosen) for name in names[-1:]]
    notices += [f"Warning: --with overrides the project's {one}." for one in collector.add_by_flag(asked.packages)]
    lock = read_project_lock(main, chosen)
    names += [lock.path.name] if lock and lock.path != main.path else []
    others = sorted(offering.optional.items(), key=lambda item: (not FOR_TOOLS.search(item[0]), -len(item[1])))
    return replace(
        collector.wants(),
        files=tuple(names),
        lock=lock,
        preferred=tuple(sorted({(one.name, one.version) for one in (lock.entries if lock else ())})),
        liked_python=recorded_python(main.path),
        hosted=hosted,
        by_flag=frozenset(map(name_in, asked.packages)),
        elsewhere={name_in(one.text): f"--extra {name}" for name, lines in others for one in lines},
        extras=tuple(sorted(offering.optional)),
        chosen=tuple(sorted({canonicalize_name(extra) for extra in asked.extras})),
        notices=tuple(notices),
    )


def package_beside(main: Declared, root: Path, asked: Asked) -> Declared | None:
    """Its setup.py is run only where its dependencies count. One that cannot be read hides no other file."""
    needs_dependencies = bool(main.conda or asked.extras)
    if not (needs_dependencies or asked.infers):
        return None
    with suppress(InputError):
        package = read_package(root, asked.run_setup if needs_dependencies else lambda one: literal_arguments(one)[0])
        if package and package.name and not main.name and main.path.resolve() != package.path.resolve():
            return package
    return None


def _chosen(declared: Declared, extras: Sequence[str]) -> list[str]:
    chosen, optional = [str(canonicalize_name(extra)) for extra in extras], declared.optional
    if unknown := [extra for extra in chosen if extra not in optional]:
        hint = did_you_mean(unknown[0], optional) if optional else "Name the right file with --requirements."
        raise InputError(f"{declared.path} has no extra or group '{unknown[0][:60]}'.", hint)
    usual = dict.fromkeys(declared.default_groups)
    return chosen + [group for group in usual if group not in chosen and not FOR_TOOLS.search(group)]


def shown(path: Path, root: Path) -> str:
    return str(path.relative_to(root) if path.is_relative_to(root) else path)


def names_tensorflow(wants: Wants) -> bool:
    return any(is_tensorflow(text) for text in (*wants.requirements, *(one.name for one in wants.conda)))


def _tensorflow_extra(declared: Declared) -> str | None:
    """Libraries leave TensorFlow to an extra, so that users can choose its build. The smallest one adds least else."""

    def rank(item: tuple[str, list[Line]]) -> tuple[bool, int, bool]:
        return bool(FOR_TOOLS.search(item[0])), len(item[1]), "gpu" not in item[0] and "cuda" not in item[0]

    having = [item for item in declared.optional.items() if any(is_tensorflow(line.text) for line in item[1])]
    return min(having, key=rank)[0] if having else None


def is_tensorflow(text: str) -> bool:
    return canonicalize_name(re.split(r"[^\w.-]", text, maxsplit=1)[0]) in TENSORFLOW_NAMES
