"""Boards as thumbnails to choose from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx.words import describe_length
from coverdisk.gui.hexx.pictures import draw_position
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.scrolling import Scroller
from coverdisk.gui.kit.surfaces import draw_card, draw_well
from coverdisk.gui.kit.text import CENTRE, SMALL, draw_text
from coverdisk.gui.kit.theme import WHITE, look
from coverdisk.hexx import Board
from coverdisk.storage.board_checks import board_faults
from coverdisk.storage.preset_files import preset_number

_ACROSS, _GAP = 4, 6


class Thumbnail(Pressable):
    def __init__(self, parent: QWidget, board: Board, on_click: Callable[[], object]) -> None:
        number = preset_number(board.name)
        self._caption = f"{number} · {board.name}" if number else board.name or "This board"
        super().__init__(parent, self._caption, on_click)
        self.board = board
        self._note = "draft" if board_faults(board) else describe_length(board.position)
        self.setAccessibleDescription(self._note)
        self.setCheckable(True)

    def draw(self, painter: QPainter, box: Box) -> None:
        theme = look.theme
        if self.isChecked():
            draw_card(painter, box, WHITE if theme.bevelled else theme.well, edge=theme.accent)
        else:
            draw_well(painter, box, theme.card if self.hovered else None)
        box = box.inset(5)
        draw_text(
            painter, box.cut_bottom(14), self._note, SMALL, colour=theme.soft_ink, align=CENTRE
        )
        draw_text(painter, box.cut_bottom(16, gap=2), self._caption, 12, bold=True, align=CENTRE)
        draw_position(painter, box, self.board.position)


class BoardGrid(Scroller):
    """Two rows of four show at a time. A single board has all the room."""

    def __init__(
        self, parent: QWidget, boards: list[Board], on_pick: Callable[[Board], object]
    ) -> None:
        super().__init__(parent, "Boards", self._flow_thumbnails)
        self._thumbnails = [
            Thumbnail(self.content, each, partial(on_pick, each)) for each in boards
        ]

    def mark(self, board: Board | None) -> None:
        for thumbnail in self._thumbnails:
            thumbnail.setChecked(thumbnail.board is board)

    def reflow(self) -> None:
        super().reflow()
        for thumbnail in self._thumbnails:
            if thumbnail.isChecked():
                self.ensureWidgetVisible(thumbnail, 0, 0)

    def _flow_thumbnails(self, width: float) -> float:
        if len(self._thumbnails) == 1:
            Box(0, 0, width, Box.of(self).height).place(self._thumbnails[0])
            return Box.of(self).height
        # With more than two rows, a part of the third shows, so that it is plain there are more.
        rows_shown = 2 if len(self._thumbnails) <= 2 * _ACROSS else 2.25
        height = (Box.of(self).height + _GAP) / rows_shown - _GAP
        column = Box(0, 0, width, 0)
        for first in range(0, len(self._thumbnails), _ACROSS):
            places = column.cut_top(height, gap=_GAP).columns(_ACROSS, _GAP)
            for thumbnail, place in zip(self._thumbnails[first:], places, strict=False):
                place.place(thumbnail)
        return max(0, column.y - _GAP)
