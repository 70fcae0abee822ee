"""SIFs of a small image with one more layer, made with no build."""

import hashlib
import io
import json
import tarfile
from dataclasses import replace

from tfcert.build import labels
from tfcert.export.sources import from_archive, from_engine
from tfcert.export.writing import export


def export_with(engine, ref, out, code=None, cell=None, **settings):
    """`code` goes into /workspace, as `--with-code` would put it. `settings` are those of the configuration."""
    archive = out.with_name("image.tar")
    export(from_engine(engine, ref, engine.image(ref)), archive)
    with tarfile.open(archive) as tar:
        (manifest,) = json.load(tar.extractfile("manifest.json"))
        config = json.load(tar.extractfile(manifest["Config"]))
    layer = io.BytesIO()
    with tarfile.open(fileobj=layer, mode="w") as tar:
        for name, text in (code or {}).items():
            _add(tar, f"workspace/{name}", text.encode())
    config["rootfs"]["diff_ids"].append(f"sha256:{hashlib.sha256(layer.getvalue()).hexdigest()}")
    named = {**settings.pop("Labels", {}), **({labels.CODE: "0" * 64} if code else {})}
    config["config"] |= {"Labels": named, **({"WorkingDir": "/workspace"} if code else {}), **settings}
    manifest |= {"Config": "more.json", "Layers": [*manifest["Layers"], "more.tar"]}
    with tarfile.open(archive, "a") as tar:  # The later of two members counts.
        _add(tar, "more.tar", layer.getvalue())
        _add(tar, "more.json", json.dumps(config).encode())
        _add(tar, "manifest.json", json.dumps([manifest]).encode())
    export(replace(from_archive(archive), cell=cell), out)
    archive.unlink()
    return out


def _add(tar, name, content):
    entry = tarfile.TarInfo(name)
    entry.size, entry.mode = len(content), 0o777 if content.startswith(b"#!") else 0o666
    tar.addfile(entry, io.BytesIO(content))
