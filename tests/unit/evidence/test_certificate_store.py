import json
from pathlib import Path

import pytest
from support.folders import use_folders
from support.tiny_cells import made_up_certificate, made_up_lock

from tfcert.errors import InputError
from tfcert.evidence.store import copy_certificate, save_certificate, stored_history
from tfcert.matrix.selection import Selection

_, (CELL,) = Selection(tf=("2.19",)).resolve()
RELEASED = Path(__file__).parents[2] / "data/formats/1/certificate.json"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    use_folders(monkeypatch, tmp_path / "cache")
    return tmp_path / "cache"


def runs(*levels):
    return [made_up_certificate(CELL, made_up_lock(CELL), "sha256:" + "c" * 64, level, None) for level in levels]


def test_a_pass_erases_no_failure():
    made = runs("none", "simulated")
    for certificate in made * 2:
        save_certificate(certificate)
    assert stored_history().runs == made


def test_nor_does_it_in_a_folder_of_copies_where_the_newest_keeps_the_plain_name(tmp_path):
    made = runs("none", "simulated")
    assert {copy_certificate(one, tmp_path / "out").name for one in made} == {f"{CELL.id}.json"}
    assert json.loads((tmp_path / "out" / f"{CELL.id}.json").read_text())["level"] == "simulated"
    assert stored_history(str(tmp_path / "out")).runs == made


def test_the_released_file_names_and_a_time_with_no_zone_are_read(cache, run_tfcert, tmp_path):
    stored = json.loads(RELEASED.read_text())
    (folder := cache / "certificates" / stored["content_id"][7:]).mkdir(parents=True)
    (folder / "no-gpu.json").write_bytes(RELEASED.read_bytes())
    (folder / "gpu-0123456789ab.json").write_text(json.dumps(stored | {"created": "2020-01-01T00:00:00"}))
    assert [one.created.year == 2020 for one in stored_history().runs] == [True, False]
    assert run_tfcert("report", "--out", tmp_path / "page").returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_folder_of_certificates_must_hold_valid_ones(tmp_path, encoding):
    with pytest.raises(InputError, match="no certificate"):
        stored_history(str(tmp_path))
    (tmp_path / "one.json").write_text((made := runs("simulated"))[0].model_dump_json(), encoding=encoding)
    assert stored_history(str(tmp_path)).runs == made
    (tmp_path / "two.json").write_text("{}")
    with pytest.raises(InputError, match=r"two\.json is not a valid certificate"):
        stored_history(str(tmp_path))
