"""Asks whether to play again. It stands beside the board, and blocks nothing."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker.table import Table
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button, Style
from coverdisk.gui.kit.labels import Heading, Label
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import draw_card, draw_glow, pen, placed
from coverdisk.gui.kit.text import CENTRE
from coverdisk.gui.kit.theme import faded, look
from coverdisk.gui.menus import Command

_ROW, _GAP, _RAYS = 28, 6, 24


class Requester(Panel):
    """`extras` get a button each, under YES and NO, whenever they are available."""

    def __init__(
        self,
        parent: QWidget,
        yes: Callable[[], object],
        no: Callable[[], object],
        extras: Sequence[Command],
    ) -> None:
        super().__init__(parent)
        self._headline = Heading(self, size=17, align=CENTRE)
        self._caption = Label(self, soft=True, align=CENTRE)
        self._question = Label(self, bold=True, align=CENTRE)
        self.yes = Button(self, "YES", yes, style=Style.GADGET)
        self._no = Button(self, "NO", no, style=Style.GADGET)
        self._extras = [(extra, Button(self, extra.text, extra.run)) for extra in extras]
        self._figure, self._happy = "", False

    def present(self, table: Table) -> None:
        self._figure, caption = table.tally
        self._happy = table.won
        self._headline.setText(table.headline)
        self._caption.setText(caption)
        self._question.setText("Play again?" if table.over else "Next round?")
        self.setAccessibleName(
            f"{table.headline} {self._figure} {caption}. {self._question.text()}"
        )
        for extra, button in self._extras:
            button.setVisible(extra.available())
        self.rearrange()

    def _lay_out(self, box: Box) -> tuple[dict[QWidget, Box], Box]:
        """The box of each child, and what is left for the medal."""
        box = box.inset(10).centred(box.width, 400)
        places: dict[QWidget, Box] = {self._headline: box.cut_top(30)}
        for _, button in reversed(self._extras):
            if not button.isHidden():
                places[button] = box.cut_bottom(_ROW, gap=_GAP)
        places[self.yes], places[self._no] = box.cut_bottom(34, gap=_GAP).columns(2, _GAP)
        places[self._question] = box.cut_bottom(20, gap=2)
        places[self._caption] = box.cut_bottom(34)
        return places, box

    def arrange(self, box: Box) -> None:
        for widget, place in self._lay_out(box)[0].items():
            place.place(widget)

    def draw(self, painter: QPainter, box: Box) -> None:
        theme = look.theme
        draw_card(painter, box, edge=theme.accent if self._happy else None, radius=14)
        medal = self._lay_out(box)[1]
        radius = 0.38 * min(medal.width, medal.height)
        if self._happy:
            if not theme.bevelled:
                draw_glow(painter, medal.centre, 1.5 * radius, faded(theme.accent, 0.5))
            with placed(painter, medal.centre, radius):
                painter.setPen(pen(theme.accent, 0.04))
                for ray in range(_RAYS):
                    painter.drawLine(QPointF(1.12, 0), QPointF(1.18 if ray % 2 else 1.28, 0))
                    painter.rotate(360 / _RAYS)
        painter.setPen(pen(theme.accent if self._happy else theme.edge, 0.07 * radius))
        painter.setBrush(theme.well)
        painter.drawEllipse(medal.centre, radius, radius)
        draw_lettering(painter, medal.centred(1.4 * radius, radius), self._figure, 0.85 * radius)
