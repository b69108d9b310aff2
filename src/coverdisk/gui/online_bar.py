"""The strip above a game on a server: who is there, the tally, and any request to answer."""

from collections.abc import Callable, Iterable

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.actions import Action, Place
from coverdisk.client.online.presence import Presence, Tone
from coverdisk.gui.action_buttons import ActionButton, show_actions
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Style
from coverdisk.gui.kit.labels import Label, announce
from coverdisk.gui.kit.lettering import draw_lettering
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import NO_PEN, draw_card, pen
from coverdisk.gui.kit.text import RIGHT, SMALL, text_width
from coverdisk.gui.kit.theme import WHITE, look, mixed

BAR_HEIGHT = 30
_GREEN = QColor("#3ddc84")
_LAMP_WIDTH = 26


class OnlineBar(Panel):
    def __init__(self, parent: QWidget, perform: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.setAccessibleName("Your friend")
        self._status, self._facts = Label(self), Label(self, size=SMALL, soft=True, align=RIGHT)
        self._status.setObjectName("presence")
        self._buttons = [ActionButton(self, perform, Style.PRIMARY), ActionButton(self, perform)]
        self.tone = Tone.ALONE

    def present(self, presence: Presence, actions: Iterable[Action]) -> None:
        if presence.status != self._status.text():
            self._status.setText(presence.status)
            announce(self._status, presence.status)
        self.tone = presence.tone
        self._facts.setText(presence.facts)
        show_actions(self._buttons, [a for a in actions if a.place is Place.PRESENCE and a.enabled])
        self.rearrange()

    def arrange(self, box: Box) -> None:
        box = box.inset(3)
        box.cut_left(_LAMP_WIDTH)
        for button in reversed([each for each in self._buttons if not each.isHidden()]):
            box.cut_right(button.natural_width(), gap=4).place(button)
        box.cut_right(6)
        width = text_width(self._facts.text(), SMALL) + 4
        self._facts.setVisible(text_width(self._status.text()) + width + 12 < box.width)
        if not self._facts.isHidden():
            box.cut_right(width, gap=8).place(self._facts)
        box.place(self._status)

    def draw(self, painter: QPainter, box: Box) -> None:
        """The lamp differs in shape as well as in colour."""
        theme, pressing = look.theme, self.tone in (Tone.ASKED, Tone.TROUBLE)
        lit = WHITE if theme.bevelled else mixed(theme.card, theme.accent, 0.16)
        draw_card(painter, box, lit if pressing else None, edge=theme.accent if pressing else None)
        lamp = box.inset(3).cut_left(_LAMP_WIDTH)
        if self.tone is Tone.ALONE:
            painter.setPen(pen(theme.soft_ink, 1.5))
            painter.setBrush(theme.card)
        else:
            painter.setPen(NO_PEN)
            painter.setBrush(theme.accent if pressing else _GREEN)
        radius = 8.5 if pressing else 5
        painter.drawEllipse(lamp.centre, radius, radius)
        if pressing:
            sign = "?" if self.tone is Tone.ASKED else "!"
            draw_lettering(painter, lamp, sign, 9, colour=theme.on_accent)
