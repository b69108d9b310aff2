"""The records as a spreadsheet."""

import csv
import io
import re
from datetime import UTC, datetime
from pathlib import Path

from coverdisk.client.records.entries import summary_of
from coverdisk.storage.atomic import write_atomically
from coverdisk.storage.record_facts import Record
from coverdisk.storage.records import Records

# Spreadsheets made from the first release's export rely on the places of these columns.
_RELEASED = "id game finished variant result assisted moves summary level pegs colours day file"
_COLUMNS = list(dict.fromkeys([*_RELEASED.split(), *Record._fields]))
# A spreadsheet may split a row at any of these, whatever is quoted, and trim the cells.
_FORMULA = re.compile(r"""((?:^|[,;\t\r\n])[\s"]*)([=+\-@＝＋－＠])""")


def export_records(records: Records, path: Path) -> int:
    """Write a row for each game, with its summary and its saved game. Returns how many."""
    text, games, files = io.StringIO(), records.all(), records.files()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for game in games:
        finished = datetime.fromtimestamp(game.finished, UTC).isoformat()
        facts = game._asdict() | {"finished": finished, "summary": summary_of(game)}
        row = {column: _escape_text(value) for column, value in facts.items()}
        row["file"] = _escape_json(files.get(game.id, "").strip())
        writer.writerow(row[column] for column in _COLUMNS)
    # Without the byte-order mark, Excel reads the names in the wrong encoding.
    write_atomically(path, text.getvalue().encode("utf-8-sig"))
    return len(games)


def _escape_text(value: object) -> object:
    """An apostrophe stops a spreadsheet from running what starts like a formula."""
    return _FORMULA.sub(r"\1'\2", value) if isinstance(value, str) else value


def _escape_json(text: str) -> str:
    """The same game. In one, such a sign can only be inside a string."""
    return _FORMULA.sub(lambda found: f"{found[1]}\\u{ord(found[2]):04x}", text)
