"""A passing notice at the top of the window. Clicks go through it, and play goes on."""

from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import Label, announce
from coverdisk.gui.kit.surfaces import draw_card
from coverdisk.gui.kit.text import CENTRE, text_width
from coverdisk.gui.kit.theme import look

_SECONDS_PER_LETTER = 0.03


class Toast(Label):
    """It hides after a while, or at the first click or key once there was time to read it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, align=CENTRE)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._read_by = 0.0
        self.hide()

    def say(self, text: str) -> None:
        """A notice that comes while another shows is added to it, so that neither is missed."""
        earlier = [] if self.isHidden() else self.text().splitlines()[-2:]
        self.setText("\n".join(dict.fromkeys([*earlier, text])))
        self.setAccessibleName(self.text())
        reading = _SECONDS_PER_LETTER * len(self.text())
        self._read_by = monotonic() + reading
        self._timer.start(round(1000 * (2.5 + 2 * reading)))
        self.show()
        announce(self, text)

    def hide_if_read(self) -> None:
        if monotonic() > self._read_by:
            self.hide()

    def place_in(self, box: Box) -> None:
        width = min(text_width(self.text()) + 4, 540)
        height = self.height_at(width)
        box.inset(8).cut_top(height + 20).centred(width + 28, height + 20).place(self)
        self.raise_()

    def text_box(self) -> Box:
        return Box.of(self).inset(13, 8)

    def draw(self, painter: QPainter) -> None:
        draw_card(painter, Box.of(self), look.theme.control, edge=look.theme.accent)
        super().draw(painter)
