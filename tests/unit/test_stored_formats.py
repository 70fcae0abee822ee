"""Files that users have stored keep opening. Never edit tests/data/formats; a new version gets a new folder."""

import hashlib
import json
import shutil
from dataclasses import fields, replace
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from support.folders import own_folders

from tfcert.build.base import published_base_tag
from tfcert.certify.in_image.compare_files import entry
from tfcert.evidence.store import parse_certificate
from tfcert.export.origin import CarriedCell, Origin
from tfcert.keys import format_1_text
from tfcert.lock.lockfile import read_lock, stored_lock
from tfcert.lock.model import Lock
from tfcert.matrix.candidates import Overrides
from tfcert.matrix.load import load_matrix
from tfcert.plan.project_release import choice_key
from tfcert.project.find import read_project
from tfcert.project.wants import Inferred, Wants

FORMAT_1 = Path(__file__).parents[1] / "data" / "formats" / "1"
FORMAT_2 = FORMAT_1.with_name("2")


def test_format_1_opens_whole_and_its_lock_keeps_the_hash_that_the_certificate_names():
    matrix = load_matrix(FORMAT_1 / "matrix.yaml")
    raw = (FORMAT_1 / "certificate.json").read_bytes()
    certificate = parse_certificate(raw, "certificate.json")
    assert certificate.model_dump(mode="json").items() >= json.loads(raw).items()
    assert stored_lock(matrix, matrix.cells[0]).sha256 == certificate.cell.lock_sha256


def test_format_2_certificates_open_whole_and_name_the_frozen_lock():
    lock = read_lock(next((FORMAT_2 / "cache/variants").glob("2.*")))
    found = {path: parse_certificate(path.read_bytes(), path.name) for path in FORMAT_2.glob("cache/cert*/*/*.json")}
    assert sorted(one.format for one in found.values()) == [1, 1, 2]
    for path, certificate in found.items():
        assert certificate.model_dump(mode="json").items() >= json.loads(path.read_bytes()).items()
        assert certificate.cell.lock_sha256 == lock.sha256


def test_a_projects_lock_is_still_current_with_no_network(run_tfcert, tmp_path):
    cache = shutil.copytree(FORMAT_2 / "cache", tmp_path / "cache")
    (stored,) = cache.glob("variants/2.*")
    lock, project = read_lock(stored), FORMAT_2 / "leaves"
    flags = "--requirements", project / "pyproject.toml", "--cell", lock.cell, "--variant", "leaves-35a8fd", "--json"
    done = run_tfcert("lock", *flags, env=own_folders(cache), cwd=project, offline=True)
    assert json.loads(done.stdout) == [{"id": lock.cell, "status": "unchanged", "lock_sha256": lock.sha256}]


def test_a_sifs_records_open_whole(tmp_path):
    raw = (FORMAT_2 / "sif-origin.json").read_bytes()
    origin = Origin.model_validate_json(raw)
    of_the_sif = parse_certificate(next(FORMAT_2.glob("cache/cert*/*/*T141017-*.json")).read_bytes(), "")
    assert origin.model_dump(mode="json") == json.loads(raw)
    assert (origin.image.content_id, origin.cell.cell().id) == (of_the_sif.sif.made_from, of_the_sif.cell.id)
    assert origin.cell.lock.sha256 == of_the_sif.cell.lock_sha256
    Path(shutil.copy(FORMAT_2 / "sif-program", tmp_path / "program")).chmod(0o755)
    (tmp_path / "link").symlink_to("usr/bin")
    listed = json.loads((FORMAT_2 / "sif-listing-part.json").read_bytes())
    assert [entry(str(tmp_path / name)) for name in ("link", ".", "program")] == list(listed.values())


