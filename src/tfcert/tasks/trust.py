"""The flags that say whose signatures count."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

BASE_HELP = "Build the project's image on its cell as published in HOST/REPO (default: TFCERT_REGISTRY)."
TRUST_HELP = {
    "key": "Count only statements that this cosign public key signed.",
    "identity": "Count only statements signed keyless by this identity, such as a workflow's URL. Needs --issuer.",
    "issuer": "The OIDC issuer of --identity.",
    "transparency_log": "With --key, also require an entry in Sigstore's public log.",
    "identity_regexp": "As --identity, for every identity that this matches. Anchor it with ^ and $.",
}


def with_trust(function: Callable[..., int | None]) -> Callable[..., int | None]:
    """Let the parameter `trust` stand for these flags."""

    @functools.wraps(function)
    def call(**given: Any) -> int | None:
        flags = [given.pop(flag, None) for flag in TRUST_HELP]
        if all(flag in (None, False) for flag in flags):  # Spares `run` and `build` a slow import.
            return function(trust=None, **given)
        from tfcert.registry.attestations.cosign import trust_from_flags

        return function(trust=trust_from_flags(*flags), **given)

    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    own = [flag for flag in inspect.signature(function).parameters.values() if flag.name != "trust"]
    added = [
        inspect.Parameter(flag, kind, default=False if flag == "transparency_log" else None) for flag in TRUST_HELP
    ]
    call.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    return call
