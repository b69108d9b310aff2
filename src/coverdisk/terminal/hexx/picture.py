"""A made-up skirmish, for the launcher."""

from textual.geometry import Region

from coverdisk.hexx import Position
from coverdisk.hexx.grid import COLUMNS, ROWS
from coverdisk.terminal.hexx.board import draw_thumbnail
from coverdisk.terminal.kit.canvas import Canvas

_ROWS = ("--P..--", "PPP..B.", "P.P@BBB", "-P..BB-", "---.---")


def draw_cover(canvas: Canvas, box: Region) -> None:
    rows = (row.ljust(COLUMNS, "-") for row in (*_ROWS, *[""] * (ROWS - len(_ROWS))))
    draw_thumbnail(canvas, box, Position.parse(f"{'/'.join(rows)} P 0"))