def test_keys_are_those_that_were_stored():
    keys, matrix = json.loads((FORMAT_2 / "keys.json").read_bytes()), load_matrix(FORMAT_1 / "matrix.yaml")
    wants = replace(
        read_project(FORMAT_2 / "every-field"), system=("sox",), loosen=True, preferred=(("pandas", "2.2.3"),)
    )
    assert (wants.digest, [one.origin for one in wants.direct]) == (keys["every-field"], keys["origins"])
    cell, lock = matrix.cells[0], stored_lock(matrix, matrix.cells[0])
    assert [published_base_tag(replace(cell, base=one), lock) for one in (None, "ubuntu:24.04")] == keys[
        "published_base"
    ]
    choice = (
        replace(matrix, path=Path("/lab/matrix.yaml")),
        replace(wants, liked_python="3.11"),
        Overrides(None, "3.12"),
    )
    assert choice_key(*choice, ["2.19.1-cuda12.5-cudnn9.3-py3.12-lab"]) == keys["choice"]

    wants = replace(wants, newest=True, inferred=(Inferred("a", ""),), tools=(Inferred("make", ""),), hosted="Colab")
    for one in (one for one in fields(Wants) if one.compare):
        assert replace(wants, **{one.name: one.default}).digest != wants.digest, one.name
    for want in (wants.conda[0], wants.direct[0], wants.own[0]):
        assert {name for name, _ in want.key.values} == {one.name for one in fields(want) if one.compare}


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.recursive(st.text() | st.booleans() | st.none(), lambda one: st.lists(one) | st.lists(one).map(tuple)))
def test_format_1_spells_any_value_as_the_releases_did(value):
    assert format_1_text(value) == repr(value)


def test_a_locks_hash_does_not_follow_the_order_of_the_models_fields():
    matrix = load_matrix(FORMAT_1 / "matrix.yaml")
    lock = stored_lock(matrix, matrix.cells[0])

    class Reordered(Lock):
        def model_dump(self, **options):
            return dict(reversed(super().model_dump(**options).items()))

    assert Reordered(**dict(lock)).sha256 == lock.sha256


def test_a_lock_of_format_2_opens_whole():
    folder = FORMAT_1.with_name("3")
    lock = read_lock(folder)
    assert (lock.format, lock.added.overridden) == (2, ("lib",))
    assert lock.document() == json.loads((folder / "lock.json").read_bytes())


def test_a_certificate_of_format_3_opens_whole_and_names_its_source_by_the_files_hash():
    raw = {name: (FORMAT_1.with_name("4") / f"{name}.json").read_bytes() for name in ("source", "reused")}
    source, reused = (parse_certificate(content, name) for name, content in raw.items())
    assert [source.text.encode(), reused.text.encode()] == list(raw.values())
    assert (source.format, reused.format, reused.reused.content_id) == (1, 3, source.content_id)
    assert reused.reused.certificate_sha256 == source.sha256 == hashlib.sha256(raw["source"]).hexdigest()


def test_certificates_of_formats_1_and_2_keep_the_hash_in_their_files_names():
    for path in FORMAT_2.glob("cache/cert*/*/*.json"):
        assert parse_certificate(path.read_bytes(), path.name).sha256[:12] == path.stem.rpartition("-")[2]


def test_a_teams_files_give_the_locks_that_were_saved_with_no_network(run_tfcert, tmp_path):
    folder = FORMAT_1.with_name("4")
    project = shutil.copytree(folder / "team", tmp_path / "clone")
    for saved, flags in zip(
        json.loads((folder / "team-locks.json").read_bytes()), ([], ["--extra", "plot"]), strict=True
    ):
        words = "lock", "--project", project, "--locked", "--json", *flags
        done = run_tfcert(*words, env=own_folders(tmp_path / "cache"), offline=True)
        assert json.loads(done.stdout) == [saved | {"status": "unchanged"}]


def test_an_export_with_code_opens_whole_as_that_cell():
    raw = (FORMAT_1.with_name("5") / "tfcert-cell.json").read_bytes()
    carried = CarriedCell.model_validate_json(raw)
    assert carried.model_dump(mode="json") == json.loads(raw)
    assert carried.cell().id == f"{carried.lock.cell}.code" == "2.19.1-cuda12.5-cudnn9.3-py3.12-leaves.code"
