"""A board that hands clicks, drags and keys to a picker, and draws its selection."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx.highlights import NO_HIGHLIGHTS, Highlights
from coverdisk.client.hexx.picker import Picker
from coverdisk.gui.hexx.board_view import BoardView
from coverdisk.gui.hexx.cursor import CURSOR_KEYS
from coverdisk.gui.kit.labels import announce
from coverdisk.gui.kit.theme import look
from coverdisk.gui.preferences import COORDINATES
from coverdisk.hexx.events import Event
from coverdisk.hexx.grid import Cell
from coverdisk.hexx.position import Position
from coverdisk.storage.settings import Settings

BOARD_KEYS = CURSOR_KEYS | {
    "Space, Enter": "Click the cell under the cursor",
    ". and ,": "Select the next or the previous piece that can move",
    "b7 or a7c7, then Enter": "Type a move",
    "Esc": "Drop the selection",
}


class PlayBoard(BoardView):
    def __init__(self, parent: QWidget, picker: Picker, settings: Settings) -> None:
        super().__init__(parent)
        self._picker, self._settings, self._others = picker, settings, NO_HIGHLIGHTS
        self.cell_clicked.connect(self._click)
        self.cell_pointed_at.connect(self._point_at)
        self.dragged.connect(self._drag_over)
        self.dropped.connect(self._drop_on)
        look.changed.connect(self._highlight)

    def present(self, position: Position, others: Highlights, events: tuple[Event, ...]) -> None:
        self._others = others
        self.set_position(position, events)
        self._highlight()

    def _highlight(self) -> None:
        self.carrying = self.carrying and bool(self._picker.selected)
        self.set_coordinates(self._settings[COORDINATES])
        self.set_highlights(self._picker.highlights(self._others))

    def _point_at(self, cell: Cell | None) -> None:
        self._picker.point_at(cell)
        self._highlight()
        if cell and look.keyboard_in_use and (preview := self._picker.preview(cell)):
            announce(self, preview)

    def _click(self, cell: Cell) -> None:
        if self._picker.typed and look.keyboard_in_use:
            played = self._picker.submit_typed()
            if self.isAncestorOf(self.window().focusWidget()):  # The move may have led elsewhere.
                self.put_cursor(played)
        else:
            self._picker.click(cell)
        self._highlight()

    def _drag_over(self, origin: Cell, cell: Cell | None) -> None:
        self.carrying = self._picker.pick_up(origin)
        self._point_at(cell)

    def _drop_on(self, cell: Cell | None) -> None:
        if self.carrying and cell and cell != self._picker.selected:
            self._click(cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        picker, text = self._picker, event.text()
        if event.key() == Qt.Key.Key_Escape:
            picker.cancel()
        elif text in (".", ","):
            self.put_cursor(picker.select_next(1 if text == "." else -1))
        elif event.key() == Qt.Key.Key_Backspace:
            picker.erase()
        elif not (text and picker.type(text)):
            super().keyPressEvent(event)
        self._highlight()
