"""Finds the cells that are named under the pointer, in any label."""

import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.theme import look
from coverdisk.hexx.grid import FRAME, NO_CELLS, Cells

_CELLS = {str(cell): cell for cell in FRAME}
_CELL_OR_MOVE = re.compile(r"\b([a-q][0-9]+)([a-q][0-9]+)?\b")


def cells_named(word: str) -> Cells:
    """One for a cell's name, and two for a jump's."""
    names = (name for pair in _CELL_OR_MOVE.findall(word) for name in pair)
    return Cells(_CELLS[name] for name in names if name in _CELLS)


class NameWatcher(QObject):
    """Calls `on_cells` as the pointer moves over the labels that it watches, or leaves one."""

    def __init__(self, parent: QWidget, on_cells: Callable[[Cells], None]) -> None:
        super().__init__(parent)
        self._on_cells = on_cells

    def watch_labels_in(self, screen: QWidget) -> None:
        for label in screen.findChildren(Label):
            label.setMouseTracking(True)
            label.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and isinstance(watched, Label):
            self._on_cells(cells_named(watched.word_at(event.position() / look.scale)))
        elif event.type() == QEvent.Type.Leave:
            self._on_cells(NO_CELLS)
        return False
