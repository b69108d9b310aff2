"""The strip above a game on a server: who is there, the tally, and any request to answer."""

from collections.abc import Callable, Iterable

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication, QWidget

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
from coverdisk.gui.kit.theme import WHITE, look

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
        self._presence = Presence("", Tone.ALONE, ())

    def present(self, presence: Presence, actions: Iterable[Action]) -> None:
        if presence.status != self._status.text():
            self._status.setText(presence.status)
            announce(self._status, presence.status)
        if presence.tone is Tone.ASKED and self._presence.tone is not Tone.ASKED:
            QApplication.alert(self.window())
        self._presence = presence
        show_actions(self._buttons, [a for a in actions if a.place is Place.PRESENCE and a.enabled])
        self.rearrange()

    def arrange(self, box: Box) -> None:
        box = box.inset(3)
        box.cut_left(_LAMP_WIDTH)
        for button in reversed([each for each in self._buttons if not each.isHidden()]):
            box.cut_right(button.natural_width(), gap=4).place(button)
        box.cut_right(6)
        facts, room = list(self._presence.facts), box.width - text_width(self._status.text()) - 20
        while facts and text_width(" · ".join(facts), SMALL) > room:
            facts.pop()
        self._facts.setText(" · ".join(facts))
        box.cut_right(text_width(self._facts.text(), SMALL) + 4, gap=4).place(self._facts)
        box.place(self._status)

    def draw(self, painter: QPainter, box: Box) -> None:
        """The lamp differs in shape as well as in colour."""
        theme, tone = look.theme, self._presence.tone
        pressing = tone in (Tone.ASKED, Tone.TROUBLE)
        lit = WHITE if theme.bevelled else theme.control
        draw_card(painter, box, lit if pressing else None, edge=theme.accent if pressing else None)
        lamp = box.inset(3).cut_left(_LAMP_WIDTH)
        if tone is Tone.ALONE:
            painter.setPen(pen(theme.soft_ink, 1.5))
            painter.setBrush(theme.card)
        else:
            painter.setPen(NO_PEN)
            painter.setBrush(theme.accent if pressing else _GREEN)
        radius = 8.5 if pressing else 5
        painter.drawEllipse(lamp.centre, radius, radius)
        if pressing:
            sign = "?" if tone is Tone.ASKED else "!"
            draw_lettering(painter, lamp, sign, 9, colour=theme.on_accent)
