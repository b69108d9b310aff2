"""The records as a spreadsheet."""

import csv
import io
from datetime import UTC, datetime
from pathlib import Path

from coverdisk.client.records.entries import summary_of
from coverdisk.storage.atomic import write_atomically
from coverdisk.storage.record_facts import Record
from coverdisk.storage.records import Records

# Spreadsheets made from the first release's export rely on the places of these columns.
_RELEASED = "id game finished variant result assisted moves summary level pegs colours day file"
_COLUMNS = list(dict.fromkeys([*_RELEASED.split(), *Record._fields]))


def export_records(records: Records, path: Path) -> int:
    """Write a row for each game, with its summary and its saved game. Returns how many."""
    text, games, files = io.StringIO(), records.all(), records.files()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for game in games:
        finished = datetime.fromtimestamp(game.finished, UTC).isoformat()
        row = game._asdict() | {"finished": finished, "file": files.get(game.id, "").strip()}
        row["summary"] = summary_of(game)
        writer.writerow(_escape_formula(row[column]) for column in _COLUMNS)
    # Without the byte-order mark, Excel reads the names in the wrong encoding.
    write_atomically(path, text.getvalue().encode("utf-8-sig"))
    return len(games)


def _escape_formula(value: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value
