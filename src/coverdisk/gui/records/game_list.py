"""The finished games, newest first. Only the rows in view are ever put into words."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from coverdisk.client.records.entries import Entry, entry_of
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.lettering import draw_icon
from coverdisk.gui.kit.surfaces import NO_PEN, SMOOTH, draw_card, draw_focus_ring
from coverdisk.gui.kit.text import RIGHT, SMALL, draw_text, text_width
from coverdisk.gui.kit.theme import BLACK, WHITE, look
from coverdisk.gui.records.charts import colour_of
from coverdisk.storage.record_facts import Record, Result

Index = QModelIndex | QPersistentModelIndex
_ROW_HEIGHT = 40
_SEE_THROUGH = "GameList { background: transparent; selection-background-color: transparent; }"
_ICONS = {Result.WON: "tick", Result.DRAWN: "minus", Result.LOST: "close", None: "forward"}


class _Games(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.games: Sequence[Record] = ()

    def entry(self, index: Index) -> Entry:
        return entry_of(self.games[index.row()], date.today())

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.games)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        return str(self.entry(index)) if role == Qt.ItemDataRole.AccessibleTextRole else None


class GameList(QTableView):
    """A table of one column, since a list view would visit every row to lay itself out."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Finished games")
        self._model = _Games(self)
        self.setModel(self._model)
        self.setItemDelegate(_RowPainter(self, self._model))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(_SEE_THROUGH)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        look.changed.connect(self._size_rows)
        self._size_rows()

    @property
    def chosen(self) -> Record | None:
        index = self.currentIndex()
        return self._model.games[index.row()] if index.isValid() else None

    def present(self, games: Sequence[Record]) -> None:
        self._model.beginResetModel()
        self._model.games = games[::-1]
        self._model.endResetModel()
        self.setCurrentIndex(self._model.index(0))

    def _size_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(round(_ROW_HEIGHT * look.scale))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: len(self._model.games) - 1}
        if event.key() in ends:
            self.setCurrentIndex(self._model.index(ends[event.key()]))
        else:
            super().keyPressEvent(event)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: GameList, model: _Games) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect: QRect = option.rect
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.translate(rect.topLeft())
        painter.scale(look.scale, look.scale)
        box = Box(0, 0, rect.width() / look.scale - 2, rect.height() / look.scale)
        if option.state & QStyle.StateFlag.State_Selected:
            draw_card(painter, box, WHITE if look.theme.bevelled else look.theme.control, radius=7)
            draw_focus_ring(painter, self._view, box)
        _draw_entry(painter, box.inset(7, 4), self._model.entry(index))
        painter.restore()


def _draw_entry(painter: QPainter, box: Box, entry: Entry) -> None:
    theme, centre = look.theme, box.cut_left(18, gap=8).centre
    fill = colour_of(entry.result or Result.DRAWN)
    painter.setPen(BLACK if theme.bevelled else NO_PEN)
    painter.setBrush(fill)
    painter.drawEllipse(centre, 9, 9)
    draw_icon(painter, centre, _ICONS[entry.result], 9, WHITE if fill.value() < 180 else BLACK)
    upper, lower = box.rows(2)
    when = upper.cut_right(text_width(entry.when, SMALL) + 1, gap=5)
    draw_text(painter, when, entry.when, SMALL, colour=theme.soft_ink, align=RIGHT)
    draw_text(painter, upper, entry.title, 12, bold=True)
    draw_text(painter, lower, entry.detail, SMALL, colour=theme.soft_ink)
