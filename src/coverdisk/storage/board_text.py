"""Board files: forgiving of how people type, and strict about whatever could be misread."""

import re

from coverdisk.errors import BadInputError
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
from coverdisk.storage.board_rows import Line, is_mostly_marks, read_position
from coverdisk.storage.names import plain_name
from coverdisk.storage.reading import check_size, with_plain_line_endings

UNTITLED = "Untitled"

# Blanks that str.isspace does not know, and the end-of-file mark of old editors.
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\x1a]")


def parse_board(text: str, default_name: str = UNTITLED) -> Board:
    """The board that `text` describes, whether or not it can be played."""
    check_size(len(text))
    text = _INVISIBLE.sub(" ", with_plain_line_endings(text))
    if text.lstrip().startswith("{"):
        raise BadInputError("this is a saved game, not a board")
    lines = [Line(number, line) for number, line in enumerate(text.split("\n"), start=1)]
    lines = [line for line in lines if line.content.strip()]
    title = read_name(lines.pop(0).text) if lines and _is_title(lines[0]) else ""

    headings = Headings([line for line in lines if is_heading(line)])
    position = read_position([line for line in lines if not is_heading(line)], headings.turn)
    return Board(
        headings.name or title or plain_name(default_name) or UNTITLED,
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


def _is_title(first: Line) -> bool:
    return not is_mostly_marks(first) and not looks_like_heading(first)


def _rows(position: Position) -> list[str]:
    if position.quiet_moves:  # Only the one-line form has a place for the count.
        return [str(position)]
    width = max((cell.column for cell in position.cells), default=0) + 1
    height = max((cell.row for cell in position.cells), default=0) + 1
    return [row[:width] for row in rows_of(position)[:height]]
