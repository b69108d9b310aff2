"""What the three marks mean."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.app.cracker.words import PEG_NAMES, Peg
from coverdisk.gui.cracker import art
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.labels import Label
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.text import SMALL, text_width

REMINDER_HEIGHT = 28
_ICON_WIDTH = 26


class Reminder(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("What the marks mean")
        self._labels = {peg: Label(self, peg.value, size=SMALL, soft=True) for peg in Peg}
        for peg, label in self._labels.items():
            label.setAccessibleName(f"{PEG_NAMES[peg]} means: {peg.value}")

    def _entries(self, box: Box) -> list[tuple[Peg, Box]]:
        return [
            (peg, column.centred(text_width(peg.value, SMALL) + _ICON_WIDTH + 4, box.height))
            for peg, column in zip(Peg, box.columns(len(Peg), gap=10), strict=True)
        ]

    def arrange(self, box: Box) -> None:
        for peg, entry in self._entries(box):
            entry.cut_left(_ICON_WIDTH)
            entry.place(self._labels[peg])

    def draw(self, painter: QPainter, box: Box) -> None:
        for peg, entry in self._entries(box):
            art.stamp(painter, entry.cut_left(_ICON_WIDTH - 4).centre, 7.5, art.peg, peg)
