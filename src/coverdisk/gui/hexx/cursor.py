"""Where a key takes the cell cursor."""

from PySide6.QtCore import Qt

from coverdisk.client.hexx.cursor import step_from
from coverdisk.hexx import Cell, Cells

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
    return step_from(cell, *DIRECTIONS[key], cells, shifted=shifted)
