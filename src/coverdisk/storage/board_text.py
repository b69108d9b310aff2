"""Reads and writes the text of board files."""

import re
from collections.abc import Iterator
from itertools import islice

from coverdisk.errors import BadInputError, Notify
from coverdisk.hexx import Board, Position, Rules
from coverdisk.hexx.position import rows_of
from coverdisk.storage.board_headings import (
    VERSION,
    Headings,
    escape_name,
    is_heading,
    looks_like_heading,
    read_name,
)
from coverdisk.storage.board_notices import board_notices
from coverdisk.storage.board_rows import Line, is_mostly_marks, read_position
from coverdisk.storage.names import plain_name
from coverdisk.storage.reading import check_size, with_plain_line_endings

UNTITLED = "Untitled"

# Blanks that str.isspace does not know, and the end-of-file mark of old editors.
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\x1a]")
# Far beyond any board: a file with more has an error among these, or only dashes after them.
_MOST_LINES, _LONGEST_ROW = 200, 1000
_DASHES = "- \t"


def parse_board(text: str, default_name: str = UNTITLED, notify: Notify | None = None) -> Board:
    """The board that `text` describes, whether or not it can be played.

    `notify` is told of each line that was probably meant otherwise than it is read.
    """
    check_size(len(text))
    texts = with_plain_line_endings(text).split("\n")
    lines = list(islice(_meaningful_lines(texts), _MOST_LINES))
    if _INVISIBLE.sub("", text).lstrip().startswith("{"):
        raise BadInputError("this is a saved game, not a board")
    title = lines.pop(0) if lines and _is_title(lines[0]) else None

    headings = Headings([line for line in lines if is_heading(line)])
    rows = [line for line in lines if not is_heading(line)]
    position = read_position(rows, headings.turn)
    if notify:
        near = range(max(1, rows[0].number - _MOST_LINES), rows[0].number + _MOST_LINES)
        numbers = sorted({*near, *(row.number for row in rows)})
        # As the author saw them, so that an invisible character is not taken for a gap.
        seen = {
            number: Line(number, _INVISIBLE.sub("", texts[number - 1][:_LONGEST_ROW]))
            for number in numbers
            if number <= len(texts)
        }
        for notice in board_notices(list(seen.values()), [seen[row.number] for row in rows], title):
            notify(notice)
    return Board(
        headings.name or (title and read_name(title.text)) or plain_name(default_name) or UNTITLED,
        position,
        rules=headings.rules or Rules.WB_HEXX,
        bonuses=headings.bonuses,
    )


def format_board(board: Board) -> str:
    lines = [
        f"name: {escape_name(board.name)}",
        f"rules: {board.rules.value}",
        f"bonuses: {board.bonuses}",
        f"turn: {board.position.turn}",
        f"version: {VERSION}",
        *_rows(board.position),
    ]
    return "\n".join(lines) + "\n"


def _meaningful_lines(texts: list[str]) -> Iterator[Line]:
    """The lines that are not blank or comments, less any dashes far beyond the frame."""
    count = 0
    for number, written in enumerate(texts, start=1):
        beyond_frame = count > _MOST_LINES // 2
        if not (written.strip(_DASHES) if beyond_frame else written):
            continue
        text = _INVISIBLE.sub(" ", written)
        if "/" not in text and not text[_LONGEST_ROW:].strip(_DASHES):
            text = text[: len(text) - len(text.lstrip()) + _LONGEST_ROW]
        marks = "".join(text.partition("#")[0].split())
        if marks.strip("-") if beyond_frame else marks:
            count += 1
            yield Line(number, text)


def _is_title(first: Line) -> bool:
    return not is_mostly_marks(first) and not looks_like_heading(first)


def _rows(position: Position) -> list[str]:
    if position.quiet_moves:  # Only the one-line form has a place for the count.
        return [str(position)]
    width = max((cell.column for cell in position.cells), default=0) + 1
    height = max((cell.row for cell in position.cells), default=0) + 1
    return [row[:width] for row in rows_of(position)[:height]]
