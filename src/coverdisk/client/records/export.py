"""The records as a spreadsheet."""

import csv
import io
from datetime import UTC, datetime
from pathlib import Path

from coverdisk.storage.atomic import write_atomically
from coverdisk.storage.records import Record, Records


def export_records(records: Records, path: Path) -> int:
    """Write a row for each game, with its saved game last. Returns the number of games."""
    text, games, files = io.StringIO(), records.all(), records.files()
    writer = csv.writer(text)
    writer.writerow([*Record._fields, "file"])
    for game in games:
        finished = datetime.fromtimestamp(game.finished, UTC).isoformat()
        row = game._asdict() | {"finished": finished, "file": files.get(game.id, "").strip()}
        writer.writerow(map(_harmless, row.values()))
    # Without the byte-order mark, Excel reads the names in the wrong encoding.
    write_atomically(path, text.getvalue().encode("utf-8-sig"))
    return len(games)


def _harmless(value: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value
