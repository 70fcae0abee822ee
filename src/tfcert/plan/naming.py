"""The name of a project's image, and the locks that it starts from."""

import os
from dataclasses import replace

from packaging.utils import canonicalize_name

from tfcert.keys import key_of
from tfcert.lock.lockfile import locked_wants
from tfcert.matrix.cell import Matrix, Variant
from tfcert.matrix.variants import make_variant, variant_name
from tfcert.plan.homes import home_of
from tfcert.plan.settings import Settings
from tfcert.project.names import system_package
from tfcert.project.wants import Wants


def variant_for(matrix: Matrix, settings: Settings, wants: Wants) -> Variant:
    team = settings.team
    return replace(_named(matrix, settings, wants), saved=team.lock if team else None)


def _named(matrix: Matrix, settings: Settings, wants: Wants) -> Variant:
    """Each selection of a project's packages has a name of its own, unless it is locked under the project's."""
    if settings.variant or not settings.project:
        return make_variant(wants, settings.variant)
    shared = settings.team.flags.get("variant") if settings.team else None
    stated = replace(wants, inferred=(), tools=()).digest
    row = next((one.variant for one in matrix.cells if one.variant and one.variant.digest == stated), None)
    if row and not shared and row.digest == wants.digest:
        return make_variant(wants, row.name)
    plain = variant_name(shared) if shared else home_of(settings.folder).name
    typed = settings.beyond_the_team
    selection: list[object] = [
        typed.requirements_file and os.path.relpath(typed.requirements_file.resolve(), settings.folder.resolve()),
        sorted({canonicalize_name(extra) for extra in typed.extra}),
        tuple(sorted(set(map(system_package, typed.system)))),
        wants.loosen and typed.loosen,
    ]
    selection += [True] * (wants.newest and typed.newest) + [sorted(typed.with_)] * bool(typed.with_)
    selection += ["bare"] * typed.no_infer
    own = f"{(plain.rpartition('-')[0] or plain)[:25].rstrip('-_')}-{key_of(plain, selection)[:6]}"
    if not any(selection):
        return replace(make_variant(wants, plain), starts_from=row.name if row else "")
    if not (shared or locked_wants(matrix, own)) and wants.digest in locked_wants(matrix, plain):
        return make_variant(wants, plain)
    return replace(make_variant(wants, own), starts_from="" if wants.newest else plain)
