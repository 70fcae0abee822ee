"""What `lock` and `build` say about each cell."""

from collections.abc import Sequence

from tfcert.batch import Outcomes
from tfcert.console import print_json, print_table
from tfcert.engine.model import ImageInfo
from tfcert.errors import TfcertError
from tfcert.matrix.cell import Cell
from tfcert.plan.locking import Relocked
from tfcert.text import human_size


def show_locks(locked: Outcomes[Relocked], json: bool) -> None:
    rows: list[dict[str, object]] = [
        {"id": name, "status": "failed", "lock_sha256": None, "error": str(one)}
        if isinstance(one, TfcertError)
        else {"id": name, "status": one.status, "lock_sha256": one.sha256}
        for name, one in locked.items()
    ]
    if json:
        print_json(rows)
    else:
        print_table(("Cell", "Lock"), [(str(row["id"]), str(row["status"])) for row in rows])


def show_builds(cells: Sequence[Cell], built: Outcomes[ImageInfo], json: bool) -> None:
    records: list[dict[str, object]] = []
    rows = []
    for cell in cells:
        if isinstance(one := built[cell.id], TfcertError):
            records.append({"id": cell.id, "image": None, "error": str(one)})
            rows.append((cell.image, "failed", str(one).partition("\n")[0]))
        else:
            records.append({"id": cell.id, "image": cell.image, "content_id": one.content_id, "size": one.size})
            rows.append((cell.image, human_size(one.size), " ".join(cell.aliases)))
    if json:
        print_json(records)
    else:
        print_table(("Image", "Size", "Also tagged, or why it failed" if len(rows) > 1 else "Also tagged"), rows)
