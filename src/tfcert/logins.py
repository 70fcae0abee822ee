"""Finds the logins in users' addresses as they are read, and keeps them out of all output."""

import json
import os
import re
from urllib.parse import quote, unquote

_PORT = r"(?::(?:\d+|\$\{\w+\}))"
_SURE_HOST = rf"(?:localhost|(?:[\w-]+\.)+[A-Za-z]{{2,}}|\d+(?:\.\d+){{3}}|\[[\da-fA-F:]+\]){_PORT}?"
_ANY_HOST = rf"(?:[\w.${{}}-]+{_PORT}?|{_SURE_HOST})"
_END = r"""(?=[/\s"',;\]]|$)"""
_PROPER, _ANY = r"([^/?#\s\\]*)", r"((?:(?!://).){0,2000}?)"
_READINGS = (
    rf"{_PROPER}@{_SURE_HOST}(?:{_END}|(?=:))",
    rf"{_SURE_HOST}{_END}",
    rf"{_ANY}@(?:{_SURE_HOST}|[\w.-]+{_PORT})(?=/)",
    rf"(?:{_PROPER}@)?{_ANY_HOST}{_END}",
    rf"{_ANY}@{_ANY_HOST}{_END}",
)
"""The likeliest first. People paste passwords with `/`, `#` or spaces as they are, and `@` also starts a git ref."""
_ADDRESS = re.compile(rf"(?<=://)(?!/)(?:{'|'.join(_READINGS)})", re.MULTILINE)
_masks: dict[str, str] = {}


def escape_logins(text: str) -> str:
    """With each address's login percent-encoded, so that no parser takes a part of a password for something else."""

    def escaped(found: re.Match[str]) -> str:
        login = found[found.lastindex] if found.lastindex else ""
        return quote(re.sub(r"%(?![0-9a-fA-F]{2})", "%25", login), safe="%:${}") + found[0][len(login) :]

    return _ADDRESS.sub(escaped, text) if "@" in text else text


def admit(text: str) -> str:
    """For all text that may hold an address, before it is parsed. Its logins are escaped, and masked from now on."""
    text = escape_logins(text)
    for login in re.findall(r"(?<=://)([^/\s]+)@", text) if "@" in text else ():
        user, colon, password = login.partition(":")
        if colon or len(user) >= 16:  # A long name alone is a token.
            _remember(f"{login}@", "")
        if len(secret := password or user) >= (8 if password else 16) and not re.fullmatch(r"[a-z]{,12}", secret):
            _remember(secret, "***")  # A short or plain word would garble other output, so only its address is masked.
    return text


def variable(name: str, default: str) -> str:
    """For one that a project's file names. Some indexes take their token in the path."""
    value = os.environ.get(name, default)
    if re.search(r"TOKEN|KEY|SECRET|PASS", name.upper()) and re.fullmatch(r"[^\s$]{12,}", value):
        _remember(value, "***")
    return value


def _remember(secret: str, shown: str) -> None:
    for form in (secret, unquote(secret)):
        _masks.update(dict.fromkeys((form, json.dumps(form)[1:-1]), shown))


def masked(text: str) -> str:
    for secret in sorted(_masks, key=len, reverse=True):
        text = text.replace(secret, _masks[secret])
    return text


def without_logins(text: str) -> str:
    return re.sub(r"(?<=://)[^/\s]*@", "", escape_logins(text))
