"""The moves of a game, two to a row. A click goes to one."""

from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.hexx.line import found_bonus
from coverdisk.gui.hexx import art, signs
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.scrolling import Scroller
from coverdisk.gui.kit.surfaces import draw_card, draw_well, placed
from coverdisk.gui.kit.text import RIGHT, SMALL, draw_text, text_width
from coverdisk.gui.kit.theme import look, mixed
from coverdisk.hexx import Converted, Game, Side

_ROW_HEIGHT, _NUMBER_WIDTH = 20, 22
_KEY = (
    (signs.duplicate, "Duplicate: one step, and a new piece"),
    (signs.jump, "Jump: two steps, and the piece moves"),
    (signs.danger, "Risky: you could then be surrounded"),
)


class MoveList(Panel):
    """Until the first move, it is a key to the signs on the board."""

    def __init__(self, parent: QWidget, on_pick: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._scroller = Scroller(self, "Moves", self._flow)
        self._rows = _Rows(self._scroller.content, on_pick)

    def present(self, games: list[Game], shown: int) -> None:
        """`games[n]` is the game after n moves."""
        self._rows.games, self._rows.shown = games, shown
        self._scroller.reflow()
        middle = self._rows.box_of(max(1, shown)).centre.y() * look.scale
        self._scroller.ensureVisible(0, round(middle), 0, round(_ROW_HEIGHT * look.scale))
        self.update()

    def _flow(self, width: float) -> float:
        last = len(self._rows.games) - 1
        height = self._rows.box_of(last).y + _ROW_HEIGHT if last > 0 else 0
        Box(0, 0, width, height).place(self._rows)
        return height

    def arrange(self, box: Box) -> None:
        box.inset(5).place(self._scroller)
        self.present(self._rows.games, self._rows.shown)

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_well(painter, box)
        if len(self._rows.games) > 1:
            return
        for (sign, meaning), row in zip(_KEY, box.inset(9).centred(200, 170).rows(3), strict=True):
            with placed(painter, row.cut_left(30, gap=7).centre, 16):
                art.tile(painter)
                sign(painter)
            draw_text(painter, row, meaning, SMALL, colour=look.theme.soft_ink, wrap=True)


class _Rows(Panel):
    def __init__(self, parent: QWidget, on_pick: Callable[[int], None]) -> None:
        super().__init__(parent)
        self._on_pick = on_pick
        self.games: list[Game] = []
        self.shown = 0

    @property
    def _skipped(self) -> int:
        """1 if blue moved first, so that pink's first place stays empty."""
        return int(bool(self.games) and self.games[0].position.turn is Side.BLUE)

    def box_of(self, number: int) -> Box:
        row, column = divmod(number - 1 + self._skipped, 2)
        width = Box.of(self).width - _NUMBER_WIDTH - 3
        return Box(_NUMBER_WIDTH + 3, row * _ROW_HEIGHT, width, _ROW_HEIGHT).columns(2)[column]

    def _number_at(self, point: QPointF) -> int:
        right = point.x() > (Box.of(self).width + _NUMBER_WIDTH) / 2
        return 2 * int(point.y() // _ROW_HEIGHT) + right + 1 - self._skipped

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._on_pick(self._number_at(event.position() / look.scale))

    def draw(self, painter: QPainter, box: Box) -> None:
        visible = self.visibleRegion().boundingRect().toRectF()
        first = self._number_at(visible.topLeft() / look.scale)
        last = self._number_at(visible.bottomRight() / look.scale)
        for number in range(max(1, first), min(last + 1, len(self.games))):
            self._draw_move(painter, number)

    def _draw_move(self, painter: QPainter, number: int) -> None:
        theme, game, box = look.theme, self.games[number], self.box_of(number)
        side, current = game.position.turn.other, number == self.shown
        if side is Side.PINK or number == 1:
            margin = Box(0, box.y, _NUMBER_WIDTH, box.height)
            draw_text(painter, margin, str(number), SMALL, colour=theme.soft_ink, align=RIGHT)
        if current:
            draw_card(painter, box, theme.accent, radius=5)
        box = box.inset(4, 0)
        ink = theme.on_accent if current else theme.ink
        if not theme.bevelled and not current:
            ink = mixed(art.colour_of(side), theme.ink, 0.3)
        taken = sum(len(event.cells) for event in game.events if isinstance(event, Converted))
        written = str(game.last_move)
        room = min(box.width, text_width(written, 12, bold=current) + 4)
        draw_text(painter, box.cut_left(room), written, 12, colour=ink, bold=current)
        if found := found_bonus(game):
            with placed(painter, box.cut_left(13).centre, 12):
                signs.bonus(painter, found.bonus)
        elif taken and box.width > 16:
            draw_text(painter, box, f"+{taken}", SMALL, colour=ink if current else theme.soft_ink)
