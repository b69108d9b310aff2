"""How far a review has come, with a button to stop it or to go on."""

from typing import Any

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coverdisk.app.analysis import Analysis
from coverdisk.gui.kit.box import Box
from coverdisk.gui.kit.buttons import Button
from coverdisk.gui.kit.labels import Label, announce
from coverdisk.gui.kit.panel import Panel
from coverdisk.gui.kit.surfaces import NO_PEN, draw_well
from coverdisk.gui.kit.text import SMALL
from coverdisk.gui.kit.theme import look

PROGRESS_HEIGHT = 58
_ROW_HEIGHT, _BUTTON_WIDTH = 26, 62


class Progress(Panel):
    def __init__(self, parent: QWidget, analysis: Analysis[Any]) -> None:
        super().__init__(parent)
        self.setAccessibleName("Progress")
        self._analysis = analysis
        self._status = Label(self, size=SMALL, soft=True)
        self._button = Button(self, "Stop", self.toggle)

    def toggle(self) -> None:
        if self._analysis.running:
            self._analysis.stop()
        else:
            self._analysis.start()
        announce(self, self._status.text())

    def refresh(self, *, compiling: bool) -> None:
        """It hides itself once there is nothing left to wait for."""
        analysis, done = self._analysis, f"{int(100 * self._analysis.progress)}%"
        if not analysis.running:
            self._status.setText(f"Stopped at {done}.")
        elif compiling:
            self._status.setText("Preparing the engine. This happens only once.")
        else:
            self._status.setText(f"Weighing every choice: {done}")
        self._button.relabel("Stop" if analysis.running else "Go on")
        self.setVisible(not analysis.complete)
        self.update()

    def arrange(self, box: Box) -> None:
        box.cut_bottom(_ROW_HEIGHT, gap=2).cut_right(_BUTTON_WIDTH).place(self._button)
        box.place(self._status)

    def draw(self, painter: QPainter, box: Box) -> None:
        bar = box.cut_bottom(_ROW_HEIGHT).cut_left(box.width - _BUTTON_WIDTH - 8).inset(0, 7)
        draw_well(painter, bar, radius=6)
        bar, radius = bar.inset(2), 0 if look.theme.bevelled else 4
        painter.setPen(NO_PEN)
        painter.setBrush(look.theme.accent)
        filled = bar.cut_left(bar.width * self._analysis.progress)
        painter.drawRoundedRect(filled.rect, radius, radius)
