"""Where a key takes the cell cursor."""

from PySide6.QtCore import Qt

from coverdisk.hexx import Cell, Cells
from coverdisk.hexx.grid import height_of

_Key = Qt.Key
# Columns across, and half cells down. Home, End and the page keys are the corners of a keypad.
DIRECTIONS: dict[int, tuple[int, int]] = {
    _Key.Key_Up: (0, -2),
    _Key.Key_Down: (0, 2),
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Home: (-1, -1),
    _Key.Key_End: (-1, 1),
    _Key.Key_PageUp: (1, -1),
    _Key.Key_PageDown: (1, 1),
}
CURSOR_KEYS = {
    "Arrow keys": "Move the cursor along a column or a row",
    "Shift+Left, Shift+Right": "Move it to the other neighbour on that side",
    "Home, End, PgUp, PgDn": "Move it diagonally",
}


def step(cell: Cell, key: int, cells: Cells, *, shifted: bool) -> Cell:
    """The neighbour that way or, across a gap, the nearest of `cells` that lies that way."""
    across, down = DIRECTIONS[key]
    if not down:
        # A row zigzags, so it passes through only one of the two neighbours on each side.
        along_row = 1 if cell.column % 2 else -1
        down = -along_row if shifted else along_row

    def offset(other: Cell) -> tuple[int, int]:
        return other.column - cell.column, height_of(other) - height_of(cell)

    def lies_ahead(other: Cell) -> bool:
        x, y = offset(other)
        return x * across > 0 if across else y * down > 0

    def detour(other: Cell) -> int:
        x, y = offset(other)
        return (3 if across else 12) * (x - across) ** 2 + (y - down) ** 2

    return min(filter(lies_ahead, cells), key=detour, default=cell)
