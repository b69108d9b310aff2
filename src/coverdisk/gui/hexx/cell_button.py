"""An invisible hexagonal button, by which a pointer, a screen reader or a script finds a cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from coverdisk.hexx import Cell

if TYPE_CHECKING:
    from coverdisk.gui.hexx.board_view import BoardView


class CellButton(QAbstractButton):
    def __init__(self, board: BoardView, cell: Cell) -> None:
        super().__init__(board)
        self._board, self.cell = board, cell
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # The board paints everything; this spares each frame a call into Python for every cell.
        self.setUpdatesEnabled(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def nextCheckState(self) -> None:
        # Qt calls this for every click, however it is made, so no cell needs a connection.
        self._board.cell_clicked.emit(self.cell)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._board.cell_pointed_at.emit(self.cell)

    def leaveEvent(self, event: QEvent) -> None:
        self._board.cell_pointed_at.emit(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._board.note_cursor(self.cell)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._board.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            if not self.mask().contains(event.position().toPoint()):
                self.setDown(False)
            if not self.isDown():
                self._board.drag(self.cell, self.mapToParent(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._board.drop(self.mapToParent(event.position()))
