"""Draws a board: as shaded tiles or, with too few colours for that, in outline."""

from functools import cache

from textual.geometry import Offset, Region

from coverdisk.hexx.grid import COLUMN_NAMES, Cell, height_of
from coverdisk.hexx.position import Content, Position, Side
from coverdisk.terminal.hexx.layout import Layout
from coverdisk.terminal.hexx.signs import (
    BLACK_HOLE,
    BONUS,
    DUPLICATE,
    HINT,
    JUMP,
    LAST_MOVE,
    PIECES,
    RISKY,
    SELECTED,
    Signs,
)
from coverdisk.terminal.kit.canvas import Canvas, Half
from coverdisk.terminal.kit.palette import (
    ACCENT,
    BLACK,
    BLUE,
    GOLD,
    PINK,
    QUIET,
    SOFT,
    WHITE,
    Ink,
    filled,
)

# Three tones each, so that no two neighbours match, and a pale one for the cursor and last move.
_TONES = {
    Content.EMPTY: ("#282b33", "#353944", "#464b59", "#80859a"),
    Content.PINK: (PINK, "#ff87d7", "#ff5f87", "#ffd7ff"),
    Content.BLUE: (BLUE, "#5fd7ff", "#00afff", "#afffff"),
    Content.BLACK_HOLE: (BLACK, BLACK, BLACK, "#5f0087"),
}
_DARKEST, _PALE = 0, 3
# In Braille dots, since few fonts have a hexagon that fits a character.
_SMALL_HEXAGON = "⢎⣉⡱"
_SYMBOLS = {side.piece: PIECES[side] for side in Side} | {Content.BLACK_HOLE: BLACK_HOLE}
_VIOLET, _GRID = "#875faf", "#7c8192"
_INKS = {
    Content.PINK: PINK,
    Content.BLUE: BLUE,
    Content.BLACK_HOLE: _VIOLET,
    Content.EMPTY: _GRID,
    DUPLICATE: "#5fd7ff",
    JUMP: "#ff87d7",
}


def draw_board(canvas: Canvas, layout: Layout, position: Position, signs: Signs) -> None:
    for cell in position.cells:
        centre = layout.centre_of(cell)
        held, ring = position[cell], signs.rings.get(cell)
        symbol = ring or _SYMBOLS.get(held, " ")
        text = symbol.join(signs.brackets.get(cell, "  "))
        if layout.turned and text.isspace():
            lit = cell == signs.cursor
            text, ink = _SMALL_HEXAGON, filled(WHITE) if lit else Ink(_GRID, dim=not canvas.shaded)
        elif canvas.shaded:
            ink = _shade_cell(canvas, layout, cell, held, signs)
        else:
            _outline(canvas, centre, layout.scale)
            is_piece = held in (Content.PINK, Content.BLUE)
            ink = Ink(_INKS[ring or held], bold=is_piece, reverse=cell == signs.cursor)
        canvas.put(centre.x - 1, centre.y, text, ink)
        for across, down in _footprint(layout.scale):
            canvas.targets[centre.x + across, centre.y + down] = cell
        for across, down in _fringe(layout.scale):
            canvas.targets.setdefault((centre.x + across, centre.y + down), cell)


def draw_coordinates(canvas: Canvas, layout: Layout, cursor: Cell | None) -> None:
    frame = layout.frame
    columns = {cell.column: layout.centre_of(cell) for cell in layout.cells}
    # A row zigzags. Its number goes by the cell that is nearest to the numbers.
    rows = {cell.row: cell for cell in reversed(list(layout.cells))}
    parity = min(columns) % 2
    for column, (x, y) in columns.items():
        ink = ACCENT if cursor and cursor.column == column else QUIET
        place = (frame.x, y) if layout.turned else (x, frame.y)
        canvas.put(*place, COLUMN_NAMES[column], ink)
    for row, cell in rows.items():
        ink = ACCENT if cursor and cursor.row == row else QUIET
        x, y = layout.centre_of(cell)
        out_of_step = cell.column % 2 - parity
        if layout.turned:
            canvas.put(x + 2 * out_of_step - (row >= 9), frame.y, str(row + 1), ink)
        else:
            canvas.put(frame.x, y + layout.scale * out_of_step, f"{row + 1:2}", ink)


