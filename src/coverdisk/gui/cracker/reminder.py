"""What the three marks mean."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.client.cracker.pegs import Peg
from coverdisk.client.cracker.words import PEG_NAMES
from coverdisk.gui.cracker import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.text import SMALL, text_width

REMINDER_HEIGHT = 18
_ICON_WIDTH, _WIDEST_GAP = 26, 44


class Reminder(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("What the marks mean")
        self._labels = {peg: Label(self, peg.value, size=SMALL, soft=True) for peg in Peg}
        for peg, label in self._labels.items():
            label.setAccessibleName(f"{PEG_NAMES[peg]} means: {peg.value}")

    def _entries(self, box: Box) -> list[tuple[Peg, Box]]:
        """On one line, evenly spaced."""
        widths = {peg: text_width(peg.value, SMALL) + _ICON_WIDTH + 4 for peg in Peg}
        gap = min(_WIDEST_GAP, (box.width - sum(widths.values())) / (len(Peg) + 1))
        box = box.centred(sum(widths.values()) + gap * (len(Peg) - 1), box.height)
        return [(peg, box.cut_left(width, gap)) for peg, width in widths.items()]

    def arrange(self, box: Box) -> None:
        for peg, entry in self._entries(box):
            entry.cut_left(_ICON_WIDTH)
            entry.place(self._labels[peg])

    def draw(self, painter: QPainter, box: Box) -> None:
        for peg, entry in self._entries(box):
            art.stamp(painter, entry.cut_left(_ICON_WIDTH - 4).centre, 7.5, art.peg, peg)
