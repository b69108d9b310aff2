"""The column beside the board: the scores, the moves, and what the marks mean."""

from functools import partial

from textual.geometry import Region

from coverdisk.client.hexx.line import found_bonus
from coverdisk.client.hexx.standing import seats_at
from coverdisk.client.hexx.table import Table
from coverdisk.hexx import Position, Side
from coverdisk.terminal.hexx import marks
from coverdisk.terminal.hexx.marks import COLOURS, PIECES
from coverdisk.terminal.kit.canvas import Canvas
from coverdisk.terminal.kit.page import Action
from coverdisk.terminal.kit.palette import ACCENT, BLUE, FAINT, GOLD, PINK, QUIET, Ink, filled

_LEGEND = (
    (f" {marks.DUPLICATE} ", BLUE, "duplicate"),
    (f" {marks.JUMP} ", PINK, "jump"),
    (" ".join(marks.LAST_MOVE), GOLD, "last move"),
    (" ".join(marks.TAKEN), GOLD, "just taken"),
    (" ".join(marks.RISKY), GOLD, "risks a trap"),
)
_SCORES_HEIGHT = 6


def draw_panel(canvas: Canvas, box: Region, table: Table) -> None:
    position = table.game.position
    for y, (side, seat) in zip((box.y, box.y + 3), seats_at(table).items(), strict=True):
        ink = filled(COLOURS[side]) if seat.lit else Ink(COLOURS[side], bold=True)
        canvas.put(box.x, y, f"{position.score(side)} ".rjust(box.width), ink)
        canvas.put(box.x, y, f" {PIECES[side]} {seat.name}", ink, room=box.width - 5)
        canvas.put(box.x + 3, y + 1, seat.status, ACCENT if seat.lit else QUIET)
    _draw_shares(canvas, Region(box.x, box.y + _SCORES_HEIGHT - 1, box.width, 1), position)
    legend_top = box.bottom - len(_LEGEND)
    _draw_moves(canvas, box.shrink((_SCORES_HEIGHT + 1, 0, len(_LEGEND) + 1, 0)), table)
    for y, (sign, colour, meaning) in enumerate(_LEGEND, start=legend_top):
        canvas.put(canvas.put(box.x, y, sign, Ink(colour, bold=True)) + 1, y, meaning, QUIET)


def _draw_shares(canvas: Canvas, box: Region, position: Position) -> None:
    room = max(1, len(position.cells - position.black_holes))
    pink, blue = (-(-box.width * position.score(side) // room) for side in Side)
    canvas.put(box.x, box.y, "─" * box.width, FAINT)
    canvas.put(box.x, box.y, "━" * pink, Ink(PINK))
    canvas.put(box.right - blue, box.y, "═" * blue, Ink(BLUE))


def _draw_moves(canvas: Canvas, box: Region, table: Table) -> None:
    """The moves around the one on show. A click on one shows it."""
    line = table.line
    last = min(line.last, max(line.shown + box.height // 2, box.height))
    first = max(1, last - box.height + 1)
    if not line.last:
        canvas.put(box.x + 1, box.y, "No moves yet", QUIET)
    for y, number in enumerate(range(first, last + 1), start=box.y):
        game = line.games[number]
        side = game.position.turn.other
        text = f"{number:>3} {PIECES[side]} {game.last_move}{' *' * bool(found_bonus(game))}"
        ink = Ink(COLOURS[side], bold=number == line.shown) if number <= line.played else QUIET
        if number == line.shown:
            canvas.put(box.right - 2, y, "◂", ACCENT)
        canvas.put(box.x, y, text, ink, target=Action(number, partial(table.show, number)))