def draw_thumbnail(canvas: Canvas, box: Region, position: Position) -> None:
    """The board upright and as large as fits, with no coordinates."""
    if not position.cells:
        return
    layout = Layout.fitting(position.cells, box)
    if not layout.turned:
        draw_board(canvas, layout, position, Signs())
        return
    places = {cell: Offset(2 * cell.column, height_of(cell)) for cell in position.cells}
    span = Region.from_union([Region(*place, 2, 2) for place in places.values()])
    left = box.x + (box.width - span.width) // 2 - span.x
    top = box.y + (box.height - span.height // 2) // 2 - span.y // 2
    for cell, (x, y) in places.items():
        held = position[cell]
        if canvas.shaded:
            for across, down in (0, 0), (1, 0), (0, 1), (1, 1):
                canvas.pixel(left + x + across, 2 * top + y + down, _TONES[held][_tone_of(cell)])
        else:
            canvas.put(left + x, top + y // 2, _SYMBOLS.get(held, "˙."[y % 2]), Ink(_INKS[held]))


def _shade_cell(canvas: Canvas, layout: Layout, cell: Cell, held: Content, signs: Signs) -> Ink:
    """Returns the ink that can be read on it."""
    centre, scale = layout.centre_of(cell), layout.scale
    ring, brackets = signs.rings.get(cell), signs.brackets.get(cell)
    is_piece = held in (Content.PINK, Content.BLUE)
    pale = cell == signs.cursor or (is_piece and brackets == LAST_MOVE)
    tone = _PALE if pale else _DARKEST if ring else _tone_of(cell)
    lit = brackets in (SELECTED, HINT) or (brackets == RISKY and not is_piece)
    tile = ("#ffffaf" if cell == signs.cursor else GOLD) if lit else _TONES[held][tone]
    if is_piece and scale > 1:
        # There is room for the piece to stand on its tile.
        _fill(canvas, centre, scale, tile if lit else _TONES[Content.EMPTY][tone])
        _fill(canvas, centre, scale - 0.5, _TONES[held][0])
    else:
        _fill(canvas, centre, scale, tile)
    if is_piece or lit:
        return Ink(BLACK, bold=True)
    if ring and cell != signs.cursor:
        # Only a piece fills its cell with colour, so a target cannot be taken for one.
        return Ink(_INKS[ring], bold=True)
    if brackets or cell == signs.cursor:
        return Ink(GOLD if brackets == BONUS else WHITE, bold=True)
    return Ink(_INKS[held])


def _tone_of(cell: Cell) -> int:
    return height_of(cell) % 3


def _fill(canvas: Canvas, centre: Offset, scale: float, colour: str) -> None:
    x, y = centre
    if not scale:
        canvas.fill(Region(x - 1, y, 3, 1), colour)
        canvas.shade(x - 2, y, Half.RIGHT, colour)
        canvas.shade(x + 2, y, Half.LEFT, colour)
    else:
        canvas.shape(centre, _hexagon(scale), colour)


def _hexagon(scale: float) -> list[int]:
    """Its outline, for `Canvas.shape`. Those of a whole scale tessellate."""
    upper = [int(scale) + (row + 1) // 2 for row in range(round(2 * scale))]
    return upper + upper[::-1]


@cache
def _footprint(scale: int) -> list[tuple[int, int]]:
    """The characters, counting from the centre, on which a click means this cell."""
    if not scale:
        return [(across, 0) for across in range(-1, 3)]
    lines = enumerate(_hexagon(scale)[1::2], start=1 - scale)
    return [(across, down) for down, reach in lines for across in range(-reach, reach + 1)]


@cache
def _fringe(scale: int) -> list[tuple[int, int]]:
    """The characters that a cell half fills. They mean a neighbour, if there is one there."""
    if not scale:
        return [(-2, 0)]
    lines = enumerate(_hexagon(scale)[::2], start=-scale)
    return [(across, down) for down, reach in lines for across in range(-reach, reach + 1)]


def _outline(canvas: Canvas, centre: Offset, scale: int) -> None:
    x, y, ink = centre.x, centre.y, Ink(SOFT, dim=True)
    for step in range(scale):
        reach = 2 * scale - step
        for line, left, right in (y - step, "╱", "╲"), (y + 1 + step, "╲", "╱"):
            canvas.put(x - reach, line, left, ink)
            canvas.put(x + reach, line, right, ink)
    for line in (y - scale, y + scale) if scale else ():
        canvas.put(x - scale, line, "_" * (2 * scale + 1), ink)
