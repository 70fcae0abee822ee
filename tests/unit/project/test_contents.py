"""What never leaves the machine."""

import json
import os
import socket
import subprocess
import sys

import pytest
from support.folders import use_folders
from support.sources import write_files

from tfcert.errors import InputError
from tfcert.project import contents
from tfcert.project.contents import BYTECODE, ENVIRONMENT, HISTORY, SECRET, SPECIAL, UNREADABLE, contents_of

BODY = "MIIEvQIBADANBg" + "A" * 50
HEADER = "-----BEGIN {}PRIVATE KEY-----".format
KEY = f"{HEADER('')}\n{BODY}\n"
NAMED = """.env .ENV .env.production .env-local .envrc prod.env a/b/.Env.Local id_rsa keys/ID_ED25519
id_rsa_work tls.key server.pem a.p12 a.PFX .netrc .pypirc .git-credentials kaggle.json a/credentials
credentials.json gcp-credentials.json client_secret_1.json service-account.json .streamlit/secrets.toml
.docker/config.json .dvc/config.local kubeconfig terraform.tfstate api_key.txt me_accessKeys.csv .hf_token"""
HOLDING = {
    "deploy": f"{HEADER('OPENSSH ')}\nb3Bl\n",
    "notes.txt": f"Mine:\r\n{HEADER('RSA ')}\r\nProc-Type: 4,ENCRYPTED\r\n",
    "project-4f2a.json": f'{{"private_key": "{HEADER("")}\\n{BODY}\\n"}}',
    "settings.py": f'KEY = ("{HEADER("EC ")}\\n"\n    "{BODY}")',
    "large.ipynb": json.dumps({"outputs": "x" * 300_000, "source": json.dumps(KEY)}),
    "values.yaml": f"key: |\n  {HEADER('')}\n  {BODY}\n",
    "export.asc": f"-----BEGIN PGP PRIVATE KEY BLOCK-----\n\n{BODY}",
    "both.pem": f"-----BEGIN CERTIFICATE-----\n{BODY}\n{KEY}",
    ".env.sample": f"KEY={KEY}",
    "admin.conf": f"users:\n- user:\n    client-key-data: {BODY}",
    "token.json": f'{{"token": "a", "refresh_token": "{BODY}"}}',
    "requirements.txt": "--index-url https://me:hunter2@index.test/simple\n",
    "requirements/gpu.txt": "git+https://abcdefghij0123456789abcdef@git.test/lib\n",
    "pip.conf": "[global]\nindex-url = https://me:p/w@index.test\n",
}
HARMLESS = {
    **dict.fromkeys((".env.example", ".env.template", "example.env", "id_rsa.pub", "env.py", "secrets.py"), "A="),
    **dict.fromkeys(("credentials/__init__.py", "environment.yml", ".docker/Dockerfile", "keys.json", "env/a.py"), ""),
    "ca.pem": f"-----BEGIN CERTIFICATE-----\n{BODY}\n",
    "parse.py": f'if text.startswith("{HEADER("")}"):\n    key = "{HEADER("")}\\n" + body\n',
    "vocabulary/token.json": '{"refresh_token": 7}',
    "requirements-a.txt": "-i https://me:${TOKEN}@index.test\ngit+ssh://git@git.test/a@v1\nhttps://git.test:8443/a@v1\n",
}


def test_secrets_stay_and_their_likes_go(tmp_path):
    folders = {".ssh": ".ssh/config", "deep/.AWS": "deep/.AWS/config", "secrets": "secrets/db"}
    write_files(tmp_path, dict.fromkeys([*NAMED.split(), *folders.values()], "x") | HOLDING | HARMLESS)
    (tmp_path / "windows").write_bytes(KEY.encode("utf-16"))
    found = contents_of(tmp_path)
    assert found.left_out == dict.fromkeys([*NAMED.split(), *HOLDING, *folders, "windows"], SECRET)
    assert {path for path in found.entries if (tmp_path / path).is_file()} == set(HARMLESS)


def test_what_a_secrets_name_links_to_is_a_secret(tmp_path):
    write_files(tmp_path, {"conf/live": "A=1", "conf/other": "", ".env.example": "", "mine/config": ""})
    for name, target in {".env": "conf/live", ".env.dev": ".env.example", ".aws": "mine"}.items():
        (tmp_path / name).symlink_to(target)
    assert set(contents_of(tmp_path).entries) == {"conf", "conf/other", ".env.example"}


def test_environments_history_and_what_is_no_file_stay(tmp_path, monkeypatch):
    names = "any/pyvenv.cfg", "py/conda-meta/a", "lib/python3/site-packages/a.py", "sub/.git", "a/__pycache__/a.pyc"
    write_files(tmp_path, dict.fromkeys([*names, ".Git/HEAD", "ci-cache/downloads/a"], ""))
    use_folders(monkeypatch, tmp_path / "ci-cache")
    monkeypatch.chdir(tmp_path)
    os.mkfifo("pipe")
    with socket.socket(socket.AF_UNIX) as server:
        server.bind("socket")
    assert contents_of(tmp_path).left_out == {
        **dict.fromkeys(("any", "py", "lib/python3/site-packages", "ci-cache"), ENVIRONMENT),
        **dict.fromkeys(("sub/.git", ".Git"), HISTORY),
        **dict.fromkeys(("pipe", "socket"), SPECIAL),
        "a/__pycache__": BYTECODE,
    }


def test_what_cannot_be_read_is_named(tmp_path):
    """In a user namespace with no mapping, root too is held to the modes."""
    write_files(tmp_path, dict.fromkeys(("closed/a", "unlisted/a", "locked.png", "open"), ""))
    for name, mode in {"closed": 0, "unlisted": 0o400, "locked.png": 0}.items():
        (tmp_path / name).chmod(mode)
    code = "import pathlib, tfcert.project.contents as c; print(c.contents_of(pathlib.Path()).left_out)"
    said = subprocess.check_output(["unshare", "--user", sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert said.strip() == str(dict.fromkeys(("closed", "locked.png", "unlisted"), UNREADABLE))
    with pytest.raises(InputError, match="Cannot read the project's folder"):
        contents_of(tmp_path / "absent")


def test_a_data_set_is_read_once_and_a_key_put_among_it_is_still_found(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path / "cache")
    monkeypatch.setattr(contents, "_WORTH_REMEMBERING", 3)
    root = write_files(tmp_path / "project", {f"{folder}/{name}.txt": "" for folder in "ab" for name in "xyz"})
    contents_of(root)
    read, by_content = [], contents._by_content
    monkeypatch.setattr(contents, "_by_content", lambda root, path: read.append(path) or by_content(root, path))
    assert not contents_of(root).left_out and not read
    (root / "b/y.txt").write_text(KEY)
    assert contents_of(root).left_out == contents_of(root).left_out == {"b/y.txt": SECRET}
    assert {path[0] for path in read} == {"b"}
