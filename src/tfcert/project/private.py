"""Tells a secret by its name, or by what it holds."""

import os
import re
from pathlib import PurePosixPath

from tfcert.project.code.files import CODE

_LARGEST, _LARGEST_CODE = 256 << 10, 32 << 20
"""No file of keys or logins is larger than the first. A notebook with a pasted key also holds its outputs."""

_DATA = r"(json|ya?ml|toml|ini|cfg|conf|txt|csv|xml|properties)"
_TEMPLATE = re.compile(r"(^|[._-])(example|sample|template|tmpl|dist|pub)([._-]|$)")
_NAME = re.compile(
    r"\.(env|envrc|flaskenv)([._~-].*)?|.*\.env(\.(local|bak|old|orig|swp)|~)?"
    r"|id_(rsa|dsa|ecdsa|ed25519)(?!.*\.(py|ipynb)$).*"
    r"|.*\.(key|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|kubeconfig|tfstate(\.backup)?)"
    r"|[._]netrc|\.(pypirc|npmrc|git-credentials|pgpass|my\.cnf|htpasswd|s3cfg|boto|dockercfg|databrickscfg)"
    r"|\.(vault-token|comet\.config|secrets?|credentials|(bash|zsh|python)_history)"
    r"|kaggle\.json|kubeconfig|rclone\.conf|token\.pickle"
    rf"|(.*[._-])?(secrets?|credentials)(\.(local|dev|prod))?\.{_DATA}|credentials|secrets?"
    rf"|(.*[._-])?((api|access)[_-]?(keys?|token)|(hf|wandb|github|auth)[._-]?(key|token)|passwords?)(\.{_DATA})?"
    r"|(client[_-]secret|service[_-]?account).*\.json"
)
_FOLDERS = {".ssh", ".aws", ".azure", ".gnupg", ".kube", ".kaggle", ".gcloud", ".secrets"}
_PLACES = (
    *("/.docker/config.json", "/.dvc/config.local", "/.config/gcloud", "/.config/gh"),
    *("/huggingface/token", "/huggingface/stored_tokens", "/.huggingface/token"),
)

_NEWLINE = rb"(?:\r?\n|(?:\\+r)?\\+n)"
_SIGNS = {
    b"PRIVATE KEY": rb"BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)? ?-{4,5}"
    rb"(?:" + _NEWLINE + rb"\s*[A-Za-z0-9+/]|[^A-Za-z0-9]{0,24}n?[^A-Za-z0-9]{0,24}[A-Za-z0-9+/]{48})",
    b"PuTTY-User-Key": rb"(?m)^PuTTY-User-Key-File-\d",
    b"AGE-SECRET-KEY-": rb"AGE-SECRET-KEY-1[A-Z0-9]{50}",
    b"client-key-data": rb"client-key-data\W+[A-Za-z0-9+/]{48}",
    b'"refresh_token"': rb'\A\s*\{[^{]*"refresh_token"\s*:\s*"[^"]{20}',
    b"aws_secret_access_key": rb"(?m)^aws_secret_access_key\s*=\s*[A-Za-z0-9+/]{40}\s*$",
}
"""Each pattern, by words that are quicker to look for. Code that only names a key's header holds no key."""
_PUBLIC = re.compile(rb"-----BEGIN [A-Z0-9 ]*(CERTIFICATE|PUBLIC KEY|PARAMETERS|CRL)")
_NAMES_INDEXES = re.compile(
    r"(.*[/._-])?((requirements|constraints)[^/]*(/[^/]*)?\.(txt|in)|(environment|conda)[^/]*\.ya?ml|pip\.(conf|ini)"
    r"|(uv|pyproject|poetry|pixi|pdm|pylock)\.(toml|lock)|tfcert\.toml|pipfile(\.lock)?|setup\.cfg|condarc|gitmodules)"
)
_LOGIN = re.compile(rb"(?m)^[^#\n]*https?://(?:[^/\s:@]*:(?![$%]\{|\$[A-Z]|\d+/)[^\s@\"']+|[\w-]{20,})@")
"""A password or a token in an address, unless a variable stands for it."""
_NEVER_TEXT = (".jpg", ".jpeg", ".png", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".wav", ".flac", ".mp3", ".npy")


def is_template(name: str) -> bool:
    """Such as .env.example, or the public half of a key."""
    return bool(_TEMPLATE.search(name.lower()))


def is_named_as_a_secret(entry: os.DirEntry[str], is_folder: bool) -> bool:
    name = entry.name.lower()
    if entry.path.lower().endswith(_PLACES) or name in _FOLDERS:
        return True
    if is_folder:
        return name in (".env", "secrets", "credentials") and not _holds_code(entry.path)
    return bool(_NAME.fullmatch(name)) and not is_template(name)


def may_hold_a_secret(path: str, size: int) -> bool:
    path = path.lower()
    return size <= (_LARGEST_CODE if path.endswith(CODE) else _LARGEST) and not path.endswith(_NEVER_TEXT)


def holds_a_secret(path: str, content: bytes) -> bool:
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        content = content.decode("utf-16", "replace").encode()
    if any(words in content and re.search(pattern, content) for words, pattern in _SIGNS.items()):
        return True
    if (path := path.lower()).endswith(".pem"):
        return not (_PUBLIC.search(content) or is_template(PurePosixPath(path).name))
    return b"://" in content and bool(_NAMES_INDEXES.fullmatch(path) and _LOGIN.search(content))


def _holds_code(folder: str) -> bool:
    return os.path.exists(f"{folder}/__init__.py")  # noqa: PTH110
