"""The moves of a game, two to a row. A click goes to one."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from coverdisk.gui.hexx import art, signs
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_well, painting, placed
from coverdisk.gui.kit.text import RIGHT, SMALL, draw_text, text_width
from coverdisk.gui.kit.theme import look, mixed
from coverdisk.hexx.events import Converted, found_bonus
from coverdisk.hexx.position import Side
from coverdisk.protocol.replay import Ply

_ROW_HEIGHT, _NUMBER_WIDTH, _BONUS_WIDTH = 20, 22, 13
_KEY = (
    (signs.duplicate, "Duplicate: one step, and a new piece"),
    (signs.jump, "Jump: two steps, and the piece moves"),
    (signs.danger, "Risky: you could then be surrounded"),
)


class MoveList(Panel):
    """Until the first move, it is a key to the signs on the board."""

    def __init__(self, parent: QWidget, on_pick: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._rows = _Rows(self, on_pick)

    def present(self, plies: tuple[Ply, ...], shown: int) -> None:
        """`plies[n]` is the game after n moves."""
        self._rows.present(plies, shown)
        self.update()

    def arrange(self, box: Box) -> None:
        box.inset(5).place(self._rows)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_well(painter, box)
        if len(self._rows.plies) > 1:
            return
        for (sign, meaning), row in zip(_KEY, box.inset(9).centred(200, 170).rows(3), strict=True):
            with placed(painter, row.cut_left(30, gap=7).centre, 16):
                art.tile(painter)
                sign(painter)
            draw_text(painter, row, meaning, SMALL, colour=look.theme.soft_ink, wrap=True)


class _Rows(QAbstractScrollArea):
    """Its scroll bar counts rows, not pixels, so no row is ever sliced."""

    def __init__(self, parent: QWidget, on_pick: Callable[[int], None]) -> None:
        super().__init__(parent)
        self.setAccessibleName("Moves")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAutoFillBackground(False)
        self._on_pick = on_pick
        self.plies: tuple[Ply, ...] = ()
        self._shown = 0

    def present(self, plies: tuple[Ply, ...], shown: int) -> None:
        self.plies, self._shown = plies, shown
        bar, page, row = self.verticalScrollBar(), self._page, self._row_of(shown)
        bar.setRange(0, max(0, self._row_of(len(plies) - 1) + 1 - page))
        bar.setPageStep(page)
        bar.setValue(min(row, max(bar.value(), row + 1 - page)))
        self.viewport().update()

    @property
    def _page(self) -> int:
        """How many whole rows fit."""
        return max(1, int(Box.of(self.viewport()).height // _ROW_HEIGHT))

    @property
    def _skipped(self) -> int:
        """1 if blue moved first, so that pink's first place stays empty."""
        return int(bool(self.plies) and self.plies[0].position.turn is Side.BLUE)

    def _row_of(self, number: int) -> int:
        return max(0, number - 1 + self._skipped) // 2

    def _visible_moves(self) -> dict[int, Box]:
        first = 2 * self.verticalScrollBar().value() + 1 - self._skipped
        column = Box.of(self.viewport())
        column.cut_left(_NUMBER_WIDTH, gap=2)
        boxes = (box for _ in range(self._page) for box in column.cut_top(_ROW_HEIGHT).columns(2))
        return {n: box for n, box in enumerate(boxes, first) if 0 < n < len(self.plies)}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.present(self.plies, self._shown)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number, box in self._visible_moves().items():
            if box.rect.contains(event.position() / look.scale):
                self._on_pick(number)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self.viewport()) as painter:
            for number, box in self._visible_moves().items():
                self._draw_move(painter, number, box)

    def _draw_move(self, painter: QPainter, number: int, box: Box) -> None:
        theme, ply = look.theme, self.plies[number]
        side, current = ply.position.turn.other, number == self._shown
        if side is Side.PINK or number == 1:
            margin = Box(0, box.y, _NUMBER_WIDTH, box.height)
            draw_text(painter, margin, str(number), SMALL, colour=theme.soft_ink, align=RIGHT)
        if current:
            draw_card(painter, box, theme.accent, radius=5)
        ink = theme.on_accent if current else theme.ink
        if not theme.bevelled and not current:
            ink = mixed(art.colour_of(side), theme.ink, 0.3)
        taken = sum(len(event.cells) for event in ply.events if isinstance(event, Converted))
        move, count, found = (
            str(ply.last_move),
            f"+{taken}" if taken else "",
            found_bonus(ply.events),
        )
        move_width = text_width(move, 12, bold=current) + 2
        count_width = text_width(count, SMALL) + 1
        width = move_width + count_width + (_BONUS_WIDTH if found else 0)
        # A line that is too long is drawn smaller, whole.
        box = box.inset(3, 0)
        with placed(painter, QPointF(box.x, box.centre.y()), min(1, box.width / width)):
            line = Box(0, -box.height / 2, width, box.height)
            draw_text(painter, line.cut_left(move_width), move, 12, colour=ink, bold=current)
            soft = ink if current else theme.soft_ink
            draw_text(painter, line.cut_left(count_width), count, SMALL, colour=soft)
            if found:
                with placed(painter, line.centre, 12):
                    signs.bonus(painter, found.bonus)
