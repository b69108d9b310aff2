"""A passing notice at the top of the window. Play goes on under it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Pressable
from coverdisk.gui.kit.labels import announce
from coverdisk.gui.kit.surfaces import draw_card
from coverdisk.gui.kit.text import CENTRE, draw_text, text_height, text_width
from coverdisk.gui.kit.theme import look


class Toast(Pressable):
    """It leaves when clicked, or once there has been time to read it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Notice", self.hide)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        """A notice that comes while another shows is added to it, so that neither is missed."""
        earlier = [] if self.isHidden() else self.text().splitlines()[-2:]
        self.setText("\n".join(dict.fromkeys([*earlier, text])))
        self.setAccessibleName(self.text())
        self._timer.start(2500 + 70 * len(self.text()))
        self.show()
        announce(self, text)

    def settle_in(self, box: Box) -> None:
        width = min(text_width(self.text()) + 4, 540)
        height = text_height(self.text(), width)
        box.inset(8).cut_top(height + 20).centred(width + 28, height + 20).place(self)
        self.raise_()

    def draw(self, painter: QPainter, box: Box) -> None:
        draw_card(painter, box, look.theme.control, edge=look.theme.accent)
        draw_text(painter, box.inset(13, 8), self.text(), align=CENTRE, wrap=True)
