import json

import pytest

from tfcert.errors import InputError
from tfcert.lock.lockfile import cell_dir, read_lock, staleness, stored_lock, write_lock
from tfcert.matrix.selection import Selection

MATRIX, (CELL,) = Selection(tf=("2.19",)).resolve()
LOCK = stored_lock(MATRIX, CELL)


def edited(tmp_path, change):
    data = LOCK.model_dump(mode="json")
    change(data)
    (tmp_path / "lock.json").write_text(json.dumps(data))
    return read_lock(tmp_path)


def test_writing_what_was_read_gives_the_committed_bytes(tmp_path):
    write_lock(tmp_path, LOCK)
    assert (tmp_path / "lock.json").read_bytes() == (cell_dir(MATRIX, CELL) / "lock.json").read_bytes()


def test_a_windows_checkout_has_the_same_hash(tmp_path):
    text = (cell_dir(MATRIX, CELL) / "lock.json").read_text()
    (tmp_path / "lock.json").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_lock(tmp_path).sha256 == LOCK.sha256


@pytest.mark.parametrize("text", ["../../escape.whl", "a.whl\nRUN id", "$(id).whl", "-rf"])
@pytest.mark.parametrize("key", ["file", "name", "version"])
def test_text_in_a_lock_cannot_reach_a_path_or_a_dockerfile(tmp_path, key, text):
    with pytest.raises(InputError, match="not a valid lock"):
        edited(tmp_path, lambda data: data["layers"]["cuda"][0].update({key: text}))


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    with pytest.raises(InputError, match="Upgrade tfcert"):
        edited(tmp_path, lambda data: data.update(format=3))


def test_a_lock_that_lost_a_package_is_stale(tmp_path):
    lock = edited(tmp_path, lambda data: data["layers"]["cudnn"].pop(0))
    assert staleness(lock, CELL) == "it does not hold nvidia-cudnn-cu12 9.3.0.75"


def test_cells_on_one_stack_or_python_share_its_layers():
    seen = {}
    for cell in MATRIX.cells:
        layers = stored_lock(MATRIX, cell).layers
        for key, layer in [((cell.cuda, cell.stack.ptxas), "cuda"), (cell.stack, "cudnn"), (cell.python, "python")]:
            assert seen.setdefault(key, layers[layer]) == layers[layer], (cell.id, layer)
