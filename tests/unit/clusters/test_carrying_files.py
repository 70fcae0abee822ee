"""What an image's layers add up to, and how a job's files fit into ConfigMaps."""

import base64
import io
import tarfile

import pytest

from tfcert.engine.model import Symlink
from tfcert.errors import MachineError
from tfcert.export.listing import Listing
from tfcert.runners.kube.volumes import Volumes


def test_later_layers_delete_and_replace(tmp_path):
    listing = Listing("1000")
    layers = [
        {"a/old": 0o644, "b/old": 0o644, "c/old": 0o644, "secret": 0o600, "opened": 0o600},
        {"a/new": 0o755, "a/.wh..wh..opq": 0, ".wh.b": 0, "./c": 0o644, "opened": 0o644},
    ]
    for layer in layers:
        with tarfile.open(tmp_path / "layer", "w") as tar:
            for name, mode in layer.items():
                entry = tarfile.TarInfo(name)
                entry.mode = mode
                tar.addfile(entry, io.BytesIO())
        listing.add_layer(tmp_path / "layer")
    kinds = {name: entry.split()[0] for name, entry in listing.entries().items()}
    assert kinds == {"/a": "folder", "/a/new": "program", "/c": "file", "/opened": "file", "/secret": "closed"}


def test_files_are_spread_over_maps_and_sent_once():
    files = {"a": b"a" * 600_000, "in/b": b"b" * 600_000, "in/link": Symlink("../a"), "empty": b""}
    volumes = Volumes("job")
    sources = [source["configMap"] for source in volumes.volume("files", files)["projected"]["sources"]]
    found = {
        item["path"]: base64.b64decode(volumes.maps[source["name"]][item["key"]])
        for source in sources
        for item in source["items"]
    }
    assert found == files | {"in/link": files["a"]} and len(volumes.maps) == 2
    with pytest.raises(MachineError, match="large cannot be sent"):
        volumes.volume("more", {"large": bytes(1_000_001)})
