"""A study's move list: the main line, with each variation indented under the move it replaces."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QEnterEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from coverdisk.gui.hexx.move_list import draw_move
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well, painting, pen
from coverdisk.gui.kit.text import CENTRE, RIGHT, SMALL, draw_text
from coverdisk.gui.kit.theme import WHITE, faded, look, mixed
from coverdisk.hexx import Side
from coverdisk.learning.hexx.study import Study
from coverdisk.learning.hexx.tree import Node, Row

_ROW_HEIGHT, _NUMBER_WIDTH = 20, 24
_INDENT, _DEEPEST_INDENT = 8, 4
_EMPTY = "Move for either side. Your lines are listed here."


class MoveTree(Panel):
    move_pointed_at = Signal(object)
    """None when the pointer leaves it."""
    menu_wanted = Signal(object)
    """At a point on the screen, for the move that is now on show."""

    def __init__(self, parent: QWidget, study: Study) -> None:
        super().__init__(parent)
        self._study, self._rows = study, _Rows(self, study)

    def present(self) -> None:
        self._rows.present()

    def arrange(self, box: Box) -> None:
        box.inset(5).place(self._rows)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_well(painter, box)


class _Rows(QAbstractScrollArea):
    """Only the moves in view have buttons. It scrolls by whole rows, so none is ever sliced."""

    def __init__(self, tree: MoveTree, study: Study) -> None:
        super().__init__(tree)
        self.setAccessibleName("Moves")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAutoFillBackground(False)
        self._tree, self._study = tree, study
        self._buttons: list[_MoveButton] = []
        self._followed: tuple[object, ...] = ()

    def present(self) -> None:
        """It scrolls to the move on show only when that changes, so the list can be read."""
        rows, node, page = self._study.rows, self._study.node, self._page
        if self._followed != (rows, node, page):
            before, self._followed = self._followed, (rows, node, page)
            bar = self.verticalScrollBar()
            row = next((n for n, each in enumerate(rows) if node in each.nodes), 0)
            bar.setRange(0, max(0, len(rows) - page))
            bar.setPageStep(page)
            if not bar.value() < row < bar.value() + page - 1:
                bar.setValue(row - page // 2)
            if before[:1] != (rows,):
                self.viewport().update()
        self._place_buttons()

    @property
    def _page(self) -> int:
        return max(1, int(Box.of(self.viewport()).height // _ROW_HEIGHT))

    def _visible_rows(self) -> list[tuple[Row, Box]]:
        first, column = self.verticalScrollBar().value(), Box.of(self.viewport())
        rows = self._study.rows[first : first + self._page]
        return [(row, column.cut_top(_ROW_HEIGHT)) for row in rows]

    def _place_buttons(self) -> None:
        places: list[tuple[Node, Box]] = []
        for row, box in self._visible_rows():
            box.cut_left(_indent_of(row) + _NUMBER_WIDTH, gap=3)
            columns = dict(zip(Side, box.columns(2), strict=True))
            places += [(node, columns[node.mover]) for node in row.nodes]
        while len(self._buttons) < len(places):
            self._buttons.append(_MoveButton(self.viewport(), self._tree, self._study.go_to))
        for button, (node, box) in zip(self._buttons, places, strict=False):
            box.place(button)
            button.present(node, self._study.note_on(node), current=node is self._study.node)
        for number, button in enumerate(self._buttons):
            button.setVisible(number < len(places))

    def scrollContentsBy(self, across: int, down: int) -> None:
        self._place_buttons()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.present()

    def paintEvent(self, event: QPaintEvent) -> None:
        soft = look.theme.soft_ink
        with painting(self.viewport()) as painter:
            if not self._study.rows:
                box = Box.of(self.viewport()).inset(10)
                draw_text(painter, box, _EMPTY, SMALL, colour=soft, align=CENTRE, wrap=True)
            for row, box in self._visible_rows():
                if row.depth:
                    _draw_branch(painter, row, box)
                box.cut_left(_indent_of(row))
                number = str(row.nodes[0].number)
                draw_text(
                    painter, box.cut_left(_NUMBER_WIDTH), number, 10, colour=soft, align=RIGHT
                )


def _indent_of(row: Row) -> float:
    return _INDENT * min(row.depth, _DEEPEST_INDENT)


def _draw_branch(painter: QPainter, row: Row, box: Box) -> None:
    """A band behind a variation, a rail for each depth, and a twig where it starts."""
    theme, middle = look.theme, box.centre.y()
    painter.fillRect(box.rect, theme.card)
    painter.setPen(pen(theme.ink if theme.bevelled else mixed(theme.edge, theme.ink, 0.25), 1.2))
    for indent in range(0, round(_indent_of(row)), _INDENT):
        painter.drawLine(QPointF(indent + 3, box.y), QPointF(indent + 3, box.y + box.height))
    if row.opens:
        rail = _indent_of(row) - _INDENT + 3
        painter.drawLine(QPointF(rail, middle), QPointF(rail + 7, middle))
        painter.fillRect(Box(rail, box.y, box.width, 0.8).rect, faded(theme.ink, 0.18))


class _MoveButton(Pressable):
    changes_when_pressed = True

    def __init__(self, parent: QWidget, tree: MoveTree, on_pick: Callable[[Node], None]) -> None:
        super().__init__(parent, "", lambda: on_pick(self._node) if self._node else None)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tree, self._current = tree, False
        self._node: Node | None = None
        self._note = "", ""

    def present(self, node: Node, note: tuple[str, str], *, current: bool) -> None:
        if (node, note, current) != (self._node, self._note, self._current):
            self._node, self._note, self._current = node, note, current
            self.setAccessibleName(
                ", ".join(filter(None, (f"{node.number}. {node.move}", note[1])))
            )
            self.setToolTip(note[1].capitalize() if note[0] else "")
            self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._tree.move_pointed_at.emit(self._node and self._node.move)

    def leaveEvent(self, event: QEvent) -> None:
        self._tree.move_pointed_at.emit(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.click()
        self._tree.menu_wanted.emit(event.globalPos())

    def draw(self, painter: QPainter, box: Box) -> None:
        if self.hovered:
            draw_card(painter, box, WHITE if look.theme.bevelled else look.theme.control, radius=5)
        if self._node:
            draw_move(
                painter,
                box,
                self._node.game.events,
                self._note[0],
                current=self._current,
                loud=True,
            )
