"""Recovers the facts of version 2 of the records from version 1's summaries and saved games."""

import re
from contextlib import suppress
from typing import Any

from coverdisk.errors import BadInputError
from coverdisk.hexx import Side
from coverdisk.storage import hexx_json
from coverdisk.storage.json_text import convert, parse_object
from coverdisk.storage.record_facts import GameEnding, Record, Result, hexx_record

# Exactly as version 1 wrote them: "34–24, board full", or "cracked in 4 guesses".
_SUMMARY = re.compile(r"(\d{1,3})–(\d{1,3}), ([a-z ]+)$|^([a-z ]+) \d+ guess")
_ENDINGS = {
    "board full": GameEnding.BOARD_FULL,
    "by surrounding": GameEnding.SURROUNDED,
    "deadlock": GameEnding.DEADLOCK,
    "no progress": GameEnding.NO_PROGRESS,
    "resigned": GameEnding.RESIGNED,
    "abandoned": GameEnding.ABANDONED,
    "cracked in": GameEnding.CRACKED,
    "lost after": GameEnding.OUT_OF_GUESSES,
    "given up after": GameEnding.GIVEN_UP,
}
_HEXX_COLUMNS = Record._fields[Record._fields.index("winner") :]


def upgraded(record: Record, summary: str, file: str) -> Record:
    """`record` with the new columns filled in. A fact that damage has destroyed stays null."""
    if not (found := _SUMMARY.search(summary)):
        return record
    record = record._replace(ending=_ENDINGS.get(found[3] or found[4]))
    if record.game != "hexx" or found[4]:
        winner = "breaker" if record.ending is GameEnding.CRACKED else "maker"
        return record._replace(winner=winner, repeats=True)
    with suppress(BadInputError):
        return record._replace(**_hexx_facts(record, int(found[1]), int(found[2]), file))
    return record


def _hexx_facts(record: Record, yours: int, theirs: int, file: str) -> dict[str, Any]:
    values = parse_object(file)
    keys = convert(values, hexx_json.HexxKeys)
    # Replaying is slow, so only where the summary lacks the sides, or left out the empty cells.
    if not record.result or (keys.rules == "hexxagon" and record.ending is GameEnding.SURROUNDED):
        replayed = hexx_record(hexx_json.from_json(values), record.finished)
        return {column: getattr(replayed, column) for column in _HEXX_COLUMNS}
    side = Side.BLUE if keys.pink.level else Side.PINK
    winners: dict[str, str] = {Result.WON: side.value, Result.LOST: side.other.value}
    return {
        "winner": winners.get(record.result),
        "side": side.value,
        f"{side}_name": keys.player(side).name,
        f"{side.other}_name": "",
        f"{side}_pieces": yours,
        f"{side.other}_pieces": theirs,
        f"{side}_total": yours,
        f"{side.other}_total": theirs,
    }
